//! What a reader has asked a leaderboard to count.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::command::Call;
use crate::game::Leaderboard;
use crate::model::{
    Day, Difficulty, Keyword, Refusal, Space, Time, fingerprint, keywords, name_key,
};
use crate::render::wording::refusal;
use crate::store::boards::{Daily, EVER, Scope, Season, Seasons};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Period {
    All,
    Month,
    Week,
    Season,
}
keywords!(Period { All = "all", Month = "month", Week = "week", Season = "season" });

/// A period, or a season that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    Period(Period),
    PastSeason(u32),
}

impl When {
    /// As the value of a menu's entry.
    pub fn value(self) -> String {
        match self {
            Self::Period(period) => period.name().to_owned(),
            Self::PastSeason(number) => number.to_string(),
        }
    }

    pub fn from_value(value: &str) -> Option<Self> {
        let period = Period::from_name(value).map(Self::Period);
        period.or_else(|| value.parse().ok().map(Self::PastSeason))
    }

    /// The length of a period that has a fixed one.
    fn days(self) -> Option<u8> {
        match self {
            Self::Period(Period::Week) => Some(7),
            Self::Period(Period::Month) => Some(30),
            Self::Period(Period::All | Period::Season) | Self::PastSeason(_) => None,
        }
    }
}

/// A [`Filter`] as it travels in a control's id.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Packed {
    pub when: When,
    pub difficulty: Option<Difficulty>,
    /// A deck's name may not fit, so this is its [`fingerprint`].
    pub deck: Option<u32>,
    /// A period has been asked for, so the daily board adds up its points. Otherwise it shows today.
    pub daily_points: bool,
}

impl Packed {
    pub async fn unpack(self, call: &Call) -> Result<Filter, Refusal> {
        let deck = match self.deck {
            Some(wanted) => {
                let decks = call.store().ranked_decks(call.caller.space()).await?;
                let deck = decks.into_iter().find(|deck| fingerprint(deck) == wanted);
                Some(deck.ok_or_else(|| refusal!(call.lang(), "deck-gone"))?)
            }
            None => None,
        };
        Filter::new(call, self, deck).await
    }
}

pub struct Filter {
    pub when: When,
    pub daily_points: bool,
    pub seasons: Seasons,
    difficulty: Option<Difficulty>,
    deck: Option<String>,
    space: Space,
    now: Time,
    today: Day,
}

impl Filter {
    /// `deck` is the deck's name, of which `asked` can hold only a fingerprint.
    pub async fn new(call: &Call, asked: Packed, deck: Option<String>) -> Result<Self, Refusal> {
        let space = call.caller.space();
        let now = call.caller.at;
        let seasons = call.store().seasons(space).await?;
        // Until a server starts a season, all its time is one.
        let when = match asked.when {
            When::Period(Period::Season) if seasons.past.is_empty() => When::Period(Period::All),
            when => when,
        };
        Ok(Self {
            today: call.services.servers.today(space, now).await?,
            when,
            daily_points: asked.daily_points || matches!(when, When::PastSeason(_)),
            seasons,
            difficulty: asked.difficulty,
            deck,
            space,
            now,
        })
    }

    pub fn packed(&self) -> Packed {
        Packed {
            when: self.when,
            difficulty: self.difficulty,
            deck: self.deck.as_ref().map(|deck| fingerprint(&name_key(deck))),
            daily_points: self.daily_points,
        }
    }

    /// The season that `when` names, if it names one.
    pub fn season(&self, when: When) -> Option<&Season> {
        match when {
            When::Period(Period::Season) => Some(&self.seasons.current),
            When::Period(_) => None,
            When::PastSeason(number) => self.seasons.past.iter().find(|past| past.number == number),
        }
    }

    pub fn scope(&self, board: Leaderboard) -> Scope {
        let scope = Scope {
            span: self.span(),
            daily: self.daily(),
            ..Scope::new(self.space, board)
        };
        scope.narrowed(self.difficulty, self.deck.as_deref())
    }

    fn span(&self) -> Range<Time> {
        match (self.when.days(), self.season(self.when)) {
            (Some(days), _) => self.now - Duration::from_hours(24 * u64::from(days))..EVER.end,
            (None, Some(season)) => season.span.clone(),
            (None, None) => EVER,
        }
    }

    /// Whole days count, so that nobody has one word more than others by playing late.
    fn daily(&self) -> Daily {
        match self.when.days() {
            _ if !self.daily_points => Daily::Guesses(self.today),
            Some(days) => Daily::Points(self.today.plus(1 - i32::from(days))..=self.today),
            None => Daily::Points(Day::ALL),
        }
    }
}
