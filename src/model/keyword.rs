//! Enums whose variants have a fixed spelling, shared by command options and the database.

pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    /// The spelling of each of [`Self::ALL`], in the same order.
    const NAMES: &'static [&'static str];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name() == name)
    }
}

macro_rules! keywords {
    ($kind:ty { $($variant:ident = $name:literal),+ $(,)? }) => {
        impl $crate::model::Keyword for $kind {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }
    };
}
pub(crate) use keywords;
