//! The controls that one screen of `/deck` offers and another file handles.

use serde::{Deserialize, Serialize};

use crate::card::Commas;
use crate::import::TableId;
use crate::model::{CardId, DeckId, DraftId, control};

/// Names a file or a paste that can still be read another way.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ImportId {
    Unsaved(DraftId),
    /// By the deck that was made of the file.
    Saved(DeckId),
}

control! { name: "deck-word-list"; pub struct UseAsWordList(pub DraftId); }

control! {
    name: "deck-paste-again";
    /// Opens the form again with a paste that was refused.
    pub struct PasteAgain(pub DraftId);
}

control! {
    name: "deck-columns";
    /// "Columns", and the menus of its screen.
    pub struct PickColumns {
        pub import: ImportId,
        pub table: TableId,
        pub act: ColumnsAct,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnsAct {
    Open,
    Table,
    Prompt,
    Answer,
    Separator,
    Done,
    /// Leaves the table out, or takes it back in.
    Turn,
}

control! {
    name: "deck-first-row";
    /// Makes a header of a first row that was read as a card, or the other way round.
    pub struct TurnFirstRow(pub DeckId);
}

control! {
    name: "deck-sheets";
    /// Puts a deck for each sheet in place of the one that has them all.
    pub struct SplitSheets(pub DeckId);
}

control! {
    name: "deck-preview";
    /// Goes back to a deck's preview.
    pub struct ShowPreview(pub DeckId);
}

control! {
    name: "deck-fix";
    /// Shows all the tools that mend a deck.
    pub struct Fix(pub DeckId);
}

control! { name: "deck-swap"; pub struct SwapSides(pub DeckId); }

control! {
    name: "deck-commas";
    /// Reads every comma of a deck the other way from its first.
    pub struct TurnCommas(pub DeckId);
}

control! {
    name: "deck-hide";
    pub struct SetHidden {
        pub deck: DeckId,
        pub hidden: bool,
    }
}

control! {
    name: "deck-languages";
    /// "Languages", and the menus of its screen.
    pub struct PickLanguages {
        pub deck: DeckId,
        pub page: usize,
        /// The side whose menu this is.
        pub side: Option<CardSide>,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardSide {
    Prompt,
    Answer,
}

control! {
    name: "deck-check";
    /// A page of a deck's doubtful cards, or with a menu's choice one of them.
    #[derive(Clone, Copy)]
    pub struct Check {
        pub deck: DeckId,
        /// The prompts are what is typed.
        pub reversed: bool,
        pub page: usize,
    }
}

impl Check {
    pub fn first_page(deck: DeckId, reversed: bool) -> Self {
        Self {
            deck,
            reversed,
            page: 0,
        }
    }
}

control! {
    name: "deck-edit-card";
    /// Opens the form for one card.
    pub struct EditCard {
        pub card: CardId,
        pub from: Check,
    }
}

control! {
    name: "deck-card-commas";
    /// Says what the commas of one card mean.
    pub struct SetCommas {
        pub card: CardId,
        pub commas: Commas,
        pub from: Check,
    }
}

control! {
    name: "deck-edit";
    pub struct OpenEditor {
        pub deck: DeckId,
        pub draft: Option<DraftId>,
    }
}

control! { name: "deck-rename"; pub struct AskName(pub DeckId); }
