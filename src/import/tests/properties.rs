//! Laws of the reader. `PROPTEST_CASES` lengthens the run.

use std::collections::HashSet;
use std::io::{Cursor, Read};
use std::sync::LazyLock;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use zip::ZipArchive;

use super::documents::{docx, paragraphs, table};
use super::packages::{Layout, collection, package_of};
use super::workbooks::{ods, ods_row, old_office, xls_stream, xlsx, zip};
use super::*;

/// What means something to some format, and so is likeliest to confuse the reader.
#[rustfmt::skip]
const SYNTAX: &[&str] = &[
    ":", ",", ";", "\t", " - ", "|", "=", "##", "/", "\\", "\"", "#", " ", "\n", "\n", "\r", "(",
    "1. ", "2. ", "- ", "> ", "|-|-|", "```", "**", "<b>", "</b>", "&amp;", "{{c1::", "{{c2::", "::", "}}", "'", "\n\n", "=>", "-", "{\"", "}",
    "#html:true\n", "#separator:", "#tags column:1\n", "sep=", "#format:wordhall\n", "#commas:true",
    "Finnish", "English", "Word", "a", "ä", "\u{301}", "\u{FEFF}", "\u{A0}", "\0", "??", "犬",
];

/// The same for the XML inside a workbook.
#[rustfmt::skip]
const XML_SYNTAX: &[&str] = &[
    "", "0", "-1", "4294967295", "99999999999999999999", "1e308", "NaN", "ZZZZZZZZ1", "A0",
    "A4294967296", "<", ">", "\"", "&", "&#0;", "ä", "s", "e", "d", "b", "[h]:mm", "_xD800_",
];

type Parts = Vec<(String, Vec<u8>)>;

static WORKBOOKS: LazyLock<[Parts; 3]> = LazyLock::new(|| {
    let xlsx = xlsx(&[&["Finnish|English", "koira|dog", "joulu"]], |sheet| {
        let date = rust_xlsxwriter::Format::new().set_num_format("d.m.yyyy");
        sheet.write_with_format(2, 1, 45650, &date).unwrap();
    });
    let ods = ods(&[ods_row(2, &[(1, "koira"), (2, "d&amp;g<text:s/>")])]);
    let docx = docx(
        &(paragraphs(&["a - b", "c - d", "e - f"])
            + &table(&["koira|dog", "^|hound", "kissa|>|cat"])),
    );
    [unzip(&xlsx), unzip(&ods), unzip(&docx)]
});

static COLLECTIONS: LazyLock<[(Layout, Vec<u8>); 2]> = LazyLock::new(|| {
    let notes = ["koira<img src=a.png>|dog", "{{c1::Kissa}} naukuu|"];
    Layout::BOTH.map(|layout| (layout, collection(layout, &["Front", "Back"], &notes, "")))
});

/// The parts of a workbook that have a bearing on its cells.
fn unzip(file: &[u8]) -> Parts {
    let mut archive = ZipArchive::new(Cursor::new(file)).unwrap();
    let parts = (0..archive.len()).map(|index| {
        let mut part = archive.by_index(index).unwrap();
        let mut bytes = Vec::new();
        part.read_to_end(&mut bytes).unwrap();
        (part.name().unwrap().to_string(), bytes)
    });
    let matters = |name: &str| !name.contains("theme") && !name.starts_with("docProps");
    parts.filter(|(name, _)| matters(name)).collect()
}

fn rezip(parts: &Parts) -> Vec<u8> {
    zip(parts
        .iter()
        .map(|(name, bytes)| (name.as_str(), bytes.as_slice())))
}

fn damage(mut file: Vec<u8>, edits: &[(Index, u8)]) -> Vec<u8> {
    for (at, byte) in edits {
        *at.get_mut(&mut file) = *byte;
    }
    file
}

fn confusing_text(max_pieces: usize) -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        9 => select(SYNTAX).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    vec(piece, 1..max_pieces).prop_map(|pieces| pieces.concat())
}

fn any_deck() -> impl Strategy<Value = Deck> {
    let text = || {
        let tidied = confusing_text(6).prop_map(|text| tidy(&text));
        tidied.prop_map(|text| if text.is_empty() { "x".into() } else { text })
    };
    let side = move || text().prop_map(Side::from_stored);
    let prompt = prop_oneof![9 => side(), 1 => Just(Side::default())];
    let commas = select(&[Commas::Inferred, Commas::Synonyms, Commas::Required]);
    let card = (prompt, side(), commas).prop_map(|(prompt, answer, commas)| Card {
        commas,
        ..Card::new(prompt, answer)
    });
    let languages = (text(), text()).prop_map(|(prompt, answer)| Languages { prompt, answer });
    (vec(card, 0..6), proptest::option::of(languages)).prop_map(|(mut cards, languages)| {
        let mut seen = HashSet::new();
        cards.retain(|card| seen.insert(card.clone()));
        Deck { cards, languages }
    })
}

/// Whatever the bytes, they are refused or give a deck that is fit to store and export.
fn check_any_file(file: &[u8], columns: Option<Columns>) -> Result<(), TestCaseError> {
    let options = ReadOptions {
        columns,
        ..ReadOptions::default()
    };
    let Ok(Reading { deck, .. }) = read(file, options) else {
        return Ok(());
    };
    for card in &deck.cards {
        prop_assert!(!card.answer.stored().is_empty());
        for side in [&card.prompt, &card.answer] {
            prop_assert_eq!(side.stored(), tidy(side.stored()));
        }
    }
    prop_assert_eq!(reading(deck.export()).deck, deck);
    Ok(())
}

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match encoding {
        "UTF-8 with a mark" => marked.into_bytes(),
        "UTF-16BE with a mark" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "UTF-16LE with a mark" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.into(),
    }
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn an_export_reads_back_as_the_same_deck(deck in any_deck()) {
        let reading = reading(deck.export());
        prop_assert_eq!(reading.deck, deck);
        prop_assert_eq!((reading.bad_lines, reading.notes), (vec![], vec![]));
    }

    #[test]
    fn a_csv_export_reads_back_as_the_same_cards(deck in any_deck()) {
        let reading = reading(deck.export_csv().unwrap());
        prop_assert_eq!(reading.deck.cards, deck.cards);
        prop_assert_eq!((reading.bad_lines, reading.notes), (vec![], vec![]));
    }

    #[test]
    fn an_edit_that_changes_nothing_gives_the_same_deck(deck in any_deck()) {
        let reading = read_edited(&deck.editable_text(), &deck).unwrap();
        prop_assert_eq!(reading.deck, deck);
        prop_assert_eq!(reading.bad_lines, vec![]);
    }

    #[test]
    fn a_damaged_xls_is_read_or_refused(
        edits in vec(any::<(Index, u8)>(), 1..4),
        in_container in any::<bool>(),
    ) {
        let stream = xls_stream(&["koira", "dog"], &[0, 1, 1, 0]);
        let file = match in_container {
            true => damage(old_office("Workbook", &stream), &edits),
            false => old_office("Workbook", &damage(stream, &edits)),
        };
        check_any_file(&file, None)?;
    }

    #[test]
    fn a_package_with_a_damaged_database_is_read_or_refused(
        kind in 0..2usize,
        edits in vec(any::<(Index, u8)>(), 1..12),
    ) {
        let (layout, database) = &COLLECTIONS[kind];
        check_any_file(&package_of(*layout, &damage(database.clone(), &edits), &[]), None)?;
    }

    #[test]
    fn a_list_gives_the_same_cards_however_it_is_saved(
        // The `q` keeps the words from spelling a header.
        words in btree_map("q[a-zäö]{1,6}( [a-z]{2,5})?", "[a-zé]{1,6}([/-][a-z]{2,5})?", 2..8),
        separator in select(&[":", " : ", "\t", ",", ", ", ";", " - ", " = ", "|", "/////"]),
        line_end in select(&["\n", "\r\n", "\r", "\n\n"]),
        title in select(&["", "Week 3\n\n", "# Week 3: words, words\n"]),
        header in any::<bool>(),
        encoding in select(&["UTF-8", "UTF-8 with a mark", "UTF-16BE with a mark", "UTF-16LE with a mark"]),
    ) {
        let header = header.then(|| format!("Finnish{separator}English"));
        let rows = words.iter().map(|(prompt, answer)| format!("{prompt}{separator}{answer}"));
        let text = title.to_owned() + &Vec::from_iter(header.into_iter().chain(rows)).join(line_end);
        let expected = words.iter().map(|(prompt, answer)| format!("{prompt} → {answer}"));
        prop_assert_eq!(cards(encode(&text, encoding)), Vec::from_iter(expected));
    }

    #[test]
    fn any_bytes_are_read_or_refused(bytes in vec(any::<u8>(), 0..100)) {
        check_any_file(&bytes, None)?;
    }

    #[test]
    fn any_text_is_read_or_refused(text in confusing_text(40), columns in "([1-3](,[1-3](-[2-4])?)?)?") {
        check_any_file(text.as_bytes(), columns.parse().ok())?;
    }

    #[test]
    fn a_zip_with_damaged_bytes_is_read_or_refused(
        kind in 0..3usize,
        edits in vec(any::<(Index, u8)>(), 1..4),
    ) {
        check_any_file(&damage(rezip(&WORKBOOKS[kind]), &edits), None)?;
    }

    /// These are zipped after the edits, so that they get past the checksums to the parsers.
    #[test]
    fn a_zip_with_damaged_xml_is_read_or_refused(
        kind in 0..3usize,
        edits in vec((any::<(Index, Index)>(), select(XML_SYNTAX)), 1..4),
    ) {
        let mut parts = WORKBOOKS[kind].clone();
        for ((part, token), replacement) in edits {
            let (_, xml) = part.get_mut(&mut parts);
            // A token is a tag's name, an attribute's value or an element's text.
            let mut tokens: Vec<&[u8]> = xml.split_inclusive(|b| b"\"<>".contains(b)).collect();
            if !tokens.is_empty() {
                let token = token.get_mut(&mut tokens);
                let edited = [replacement.as_bytes(), &token[token.len() - 1..]].concat();
                *token = &edited;
                *xml = tokens.concat();
            }
        }
        check_any_file(&rezip(&parts), None)?;
    }
}
