//! Makes cards of the rows of sections.

use super::collector::{Collector, excerpt};
use super::content::whole_number;
use super::header::Header;
use super::layout::Layout;
use super::section::{Contents, Row, Section, Top};
use super::text::is_dash;
use super::{ColumnSet, Columns, Format, Note, ReadError, Reading, cell_pairs, cloze, tables};
use crate::card::{Card, Commas, Side};

pub fn collect(contents: Contents, mut collector: Collector) -> Result<Reading, ReadError> {
    let (mut format, mut sections) = (contents.format, contents.sections);
    tables::assign(&mut sections, &collector.options);
    pass_over_narrow_sheets(&mut sections, &mut collector)?;
    let rows = sections.iter().flat_map(|section| &section.rows);
    (collector.options).check_width(rows.map(|row| row.cells.len()).max())?;
    for note in contents.notes {
        collector.note(note);
    }
    for section in &sections {
        collector.table = section.table;
        let Some((mut lists, note)) = tables::rearranged(section, collector.options.first_row)
        else {
            add_section(section, &mut collector)?;
            continue;
        };
        if note == Note::WrongOptions {
            format = Format::QuizTemplate;
        }
        collector.note(note);
        lists.try_for_each(|list| add_section(&list, &mut collector))?;
    }
    Ok(collector.finish(format))
}

/// A sheet of one column holds instructions, unless no sheet has more.
fn pass_over_narrow_sheets(
    sections: &mut Vec<Section>,
    collector: &mut Collector,
) -> Result<(), ReadError> {
    let is_narrow = |section: &mut Section| {
        section.sheet.is_some()
            && !section.has_cards()
            && !section.columns.is_some_and(Columns::is_word_list)
            && cell_pairs::list(section).is_none()
    };
    let narrow: Vec<Section> = sections.extract_if(.., is_narrow).collect();
    if sections.is_empty() && !narrow.is_empty() {
        return Err(ReadError::WordList);
    }
    for name in narrow.into_iter().filter_map(|section| section.sheet) {
        collector.note(Note::SheetPassedOver(name));
    }
    Ok(())
}

fn add_section(section: &Section, collector: &mut Collector) -> Result<(), ReadError> {
    let layout = Layout::of(section, collector.options.first_row);
    note_top(section, &layout, collector);
    if section.columns.is_none() && layout.is_sideways() {
        collector.note(Note::Sideways(section.location(&layout.body[0])));
        return Ok(());
    }
    let header_cells = layout.header.as_ref().map(|header| &header.row.cells);
    // Lists that were printed or joined together repeat their header.
    let is_content = |row: &&Row| {
        Some(&row.cells) != header_cells && (!layout.is_spare(row) || cloze::is_cloze(&row.source))
    };
    let is_kotoba = layout.header.as_ref().is_some_and(Header::is_kotoba);
    let commas = match layout.columns.answer.is_joined() {
        true => Commas::Required,
        false if is_kotoba => Commas::Synonyms,
        false => Commas::Inferred,
    };
    for row in layout.body.iter().filter(is_content) {
        let cards = if cloze::is_cloze(&row.source) {
            collector.gap_fills(row.cells.iter().map(String::as_str))
        } else {
            Vec::from_iter(card(row, &layout, collector).map(|card| Card { commas, ..card }))
        };
        if !cards.is_empty() {
            note_cells(section, row, layout.columns, collector);
        }
        collector.add_row(cards, &row.source, section.location(row))?;
    }
    Ok(())
}

/// Says how the top of a section was read.
fn note_top(section: &Section, layout: &Layout, collector: &mut Collector) {
    if section.top != Top::Card && !section.rows.is_empty() {
        collector.first_row.get_or_insert(layout.first_row());
    }
    for title in layout.titles {
        collector.note(Note::Title(excerpt(&title.source)));
    }
    if let Some(header) = &layout.header {
        collector.note(Note::Header(excerpt(&header.row.source)));
        if let Some(languages) = header.languages(layout.columns) {
            collector.add_languages(languages, section.sheet.as_deref());
        }
    }
    if let Some(row) = layout.body.first().filter(|_| layout.is_unsure) {
        collector.note(Note::MaybeHeader(excerpt(&row.source)));
    }
    if section.columns.is_none() && has_numbered_prompts(layout) {
        collector.note(Note::NumberedPrompts);
    }
}

/// `1,river` and `1,yksi` look alike, so only the teacher can tell numbering from prompts.
fn has_numbered_prompts(layout: &Layout) -> bool {
    let counts_up = |prompt: usize| {
        let mut numbers = layout.body.iter().map(|row| row.cell(prompt));
        (1..=2).all(|n| numbers.next().and_then(whole_number) == Some(n))
    };
    layout.columns.prompt.first().is_some_and(counts_up)
}

/// Says what a card may lack of its row.
fn note_cells(section: &Section, row: &Row, columns: Columns, collector: &mut Collector) {
    if section.columns.is_none() && row.filled().count() > 2 && !cloze::is_cloze(&row.source) {
        collector.note(Note::Columns(columns));
    }
    let is_read = |text: &&String| columns.both().indices().any(|at| row.cell(at) == *text);
    if let Some(text) = row.formatted.iter().find(is_read) {
        collector.note_formatted_value(text, section.location(row));
    }
}

fn card(row: &Row, layout: &Layout, collector: &mut Collector) -> Option<Card> {
    if !layout.fits(row) {
        return None;
    }
    let mut side = |columns| collector.side(&joined(|at| row.cell(at), columns));
    let prompt = match layout.columns.is_word_list() {
        true => Side::default(),
        false => side(layout.columns.prompt)?,
    };
    Some(Card::new(prompt, side(layout.columns.answer)?))
}

/// Several cells as one side. Commas then part the forms, so within a cell `learnt, learned`
/// becomes `learnt/learned`. A dash stands for a form that does not exist.
pub fn joined<'a>(cell: impl Fn(usize) -> &'a str, columns: ColumnSet) -> String {
    if !columns.is_joined() {
        return columns.first().map_or("", cell).to_owned();
    }
    let alternatives = |form: &str| match form.contains(['(', '[']) {
        true => form.to_owned(),
        false => Vec::from_iter(form.split(',').map(str::trim)).join("/"),
    };
    let forms = columns.indices().map(cell);
    let forms = forms.filter(|form| !form.is_empty() && !is_dash(form));
    Vec::from_iter(forms.map(alternatives)).join(", ")
}
