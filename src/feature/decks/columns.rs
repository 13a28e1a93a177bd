//! "Columns": how a file was split, and the menus that read it otherwise.

use super::controls::{ColumnsAct, ImportId, PickColumns, ShowPreview};
use super::importing::Import;
use super::new_deck::{self, Candidate};
use super::saving::OwnDeck;
use super::{Call, State};
use crate::command::{Handler, Show};
use crate::import::{Column, ColumnSet, Outline, Table, TableId, explain};
use crate::model::{Lang, Refusal, limits};
use crate::render::question::card_row;
use crate::render::text::{clip, literal, one_line, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Entry, Input, Menu, Screen, Tone};

/// A row of wider cells, or of more, would wrap too often to show its shape.
const CELL: usize = 24;
const CELLS: usize = 8;
/// The value of the menu's entry for a word list.
const NO_COLUMN: &str = "none";

impl Handler<State> for PickColumns {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let mut id = self.import;
        let mut table = self.table;
        let (mut import, deck) = match id {
            ImportId::Unsaved(_) => (Import::kept(call, id)?, None),
            ImportId::Saved(deck) => {
                let (import, deck) = Import::saved(call, deck).await?;
                (import, Some(deck))
            }
        };
        let picks = numbers(&call.input);
        import.was_asked = true;
        match self.act {
            ColumnsAct::Done => return new_deck::add(call, import).await,
            ColumnsAct::Open => {
                if let (Some(options), None) = (import.outcome.retry.clone(), &deck) {
                    import.options = options;
                    import.read(call).await?;
                }
            }
            ColumnsAct::Table => table = picks.first().copied().map_or(table, TableId),
            ColumnsAct::Prompt | ColumnsAct::Answer | ColumnsAct::Separator | ColumnsAct::Turn => {
                if pick(&mut import, table, self.act, &picks).is_some()
                    && let Some(saved) = read_again(call, &mut import, deck).await?
                {
                    id = ImportId::Saved(saved.id);
                    import.keep_for(call, &saved);
                }
            }
        }
        import.keep(call, id);
        Ok(screen(call.lang(), id, &import, table).into())
    }
}

/// The values of a menu's chosen entries.
fn numbers(input: &Input) -> Vec<usize> {
    match input {
        Input::Chosen(values) => values.iter().flat_map(|value| value.parse()).collect(),
        _ => Vec::new(),
    }
}

/// `None`, with nothing changed, if the pick would leave no answer.
fn pick(import: &mut Import, table: TableId, act: ColumnsAct, picks: &[usize]) -> Option<()> {
    if act == ColumnsAct::Separator {
        let separators = &import.outcome.outline.separators;
        import.pick_separator(separators.get(*picks.first()?)?.clone());
        return Some(());
    }
    let tables = import.tables();
    let table = find(&tables, table)?;
    let picks = picks.iter().copied().collect();
    match act {
        ColumnsAct::Prompt => import.pick_columns(table.id, table.with_prompt(picks)?),
        ColumnsAct::Answer => import.pick_columns(table.id, table.with_answer(picks)?),
        _ => import.turn_table(table.id),
    }
    Some(())
}

/// Saves what the import now gives, unless that is no cards or would replace another deck.
async fn read_again(
    call: &Call,
    import: &mut Import,
    deck: Option<OwnDeck>,
) -> Result<Option<OwnDeck>, Refusal> {
    let Some(reading) = import.read(call).await? else {
        return Ok(None);
    };
    if let Some(old) = deck {
        return import.revise(call, &old, reading).await.map(Some);
    }
    let candidate = Candidate::of(import.clone(), reading);
    candidate.store(call, false).await
}

fn find(tables: &[Table], id: TableId) -> Option<&Table> {
    let found = tables.iter().find(|table| table.id == id);
    found.or(tables.first())
}

pub fn screen(lang: Lang, id: ImportId, import: &Import, table: TableId) -> Screen {
    let tables = import.tables();
    let table = find(&tables, table);
    let outcome = &import.outcome;
    let control = |act| PickColumns {
        import: id,
        table: table.map(|table| table.id).unwrap_or_default(),
        act,
    };
    let state = match (id, outcome.cards) {
        (ImportId::Unsaved(_), 0) => t!(lang, "columns-no-cards"),
        (ImportId::Saved(_), 0) => t!(lang, "columns-deck-kept"),
        (ImportId::Unsaved(_), count) => t!(lang, "columns-unsaved", count = count),
        (ImportId::Saved(_), count) => t!(lang, "columns-saved", count = count),
    };
    let title = match (table, outcome.outline.unsure()) {
        (Some(table), _) if table.is_unsure => t!(lang, "columns-ask"),
        (_, Some(unsure)) if !unsure.is_unsure => t!(lang, "columns-ask-sheets"),
        _ => t!(lang, "button-columns"),
    };
    let is_left_out = |table: &Table| import.options.left_out.contains(&table.id);
    let status = |table: &Table| table_row(lang, table, is_left_out(table));
    let statuses = tables.iter().filter(|_| tables.len() > 1).map(status);
    let heading = match table.filter(|_| tables.len() > 1) {
        Some(table) => t!(lang, "columns-rows-of", table = table_label(table)),
        None => t!(lang, "columns-rows"),
    };
    let cards = table.iter().flat_map(|table| &table.cards);
    let cause = outcome.remarks.text.lines().next();
    let body = Body::new(lang)
        .text(outcome.remarks.warning.clone())
        .list(statuses)
        .headed(heading, table.into_iter().flat_map(rows))
        .headed(t!(lang, "columns-cards"), cards.map(card_row))
        .text(state)
        .text(cause.filter(|_| outcome.cards == 0).map(small));

    let mut screen = Screen::new(Tone::Waiting, title, body.finish());
    let done = t!(lang, "button-deck-done");
    let mut buttons = vec![match id {
        ImportId::Unsaved(_) => Button::main(done, control(ColumnsAct::Done)),
        ImportId::Saved(deck) => Button::main(done, ShowPreview(deck)),
    }];
    if let Some(table) = table {
        if tables.len() > 1 {
            screen = screen.with_menu(table_menu(lang, &tables, table, control(ColumnsAct::Table)));
            let name = clip(&one_line(&table_name(table)), CELL);
            let turn = match is_left_out(table) {
                true => t!(lang, "button-take-in", table = name),
                false => t!(lang, "button-leave-out", table = name),
            };
            buttons.push(Button::plain(turn, control(ColumnsAct::Turn)));
        }
        screen = screen
            .with_menu(prompt_menu(lang, table, control(ColumnsAct::Prompt)))
            .with_menu(answer_menu(lang, table, control(ColumnsAct::Answer)));
    }
    let separators = separator_menu(lang, &outcome.outline, control(ColumnsAct::Separator));
    screen.with_menu(separators).with_buttons(buttons)
}

/// One of several tables, with its first card.
fn table_row(lang: Lang, table: &Table, is_left_out: bool) -> String {
    let name = table_label(table);
    let sign = if table.is_unsure { "❔" } else { "✅" };
    match table.cards.first() {
        _ if is_left_out => t!(lang, "columns-left-out", table = name),
        Some(card) => card_row(card).replacen('•', &format!("{sign} {name}:"), 1),
        None => format!("❔ {name}"),
    }
}

/// The header in bold, if there is one, over the first rows.
fn rows(table: &Table) -> impl Iterator<Item = String> {
    let row = |cells: &[String]| {
        let cell = |text: &String| literal(if text.is_empty() { "–" } else { text }, CELL);
        let more = (cells.len() > CELLS).then(|| "…".to_owned());
        Vec::from_iter(cells.iter().take(CELLS).map(cell).chain(more)).join(" ┃ ")
    };
    let names = Vec::from_iter(table.columns.iter().map(|column| column.header.clone()));
    let has_header = names.iter().any(|name| !name.is_empty());
    let header = has_header.then(|| format!("> **{}**", row(&names)));
    let quoted = move |cells: &Vec<String>| format!("> {}", row(cells));
    header.into_iter().chain(table.rows.iter().map(quoted))
}

/// No entry is marked as chosen, since that would hide which menu is which. The placeholder
/// names the choice instead.
fn menu(placeholder: &str, control: PickColumns, entries: impl Iterator<Item = Entry>) -> Menu {
    let placeholder = clip(&one_line(placeholder), limits::MENU_PLACEHOLDER);
    Menu::new(placeholder, control, entries.take(limits::ENTRIES))
}

fn entry(text: &str, value: usize) -> Entry {
    Entry::new(clip(&one_line(text), limits::ENTRY_TEXT), value.to_string())
}

fn table_menu(lang: Lang, tables: &[Table], shown: &Table, control: PickColumns) -> Menu {
    let now = match shown.sheets.is_empty() {
        true => t!(lang, "columns-menu-table", now = table_name(shown)),
        false => t!(lang, "columns-menu-sheet", now = table_name(shown)),
    };
    let entries = tables
        .iter()
        .map(|table| entry(&table_name(table), table.id.0));
    menu(&now, control, entries)
}

fn prompt_menu(lang: Lang, table: &Table, control: PickColumns) -> Menu {
    let now = names(table, table.read.map(|read| read.prompt));
    let none = Entry::new(t!(lang, "columns-no-prompt"), NO_COLUMN.to_owned());
    let entries = table.columns.iter().map(column_entry).chain([none]);
    menu(&t!(lang, "deck-menu-prompt", now = now), control, entries)
}

fn answer_menu(lang: Lang, table: &Table, control: PickColumns) -> Menu {
    let now = names(table, table.read.map(|read| read.answer));
    let entries = table.columns.iter().map(column_entry);
    Menu {
        multiple: true,
        ..menu(&t!(lang, "deck-menu-answer", now = now), control, entries)
    }
}

fn separator_menu(lang: Lang, outline: &Outline, control: PickColumns) -> Menu {
    let name = |separator| explain::separator(lang, separator);
    let now = outline.separator.as_ref().map_or("–".to_owned(), name);
    let entries = (outline.separators.iter().zip(0..)).map(|(by, place)| entry(&name(by), place));
    let placeholder = t!(lang, "columns-menu-separator", now = now);
    menu(&placeholder, control, entries)
}

/// `2. English: dog, cat, horse`.
fn column_entry(column: &Column) -> Entry {
    let values = column.first_values.iter().map(|value| clip(value, CELL));
    let name = match column.header.as_str() {
        "" => String::new(),
        name => format!("{}: ", clip(name, CELL)),
    };
    let values = Vec::from_iter(values).join(", ");
    let number = column.index + 1;
    entry(&format!("{number}. {name}{values}"), column.index)
}

/// The columns that make one side.
fn names(table: &Table, side: Option<ColumnSet>) -> String {
    let is_in_side = |column: &&Column| side.is_some_and(|side| side.contains(column.index));
    match Vec::from_iter(table.columns.iter().filter(is_in_side).map(column_name)) {
        names if names.is_empty() => "–".to_owned(),
        names => names.join(" + "),
    }
}

fn table_label(table: &Table) -> String {
    literal(&table_name(table), 100)
}

/// The names of a table's sheets, or else of its columns.
fn table_name(table: &Table) -> String {
    match table.sheets.is_empty() {
        true => Vec::from_iter(table.columns.iter().map(column_name)).join(", "),
        false => table.sheets.join(", "),
    }
}

/// A column's header, or else its first value.
fn column_name(column: &Column) -> String {
    match (column.header.as_str(), column.first_values.first()) {
        ("", Some(value)) => clip(&format!("{value}…"), CELL),
        (header, _) => clip(header, CELL),
    }
}
