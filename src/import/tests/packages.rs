//! Anki packages, and the means to build them.

use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use super::workbooks::zip;
use super::*;
use crate::import::reading::LeftOut;
use crate::media::tests::{png, wav};
use crate::media::{MediaError, prepare};

#[derive(Clone, Copy)]
pub enum Layout {
    Older,
    Compressed,
}

impl Layout {
    pub const BOTH: [Self; 2] = [Self::Older, Self::Compressed];
}

/// A short protobuf field of bytes.
fn protobuf(tag: u8, content: &[u8]) -> Vec<u8> {
    [&[tag << 3 | 2, content.len() as u8], content].concat()
}

/// A database whose one kind of card shows the first field and then the rest.
/// A note is its fields between `|`, and `last_sql` runs at the end.
pub fn collection(layout: Layout, fields: &[&str], notes: &[&str], last_sql: &str) -> Vec<u8> {
    let tags = Vec::from_iter(fields.iter().map(|name| format!("{{{{{name}}}}}")));
    let front = &tags[0];
    let back = tags.concat();
    let mut sql = "PRAGMA page_size = 512; CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds);"
        .to_owned();
    for note in notes {
        sql += &format!(
            "INSERT INTO notes VALUES (NULL, 7, '{}');",
            note.replace('|', "\u{1F}")
        );
    }
    match layout {
        Layout::Older => {
            let names = Vec::from_iter(fields.iter().map(|name| json!({ "name": name })));
            let types =
                json!({ "7": { "flds": names, "tmpls": [{ "qfmt": front, "afmt": back }] } });
            sql += &format!("CREATE TABLE col (models); INSERT INTO col VALUES ('{types}');");
        }
        Layout::Compressed => {
            let config = [protobuf(1, front.as_bytes()), protobuf(2, back.as_bytes())].concat();
            let config = String::from_utf8(config).unwrap();
            sql += "CREATE TABLE fields (ntid, ord, name); CREATE TABLE templates (ntid, ord, config);";
            sql += &format!("INSERT INTO templates VALUES (7, 0, '{config}');");
            for (ord, name) in fields.iter().enumerate() {
                sql += &format!("INSERT INTO fields VALUES (7, {ord}, '{name}');");
            }
        }
    }
    let runtime = tokio::runtime::Builder::new_current_thread()
        .build()
        .unwrap();
    runtime.block_on(async {
        let mut database = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        let script = sqlx::raw_sql(AssertSqlSafe(sql + last_sql));
        script.execute(&mut database).await.unwrap();
        database.serialize(None).await.unwrap().to_vec()
    })
}

pub fn package_of(layout: Layout, database: &[u8], files: &[(&str, &[u8])]) -> Vec<u8> {
    let (name, index) = match layout {
        Layout::Older => {
            let names = (files.iter().enumerate()).map(|(n, file)| (n.to_string(), json!(file.0)));
            let index = serde_json::Map::from_iter(names);
            ("collection.anki21", serde_json::to_vec(&index).unwrap())
        }
        Layout::Compressed => {
            let entry = |file: &(&str, _)| protobuf(1, &protobuf(1, file.0.as_bytes()));
            ("collection.anki21b", files.iter().flat_map(entry).collect())
        }
    };
    let pack = |bytes: &[u8]| match layout {
        Layout::Older => bytes.to_vec(),
        Layout::Compressed => compress_to_vec(bytes, CompressionLevel::Uncompressed),
    };
    let mut parts = vec![
        ("collection.anki2".to_owned(), b"please update".to_vec()),
        (name.to_owned(), pack(database)),
        ("media".to_owned(), pack(&index)),
    ];
    parts.extend(
        files
            .iter()
            .enumerate()
            .map(|(n, file)| (n.to_string(), pack(file.1))),
    );
    zip(parts
        .iter()
        .map(|(name, bytes)| (name.as_str(), &bytes[..])))
}

fn package(layout: Layout, notes: &[&str], files: &[(&str, &[u8])]) -> Vec<u8> {
    package_of(
        layout,
        &collection(layout, &["Front", "Back"], notes, ""),
        files,
    )
}

#[test]
fn both_layouts_give_their_notes_in_order() {
    for layout in Layout::BOTH {
        let notes = [
            "<b>koira</b>|dog&nbsp;<div>It barks.</div>",
            "A {{c1::cow}} moos|",
            "yksin|",
            "<ruby>猫<rt>ねこ</rt></ruby>|cat",
        ];
        let reading = reading(package(layout, &notes, &[]));
        assert_eq!(
            shown(&reading),
            ["koira → dog", "A ___ moos → cow", "猫 → cat"]
        );
        assert_eq!(bad_line_numbers(&reading), [3]);
        assert_eq!(reading.notes, [Note::FirstLines]);
    }
}

#[test]
fn the_meaning_is_found_among_other_fields_or_can_be_chosen() {
    let fields = ["Kanji", "Reading", "Meaning"];
    let database = collection(Layout::Compressed, &fields, &["犬|いぬ|dog"], "");
    let file = package_of(Layout::Compressed, &database, &[]);
    let guessed = reading(&file);
    assert_eq!(shown(&guessed), ["犬 → dog"]);
    assert!(warnings(&guessed)[0].contains("over: 2 Reading. As a guess, 1 Kanji → 3 Meaning"));
    assert_eq!(shown(&with_columns(&file, "1,2").unwrap()), ["犬 → いぬ"]);
}

#[test]
fn media_come_along_and_survive_an_export() {
    let picture = png(10);
    let sound = wav(100);
    let ids = [prepare(&picture).unwrap().id, prepare(&sound).unwrap().id];
    for layout in Layout::BOTH {
        let notes = [
            r#"<img src="a b.png">|dog [sound:d.wav]"#,
            "cat|<img src=a%20b.png>",
        ];
        let first = reading(package(
            layout,
            &notes,
            &[("a b.png", &picture), ("d.wav", &sound)],
        ));
        assert_eq!(shown(&first), [" → dog", " → cat"]);
        assert_eq!(Vec::from_iter(first.media.iter().map(|file| file.id)), ids);
        assert_eq!(first.deck.cards[0].answer.media().recording, Some(ids[1]));
        assert_eq!(first.deck.cards[1].prompt.media().picture, Some(ids[0]));

        let again = reading(first.deck.export_zip(&first.media).unwrap());
        assert_eq!((again.deck, again.media), (first.deck, first.media));
    }
}

#[test]
fn media_that_cannot_be_had_are_left_out_with_a_note() {
    let left_out = |note, files: &[(&str, &[u8])]| {
        let reading = reading(package(Layout::Older, &[note], files));
        assert_eq!(shown(&reading), ["koira → dog"]);
        match &reading.notes[..] {
            [
                Note::MediaLeftOut(LeftOut {
                    count: 1,
                    first,
                    cause,
                }),
            ] => (first.clone(), *cause),
            notes => panic!("{notes:?}"),
        }
    };
    let link = left_out("koira<img src=https://example.org/d.png>|dog", &[]);
    assert_eq!(
        link,
        ("https://example.org/d.png".into(), MediaError::Missing)
    );
    let cut = left_out("koira<img src=d.png>|dog", &[("d.png", &png(10)[..40])]);
    assert_eq!(cut, ("d.png".into(), MediaError::Damaged));
}

#[test]
fn a_databases_own_sql_is_never_run() {
    for sql in [
        "DROP TABLE notes; CREATE VIEW notes AS SELECT 1 id, 7 mid, 'a' || char(31) || 'b' flds",
        "DROP TABLE notes; CREATE TABLE notes (id, mid, flds AS ('a' || char(31) || 'b'));
         INSERT INTO notes VALUES (1, 7)",
        "DROP TABLE notes; CREATE VIEW notes AS SELECT 1 id, 7 mid, 'a' || char(31) || 'b' flds;
         CREATE TABLE decoy (id, mid, flds); PRAGMA writable_schema = ON;
         UPDATE sqlite_schema SET name = 'notes', tbl_name = 'notes',
             sql = 'CREATE TABLE IF NOT EXISTS notes (id, mid, flds)' WHERE name = 'decoy'",
    ] {
        let database = collection(Layout::Older, &["Front", "Back"], &[], sql);
        assert_eq!(
            refusal(package_of(Layout::Older, &database, &[])),
            ReadError::Damaged
        );
    }
}

#[test]
fn a_frame_that_unpacks_huge_is_refused() {
    // A frame's header, and blocks that each repeat one byte 128 Ki times.
    let frame = [
        &b"\x28\xB5\x2F\xFD\x00\x58"[..],
        &b"\x02\x00\x10x".repeat(1000),
    ]
    .concat();
    let file = zip([("collection.anki21b", &frame[..])]);
    assert_eq!(refusal(file), ReadError::UnpacksTooLarge);
}
