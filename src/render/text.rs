//! Makes users' text safe and short enough to show.
//!
//! Lengths are in UTF-16 units, the strictest way to count Discord's limits.

use unicode_segmentation::UnicodeSegmentation;

use super::wording::t;
use crate::card::Side;
use crate::model::{ChannelId, Lang, MAX_NAME, MessageId, NONCHARACTERS, Place, Player, Time};

const MARKUP: &str = r"\*_~`|>#-[]<:@";
const ELLIPSIS: char = '…';
/// Room for a 32-character name in which every character is escaped.
const NAME: usize = 64;

pub const PICTURE_SIGN: &str = "🖼️";
pub const SOUND_SIGN: &str = "🔊";

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Plain text, cut between letters to at most `most` units.
pub fn clip(text: &str, most: usize) -> String {
    if text.len() <= most || length(text) <= most {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |letter: &&str| {
        used += length(letter);
        used < most
    };
    let mut clipped: String = text.graphemes(true).take_while(fits).collect();
    clipped.push(ELLIPSIS);
    clipped
}

/// `text` on one line, without the controls that could reorder what stands around it.
pub fn one_line(text: &str) -> String {
    let is_override = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = text.replace(NONCHARACTERS, "");
    let words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ").replace(is_override, "")
}

/// Markdown that shows `text` with no formatting, link or mention, in about `most` units.
pub fn literal(text: &str, most: usize) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in one_line(text).chars() {
        if MARKUP.contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    let mut escaped = clip(&escaped, most);
    // A cut may fall between a backslash and the character that it escapes.
    if let Some(kept) = escaped.strip_suffix(ELLIPSIS)
        && kept.chars().rev().take_while(|&c| c == '\\').count() % 2 == 1
    {
        escaped.remove(kept.len() - 1);
    }
    if escaped.is_empty() {
        escaped.push(ELLIPSIS);
    }
    // A heading loses a final `#` before its escape is read.
    if escaped.ends_with('#') {
        escaped.push('\u{200b}');
    }
    if escaped.contains(is_right_to_left) {
        return format!("\u{2068}{escaped}\u{2069}");
    }
    escaped
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}'
        | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

pub fn name(player: &Player) -> String {
    literal(&player.name, NAME)
}

/// The name of a deck, test or file, or a short quotation.
pub fn label(text: &str) -> String {
    literal(text, 120)
}

/// A side of a card, in full.
pub fn side(side: &Side) -> String {
    literal(&plain_side(side), 800)
}

/// A side of a card, cut to suit a list.
pub fn short_side(side: &Side) -> String {
    literal(&plain_side(side), 70)
}

/// A side of a card as plain text. Where it has no text, signs stand for its media.
pub fn plain_side(side: &Side) -> String {
    match side.stored() {
        "" => media_signs(side),
        _ => side.to_string(),
    }
}

pub fn media_signs(side: &Side) -> String {
    let media = side.media();
    let signs = [
        media.picture.map(|_| PICTURE_SIGN),
        media.recording.map(|_| SOUND_SIGN),
    ];
    signs.into_iter().flatten().collect()
}

/// Drawn by each reader's app, in their own time zone.
pub fn moment(time: Time) -> String {
    format!("<t:{}:f>", time.unix_seconds())
}

/// Counts down on the reader's screen with no edits.
pub fn countdown(time: Time) -> String {
    format!("<t:{}:R>", time.unix_seconds())
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{}>", channel.0)
}

/// The address of a message, or else of its channel.
pub fn link(place: Place, message: Option<MessageId>) -> String {
    let guild = place.guild.map_or("@me".to_owned(), |id| id.0.to_string());
    let channel = place.channel.0;
    let message = message.map_or(String::new(), |id| format!("/{}", id.0));
    format!("https://discord.com/channels/{guild}/{channel}{message}")
}

/// A name for a deck or a test that is safe to store and to offer in menus.
pub fn tidy_name(lang: Lang, given: &str) -> String {
    match clip(&one_line(given), MAX_NAME.into()) {
        name if name.is_empty() => t!(lang, "deck-default-name"),
        name => name,
    }
}

pub fn small(text: &str) -> String {
    lines(text.lines().map(|line| format!("-# {line}")))
}

/// A number, or a text of numbers, with the reader's decimal sign.
pub fn decimal(lang: Lang, number: impl ToString) -> String {
    let text = number.to_string();
    let sign = t!(lang, "decimal-sign");
    let mut parts = text.split('.');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |done, part| {
        let is_number = done.ends_with(char::is_numeric) && part.starts_with(char::is_numeric);
        format!("{done}{}{part}", if is_number { &sign } else { "." })
    })
}

/// A share from 0 to 1. Halves round up, as they do in Excel.
pub fn percent(share: f64) -> u32 {
    exact_percent(share).round() as u32
}

/// Without the error of binary fractions, by which 23/40 would fall short of 57.5.
pub fn exact_percent(share: f64) -> f64 {
    (share * 1e11).round() / 1e9
}

/// A place, counted from 1, at the head of a row.
pub fn medal(rank: usize) -> String {
    match rank {
        1 => "🥇".to_owned(),
        2 => "🥈".to_owned(),
        3 => "🥉".to_owned(),
        _ => format!("**{rank}.**"),
    }
}

/// Joins the parts that are not empty, each on its own line.
pub fn lines(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, "\n")
}

/// Joins the parts that are not empty, with a blank line between.
pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, "\n\n")
}

/// Joins the parts that are not empty into one line.
pub fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, " · ")
}

fn join(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(between)
}

pub fn how_many_fit(rows: &[String], room: usize) -> usize {
    let mut used = 0;
    let fits = |row: &&String| {
        used += length(row) + 1;
        used <= room
    };
    rows.iter().take_while(fits).count()
}

/// A name for an attachment that is safe on every system, whatever it is made from.
pub fn file_name(stem: &str, extension: &str) -> String {
    let words: Vec<&str> = stem
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(60).collect();
    let stem = if stem.is_empty() { "wordhall" } else { &stem };
    format!("{stem}.{extension}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_mentions_and_links_stay_text() {
        assert_eq!(literal("_@everyone**", 99), r"\_\@everyone\*\*");
        assert_eq!(
            literal("<@1> https://x.fi\n# hi", 99),
            r"\<\@1\> https\://x.fi \# hi"
        );
    }

    #[test]
    fn a_final_hash_survives_a_heading() {
        assert_eq!(literal("C#", 99), "C\\#\u{200b}");
    }

    #[test]
    fn right_to_left_text_cannot_reorder_its_line() {
        assert_eq!(literal("שלום\u{2069}", 99), "\u{2068}שלום\u{2069}");
        assert_eq!(literal("a\u{202e}b", 99), "ab");
    }

    #[test]
    fn clipping_counts_as_discord_does_and_keeps_letters_whole() {
        assert_eq!(clip("ääää", 4), "ääää");
        assert_eq!(literal("___", 4), r"\_…");
        assert_eq!(clip("a🙂🙂", 4), "a🙂…");
        assert_eq!(clip("ae\u{301}b", 3), "a…");
    }

    #[test]
    fn every_score_rounds_as_it_would_on_paper() {
        for out_of in 1..=400_u32 {
            for right in 0..=out_of {
                let on_paper = (200 * right + out_of) / (2 * out_of);
                let share = f64::from(right) / f64::from(out_of);
                assert_eq!(percent(share), on_paper, "{right}/{out_of}");
            }
        }
    }

    #[test]
    fn a_file_name_holds_no_path() {
        assert_eq!(file_name("../Viikko 3: säät", "csv"), "Viikko-3-säät.csv");
        assert_eq!(file_name("..", "txt"), "wordhall.txt");
    }
}
