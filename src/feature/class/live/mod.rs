//! `/class live`: a round on the channel's screen, which is recorded as a test.

mod screens;

use super::CLASS;
use crate::card::marking::Marking;
use crate::card::{DeckRef, MAX_CARDS, QuizOptions};
use crate::command::{Call, Dispatch, Feature, Number, Routes, all_decks, command};
use crate::feature::play;
use crate::front::Reply;
use crate::game::Setup;
use crate::game::live::Live;
use crate::import::Findings;
use crate::model::{GameId, Refusal};
use crate::service::library::Use;
use crate::store::class::NewTest;

pub fn routes() -> Routes {
    Feature::new(()).command::<StartLive>().routes()
}

command! {
    path: CLASS.sub("live");
    struct StartLive {
        deck: String => all_decks,
        seconds: Option<Number<2, 240>>,
        shuffle: bool,
        reverse: bool,
        choices: bool,
        marking: Option<Marking>,
        count: Option<Number<1, { MAX_CARDS as u16 }>>,
    }
}

impl Dispatch for StartLive {
    fn dispatch(self, call: Call, reply: Reply) {
        let id = GameId(call.services.random());
        let Some((mut session, reply)) = play::take_seat(&call, id, Setup::Live, reply) else {
            return;
        };
        call.services.tasks.clone().spawn(async move {
            session.cleared().await;
            match self.prepare(&call).await {
                Ok(live) => {
                    session.settings.play_on(&live.paper.deck);
                    play::open(
                        &call.services,
                        session,
                        live,
                        Some(reply),
                        Findings::default(),
                    );
                }
                Err(refusal) => reply.refuse(call.lang(), &refusal),
            }
        });
    }
}

impl StartLive {
    async fn prepare(self, call: &Call) -> Result<Live, Refusal> {
        let (caller, services) = (&call.caller, &call.services);
        services.front.check_channel(caller).await?;
        let options = QuizOptions {
            shuffle: self.shuffle,
            reverse: self.reverse,
            choices: self.choices,
            marking: self.marking.unwrap_or_default(),
            count: self.count.map(u16::from),
            listen: false,
        };
        let deck = DeckRef::Named(self.deck);
        let paper = services
            .library
            .paper(caller, &deck, Use::Teach, options, services.random())
            .await?;
        let new = NewTest {
            live: true,
            ..NewTest::on(paper.clone(), caller, self.reverse)
        };
        let test = services.store.create_test(new).await?;
        Ok(Live::new(
            test.id,
            caller.player.clone(),
            paper,
            self.seconds.map(u16::from),
        ))
    }
}
