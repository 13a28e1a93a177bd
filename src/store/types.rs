//! Lets ids, times and keywords be bound to queries and read from rows as they are.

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
pub(super) use keywords;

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

use crate::card::marking::Marking;
use crate::game::Leaderboard;
use crate::model::{Difficulty, *};

integers!(
    AttemptId, CardId, ChannelId, DeckId, GameId, GuildId, MessageId, ReviewId, RulingId, Space,
    TestId, Time, UserId
);
keywords!(Difficulty, Leaderboard, Marking);
stored_as!(MediaId, String, MediaId::to_string, |raw: String| raw
    .try_into()
    .ok());
