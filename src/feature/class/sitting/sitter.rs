//! One person at one attempt: their paper, and whether they may see its marks.

use std::sync::Arc;

use super::screens::kind;
use crate::card::{Order, Paper, Questions, shuffled};
use crate::command::{Call, Show};
use crate::front::Response;
use crate::model::{AttemptId, Lang, Refusal, TestId};
use crate::render::text::{dotted, lines, small};
use crate::render::wording::{refusal, t};
use crate::render::{Form, Screen};
use crate::service::secrecy::Disclosure;
use crate::store::class::{Progress, Sitting, Test};

/// It holds the answers, so it is for handlers. They hand a screen only what may be shown.
pub struct Sitter<'a> {
    pub call: &'a Call,
    pub sitting: Sitting,
    pub attempt: Progress,
    /// The position of each question's card, in this student's order.
    pub order: Arc<[u32]>,
    pub paper: Paper,
    marks_shown: bool,
}

pub async fn find_sitting(call: &Call, test: TestId) -> Result<Sitting, Refusal> {
    let caller = &call.caller;
    let sitting = call
        .store()
        .sitting(caller.place.channel, test, caller.player.id)
        .await?;
    sitting.ok_or_else(|| refusal!(caller.lang, "test-gone"))
}

/// Whether the caller may see marks and answers. Refuses if they may not even see the questions.
pub async fn may_see_marks(call: &Call, test: &Test) -> Result<bool, Refusal> {
    let services = &call.services;
    let deck = services.library.test_deck(test).await?;
    match services
        .secrecy
        .disclosure(&call.caller, test, &deck)
        .await?
    {
        Disclosure::Everything => Ok(true),
        Disclosure::Questions => Ok(false),
        Disclosure::Nothing(refusal) => Err(refusal),
    }
}

impl<'a> Sitter<'a> {
    /// For a control that belongs to `attempt`.
    pub async fn find(call: &'a Call, test: TestId, attempt: AttemptId) -> Result<Self, Refusal> {
        let sitting = find_sitting(call, test).await?;
        match sitting.attempt {
            Some(newest) if newest.id == attempt => Self::new(call, sitting, newest).await,
            _ => Err(refusal!(call.lang(), "test-earlier-attempt")),
        }
    }

    pub async fn new(call: &'a Call, sitting: Sitting, attempt: Progress) -> Result<Self, Refusal> {
        let test = &sitting.test;
        let own_seed = (test.seed ^ attempt.id.0.rotate_left(32)).cast_unsigned();
        let order: Arc<[u32]> = if test.shuffle {
            shuffled(0..test.length, own_seed).collect()
        } else {
            (0..test.length).collect()
        };
        let questions = Questions {
            order: Order::Listed(Arc::clone(&order)),
            length: order.len(),
            marking: sitting.marking,
            choices: test.choices,
            listen: test.listen,
            seed: test.seed.cast_unsigned(),
            own_seed,
        };
        let deck = call.services.library.test_deck(test).await?;
        Ok(Self {
            marks_shown: may_see_marks(call, test).await?,
            paper: Paper { deck, questions },
            call,
            sitting,
            attempt,
            order,
        })
    }

    /// After handing in, which may have changed what can be shown.
    pub async fn reload(self) -> Result<Self, Refusal> {
        Self::find(self.call, self.test().id, self.attempt.id).await
    }

    pub fn lang(&self) -> Lang {
        self.call.lang()
    }

    pub fn test(&self) -> &Test {
        &self.sitting.test
    }

    pub fn is_open(&self) -> bool {
        self.attempt.is_open(self.call.caller.at)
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

    /// Every screen of an attempt goes through here, so that a preview always says it is one.
    pub fn show(&self, screen: Screen) -> Show {
        self.framed(screen).into()
    }

    pub fn show_form(&self, mut form: Form) -> Show {
        if self.sitting.is_preview {
            form.title = dotted([t!(self.lang(), "test-preview"), form.title]);
        }
        form.into()
    }

    /// A voice that fails costs nothing: the question stays as it is.
    pub async fn listen(&self, question: usize) -> Result<Show, Refusal> {
        let media = &self.call.services.media;
        match media.listen(&self.call.caller, &self.paper, question).await {
            Ok(clip) => Ok(Response::Private(Arc::new(self.framed(clip))).into()),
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
        if self.sitting.is_preview {
            screen.body = lines([small(&t!(self.lang(), "test-preview-note")), screen.body]);
        }
        screen
    }
}
