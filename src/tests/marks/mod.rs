//! The class list, reports, the marking desk and the gradebook.

mod desk;
mod grades;
mod report;
mod roster;

use super::classes::sits;
use super::files::{columns, export_of, tab};
use super::stage::Stage;
use super::transcript::play;

const RIGHT: [&str; 3] = ["book", "bookshelf", "cat"];

async fn class(transcript: &str) -> Stage {
    let transcript = format!("Teacher: /deck add file:week1.txt\n{transcript}");
    play("unused", &transcript).await
}
