//! Refuses the small xls files that would take huge memory or time to read.
//!
//! calamine reads a whole workbook at once. It copies a shared text into every cell that names it,
//! spells out every formula, and reads a sheet again for each entry that points at it.

use std::collections::HashSet;
use std::io::{Cursor, Read};
use std::iter;

use crate::import::error::damaged;
use crate::import::limits::MAX_WORST_CASE_BYTES;
use crate::import::{Foreign, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, ReadError};

// Record types, as [MS-XLS] numbers them.
const FORMULA: u16 = 0x0006;
const END: u16 = 0x000A;
const PASSWORD: u16 = 0x002F;
const CONTINUE: u16 = 0x003C;
const SHEET: u16 = 0x0085;
const SHARED_TEXTS: u16 = 0x00FC;
const TEXT_CELL: u16 = 0x00FD;
const ARRAY_FORMULA: u16 = 0x0221;
const SHARED_FORMULA: u16 = 0x04BC;
const BEGIN: u16 = 0x0809;

/// How many bytes one byte of a formula can become, as a reference to a long name does.
const FORMULA_GROWTH: usize = 64;

struct Record<'a> {
    offset: usize,
    kind: u16,
    data: &'a [u8],
}

pub fn check(file: &[u8]) -> Result<(), ReadError> {
    let stream = workbook_stream(file)?;
    let (mut sheets, mut starts, mut depth) = (Vec::new(), HashSet::new(), 0_usize);
    let (mut formulas, mut longest_formula) = (0_usize, 0);
    let (mut lengths, mut copied) = (Vec::new(), 0_usize);
    for Record { offset, kind, data } in records(&stream, 0) {
        match kind {
            BEGIN => {
                starts.extend((depth == 0).then_some(offset));
                depth += 1;
            }
            END => depth = depth.saturating_sub(1),
            PASSWORD => return Err(ReadError::Foreign(Foreign::OldOffice)),
            SHEET if starts.len() <= 1 => sheets.push(number::<4>(data, 0)),
            SHARED_TEXTS if lengths.is_empty() => {
                lengths = text_lengths(&stream, offset).ok_or(ReadError::Damaged)?;
            }
            SHARED_TEXTS => return Err(ReadError::Damaged),
            TEXT_CELL => {
                let length = number::<4>(data, 6).and_then(|index| lengths.get(index));
                copied = copied.saturating_add(length.copied().unwrap_or(0));
            }
            FORMULA | ARRAY_FORMULA | SHARED_FORMULA => {
                formulas += 1;
                longest_formula = longest_formula.max(data.len());
            }
            _ => {}
        }
    }
    let has_own_start = |sheet: Option<usize>| sheet.is_some_and(|at| at > 0 && starts.remove(&at));
    if !sheets.into_iter().all(has_own_start) {
        return Err(ReadError::Damaged);
    }
    let spelled_out = formulas.saturating_mul(longest_formula * FORMULA_GROWTH);
    if copied > MAX_UNPACKED_BYTES || spelled_out > MAX_WORST_CASE_BYTES {
        return Err(ReadError::UnpacksTooLarge);
    }
    Ok(())
}

/// An old Office file without one is a doc, or any document that has a password.
fn workbook_stream(file: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut container = cfb::CompoundFile::open(Cursor::new(file)).map_err(damaged)?;
    let name = ["Workbook", "Book"]
        .into_iter()
        .find(|name| container.is_stream(name));
    let name = name.ok_or(ReadError::Foreign(Foreign::OldOffice))?;
    let mut stream = Vec::new();
    let part = container.open_stream(name).map_err(damaged)?;
    let mut part = part.take(MAX_FILE_BYTES as u64);
    match part.read_to_end(&mut stream).map_err(damaged)? {
        MAX_FILE_BYTES => Err(ReadError::Damaged),
        _ => Ok(stream),
    }
}

fn records(stream: &[u8], mut offset: usize) -> impl Iterator<Item = Record<'_>> {
    iter::from_fn(move || {
        let kind = number::<2>(stream, offset)?;
        let length = number::<2>(stream, offset + 2)?;
        let record = Record {
            offset,
            kind: kind as u16,
            data: stream.get(offset + 4..offset + 4 + length)?,
        };
        offset += 4 + length;
        Some(record)
    })
}

/// The little-endian number of `N` bytes at `at`.
fn number<const N: usize>(bytes: &[u8], at: usize) -> Option<usize> {
    let digits = bytes.get(at..)?.first_chunk::<N>()?.iter().rev();
    Some(digits.fold(0, |number, &digit| number << 8 | usize::from(digit)))
}

/// The length in characters of each shared text, from the record at `offset` and its sequels.
fn text_lengths(stream: &[u8], offset: usize) -> Option<Vec<usize>> {
    let (mut table, mut ends) = (Vec::new(), Vec::new());
    let is_part = |record: &Record| record.offset == offset || record.kind == CONTINUE;
    for record in records(stream, offset).take_while(is_part) {
        table.extend_from_slice(record.data);
        ends.push(table.len());
    }
    let (mut lengths, mut at) = (Vec::new(), 8);
    while at < table.len() {
        let (length, mut flags) = (number::<2>(&table, at)?, *table.get(at + 2)?);
        let mut formatting = 0;
        at += 3;
        if flags & 8 != 0 {
            (formatting, at) = (4 * number::<2>(&table, at)?, at + 2);
        }
        if flags & 4 != 0 {
            (formatting, at) = (formatting.checked_add(number::<4>(&table, at)?)?, at + 4);
        }
        // Text that runs on into the next record says again whether its characters are wide.
        let mut left = length;
        loop {
            let end = *ends.get(ends.partition_point(|&end| end < at))?;
            let width = 1 + usize::from(flags & 1);
            let here = left.min((end - at) / width);
            (left, at) = (left - here, at + here * width);
            if left == 0 {
                break;
            }
            (flags, at) = (*table.get(end)?, end + 1);
        }
        at = at.checked_add(formatting)?;
        lengths.push(length);
    }
    Some(lengths)
}
