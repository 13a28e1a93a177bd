//! The controls that one screen of `/deck` offers and another file handles.

use serde::{Deserialize, Serialize};

use crate::card::Commas;
use crate::import::TableId;
use crate::model::{CardId, Control, DeckId, DraftId};

/// Names a file or a paste that can still be read another way.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ImportId {
    Unsaved(DraftId),
    /// By the deck that was made of it.
    Saved(DeckId),
}

#[derive(Serialize, Deserialize)]
pub struct UseAsWordList(pub DraftId);

impl Control for UseAsWordList {
    const NAME: &str = "deck-word-list";
}

/// Opens the form again with a paste that was refused.
#[derive(Serialize, Deserialize)]
pub struct PasteAgain(pub DraftId);

impl Control for PasteAgain {
    const NAME: &str = "deck-paste-again";
}

/// "Columns", and the menus of its screen.
#[derive(Serialize, Deserialize)]
pub struct PickColumns {
    pub import: ImportId,
    pub table: TableId,
    pub act: ColumnsAct,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnsAct {
    Open,
    Table,
    Prompt,
    Answer,
    Separator,
    Done,
}

impl Control for PickColumns {
    const NAME: &str = "deck-columns";
}

/// Makes a header of a first row that was read as a card, or the other way round.
#[derive(Serialize, Deserialize)]
pub struct TurnFirstRow(pub DeckId);

impl Control for TurnFirstRow {
    const NAME: &str = "deck-first-row";
}

/// Puts a deck for each sheet in place of the one that has them all.
#[derive(Serialize, Deserialize)]
pub struct SplitSheets {
    pub deck: DeckId,
    /// The teacher has agreed to replace decks of the same names.
    pub replace: bool,
}

impl Control for SplitSheets {
    const NAME: &str = "deck-sheets";
}

/// Goes back to a deck's preview.
#[derive(Serialize, Deserialize)]
pub struct ShowPreview(pub DeckId);

impl Control for ShowPreview {
    const NAME: &str = "deck-preview";
}

#[derive(Serialize, Deserialize)]
pub struct SwapSides(pub DeckId);

impl Control for SwapSides {
    const NAME: &str = "deck-swap";
    const NUMBER: Option<&[u8]> = Some(&[4, 1, 2]);
}

/// Reads every comma of a deck the other way from its first.
#[derive(Serialize, Deserialize)]
pub struct TurnCommas(pub DeckId);

impl Control for TurnCommas {
    const NAME: &str = "deck-commas";
}

#[derive(Serialize, Deserialize)]
pub struct SetHidden {
    pub deck: DeckId,
    pub hidden: bool,
}

impl Control for SetHidden {
    const NAME: &str = "deck-hide";
}

/// "Languages", and the menus of its screen.
#[derive(Serialize, Deserialize)]
pub struct PickLanguages {
    pub deck: DeckId,
    pub page: usize,
    /// The side whose menu this is.
    pub side: Option<CardSide>,
}

impl Control for PickLanguages {
    const NAME: &str = "deck-languages";
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardSide {
    Prompt,
    Answer,
}

/// A page of a deck's doubtful cards, or with a menu's choice one of them.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Check {
    pub deck: DeckId,
    /// The prompts are what is typed.
    pub reversed: bool,
    pub page: usize,
}

impl Control for Check {
    const NAME: &str = "deck-check";
}

/// Opens the form for one card.
#[derive(Serialize, Deserialize)]
pub struct EditCard {
    pub card: CardId,
    pub from: Check,
}

impl Control for EditCard {
    const NAME: &str = "deck-edit-card";
}

/// Says what the commas of one card mean.
#[derive(Serialize, Deserialize)]
pub struct SetCommas {
    pub card: CardId,
    pub commas: Commas,
    pub from: Check,
}

impl Control for SetCommas {
    const NAME: &str = "deck-card-commas";
}

#[derive(Serialize, Deserialize)]
pub struct OpenEditor {
    pub deck: DeckId,
    pub draft: Option<DraftId>,
}

impl Control for OpenEditor {
    const NAME: &str = "deck-edit";
}

#[derive(Serialize, Deserialize)]
pub struct AskName(pub DeckId);

impl Control for AskName {
    const NAME: &str = "deck-rename";
}
