//! What the desk's buttons and menus carry.

use serde::{Deserialize, Serialize};

use super::answers::DeskKey;
use crate::card::Marks;
use crate::model::{RulingId, TestId, UserId, control};

control! {
    name: "desk";
    /// A button or menu of the desk.
    #[derive(Clone, Copy, Debug)]
    pub struct Desk {
        pub(super) test: TestId,
        pub(super) student: Option<UserId>,
        pub(super) act: Act,
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Act {
    Open,
    Show(DeskKey),
    /// The chosen entry's value is the id of an [`Act::Show`].
    PickAnswer,
    PickQuestion,
    Rule(DeskKey, Marks),
    Drop(u32),
    Undo(RulingId),
    SaveToDeck(RulingId),
    RuleAccentSlips(Marks),
    RuleRestWrong,
}

impl Desk {
    /// "Mark".
    pub fn open(test: TestId) -> Self {
        Self {
            test,
            student: None,
            act: Act::Open,
        }
    }
}
