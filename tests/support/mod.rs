//! What the end-to-end tests and the benchmarks share: a Discord on loopback, the real binary as a
//! child process, and people who use it.

pub mod discord;
pub mod files;
mod host;
mod person;
mod process;
mod stage;

pub use self::host::Host;
pub use self::person::Person;
pub use self::process::{Exit, Process};
pub use self::stage::Stage;
