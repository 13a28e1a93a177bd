//! Lets ids, times and keywords be bound to queries and read from rows as they are.

use crate::card::marking::Marking;
use crate::card::{Commas, Marks, Part};
use crate::game::Leaderboard;
use crate::memory::Needs;
use crate::model::language::Language;
use crate::model::*;
use crate::school::{Kind, Purpose, Role, Topic};

/// For a type that wraps an `i64`.
macro_rules! integers {
    ($($kind:ty),* $(,)?) => {$(
        $crate::store::types::stored_as!($kind, i64, |value: &$kind| value.0, |raw| Some(Self(raw)));
    )*};
}

/// For a [`Keyword`](crate::model::Keyword), which is stored as its name.
macro_rules! keywords {
    ($($kind:ty),* $(,)?) => {$(
        $crate::store::types::stored_as!(
            $kind,
            String,
            |value: &$kind| $crate::model::Keyword::name(*value).to_owned(),
            |raw: String| $crate::model::Keyword::from_name(&raw)
        );
    )*};
}

/// For an enum that is stored as its discriminant.
macro_rules! numbered {
    ($kind:ty: $($variant:ident),*) => {
        stored_as!($kind, u8, |value: &$kind| *value as u8, |raw| {
            [$(Self::$variant),*].into_iter().find(|&value| value as u8 == raw)
        });
    };
}

macro_rules! stored_as {
    ($kind:ty, $raw:ty, $write:expr, $read:expr) => {
        impl sqlx::Type<sqlx::Sqlite> for $kind {
            fn type_info() -> sqlx::sqlite::SqliteTypeInfo {
                <$raw as sqlx::Type<sqlx::Sqlite>>::type_info()
            }

            fn compatible(other: &sqlx::sqlite::SqliteTypeInfo) -> bool {
                <$raw as sqlx::Type<sqlx::Sqlite>>::compatible(other)
            }
        }

        impl sqlx::Encode<'_, sqlx::Sqlite> for $kind {
            fn encode_by_ref(
                &self,
                arguments: &mut <sqlx::Sqlite as sqlx::Database>::ArgumentBuffer,
            ) -> std::result::Result<sqlx::encode::IsNull, sqlx::error::BoxDynError> {
                <$raw as sqlx::Encode<sqlx::Sqlite>>::encode($write(self), arguments)
            }
        }

        impl sqlx::Decode<'_, sqlx::Sqlite> for $kind {
            fn decode(
                value: sqlx::sqlite::SqliteValueRef<'_>,
            ) -> std::result::Result<Self, sqlx::error::BoxDynError> {
                let raw = <$raw as sqlx::Decode<sqlx::Sqlite>>::decode(value)?;
                $read(raw).ok_or_else(|| concat!("not a ", stringify!($kind)).into())
            }
        }
    };
}
pub(super) use stored_as;

/// Reads each field of a struct from the column of the same name.
macro_rules! from_row {
    ($kind:ty { $($field:ident),* $(,)? } $(with { $($other:ident: $value:expr),* })? $(and $nested:ident by $read:path)?) => {
        impl sqlx::FromRow<'_, sqlx::sqlite::SqliteRow> for $kind {
            fn from_row(row: &sqlx::sqlite::SqliteRow) -> sqlx::Result<Self> {
                Ok(Self {
                    $($field: sqlx::Row::try_get(row, stringify!($field))?,)*
                    $($($other: $value,)*)?
                    $($nested: $read(row)?,)?
                })
            }
        }
    };
}
pub(super) use from_row;

integers!(
    AttemptId, CardId, ChannelId, ClassId, CourseId, DeckId, GameId, GuildId, MemoryId, MessageId,
    RoleId, RulingId, Space, TestId, Time, UserId
);
keywords!(
    Difficulty,
    Kind,
    Language,
    Leaderboard,
    Marking,
    Role,
    Topic
);
numbered!(Commas: Inferred, Synonyms, Required, Headword);
numbered!(Purpose: Real, Preview, Unknown);
stored_as!(Day, i32, |day: &Day| day.0, |raw| Some(Self(raw)));
stored_as!(Marks, u32, |marks: &Marks| marks.0, |raw| Some(Self(raw)));
stored_as!(Needs, u8, |needs: &Needs| needs.0, |raw| Some(Self(raw)));
stored_as!(MediaId, String, MediaId::to_string, |raw: String| raw
    .try_into()
    .ok());
stored_as!(Part, String, Part::to_string, |raw: String| raw
    .parse()
    .ok());
stored_as!(
    Lang,
    String,
    |lang: &Lang| lang.code().to_owned(),
    |raw: String| Some(Self::from_locale(&raw))
);
