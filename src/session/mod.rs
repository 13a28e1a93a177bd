//! Runs games of any kind. Each is owned by one task, which awaits only its inbox, deadline and outbox.

mod clock;
mod context;
mod driver;
mod host;
mod mail;
mod outbox;
mod scene;
mod seats;
mod tasks;

pub use context::{Session, Wake};
pub use host::{Host, Saving};
pub use mail::{Action, Chat, Letter};
pub use outbox::Notice;
pub use scene::{Aside, Placement, Scene, Update};
pub use seats::{NoSeat, Sessions, Shutdown};
pub use tasks::Tasks;
