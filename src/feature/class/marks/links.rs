//! The controls that lead back to a screen, so that screens need not import each other.

use crate::model::{TestId, UserId, control};

control! {
    name: "class-list";
    /// A page of this channel's tests, newest first.
    #[derive(Clone, Copy, Debug)]
    pub struct ShowTests(pub usize);
}

control! {
    name: "class-report";
    #[derive(Clone, Copy, Debug)]
    pub struct ShowReport(pub TestId);
}

control! { name: "class-members"; pub struct ShowRoster; }

control! { name: "student-page"; pub struct ShowStudent(pub UserId); }
