//! How a deck has been read, with the buttons that read it otherwise.

use std::sync::Arc;

use super::controls::{
    AskName, Check, ColumnsAct, Fix, ImportId, OpenEditor, PickColumns, PickLanguages, SetHidden,
    ShowPreview, SplitSheets, SwapSides, TurnCommas, TurnFirstRow,
};
use super::importing::{Import, Outcome, Remarks};
use super::outdated;
use super::saving::OwnDeck;
use super::{Call, State, languages};
use crate::card::marking::comma_items;
use crate::card::{Card, Commas, Deck, DeckRef, LoadedDeck};
use crate::command::{Handler, Show};
use crate::feature::learn::learn_button;
use crate::import::TableId;
use crate::model::{ControlId, DeckId, Lang, Refusal};
use crate::offload;
use crate::render::question::{card_row, introduction};
use crate::render::text::{dotted, lines, literal, paragraphs, short_side};
use crate::render::wording::t;
use crate::render::{Body, Button, Screen, Tone};

const PREVIEW_CARDS: usize = 5;

pub fn heading(lang: Lang, name: &str, hidden: bool, deck: &Deck) -> String {
    let introduction = introduction(lang, name, deck.cards.len(), deck.language());
    let hidden = hidden.then(|| t!(lang, "deck-hidden"));
    dotted([introduction, hidden.unwrap_or_default()])
}

pub fn heading_of(lang: Lang, deck: &LoadedDeck) -> String {
    heading(lang, &deck.name, deck.hidden, &deck.deck)
}

pub fn first_cards(deck: &Deck) -> String {
    lines(deck.cards.iter().take(PREVIEW_CARDS).map(card_row))
}

/// A deck's first cards, after it has been saved or changed, with the tools that it calls for.
pub async fn show(
    call: &Call,
    title: String,
    deck: &OwnDeck,
    remarks: Remarks,
) -> Result<Show, Refusal> {
    let (mut screen, tools) = with_tools(call, title, deck, remarks).await?;
    let teaching = call.services.teaching_buttons(&call.caller, &deck.loaded);
    screen = screen.with_buttons(teaching.await?);
    let called_for = tools.into_iter().filter(|tool| tool.is_called_for);
    let learn = (call.caller.place.guild.is_none() && !deck.loaded.deck.is_word_list())
        .then(|| learn_button(call.lang(), DeckRef::Saved(deck.id), false, false));
    let buttons = learn
        .into_iter()
        .chain(called_for.map(|tool| tool.button))
        .chain(last_buttons(call, deck));
    Ok(screen.with_buttons(buttons).into())
}

/// The preview without its buttons, and the tools that apply to the deck.
async fn with_tools(
    call: &Call,
    title: String,
    deck: &OwnDeck,
    remarks: Remarks,
) -> Result<(Screen, Vec<Tool>), Refusal> {
    let lang = call.lang();
    let screen = Screen::new(Tone::Good, title, String::new());
    let mut screen = outdated::offer(call, screen, deck).await?;
    let loaded = Arc::clone(&deck.loaded);
    let on_tests = screen.body;
    let has_commas;
    (screen.body, has_commas) = offload::run(move || {
        let examples = comma_examples(&loaded);
        let explain = |&position: &usize| comma_example(lang, &loaded.standalone(position));
        let languages = languages::described(lang, &loaded.deck);
        let body = Body::new(lang)
            .text(remarks.warning)
            .text(heading_of(lang, &loaded))
            .list(loaded.cards().iter().take(PREVIEW_CARDS).map(card_row))
            .text(lines(examples.iter().map(explain)))
            .text(lines([on_doubts(lang, &loaded), languages]))
            .text(remarks.text)
            .text(on_tests);
        (body.finish(), !examples.is_empty())
    })
    .await;
    let tools = tools(lang, deck, &outcome(call, deck), has_commas);
    Ok((screen.with_files(remarks.file), tools))
}

/// What came of reading the deck's file, while that is at hand.
fn outcome(call: &Call, deck: &OwnDeck) -> Arc<Outcome> {
    let import = Import::of(call, deck);
    import.map(|import| import.outcome).unwrap_or_default()
}

/// What a saved deck can be used for.
pub fn next_step(lang: Lang, deck: &LoadedDeck) -> String {
    match deck.hidden {
        true => t!(lang, "deck-next-hidden"),
        false if deck.deck.is_word_list() => t!(lang, "deck-next-word-list"),
        false => t!(lang, "deck-next"),
    }
}

/// Empty unless some card is doubtful.
pub fn on_doubts(lang: Lang, deck: &LoadedDeck) -> String {
    match deck.doubtful().len() {
        0 => String::new(),
        count => t!(lang, "deck-doubtful", count = count),
    }
}

/// Lists a saved deck's doubtful cards to whoever presses it, so offer it only to a teacher.
pub fn check_button(lang: Lang, deck: DeckId, reversed: bool) -> Button {
    Button::main(t!(lang, "button-check"), Check::first_page(deck, reversed))
}

pub fn columns_button(lang: Lang, import: ImportId) -> Button {
    let open = PickColumns {
        import,
        table: TableId::default(),
        act: ColumnsAct::Open,
    };
    Button::plain(t!(lang, "button-columns"), open)
}

pub fn done_button(lang: Lang, deck: DeckId) -> Button {
    Button::plain(t!(lang, "button-deck-done"), ShowPreview(deck))
}

/// A button that mends a deck. It waits behind "Fix", unless the reading calls for it.
struct Tool {
    button: Button,
    is_called_for: bool,
}

impl Tool {
    fn new(label: String, control: impl Into<ControlId>) -> Self {
        Self::called_for_if(false, Button::plain(label, control))
    }

    fn called_for_if(is_called_for: bool, button: Button) -> Self {
        Self {
            button,
            is_called_for,
        }
    }
}

fn tools(lang: Lang, own: &OwnDeck, outcome: &Outcome, has_commas: bool) -> Vec<Tool> {
    let deck = own.id;
    let languages = PickLanguages {
        deck,
        page: 0,
        side: None,
    };
    let columns = columns_button(lang, ImportId::Saved(deck));
    let first_row = Button::plain(t!(lang, "button-first-row"), TurnFirstRow(deck));
    let commas = Button::plain(t!(lang, "button-commas"), TurnCommas(deck));
    let split = Button::plain(t!(lang, "button-split-sheets"), SplitSheets(deck));
    let swap = Tool::new(t!(lang, "button-swap-sides"), SwapSides(deck));
    let edit = OpenEditor { deck, draft: None };
    let tools = [
        doubts_button(lang, own).map(|check| Tool::called_for_if(true, check)),
        (outcome.has_columns()).then(|| Tool::called_for_if(outcome.calls_for_columns, columns)),
        (outcome.first_row).map(|_| Tool::called_for_if(outcome.calls_for_first_row, first_row)),
        has_commas.then(|| Tool::called_for_if(true, commas)),
        outcome.has_sheets.then(|| Tool::called_for_if(true, split)),
        own.loaded.deck.can_be_reversed().then_some(swap),
        Some(Tool::new(t!(lang, "button-languages"), languages)),
        Some(Tool::new(t!(lang, "button-edit-deck"), edit)),
        Some(Tool::new(t!(lang, "button-rename"), AskName(deck))),
    ];
    tools.into_iter().flatten().collect()
}

pub fn doubts_button(lang: Lang, deck: &OwnDeck) -> Option<Button> {
    (!deck.loaded.doubts.is_empty()).then(|| check_button(lang, deck.id, false))
}

/// "Hidden" and "Fix", which end a preview and a deck's page alike.
pub fn last_buttons(call: &Call, own: &OwnDeck) -> impl Iterator<Item = Button> + use<> {
    let lang = call.lang();
    let turn = SetHidden {
        deck: own.id,
        hidden: !own.loaded.hidden,
    };
    // A DM has no class to keep a deck for.
    let can_hide = call.caller.place.guild.is_some() || own.loaded.hidden;
    let hide = can_hide.then(|| Button::plain(t!(lang, "button-hidden"), turn));
    let fix = Button::plain(t!(lang, "button-fix"), Fix(own.id));
    hide.into_iter().chain([fix])
}

/// The position of the first card with commas, and of the first whose commas are read the other way.
pub fn comma_examples(deck: &LoadedDeck) -> Vec<usize> {
    let has_commas = |&position: &usize| comma_items(&deck.cards()[position].answer).len() > 1;
    let mut positions = (0..deck.cards().len()).filter(has_commas);
    let first = positions.next();
    let other = first.and_then(|first| {
        positions.find(|&other| deck.key.commas(other) != deck.key.commas(first))
    });
    first.into_iter().chain(other).collect()
}

fn comma_example(lang: Lang, card: &Card) -> String {
    let answer = short_side(&card.answer);
    let items = comma_items(&card.answer);
    let first = literal(items.first().unwrap_or(&""), 70);
    match card.commas {
        Commas::Synonyms => t!(lang, "deck-commas-synonyms", answer = answer, first = first),
        Commas::Headword => t!(lang, "deck-commas-headword", answer = answer, first = first),
        Commas::Required | Commas::Inferred => t!(lang, "deck-commas-required", answer = answer),
    }
}

impl Handler<State> for ShowPreview {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let deck = OwnDeck::find(call, DeckRef::Saved(self.0)).await?;
        let title = t!(call.lang(), "deck-title");
        let mut remarks = remarks(call, &deck);
        remarks.text = paragraphs([remarks.text, next_step(call.lang(), &deck.loaded)]);
        show(call, title, &deck, remarks).await
    }
}

impl Handler<State> for Fix {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let deck = OwnDeck::find(call, DeckRef::Saved(self.0)).await?;
        let title = t!(lang, "button-fix");
        let (screen, tools) = with_tools(call, title, &deck, remarks(call, &deck)).await?;
        let tools = tools.into_iter().map(|tool| tool.button);
        let buttons = tools.chain([done_button(lang, deck.id)]);
        Ok(screen.with_buttons(buttons).into())
    }
}

/// The remarks on the deck's file, unless its latest reading gave no cards and so was not saved.
fn remarks(call: &Call, deck: &OwnDeck) -> Remarks {
    let outcome = Some(outcome(call, deck)).filter(|outcome| outcome.cards > 0);
    outcome.unwrap_or_default().remarks.clone()
}
