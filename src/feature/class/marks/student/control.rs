//! What the buttons of a student's page carry.

use serde::{Deserialize, Serialize};

use crate::model::{UserId, control};

control! {
    name: "student";
    /// A button on a student's page.
    #[derive(Clone, Copy, Debug)]
    pub struct OnStudent(pub(super) UserId, pub(super) Act);
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Act {
    Show,
    ClearAccommodations,
    Remove,
    MakeStudent,
    MakeTeacher,
    MakeTeacherEverywhere,
}
