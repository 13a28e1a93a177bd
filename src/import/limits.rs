//! The limits that keep reading a stranger's file quick and small.

use crate::card::MAX_CARDS;

pub const MIB: usize = 1024 * 1024;

/// The largest file of any kind that is read.
pub const MAX_FILE_BYTES: usize = 20 * MIB;

/// The largest text file, which has no pictures to make it big.
pub const MAX_TEXT_BYTES: usize = 5 * MIB;

/// The most that one part of a workbook, a document or a package may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 50 * MIB;

/// The most rows that hold anything: a full deck, with room for duplicates and bad lines.
pub const MAX_ROWS: usize = 3 * MAX_CARDS;

/// The most columns of a table that are looked at.
pub const MAX_COLUMNS: usize = 100;
