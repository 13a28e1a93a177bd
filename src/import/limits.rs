//! The limits that keep reading a stranger's file quick and small.

use std::time::Duration;

use crate::card::MAX_CARDS;

pub const MIB: usize = 1024 * 1024;

/// The largest file of any kind that is read.
pub const MAX_FILE_BYTES: usize = 20 * MIB;

/// The largest text file, which has no pictures to make it big.
pub const MAX_TEXT_BYTES: usize = 5 * MIB;

/// The most that a workbook, a document or a package may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 50 * MIB;

/// Generous, since it is compared with the worst case and not with what a workbook really takes.
pub const MAX_WORST_CASE_BYTES: usize = 5 * MAX_UNPACKED_BYTES;

/// The most rows that hold anything: a full deck, with room for duplicates and bad lines.
pub const MAX_ROWS: usize = 3 * MAX_CARDS;

/// The most columns of a table that are looked at.
pub const MAX_COLUMNS: usize = 100;

/// How long the database in an Anki package may be queried.
pub const DATABASE_TIME: Duration = Duration::from_secs(5);

/// How long a deck's pictures and recordings may take to prepare.
pub const MEDIA_TIME: Duration = Duration::from_secs(60);
