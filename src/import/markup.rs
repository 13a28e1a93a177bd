//! Takes HTML and Markdown off the text of a cell.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::cloze;

/// Formatting round a text, which is the pattern's one group. Only pairs count, because a lone
/// `<b>` or `*` may be the very thing that a card asks about.
static WRAPPERS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    let tag = "(?:a|b|i|u|p|em|strong|span|font|div|mark)";
    [
        &format!(r"(?i)<{tag}(?:\s[^<>]*)?>([^<>]*)</{tag}>"),
        r"\*\*([^*\s][^*]*)\*\*",             // **bold**
        r"\B`([^`]+)`\B",                     // `code`
        r"\[([^\[\]]+)\]\(https?:[^()\s]*\)", // [link](https://…)
        r"\x1B\[[0-9;]*m([^\x1B]*)",          // a terminal's colours
    ]
    .map(pattern)
});

/// Enough for bold italics in a coloured span.
const MAX_NESTING: usize = 3;

/// Longer text is too long for a side with or without its formatting.
const MAX_FORMATTED_BYTES: usize = 8 * 1024;

static INNER_BREAK: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)(\S) ?(?:<br ?/?>)+"));

static LINE_BREAK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)</?(?:br|div|p|li|tr|hr)\b[^<>]*>"));

static TAG: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?s)<!--.*?(?:-->|$)|<style.*?(?:</style>|$)|<script.*?(?:</script>|$)|<r[tp]\b.*?(?:</r[tp]>|$)|</?[a-zA-Z][^<>]*>",
    )
});

static SOUND: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[sound:[^\[\]]*\]"));

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns are constants that the tests compile")
}

/// Text without the formatting that came along when it was copied from a page or from notes.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.len() > MAX_FORMATTED_BYTES || !text.contains(['<', '*', '`', '[', '&']) {
        return Cow::Borrowed(text);
    }
    // Old Anki exports do not say what they are, so their commonest leftovers go here too.
    let mut text = without_sounds(&INNER_BREAK.replace_all(text, "$1 "));
    for wrapper in WRAPPERS.iter() {
        for _ in 0..MAX_NESTING {
            match wrapper.replace_all(&text, "$1") {
                Cow::Owned(unwrapped) => text = unwrapped,
                Cow::Borrowed(_) => break,
            }
        }
    }
    Cow::Owned(html_escape::decode_html_entities(&text).into_owned())
}

/// Text that is known to be HTML without any of its tags, a line for each block.
/// Entities are left to [`plain`], so that they are decoded only once.
pub fn without_tags(html: &str) -> String {
    if !html.contains(['<', '[', '&']) {
        return html.to_owned();
    }
    let lines = LINE_BREAK.replace_all(html, "\n");
    without_sounds(&TAG.replace_all(&lines, "")).replace("&nbsp;", " ")
}

/// Text without Anki's `[sound:word.mp3]`.
pub fn without_sounds(text: &str) -> String {
    SOUND.replace_all(text, "").into_owned()
}

/// The line of an Anki field that holds its word, and whether others follow it.
///
/// Examples and remarks have lines of their own, and nobody types those. A cloze note is whole.
pub fn first_line(field: &str) -> (&str, bool) {
    if cloze::is_cloze(field) {
        return (field.trim(), false);
    }
    let mut lines = field.lines().map(str::trim).filter(|line| !line.is_empty());
    (lines.next().unwrap_or_default(), lines.next().is_some())
}
