//! Explains what the reader found, as plain text for the file's owner.

use super::limits::MIB;
use super::reading::LeftOut;
use super::{
    BadLine, ColumnSet, Foreign, Format, Location, MAX_FILE_BYTES, MAX_ROWS, MAX_TEXT_BYTES,
    MAX_UNPACKED_BYTES, Note, ReadError, Reading, Separator,
};
use crate::card::{MAX_CARDS, MAX_SIDE_CHARS};
use crate::model::Lang;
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

/// The name of a format, to stand after a label such as "Format:".
pub fn format(lang: Lang, format: &Format) -> String {
    match format {
        Format::Native => t!(lang, "reader-format-native"),
        Format::Separated(by) => t!(lang, "reader-format-separated", by = separator(lang, by)),
        Format::Blocks => t!(lang, "reader-format-blocks"),
        Format::WordList => t!(lang, "reader-format-word-list"),
        Format::AnkiPackage => t!(lang, "reader-format-anki-package"),
        Format::QuizTemplate => t!(lang, "reader-format-quiz-template"),
        Format::Xls => t!(lang, "reader-format-xls"),
        Format::Docx => t!(lang, "reader-format-docx"),
        Format::Csv => t!(lang, "reader-format-csv"),
        Format::Zip => t!(lang, "reader-format-zip"),
        Format::Markdown => t!(lang, "reader-format-markdown"),
        Format::Anki => t!(lang, "reader-format-anki"),
        Format::Kotoba => t!(lang, "reader-format-kotoba"),
        Format::Xlsx => t!(lang, "reader-format-xlsx"),
        Format::Ods => t!(lang, "reader-format-ods"),
    }
}

/// A warning, if so much was left out that the file may have been misread.
pub fn heavy_loss(lang: Lang, reading: &Reading) -> Option<String> {
    let lost = reading.heavy_loss()?;
    let rows = lost.saturating_add(reading.deck.cards.len());
    Some(t!(lang, "reader-heavy-loss", lost = lost, rows = rows))
}

/// A line that gave no card, and where it is.
pub fn bad_line(lang: Lang, line: &BadLine) -> String {
    let (location, text) = (location(lang, &line.location), line.text.as_str());
    t!(lang, "reader-bad-line", place = location, text = text)
}

/// What the reader passed over, changed or guessed.
pub fn note(lang: Lang, note: &Note) -> String {
    match note {
        Note::GuessedEncoding(name) => t!(lang, "reader-note-encoding", name = name.as_str()),
        Note::OtherSeparator(other) => t!(
            lang,
            "reader-note-other-separator",
            other = separator(lang, other)
        ),
        Note::OneLine(by) => t!(lang, "reader-note-one-line", by = separator(lang, by)),
        Note::ListMarkers => t!(lang, "reader-note-list-markers"),
        Note::Markup => t!(lang, "reader-note-markup"),
        Note::FirstLines => t!(lang, "reader-note-first-lines"),
        Note::Title(text) => t!(lang, "reader-note-title", text = text.as_str()),
        Note::Header(text) => t!(lang, "reader-note-header", text = text.as_str()),
        Note::MaybeHeader(text) => t!(lang, "reader-note-maybe-header", text = text.as_str()),
        Note::NumberedPrompts => t!(lang, "reader-note-numbered-prompts"),
        Note::SideBySide => t!(lang, "reader-note-side-by-side"),
        Note::Fields { prompt, answer } => t!(
            lang,
            "reader-note-fields",
            prompt = prompt.as_str(),
            answer = answer.as_str()
        ),
        Note::Columns(columns) => {
            let number = |side: ColumnSet| side.first().map_or(0, |index| index + 1);
            t!(
                lang,
                "reader-note-columns",
                prompt = number(columns.prompt),
                answer = number(columns.answer)
            )
        }
        Note::PairsInCells => t!(lang, "reader-note-pairs-in-cells"),
        Note::FrontMatter => t!(lang, "reader-note-front-matter"),
        Note::WrongOptions => t!(lang, "reader-note-wrong-options"),
        Note::SoundOnly { count } => t!(lang, "reader-note-sound-only", count = *count),
        Note::SheetPassedOver(name) => t!(lang, "reader-note-sheet", name = name.as_str()),
        Note::Sideways(at) => t!(lang, "reader-note-sideways", place = location(lang, at)),
        Note::FormattedValue { location: at, text } => t!(
            lang,
            "reader-note-formatted-value",
            place = location(lang, at),
            text = text.as_str()
        ),
        Note::MediaLeftOut(LeftOut {
            count,
            first,
            cause,
        }) => {
            let why = cause.wording(lang, first);
            t!(
                lang,
                "reader-note-media-left-out",
                count = *count,
                why = why
            )
        }
        Note::CardsWithoutMedia { count } => {
            t!(lang, "reader-note-cards-without-media", count = *count)
        }
        Note::Duplicates { count, first } => t!(
            lang,
            "reader-note-duplicates",
            count = *count,
            place = location(lang, first)
        ),
    }
}

fn cause(lang: Lang, error: &ReadError) -> String {
    match error {
        ReadError::TooLarge => t!(
            lang,
            "reader-too-large",
            text = MAX_TEXT_BYTES / MIB,
            other = MAX_FILE_BYTES / MIB
        ),
        ReadError::Overrun(limit) => t!(lang, "reader-overrun", limit = overrun(lang, *limit)),
        ReadError::UnpacksTooLarge => {
            t!(
                lang,
                "reader-unpacks-too-large",
                limit = MAX_UNPACKED_BYTES / MIB
            )
        }
        ReadError::TooManyCards => t!(lang, "reader-too-many-cards", cards = MAX_CARDS / 1000),
        ReadError::TooManyRows => t!(
            lang,
            "reader-too-many-rows",
            rows = MAX_ROWS / 1000,
            cards = MAX_CARDS / 1000
        ),
        ReadError::SideTooLong(at) => t!(
            lang,
            "reader-side-too-long",
            place = location(lang, at),
            limit = MAX_SIDE_CHARS
        ),
        ReadError::FarCell {
            location: at,
            column,
        } => {
            t!(
                lang,
                "reader-far-cell",
                place = location(lang, at),
                column = *column
            )
        }
        ReadError::Foreign(kind) => foreign(lang, *kind),
        ReadError::Damaged => t!(lang, "reader-damaged"),
        ReadError::WordList => t!(lang, "reader-word-list"),
        ReadError::TwoSeparators(one, other) => t!(
            lang,
            "reader-two-separators",
            one = one.name(),
            other = other.name()
        ),
        ReadError::NoSuchColumn { width } => t!(lang, "reader-no-such-column", width = *width),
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
