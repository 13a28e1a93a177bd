//! Makes cards of the rows of sections.

use super::collector::{Collector, excerpt};
use super::columns::Span;
use super::content::whole_number;
use super::header::Header;
use super::layout::Layout;
use super::section::{Contents, Row, Section, Top};
use super::text::is_dash;
use super::{Columns, Format, Note, ReadError, Reading, cloze, quiz_template, side_by_side};
use crate::card::{Card, Commas, Side};

pub fn collect(contents: Contents, mut collector: Collector) -> Result<Reading, ReadError> {
    let Contents {
        mut format,
        mut sections,
        notes,
    } = contents;
    let options = collector.options;
    if !options.columns.is_some_and(Columns::is_word_list) {
        pass_over_narrow_sheets(&mut sections, &mut collector)?;
    }
    if let Some(columns) = options.columns {
        let rows = sections.iter().flat_map(|section| &section.rows);
        let widest = rows.map(|row| row.cells.len()).max();
        if let Some(width) = widest.filter(|&width| columns.last() >= width) {
            return Err(ReadError::NoSuchColumn { width });
        }
    }
    for note in notes {
        collector.note(note);
    }
    for section in &sections {
        if let Some(quiz) = quiz_template::read(section).filter(|_| options.columns.is_none()) {
            format = Format::QuizTemplate;
            add_section(&quiz, &mut collector)?;
        } else if let Some(lists) = side_by_side::split(section, options) {
            collector.note(Note::SideBySide);
            for list in lists {
                add_section(&list, &mut collector)?;
            }
        } else {
            add_section(section, &mut collector)?;
        }
    }
    Ok(collector.finish(format))
}

/// A sheet of one column holds instructions, unless no sheet has more.
fn pass_over_narrow_sheets(
    sections: &mut Vec<Section>,
    collector: &mut Collector,
) -> Result<(), ReadError> {
    let is_narrow = |section: &mut Section| section.sheet.is_some() && !section.has_cards();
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
    let layout = Layout::of(section, collector.options);
    note_top(section, &layout, collector);
    if collector.options.columns.is_none() && layout.is_sideways() {
        collector.note(Note::Sideways(section.location(&layout.body[0])));
        return Ok(());
    }
    let header_cells = layout.header.as_ref().map(|header| &header.row.cells);
    // Lists that were printed or joined together repeat their header.
    let is_content = |row: &&Row| Some(&row.cells) != header_cells && !is_spare(row, &layout);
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
    if collector.options.columns.is_none() && has_numbered_prompts(layout) {
        collector.note(Note::NumberedPrompts);
    }
}

/// `1,river` and `1,yksi` look alike, so only the teacher can tell numbering from prompts.
fn has_numbered_prompts(layout: &Layout) -> bool {
    let counts_up = |prompt: Span| {
        let mut numbers = layout.body.iter().map(|row| row.cell(prompt.first));
        (1..=2).all(|n| numbers.next().and_then(whole_number) == Some(n))
    };
    layout.columns.prompt.is_some_and(counts_up)
}

/// A numbered row that was left empty.
fn is_spare(row: &Row, layout: &Layout) -> bool {
    let columns = layout.columns;
    let first = columns.prompt.unwrap_or(columns.answer).first;
    let is_number =
        |at| at < first.min(columns.answer.first) && whole_number(row.cell(at)).is_some();
    row.filled().next().is_some() && row.filled().all(is_number)
}

fn card(row: &Row, layout: &Layout, collector: &mut Collector) -> Option<Card> {
    if !layout.fits(row) {
        return None;
    }
    let prompt = match layout.columns.prompt {
        Some(span) => collector.side(&joined(|at| row.cell(at), span))?,
        None => Side::default(),
    };
    let answer = collector.side(&joined(|at| row.cell(at), layout.columns.answer))?;
    if collector.options.columns.is_none() && row.filled().count() > 2 {
        collector.note(Note::Columns(layout.columns));
    }
    Some(Card::new(prompt, answer))
}

/// The cells of a span as one side. Commas then part the forms, so within a cell `learnt, learned`
/// becomes `learnt/learned`. A dash stands for a form that does not exist.
pub fn joined<'a>(cell: impl Fn(usize) -> &'a str, span: Span) -> String {
    if !span.is_joined() {
        return cell(span.first).to_owned();
    }
    let alternatives = |form: &str| match form.contains(['(', '[']) {
        true => form.to_owned(),
        false => Vec::from_iter(form.split(',').map(str::trim)).join("/"),
    };
    let forms = span.indices().map(cell);
    let forms = forms.filter(|form| !form.is_empty() && !is_dash(form));
    Vec::from_iter(forms.map(alternatives)).join(", ")
}
