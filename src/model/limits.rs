//! Discord's limits. Text is counted in UTF-16 units.

/// A message without an embed.
pub const CONTENT: usize = 2000;
pub const EMBED_DESCRIPTION: usize = 4096;
pub const BUTTON_LABEL: usize = 80;
pub const CONTROL_ID: usize = 100;
pub const ROWS: usize = 5;
pub const BUTTONS_A_ROW: usize = 5;
/// The entries of a menu or of an autocomplete list.
pub const ENTRIES: usize = 25;
/// The label or the value of such an entry.
pub const ENTRY_TEXT: usize = 100;
pub const MENU_PLACEHOLDER: usize = 150;

pub const FORM_TITLE: usize = 45;
/// A form's boxes and its text, together.
pub const FORM_PARTS: usize = 5;
pub const FIELD_LABEL: usize = 45;
pub const FIELD_PLACEHOLDER: usize = 100;
pub const FIELD_TEXT: u16 = 4000;

/// The users whom one message can ping.
pub const PINGS: usize = 100;
/// The files of one message.
pub const FILES: usize = 10;
/// What the files of one message may weigh in any server.
pub const UPLOAD_BYTES: usize = 10 << 20;
