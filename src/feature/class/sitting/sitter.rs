//! One person at one attempt: their paper, and whether they may see its marks.

use std::sync::Arc;

use crate::card::{Paper, Questions, shuffled};
use crate::command::{Call, Show};
use crate::feature::class::naming::kind;
use crate::model::{AttemptId, Lang, Refusal, TestId, Time, control};
use crate::render::text::{dotted, lines, small};
use crate::render::wording::{refusal, t};
use crate::render::{Form, Screen};
use crate::school::{Attempt, Disclosure, Role, Sitting, Test, Via};
use crate::service::secrecy::sealed_test;
use crate::store::memory::Recalled;
use crate::store::{Store, Transaction};

control! {
    name: "test-preview";
    /// A teacher's fresh try.
    #[derive(Clone, Copy, Debug)]
    pub struct PreviewAgain(pub TestId);
}

/// Holds the answers, so only handlers have a sitter. A screen gets only what may be shown.
pub struct Sitter<'a> {
    pub call: &'a Call,
    pub sitting: Sitting,
    pub attempt: Attempt,
    /// The position of each question's card, in this student's order.
    pub order: Arc<[u32]>,
    pub paper: Paper,
    marks_shown: bool,
}

/// From the test's own server, or from a DM for someone in its class.
pub async fn find_sitting(call: &Call, test: TestId) -> Result<Sitting, Refusal> {
    let caller = &call.caller;
    let lang = call.lang();
    let sitting = call.store().sitting(test, &caller.player).await?;
    let is_in_reach = |sitting: &Sitting| {
        sitting.test.channel == caller.place.channel || sitting.member.role != Role::Unlisted
    };
    let sitting = sitting
        .filter(is_in_reach)
        .ok_or_else(|| refusal!(lang, "test-gone"))?;
    if sitting.is_preview() && sitting.member.admit(caller, Via::Other).is_err() {
        return Err(refusal!(lang, "class-lost-permission"));
    }
    Ok(sitting)
}

/// Whether the caller may see marks and answers. Refuses if they may not even see the questions.
pub async fn may_see_marks(call: &Call, sitting: &Sitting) -> Result<bool, Refusal> {
    if !sitting.marks_are_out(call.caller.at) {
        return Ok(false);
    }
    let caller = &call.caller;
    let secrecy = &call.services.secrecy;
    let secrets = secrecy
        .kept_from(&caller.player, sitting.test.space, caller.at)
        .await?;
    match secrecy.disclosure(&secrets, sitting, caller.at).await? {
        Disclosure::Everything => Ok(true),
        Disclosure::Questions => Ok(false),
        Disclosure::Sealed(by) => Err(sealed_test(call.lang(), &by)),
    }
}

impl<'a> Sitter<'a> {
    /// For a control that belongs to `attempt`.
    pub async fn find(call: &'a Call, test: TestId, attempt: AttemptId) -> Result<Self, Refusal> {
        let sitting = find_sitting(call, test).await?;
        match sitting.newest().copied() {
            Some(newest) if newest.id == attempt => Self::new(call, sitting, newest).await,
            _ => Err(refusal!(call.lang(), "test-earlier-attempt")),
        }
    }

    pub async fn new(call: &'a Call, sitting: Sitting, attempt: Attempt) -> Result<Self, Refusal> {
        let test = &sitting.test;
        let own_seed = (test.seed ^ attempt.id.0.rotate_left(32)).cast_unsigned();
        let order: Arc<[u32]> = if test.shuffle {
            shuffled(0..test.length, own_seed).collect()
        } else {
            (0..test.length).collect()
        };
        let questions = Questions {
            marking: sitting.marking(),
            ..test.questions(Arc::clone(&order), own_seed)
        };
        let deck = call.services.library.test_deck(test).await?;
        Ok(Self {
            marks_shown: may_see_marks(call, &sitting).await?,
            paper: Paper { deck, questions },
            call,
            sitting,
            attempt,
            order,
        })
    }

    /// After saving, which may have changed what can be shown.
    pub async fn reload(&mut self) -> Result<(), Refusal> {
        *self = Self::find(self.call, self.test().id, self.attempt.id).await?;
        Ok(())
    }

    /// A transaction within which the paper has the test's current cards, so that an answer is not
    /// marked by a card that has just been corrected. `None` if the attempt has been handed in.
    pub async fn begin_saving(&mut self) -> Result<Option<Transaction>, Refusal> {
        loop {
            let store = self.call.store().begin().await?;
            match store.revision_being_answered(self.attempt.id).await? {
                None => return Ok(None),
                Some(revision) if revision == self.test().revision => return Ok(Some(store)),
                Some(_) => drop(store),
            }
            self.reload().await?;
        }
    }

    /// Whether answers go into the student's memory as they are given.
    pub fn remembers_at_once(&self) -> bool {
        self.test().kind.is_homework() && !self.sitting.is_preview()
    }

    pub async fn remember(&self, store: &Store, answers: Vec<Recalled>) -> Result<(), Refusal> {
        let services = &self.call.services;
        let student = self.call.caller.player.id;
        services
            .remember(store, student, &self.test().deck, answers)
            .await?;
        Ok(())
    }

    /// When the attempt's time runs out.
    pub fn ends(&self) -> Option<Time> {
        self.sitting.end_of(&self.attempt)
    }

    pub fn now(&self) -> Time {
        self.call.caller.at
    }

    pub fn lang(&self) -> Lang {
        self.call.lang()
    }

    pub fn test(&self) -> &Test {
        &self.sitting.test
    }

    pub fn is_open(&self) -> bool {
        self.sitting.open_attempt(self.now()).is_some()
    }

    pub fn marks_shown(&self) -> bool {
        self.marks_shown
    }

    /// Which of this student's questions asks the card at this position.
    pub fn question_of(&self, card: u32) -> Option<usize> {
        self.order.iter().position(|&asked| asked == card)
    }

    pub fn title(&self) -> String {
        kind(self.lang(), self.test())
    }

    /// Every screen of an attempt goes through here, so that a preview is always labelled.
    pub fn show(&self, screen: Screen) -> Show {
        self.framed(screen).into()
    }

    pub fn show_form(&self, mut form: Form) -> Show {
        if self.sitting.is_preview() {
            form.title = dotted([t!(self.lang(), "test-preview"), form.title]);
        }
        form.into()
    }

    /// A voice that fails costs nothing: the question stays as it is.
    pub async fn listen(&self, question: usize) -> Result<Show, Refusal> {
        let media = &self.call.services.media;
        match media.listen(&self.call.caller, &self.paper, question).await {
            Ok(clip) => Ok(Show::aside(self.framed(clip))),
            Err(Refusal::Worded(why)) => Err(Refusal::Worded(lines([
                why,
                t!(self.lang(), "test-voice-failed"),
            ]))),
            Err(refusal) => Err(refusal),
        }
    }

    /// Starts on the clip of a question that is being shown.
    pub fn prepare_sound(&self, question: usize) {
        let media = &self.call.services.media;
        media.prepare(self.test().space, &self.paper, question);
    }

    fn framed(&self, mut screen: Screen) -> Screen {
        if self.sitting.is_preview() {
            screen.body = lines([small(&t!(self.lang(), "test-preview-note")), screen.body]);
        }
        screen
    }
}
