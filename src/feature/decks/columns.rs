//! "Columns": how a file was split, and the menus that read it otherwise.

use super::controls::{ColumnsAct, ImportId, PickColumns, ShowPreview};
use super::importing::Import;
use super::new_deck::{self, Candidate};
use super::saving::OwnDeck;
use super::{Call, State};
use crate::card::Card;
use crate::command::{Handler, Show};
use crate::import::{Column, ColumnSet, Outline, Table, TableId, explain};
use crate::model::{Lang, Refusal, limits};
use crate::render::question::card_row;
use crate::render::text::{clip, label, literal, one_line, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Entry, Input, Menu, Screen, Tone};

/// A row of wider cells, or of more, would wrap too often to show its shape.
const CELL: usize = 24;
const CELLS: usize = 8;
/// The value of the menu's entry for a word list.
const NO_COLUMN: &str = "none";

impl Handler<State> for PickColumns {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let Self {
            import: mut id,
            mut table,
            act,
        } = self;
        let (mut import, deck) = match id {
            ImportId::Unsaved(_) => (Import::kept(call, id)?, None),
            ImportId::Saved(deck) => {
                let (import, deck) = Import::saved(call, deck).await?;
                (import, Some(deck))
            }
        };
        let picks = numbers(&call.input);
        match act {
            ColumnsAct::Done => return new_deck::add(call, import).await,
            ColumnsAct::Open => {}
            ColumnsAct::Table => table = picks.first().copied().map_or(table, TableId),
            ColumnsAct::Prompt | ColumnsAct::Answer | ColumnsAct::Separator => {
                let outline = import.outline(call).await?;
                if pick(&mut import, &outline, table, act, &picks).is_some()
                    && let Some(saved) = read_again(call, &mut import, deck).await?
                {
                    id = ImportId::Saved(saved.id);
                    import.keep_for(call, &saved);
                }
            }
        }
        let outline = import.outline(call).await?;
        import.keep(call, id);
        Ok(screen(call.lang(), id, &import, &outline, table).into())
    }
}

/// The values of a menu's chosen entries.
fn numbers(input: &Input) -> Vec<usize> {
    match input {
        Input::Chosen(values) => values
            .iter()
            .filter_map(|value| value.parse().ok())
            .collect(),
        _ => Vec::new(),
    }
}

/// `None` if it changes nothing, since it would leave no answer.
fn pick(
    import: &mut Import,
    outline: &Outline,
    table: TableId,
    act: ColumnsAct,
    picks: &[usize],
) -> Option<()> {
    if act == ColumnsAct::Separator {
        import.pick_separator(outline.separators.get(*picks.first()?)?.clone());
        return Some(());
    }
    let (table, picks) = (find(outline, table)?, picks.iter().copied().collect());
    let columns = match act {
        ColumnsAct::Prompt => table.with_prompt(picks)?,
        _ => table.with_answer(picks)?,
    };
    import.pick_columns(outline, table.id, columns);
    Some(())
}

/// Saves what the import now gives, unless that is no cards or would replace another deck.
async fn read_again(
    call: &Call,
    import: &mut Import,
    deck: Option<OwnDeck>,
) -> Result<Option<OwnDeck>, Refusal> {
    match (import.read(call).await?, deck) {
        (None, _) => Ok(None),
        (Some(reading), Some(old)) => import.revise(call, &old, reading).await.map(Some),
        (Some(reading), None) => {
            Candidate::of(import.clone(), reading)
                .store(call, false)
                .await
        }
    }
}

fn find(outline: &Outline, id: TableId) -> Option<&Table> {
    let mut tables = outline.tables.iter();
    tables
        .find(|table| table.id == id)
        .or(outline.tables.first())
}

fn screen(lang: Lang, id: ImportId, import: &Import, outline: &Outline, table: TableId) -> Screen {
    let (table, outcome) = (find(outline, table), &import.outcome);
    let control = |act| PickColumns {
        import: id,
        table: table.map(|table| table.id).unwrap_or_default(),
        act,
    };
    let (deck, count) = (label(&import.name), outcome.cards);
    let (tone, state) = match (id, count) {
        (ImportId::Unsaved(_), 0) => (Tone::Waiting, t!(lang, "columns-no-cards")),
        (ImportId::Saved(_), 0) => (Tone::Waiting, t!(lang, "columns-deck-kept")),
        (ImportId::Unsaved(_), _) => (
            Tone::Waiting,
            t!(lang, "columns-name-taken", deck = deck, count = count),
        ),
        (ImportId::Saved(_), _) => (Tone::Good, t!(lang, "columns-saved", count = count)),
    };
    let sample = table.and_then(|table| outcome.samples.get(&table.id));
    let row = |card: &Card| match import.swapped {
        true => card_row(&card.clone().reversed()),
        false => card_row(card),
    };
    let cause =
        (count == 0).then(|| small(outcome.remarks.text.lines().next().unwrap_or_default()));
    let body = Body::new(lang)
        .text(outcome.remarks.warning.clone())
        .headed(t!(lang, "columns-rows"), table.into_iter().flat_map(rows))
        .headed(
            t!(lang, "columns-cards"),
            sample.into_iter().flatten().map(row),
        )
        .text(state)
        .text(cause);
    let mut screen = Screen::new(tone, t!(lang, "button-columns"), body.finish());
    if let Some(table) = table {
        if outline.tables.len() > 1 {
            screen = screen.with_menu(table_menu(lang, outline, table, control(ColumnsAct::Table)));
        }
        screen = screen
            .with_menu(prompt_menu(lang, table, control(ColumnsAct::Prompt)))
            .with_menu(answer_menu(lang, table, control(ColumnsAct::Answer)));
    }
    let done = t!(lang, "button-deck-done");
    let done = match id {
        ImportId::Unsaved(_) => Button::main(done, control(ColumnsAct::Done)),
        ImportId::Saved(deck) => Button::main(done, ShowPreview(deck)),
    };
    screen
        .with_menu(separator_menu(
            lang,
            outline,
            control(ColumnsAct::Separator),
        ))
        .with_buttons([done])
}

/// The header in bold, if there is one, over the first rows.
fn rows(table: &Table) -> impl Iterator<Item = String> {
    let row = |cells: &[String]| {
        let cell = |text: &String| literal(if text.is_empty() { "–" } else { text }, CELL);
        let more = (cells.len() > CELLS).then(|| "…".to_owned());
        Vec::from_iter(cells.iter().take(CELLS).map(cell).chain(more)).join(" ┃ ")
    };
    let names = Vec::from_iter(table.columns.iter().map(|column| column.name.clone()));
    let has_header = names.iter().any(|name| !name.is_empty());
    let header = has_header.then(|| format!("> **{}**", row(&names)));
    header.into_iter().chain(
        table
            .rows
            .iter()
            .map(move |cells| format!("> {}", row(cells))),
    )
}

/// No entry is marked as chosen, since that would hide which menu is which. Each says it instead.
fn menu(placeholder: &str, control: PickColumns, entries: impl Iterator<Item = Entry>) -> Menu {
    let placeholder = clip(&one_line(placeholder), limits::MENU_PLACEHOLDER);
    Menu::new(placeholder, control, entries.take(limits::ENTRIES))
}

fn entry(text: &str, value: usize) -> Entry {
    Entry::new(clip(&one_line(text), limits::ENTRY_TEXT), value.to_string())
}

fn table_menu(lang: Lang, outline: &Outline, shown: &Table, control: PickColumns) -> Menu {
    let name = |table: &Table| match table.name.as_str() {
        "" => Vec::from_iter(table.columns.iter().map(column_name)).join(", "),
        sheet => sheet.to_owned(),
    };
    let entries = (outline.tables.iter()).map(|table| entry(&name(table), table.id.0));
    menu(
        &t!(lang, "columns-menu-table", now = name(shown)),
        control,
        entries,
    )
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
    menu(
        &t!(lang, "columns-menu-separator", now = now),
        control,
        entries,
    )
}

/// `2. English: dog, cat, horse`.
fn column_entry(column: &Column) -> Entry {
    let values = column.first_values.iter().map(|value| clip(value, CELL));
    let name = match column.name.as_str() {
        "" => String::new(),
        name => format!("{}: ", clip(name, CELL)),
    };
    let text = format!(
        "{}. {name}{}",
        column.index + 1,
        Vec::from_iter(values).join(", ")
    );
    entry(&text, column.index)
}

/// The columns that make one side.
fn names(table: &Table, side: Option<ColumnSet>) -> String {
    let is_in_side = |column: &&Column| side.is_some_and(|side| side.contains(column.index));
    match Vec::from_iter(table.columns.iter().filter(is_in_side).map(column_name)) {
        names if names.is_empty() => "–".to_owned(),
        names => names.join(" + "),
    }
}

/// Its header, or else its first value.
fn column_name(column: &Column) -> String {
    match (column.name.as_str(), column.first_values.first()) {
        ("", Some(value)) => format!("{}…", clip(value, CELL).trim_end_matches('…')),
        (name, _) => clip(name, CELL),
    }
}
