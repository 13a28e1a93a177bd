//! Word documents, and the means to build them.

use super::workbooks::zip;
use super::*;

const STYLES: &str = r#"<w:style w:styleId="Otsikko1"><w:name w:val="heading 1"/></w:style>"#;
const HEADING: &str =
    r#"<w:p><w:pPr><w:pStyle w:val="Otsikko1"/></w:pPr><w:r><w:t>Pets: one</w:t></w:r></w:p>"#;

pub fn docx(body: &str) -> Vec<u8> {
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    zip([
        ("word/document.xml", document.as_bytes()),
        ("word/styles.xml", STYLES.as_bytes()),
    ])
}

pub fn paragraphs(texts: &[&str]) -> String {
    let paragraph = |text| format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>");
    texts.iter().map(paragraph).collect()
}

/// Rows of cells between `|`. `^` continues the cell above, and `>` is two empty columns in one.
pub fn table(rows: &[&str]) -> String {
    let cell = |text: &str| match text {
        "^" => "<w:tc><w:tcPr><w:vMerge/></w:tcPr><w:p/></w:tc>".into(),
        ">" => r#"<w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr><w:p/></w:tc>"#.into(),
        _ => format!("<w:tc>{}</w:tc>", paragraphs(&Vec::from_iter(text.lines()))),
    };
    let row = |row: &&str| {
        format!(
            "<w:tr>{}</w:tr>",
            String::from_iter(row.split('|').map(cell))
        )
    };
    format!("<w:tbl>{}</w:tbl>", String::from_iter(rows.iter().map(row)))
}

#[test]
fn tables_and_lists_give_the_same_cards() {
    let split_runs = concat!(
        r#"<w:p><w:pPr><w:tabs><w:tab w:pos="99"/></w:tabs></w:pPr><w:r><w:t>koi</w:t></w:r>"#,
        "<w:del><w:r><w:delText>x</w:delText></w:r></w:del><w:r><w:t>ra</w:t><w:tab/><w:t>dog</w:t>",
        "<w:br/><w:t>kissa</w:t><w:tab/><w:t>cat</w:t></w:r></w:p>",
    );
    for body in [
        table(&["Finnish|English", "koira|dog", "kissa|cat"]),
        paragraphs(&["Name: ______"]) + &table(&["koira|dog"]) + HEADING + &table(&["kissa|cat"]),
        table(&["||koira|dog", ">|kissa|cat"]),
        table(&["koira – dog\nkissa – cat"]),
        HEADING.to_owned() + &paragraphs(&["koira: dog", "", "kissa: cat"]),
        paragraphs(&["koira \u{F0E0} dog", "kissa \u{F0E0} cat"]),
        split_runs.into(),
    ] {
        let reading = reading(docx(&body));
        assert_eq!(shown(&reading), PETS, "{body}");
        assert_eq!(reading.bad_lines, [], "{body}");
    }
}

#[test]
fn a_merged_cell_belongs_to_each_of_its_rows() {
    let file = docx(&table(&["kuusi|six", "^|spruce &amp; fir"]));
    assert_eq!(cards(file), ["kuusi → six", "kuusi → spruce & fir"]);
}

#[test]
fn a_whole_list_in_one_row_is_read_line_by_line() {
    let file = docx(&table(&["a\nb\nc|x\ny\nz"]));
    assert_eq!(cards(file), ["a → x", "b → y", "c → z"]);
}

#[test]
fn beside_a_table_a_list_is_read_and_remarks_are_reported() {
    let remarks = paragraphs(&["Learn these, please.", "Test: Friday"]);
    let list = paragraphs(&["a - x", "b - y", "c - z"]);
    let reading = reading(docx(&(remarks + &table(&["koira|dog"]) + &list)));
    assert_eq!(shown(&reading), ["koira → dog", "a → x", "b → y", "c → z"]);
    assert_eq!(bad_line_numbers(&reading), [1, 2]);
}

#[test]
fn a_document_of_single_words_is_a_word_list() {
    let file = docx(&paragraphs(&["wyvern", "hydra"]));
    assert_eq!(refusal(&file), ReadError::WordList);
    assert_eq!(
        shown(&with_columns(&file, "1").unwrap()),
        [" → wyvern", " → hydra"]
    );
}

#[test]
fn the_main_part_is_the_one_that_the_package_names() {
    let package = |name: &str, part: &str| {
        let names = format!(r#"<Relationship Type="x/officeDocument" Target="/{name}"/>"#);
        zip([("_rels/.rels", names.as_bytes()), (name, part.as_bytes())])
    };
    let body = table(&["koira|dog", "kissa|cat"]);
    assert_eq!(
        cards(package(
            "word/main.xml",
            &format!("<w:document>{body}</w:document>")
        )),
        PETS
    );
    assert_eq!(
        refusal(package("ppt/presentation.xml", "<p:presentation/>")),
        ReadError::Foreign(Foreign::Archive)
    );
}

#[test]
fn hidden_text_is_left_out() {
    let run =
        |setting: &str, text: &str| format!("<w:r><w:rPr>{setting}</w:rPr><w:t>{text}</w:t></w:r>");
    let body = format!(
        "<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>{}{}{}</w:p>",
        run("", "koira"),
        run("<w:vanish/>", " (barks)"),
        run(r#"<w:vanish w:val="0"/>"#, ":dog"),
    );
    assert_eq!(cards(docx(&body)), ["koira → dog"]);
}

#[test]
fn a_document_of_pictures_is_told_so() {
    let picture = "<w:p><w:r><w:drawing/></w:r></w:p>";
    assert_eq!(
        refusal(docx(&[HEADING, picture].concat())),
        ReadError::OnlyPictures
    );
    assert_eq!(cards(docx(&(paragraphs(&["a:b"]) + picture))), ["a → b"]);
}
