//! A file that someone has attached.

use serde::{Deserialize, Serialize};

/// An attachment, which the front end can fetch.
#[derive(Clone, Debug)]
pub struct Upload {
    pub name: String,
    /// A URL or a path.
    pub location: String,
    /// In bytes, where the front end is told the size.
    pub size: Option<usize>,
}

/// Why the worker that read a file gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Overrun {
    Memory {
        mib: u32,
    },
    Time {
        seconds: u64,
    },
    /// What the worker made of the file is larger than this.
    Result {
        mib: u32,
    },
    /// The worker did not start, crashed or made no sense.
    Failed,
}
