//! The names of a form's boxes, which say what each held when the form opened.
//!
//! A box that comes back as it went out is left alone. So a form that has lain open on another
//! device, or is sent twice, cannot wipe what was answered meanwhile.

pub fn name(card: u32, text: &str) -> String {
    format!("{card}-{:x}", crc32fast::hash(text.trim().as_bytes()))
}

/// The position of the box's card. `None` if the student has not changed its text.
pub fn changed(box_name: &str, text: &str) -> Option<u32> {
    let card = box_name.split_once('-')?.0.parse().ok()?;
    (name(card, text) != box_name).then_some(card)
}
