//! The types that a command's options can have.

use crate::model::{ChannelId, Keyword, Player, Refusal, RoleId, Upload};

/// What a front end asks for.
#[derive(Clone, Copy, Debug)]
pub enum OptionKind {
    Text {
        max_length: Option<u16>,
    },
    Choice(&'static [&'static str]),
    Flag,
    Number {
        min: u16,
        max: u16,
    },
    User,
    Role,
    /// One that the bot can post in.
    Channel,
    File,
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Flag(bool),
    Number(i64),
    User(Player),
    Role(RoleId),
    Channel(ChannelId),
    File(Upload),
}

/// The options given with a command, by name.
#[derive(Clone, Debug, Default)]
pub struct Options(pub Vec<(String, Value)>);

impl Options {
    pub fn get<A: Argument>(&self, name: &'static str) -> Result<A, Refusal> {
        match self.0.iter().find(|(given, _)| given == name) {
            Some((_, value)) => A::read(value).ok_or_else(|| A::KIND.refusal(name)),
            None => A::left_out().ok_or(Refusal::MissingOption(name)),
        }
    }
}

impl OptionKind {
    /// Says what an option of this kind takes.
    pub fn refusal(self, name: &'static str) -> Refusal {
        match self {
            Self::Text {
                max_length: Some(most),
            } => Refusal::TooLong(name, most),
            Self::Choice(names) => Refusal::NotAChoice(name, names),
            Self::Flag => Refusal::NotAChoice(name, &["true", "false"]),
            Self::Number { min, max } => Refusal::OutOfRange(name, min..=max),
            _ => Refusal::MissingOption(name),
        }
    }
}

/// The type of a field in [`command!`](super::command).
pub trait Argument: Sized {
    const KIND: OptionKind;
    const REQUIRED: bool = true;

    /// `None` for a value that its kind does not allow.
    fn read(value: &Value) -> Option<Self>;

    fn left_out() -> Option<Self> {
        None
    }
}

impl<A: Argument> Argument for Option<A> {
    const KIND: OptionKind = A::KIND;
    const REQUIRED: bool = false;

    fn read(value: &Value) -> Option<Self> {
        A::read(value).map(Some)
    }

    fn left_out() -> Option<Self> {
        Some(None)
    }
}

impl Argument for bool {
    const KIND: OptionKind = OptionKind::Flag;
    const REQUIRED: bool = false;

    fn read(value: &Value) -> Option<Self> {
        match *value {
            Value::Flag(flag) => Some(flag),
            _ => None,
        }
    }

    fn left_out() -> Option<Self> {
        Some(false)
    }
}

/// Text of any length, for an option with autocomplete.
impl Argument for String {
    const KIND: OptionKind = OptionKind::Text { max_length: None };

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Text(text) => Some(text.trim().to_owned()),
            _ => None,
        }
    }
}

/// Text of at most `MAX` characters.
#[derive(Clone, Debug)]
pub struct Text<const MAX: u16>(pub String);

impl<const MAX: u16> Argument for Text<MAX> {
    const KIND: OptionKind = OptionKind::Text {
        max_length: Some(MAX),
    };

    fn read(value: &Value) -> Option<Self> {
        let text = String::read(value)?;
        (text.chars().count() <= MAX.into()).then_some(Self(text))
    }
}

impl<const MAX: u16> std::ops::Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Number<const MIN: u16, const MAX: u16>(pub u16);

impl<const MIN: u16, const MAX: u16> Argument for Number<MIN, MAX> {
    const KIND: OptionKind = OptionKind::Number { min: MIN, max: MAX };

    fn read(value: &Value) -> Option<Self> {
        let &Value::Number(number) = value else {
            return None;
        };
        let number = u16::try_from(number).ok()?;
        (MIN..=MAX).contains(&number).then_some(Self(number))
    }
}

impl<const MIN: u16, const MAX: u16> From<Number<MIN, MAX>> for u16 {
    fn from(number: Number<MIN, MAX>) -> Self {
        number.0
    }
}

impl<K: Keyword> Argument for K {
    const KIND: OptionKind = OptionKind::Choice(K::NAMES);

    fn read(value: &Value) -> Option<Self> {
        K::from_name(&String::read(value)?.to_lowercase())
    }
}

/// For the types that a front end hands over as they are.
macro_rules! plain_arguments {
    ($($kind:ty = $variant:ident,)*) => {$(
        impl Argument for $kind {
            const KIND: OptionKind = OptionKind::$variant;

            fn read(value: &Value) -> Option<Self> {
                match value {
                    Value::$variant(inner) => Some(inner.to_owned()),
                    _ => None,
                }
            }
        }
    )*};
}

plain_arguments! {
    Player = User,
    RoleId = Role,
    ChannelId = Channel,
    Upload = File,
}
