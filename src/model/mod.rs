//! The vocabulary that every layer shares. Nothing here does any I/O.

mod control;
mod day;
mod difficulty;
mod ids;
mod keyword;
mod lang;
pub mod language;
pub mod limits;
mod media;
mod names;
mod people;
mod refusal;
mod time;
mod upload;

pub(crate) use control::control;
pub use control::{Control, ControlId};
pub use day::Day;
pub use difficulty::Difficulty;
pub use ids::*;
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use lang::Lang;
pub use media::MediaId;
pub use names::{MAX_NAME, NONCHARACTERS, fingerprint, name_key, single_spaced};
pub use people::{Caller, Door, Permission, Place, Player};
pub use refusal::Refusal;
pub use time::Time;
pub use upload::{Overrun, Upload};
