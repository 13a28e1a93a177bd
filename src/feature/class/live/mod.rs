//! `/class live`: a round on the channel's screen, which is recorded as a test.

mod record;
mod screens;
mod standings;

use std::sync::{Arc, Mutex};

pub(super) use record::end_round;

use super::CLASS;
use super::action::Action;
use super::setting::{cards_of, draft};
use super::teacher::{ClassRef, Teacher};
use crate::cache::{Cache, lock};
use crate::card::{DeckRef, QuizOptions};
use crate::command::{
    Asking, Dispatch, Feature, Handler, Number, Routes, Show, all_decks, command,
};
use crate::feature::{decks, play};
use crate::front::Reply;
use crate::game::Setup;
use crate::game::live::{Live, Plan, Scoreboard};
use crate::import::Findings;
use crate::model::{GameId, Refusal, control};
use crate::render::Screen;
use crate::render::wording::refusal;
use crate::school::{Kind, OfferLive, Test, Via};
use crate::service::library::Use;

/// In a round that a button has started.
const QUESTIONS: u16 = 10;
/// How many rounds' scoreboards are kept for "My place".
const KEPT_ROUNDS: usize = 200;

type Scoreboards = Arc<Cache<GameId, Arc<Mutex<Scoreboard>>>>;
type Call = crate::command::Call<Scoreboards>;

pub fn routes() -> Routes {
    Feature::new(Arc::new(Cache::new(KEPT_ROUNDS)))
        .command::<StartLive>()
        .control::<OfferLive>()
        .control::<MyPlace>()
        .routes()
}

command! {
    path: CLASS.sub("live");
    struct StartLive {
        deck: String => all_decks,
        seconds: Option<Number<2, 240>>,
        choices: bool,
        teams: Option<Number<2, 6>>,
        graded: bool,
        ..asking: Asking,
    }
}

impl Dispatch<Scoreboards> for StartLive {
    fn dispatch(self, call: Call, reply: Reply) {
        let deck = match self.asking.deck(call.lang(), DeckRef::Named(self.deck)) {
            Ok(deck) => deck,
            Err(refusal) => return reply.refuse(call.lang(), &refusal),
        };
        let round = Round {
            deck,
            via: Via::Command,
            options: QuizOptions {
                choices: self.choices,
                ..self.asking.quiz_options()
            },
            graded: self.graded,
            seconds: self.seconds.map(u16::from),
            teams: self.teams.map(|teams| u16::from(teams).into()),
        };
        round.start(call, reply);
    }
}

impl Dispatch<Scoreboards> for OfferLive {
    fn dispatch(self, call: Call, reply: Reply) {
        call.services.tasks.clone().spawn(async move {
            let plain = call.stateless();
            let via = Via::offer_to(&call.caller);
            let deck = async {
                Teacher::admit(&plain, ClassRef::Here, via).await?;
                decks::take_from_quiz(&plain, self.0).await
            };
            let options = QuizOptions {
                shuffle: true,
                count: Some(QUESTIONS),
                ..QuizOptions::default()
            };
            match deck.await {
                Ok(deck) => Round {
                    deck,
                    via,
                    options,
                    graded: false,
                    seconds: None,
                    teams: None,
                }
                .start(call, reply),
                Err(refusal) => reply.refuse(call.lang(), &refusal),
            }
        });
    }
}

/// What a teacher has asked for.
struct Round {
    deck: DeckRef,
    via: Via,
    options: QuizOptions,
    graded: bool,
    seconds: Option<u16>,
    teams: Option<usize>,
}

impl Round {
    fn start(self, call: Call, reply: Reply) {
        let id = GameId(call.services.random());
        let Some((mut session, reply)) = play::take_seat(&call, id, Setup::Live, reply) else {
            return;
        };
        call.services.tasks.clone().spawn(async move {
            session.cleared().await;
            match self.prepare(&call).await {
                Ok(live) => {
                    call.state.put(id, Arc::clone(&live.scoreboard), 1);
                    session.settings.play_on(&live.paper.deck);
                    let findings = Findings::default();
                    play::open(&call.services, session, live, Some(reply), findings);
                }
                Err(refusal) => reply.refuse(call.lang(), &refusal),
            }
        });
    }

    async fn prepare(self, call: &Call) -> Result<Live, Refusal> {
        let caller = &call.caller;
        let services = &call.services;
        let plain = call.stateless();
        let teacher = Teacher::admit(&plain, ClassRef::Here, self.via).await?;
        services.front.check_channel(caller).await?;
        let seed = services.random();
        let paper = services
            .library
            .paper(caller, &self.deck, Use::Teach, self.options, seed)
            .await?;
        let class = &teacher.class;
        let cards = cards_of(&paper, Kind::Live).await;
        let new = Test {
            weight: f64::from(self.graded),
            ..draft(&teacher, &paper, Kind::Live)
        };
        let action = Action::begin(&teacher).await?;
        let mut tests = action.create_tests(&new, &[class.id], cards).await?;
        let test = tests.pop().ok_or(Refusal::Fault)?;
        action.commit().await?;
        services.secrecy.seal_begun(test.id, caller.at).await?;
        let plan = Plan {
            teacher: caller.player.clone(),
            other_teachers: class.teachers().map(|member| member.id).collect(),
            door: class.door(),
            roll: class.students().map(|member| member.id).collect(),
            graded: self.graded,
            seconds: self.seconds,
            teams: self.teams,
        };
        Ok(Live::new(test.id, paper, plan))
    }
}

control! {
    name: "my-place";
    /// Works on any screen of the round, and after the round too.
    #[derive(Clone, Copy, Debug)]
    struct MyPlace(GameId);
}

impl Handler<Scoreboards> for MyPlace {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let scoreboard = call.state.get(&self.0);
        let scoreboard = scoreboard.ok_or_else(|| refusal!(lang, "live-forgotten"))?;
        let place = standings::own_place(lang, &lock(&scoreboard), call.caller.player.id);
        let place = place.ok_or_else(|| refusal!(lang, "live-no-place"))?;
        Ok(Screen::untitled(place).into())
    }
}
