//! How a file divides into tables and columns, for its owner to pick from.

use serde::{Deserialize, Serialize};

use super::collector::excerpt;
use super::content::values;
use super::section::Row;
use super::{ColumnSet, Columns, Separator};
use crate::card::Card;
use crate::model::limits::ENTRIES;

/// As many as a menu can offer.
pub const MAX_TABLES: usize = ENTRIES;
/// One entry of the menu is for no column at all.
const MAX_OFFERED_COLUMNS: usize = ENTRIES - 1;
const SHOWN_ROWS: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outline {
    pub tables: Vec<Table>,
    /// The one that divided the lines, if just one did.
    pub separator: Option<Separator>,
    /// The separators worth trying. Empty where the format fixes the cells.
    pub separators: Vec<Separator>,
}

/// A list, all the sheets or tables that have one header, or the Anki notes of one type.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Table {
    pub id: TableId,
    /// Empty outside a workbook.
    pub sheets: Vec<String>,
    /// The columns that hold anything. Never empty.
    pub columns: Vec<Column>,
    /// The first rows, with a cell for each of those columns.
    pub rows: Vec<Vec<String>>,
    /// The first cards. Their media are only stand-ins.
    pub cards: Vec<Card>,
    /// `None` if the cards do not come from one set of columns, as in a quiz template.
    pub read: Option<Columns>,
    /// Other columns could as well hold the cards, and nobody has said which do.
    pub is_unsure: bool,
}

/// Counts a file's tables in order of appearance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableId(pub usize);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Column {
    pub index: usize,
    /// Empty without a header.
    pub header: String,
    pub first_values: Vec<String>,
}

impl Outline {
    /// The first table that its owner should be asked about.
    pub fn unsure(&self) -> Option<&Table> {
        let unsure = self.tables.iter().find(|table| table.is_unsure);
        unsure.or(self.unlike_sheets().nth(1))
    }

    /// A table for each shape of sheet that gave cards.
    pub(super) fn unlike_sheets(&self) -> impl Iterator<Item = &Table> {
        (self.tables.iter()).filter(|table| !table.sheets.is_empty() && !table.cards.is_empty())
    }

    /// A table of several sections is shown by its first, or by the first that is unsure.
    pub(super) fn add_section(&mut self, section: Table) {
        let has_room = self.tables.len() < MAX_TABLES;
        match self.tables.iter_mut().find(|table| table.id == section.id) {
            Some(table) if section.is_unsure && !table.is_unsure => {
                let sheets = [&section.sheets[..], &table.sheets].concat();
                *table = Table { sheets, ..section };
            }
            Some(table) => table.sheets.extend(section.sheets),
            None => self.tables.extend(has_room.then_some(section)),
        }
    }

    pub(super) fn add_card(&mut self, id: TableId, card: &Card) {
        if let Some(table) = self.tables.iter_mut().find(|table| table.id == id)
            && table.cards.len() < SHOWN_ROWS
        {
            table.cards.push(card.clone());
        }
    }

    /// Roughly the bytes taken in memory.
    pub fn weight(&self) -> usize {
        serde_json::to_vec(self).map_or(0, |json| 2 * json.len())
    }
}

impl Table {
    /// `None` if no row has a cell.
    pub(super) fn new(
        id: TableId,
        header: &Row,
        body: &[Row],
        read: Option<Columns>,
    ) -> Option<Self> {
        let filled: ColumnSet = body.iter().flat_map(Row::filled).collect();
        let offered = || filled.indices().take(MAX_OFFERED_COLUMNS);
        let column = |index| Column {
            index,
            header: excerpt(header.cell(index)),
            first_values: values(body, index).take(SHOWN_ROWS).map(excerpt).collect(),
        };
        let cells = |row: &Row| offered().map(|column| excerpt(row.cell(column))).collect();
        let rows = body.iter().filter(|row| !row.cells.is_empty());
        (!filled.is_empty()).then(|| Self {
            id,
            columns: offered().map(column).collect(),
            rows: rows.take(SHOWN_ROWS).map(cells).collect(),
            read: read.filter(|read| read.of_either_side().without(filled).is_empty()),
            ..Self::default()
        })
    }

    /// The columns to read with this prompt, or with none as a word list. The answer gives way.
    pub fn with_prompt(&self, prompt: ColumnSet) -> Option<Columns> {
        let answer = self.beside(prompt, self.read.map(|read| read.swapped()));
        (!answer.is_empty()).then_some(Columns { prompt, answer })
    }

    /// The columns to read with this answer. The prompt gives way.
    pub fn with_answer(&self, answer: ColumnSet) -> Option<Columns> {
        let prompt = match self.read {
            Some(read) if read.is_word_list() => read.prompt,
            read => self.beside(answer, read),
        };
        (!answer.is_empty()).then_some(Columns { prompt, answer })
    }

    /// What is left for one side: the prompt of `before`, else its answer, else any column.
    fn beside(&self, taken: ColumnSet, before: Option<Columns>) -> ColumnSet {
        let sides = before
            .into_iter()
            .flat_map(|read| [read.prompt, read.answer]);
        let any = self
            .columns
            .iter()
            .map(|column| ColumnSet::one(column.index));
        let mut left = sides.chain(any).map(|columns| columns.without(taken));
        left.find(|columns| !columns.is_empty()).unwrap_or_default()
    }
}
