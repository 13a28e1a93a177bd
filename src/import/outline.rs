//! How a file divides into tables and columns, for its owner to pick from.

use serde::{Deserialize, Serialize};

use super::collector::excerpt;
use super::content::values;
use super::section::Row;
use super::{ColumnSet, Columns, Separator};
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
    /// Those worth trying. Empty where the format fixes the cells.
    pub separators: Vec<Separator>,
}

/// A list, all the sheets or tables that have one header, or the Anki notes of one type.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub id: TableId,
    /// Of its first sheet. Empty outside a workbook.
    pub name: String,
    /// Those that hold anything. Never empty.
    pub columns: Vec<Column>,
    /// The first rows, with a cell for each of those columns.
    pub rows: Vec<Vec<String>>,
    /// `None` if the cards do not come from one set of columns, as in a quiz template.
    pub read: Option<Columns>,
}

/// Counts a file's tables in order of appearance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableId(pub usize);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Column {
    pub index: usize,
    /// Empty without a header.
    pub name: String,
    pub first_values: Vec<String>,
}

impl Outline {
    /// Roughly the bytes that it takes in memory.
    pub fn weight(&self) -> usize {
        let texts = self.tables.iter().flat_map(|table| {
            let of_columns = (table.columns.iter())
                .flat_map(|column| column.first_values.iter().chain([&column.name]));
            of_columns.chain(table.rows.iter().flatten())
        });
        texts.map(|text| size_of::<String>() + text.len()).sum()
    }
}

impl Table {
    /// `None` if no row has a cell.
    pub(super) fn new(
        id: TableId,
        header: Option<&Row>,
        body: &[Row],
        read: Option<Columns>,
    ) -> Option<Self> {
        let filled: ColumnSet = body.iter().flat_map(Row::filled).collect();
        let offered = || filled.indices().take(MAX_OFFERED_COLUMNS);
        let column = |index| Column {
            index,
            name: header
                .map(|row| excerpt(row.cell(index)))
                .unwrap_or_default(),
            first_values: values(body, index).take(SHOWN_ROWS).map(excerpt).collect(),
        };
        let cells = |row: &Row| offered().map(|column| excerpt(row.cell(column))).collect();
        let rows = body.iter().filter(|row| !row.cells.is_empty());
        (!filled.is_empty()).then(|| Self {
            id,
            name: String::new(),
            columns: offered().map(column).collect(),
            rows: rows.take(SHOWN_ROWS).map(cells).collect(),
            read: read.filter(|read| read.both().without(filled).is_empty()),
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
