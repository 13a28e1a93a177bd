//! Makes cards of the rows of sections.

use std::iter;

use super::collector::{Collector, excerpt};
use super::content::whole_number;
use super::header::Header;
use super::layout::Layout;
use super::section::{Contents, Row, Section, Top};
use super::text::is_dash;
use super::{
    ColumnSet, Columns, Note, ReadError, Reading, Table, cell_pairs, cloze, quiz_template,
    side_by_side, tables,
};
use crate::card::{Card, Commas, Side};

pub fn collect(contents: Contents, mut collector: Collector) -> Result<Reading, ReadError> {
    let mut sections = contents.sections;
    tables::assign(&mut sections, &collector.options);
    pass_over_narrow_sheets(&mut sections, &mut collector)?;
    let rows = sections.iter().flat_map(|section| &section.rows);
    (collector.options).check_width(rows.map(|row| row.cells.len()).max())?;
    collector.outline.separator = contents.separator;
    collector.outline.separators = contents.separators;
    for note in contents.notes {
        collector.note(note);
    }
    for section in &sections {
        add_section(section, &mut collector)?;
    }
    Ok(collector.finish())
}

/// A sheet of one column holds instructions. A workbook of no others is refused, unless its owner
/// insists by naming a separator.
fn pass_over_narrow_sheets(
    sections: &mut Vec<Section>,
    collector: &mut Collector,
) -> Result<(), ReadError> {
    let is_narrow = |section: &Section| {
        section.sheet.is_some()
            && !section.has_cards()
            && !section.columns.is_some_and(Columns::is_word_list)
            && cell_pairs::list(section).is_none()
    };
    if !sections.iter().all(is_narrow) {
        let narrow = sections.extract_if(.., |section| is_narrow(section));
        let names = narrow.filter_map(|section| section.sheet);
        names.for_each(|name| collector.note(Note::SheetPassedOver(name)));
    } else if !sections.is_empty() && collector.options.separator.is_none() {
        return Err(ReadError::WordList);
    }
    Ok(())
}

fn add_section(section: &Section, collector: &mut Collector) -> Result<(), ReadError> {
    let first_row = collector.options.first_row;
    let layout = Layout::of(section, first_row);
    let rearranged = rearranged(section, &layout);
    let is_left_out = collector.options.left_out.contains(&section.table);
    let is_unsure = match &rearranged {
        _ if is_left_out => false,
        None => section.columns.is_none() && !layout.is_settled(),
        Some((_, Note::SideBySide)) => layout.header.as_ref().and_then(Header::columns).is_none(),
        Some(_) => false,
    };
    let header = layout
        .header
        .as_ref()
        .map_or(Row::NONE, |header| header.row);
    let read = rearranged.is_none().then_some(layout.columns);
    if let Some(table) = Table::new(section.table, header, layout.body, read) {
        collector.outline.add_section(Table {
            sheets: Vec::from_iter(section.sheet.clone()),
            is_unsure,
            ..table
        });
    }
    collector.table = section.table;
    match rearranged {
        _ if is_left_out => Ok(()),
        None => add_list(section, &layout, collector),
        Some((mut lists, note)) => {
            collector.note(note);
            lists.try_for_each(|list| add_list(&list, &Layout::of(&list, first_row), collector))
        }
    }
}

/// The plain lists that a section holds, if it is not one itself, and the note that says so.
fn rearranged<'a>(
    section: &'a Section,
    layout: &'a Layout,
) -> Option<(Box<dyn Iterator<Item = Section> + 'a>, Note)> {
    if section.columns.is_some() {
        None
    } else if let Some(quiz) = quiz_template::read(section) {
        Some((Box::new(iter::once(quiz)), Note::WrongOptions))
    } else if let Some(list) = cell_pairs::list(section) {
        Some((Box::new(iter::once(list)), Note::PairsInCells))
    } else {
        let lists = side_by_side::split(section, layout)?;
        Some((Box::new(lists), Note::SideBySide))
    }
}

fn add_list(
    section: &Section,
    layout: &Layout,
    collector: &mut Collector,
) -> Result<(), ReadError> {
    note_top(section, layout, collector);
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
            Vec::from_iter(card(row, layout, collector).map(|card| Card { commas, ..card }))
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
    if let Some(row) = layout.body.first().filter(|_| layout.may_have_header) {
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
