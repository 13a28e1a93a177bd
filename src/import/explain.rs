//! Explains what the reader found, as plain text for the file's owner.

use super::limits::MIB;
use super::{
    BadLine, Column, ColumnSet, Fault, Foreign, Location, MAX_FILE_BYTES, MAX_ROWS, MAX_TEXT_BYTES,
    MAX_UNPACKED_BYTES, Note, ReadError, Reading, Separator, Table,
};
use crate::card::{MAX_CARDS, MAX_SIDE_CHARS};
use crate::model::{Lang, single_spaced};
use crate::render::overrun;
use crate::render::text::literal;
use crate::render::wording::t;

/// Why a file was refused, and what to do about it.
pub fn error(lang: Lang, file_name: &str, error: &ReadError) -> String {
    let cause = cause(lang, error);
    t!(lang, "reader-error", file = file_name, cause = cause)
}

/// The same as Markdown.
pub fn error_in_markdown(lang: Lang, file_name: &str, error: &ReadError) -> String {
    literal(&self::error(lang, file_name, error), 1500)
}

/// Why the file may be misread: the guesses that its owner would be asked about, and a heavy loss.
pub fn warnings(lang: Lang, reading: &Reading) -> impl Iterator<Item = String> {
    let outline = &reading.outline;
    let shapes = Vec::from_iter(outline.unlike_sheets().map(|table| table.sheets.join(", ")));
    let unlike =
        (shapes.len() > 1).then(|| t!(lang, "reader-unlike-sheets", sheets = shapes.join(" / ")));
    let guesses = outline.tables.iter().filter_map(move |it| guess(lang, it));
    guesses.chain(unlike).chain(heavy_loss(lang, reading))
}

/// The columns that an unsure reading took, and those passed over. A cell's value would
/// give away a quiz's first answer, so columns go by number and header.
fn guess(lang: Lang, table: &Table) -> Option<String> {
    let read = table.read.filter(|_| table.is_unsure)?;
    let names = |set: ColumnSet| {
        let columns = table.columns.iter().filter(|it| set.contains(it.index));
        let name = |it: &Column| single_spaced(&format!("{} {}", it.index + 1, it.header));
        Vec::from_iter(columns.map(name)).join(", ")
    };
    let all: ColumnSet = table.columns.iter().map(|column| column.index).collect();
    let rest = names(all.without(read.of_either_side()));
    let read = format!("{} → {}", names(read.prompt), names(read.answer));
    Some(t!(lang, "reader-guess", read = read, rest = rest))
}

/// A warning, if so much was left out that the file may have been misread.
pub fn heavy_loss(lang: Lang, reading: &Reading) -> Option<String> {
    let lost = reading.heavy_loss()?;
    let rows = lost.saturating_add(reading.deck.cards.len());
    Some(t!(lang, "reader-heavy-loss", lost = lost, rows = rows))
}

/// Each line that gave no card, where it is and why.
pub fn bad_lines(lang: Lang, reading: &Reading) -> impl Iterator<Item = String> {
    (reading.bad_lines.iter()).map(move |line| bad_line(lang, line))
}

fn bad_line(lang: Lang, line: &BadLine) -> String {
    let place = location(lang, &line.location);
    let text = &line.text;
    let max = MAX_SIDE_CHARS;
    match line.fault {
        Fault::Invalid => t!(lang, "reader-bad-line", place = place, text = text),
        Fault::TooLong => t!(lang, "reader-long", place = place, max = max, text = text),
        Fault::UnknownFormat => t!(lang, "reader-unshown", place = place, text = text),
    }
}

/// What the reader passed over, changed or guessed.
pub fn notes(lang: Lang, reading: &Reading) -> impl Iterator<Item = String> {
    reading.notes.iter().map(move |it| note(lang, it))
}

fn note(lang: Lang, note: &Note) -> String {
    match note {
        Note::GuessedEncoding(name) => t!(lang, "reader-note-encoding", name = name),
        Note::OtherSeparator(by) => t!(lang, "reader-note-rival", by = separator(lang, by)),
        Note::MixedSeparators(text) => t!(lang, "reader-note-mixed", text = text),
        Note::OneLine(by) => t!(lang, "reader-note-one-line", by = separator(lang, by)),
        Note::ListMarkers => t!(lang, "reader-note-list-markers"),
        Note::Markup => t!(lang, "reader-note-markup"),
        Note::FirstLines => t!(lang, "reader-note-first-lines"),
        Note::Title(text) => t!(lang, "reader-note-title", text = text),
        Note::Header(text) => t!(lang, "reader-note-header", text = text),
        Note::MaybeHeader(text) => t!(lang, "reader-note-maybe-header", text = text),
        Note::NumberedPrompts => t!(lang, "reader-note-numbered-prompts"),
        Note::SideBySide => t!(lang, "reader-note-side-by-side"),
        Note::PairsInCells => t!(lang, "reader-note-pairs-in-cells"),
        Note::FrontMatter => t!(lang, "reader-note-front-matter"),
        Note::WrongOptions => t!(lang, "reader-note-wrong-options"),
        Note::SoundOnly(count) => t!(lang, "reader-note-sound-only", count = count),
        Note::SheetPassedOver(name) => t!(lang, "reader-note-sheet", name = name),
        Note::MediaLeftOut(files) => {
            let why = files.cause.wording(lang, &files.first);
            t!(lang, "reader-note-media", count = files.count, why = why)
        }
        Note::CardsWithoutMedia(count) => t!(lang, "reader-note-lost-cards", count = count),
        Note::Duplicates { count, first } => {
            let place = location(lang, first);
            t!(lang, "reader-note-duplicates", count = count, place = place)
        }
    }
}

fn cause(lang: Lang, error: &ReadError) -> String {
    let [text, other, unpacked] =
        [MAX_TEXT_BYTES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES].map(|bytes| bytes / MIB);
    let [cards, rows] = [MAX_CARDS, MAX_ROWS].map(|count| count / 1000);
    match error {
        ReadError::TooLarge => t!(lang, "reader-too-large", text = text, other = other),
        ReadError::Overrun(limit) => t!(lang, "reader-overrun", limit = overrun(lang, *limit)),
        ReadError::UnpacksTooLarge => t!(lang, "reader-unpacks-too-large", limit = unpacked),
        ReadError::TooManyCards => t!(lang, "reader-too-many-cards", cards = cards),
        ReadError::TooManyRows => t!(lang, "reader-too-many-rows", rows = rows, cards = cards),
        ReadError::Foreign(kind) => foreign(lang, *kind),
        ReadError::Damaged => t!(lang, "reader-damaged"),
        ReadError::WordList => t!(lang, "reader-word-list"),
        ReadError::TwoSeparators(one, other) => {
            let [one, other] = [one, other].map(Separator::name);
            t!(lang, "reader-two-separators", one = one, other = other)
        }
        ReadError::NoSuchColumn { width } => t!(lang, "reader-no-such-column", width = width),
        ReadError::OnlyPictures => t!(lang, "reader-only-pictures"),
        ReadError::AnkiCards => t!(lang, "reader-anki-cards"),
    }
}

fn foreign(lang: Lang, kind: Foreign) -> String {
    match kind {
        Foreign::Pdf => t!(lang, "reader-foreign-pdf"),
        Foreign::Document => t!(lang, "reader-foreign-document"),
        Foreign::OldOffice => t!(lang, "reader-foreign-old-office"),
        Foreign::Picture => t!(lang, "reader-foreign-picture"),
        Foreign::Archive => t!(lang, "reader-foreign-archive"),
        Foreign::Code => t!(lang, "reader-foreign-code"),
        Foreign::Gift => t!(lang, "reader-foreign-gift"),
        Foreign::Binary => t!(lang, "reader-foreign-binary"),
    }
}

/// The name of a separator, in lower case.
pub fn separator(lang: Lang, separator: &Separator) -> String {
    match separator {
        Separator::Colon => t!(lang, "reader-by-colon"),
        Separator::Tab => t!(lang, "reader-by-tab"),
        Separator::Comma => t!(lang, "reader-by-comma"),
        Separator::Semicolon => t!(lang, "reader-by-semicolon"),
        Separator::Dash => t!(lang, "reader-by-dash"),
        Separator::Spaces => t!(lang, "reader-by-spaces"),
        Separator::Brackets => t!(lang, "reader-by-brackets"),
        Separator::Space => t!(lang, "reader-by-space"),
        Separator::Lines => t!(lang, "reader-by-lines"),
        Separator::Other(symbol) => t!(lang, "reader-by-other", symbol = symbol.as_str()),
    }
}

fn location(lang: Lang, location: &Location) -> String {
    let line = location.line;
    match location.sheet.as_deref() {
        Some(sheet) => t!(lang, "reader-place-in-sheet", line = line, sheet = sheet),
        None => t!(lang, "reader-place", line = line),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_is_quoted_with_its_place() {
        let line = |sheet: Option<&str>| BadLine {
            location: Location {
                sheet: sheet.map(String::from),
                line: 3,
            },
            text: "a:b:c".into(),
            fault: Fault::Invalid,
        };
        assert_eq!(
            bad_line(Lang::ENGLISH, &line(None)),
            "Invalid line 3: a:b:c"
        );
        assert_eq!(
            bad_line(Lang::from_locale("fi"), &line(Some("Verbit"))),
            "Virheellinen rivi 3 taulukossa \"Verbit\": a:b:c"
        );
    }

    #[test]
    fn a_refusal_names_the_file_and_the_limit() {
        for (lang, cause, limit) in [
            (Lang::ENGLISH, ReadError::TooLarge, "5 MiB"),
            (Lang::ENGLISH, ReadError::TooManyCards, "10,000 cards"),
            (
                Lang::from_locale("fi"),
                ReadError::UnpacksTooLarge,
                "50 MiB",
            ),
            (
                Lang::from_locale("fi"),
                ReadError::TooManyRows,
                "30 000 riviä",
            ),
        ] {
            let message = error(lang, "sanat.txt", &cause);
            assert!(
                message.contains("sanat.txt") && message.contains(limit),
                "{message}"
            );
        }
    }
}
