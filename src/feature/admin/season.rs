//! `/admin season`: posts the winners so far, and starts fresh leaderboards.

use std::sync::Arc;

use super::ADMIN;
use crate::command::{Call, Handler, Show, Text, command};
use crate::feature::boards;
use crate::feature::boards::screens::season_name;
use crate::feature::confirm::Question;
use crate::front::{Response, Sent};
use crate::model::{Lang, Refusal, control, limits};
use crate::render::text::{label, one_line, small};
use crate::render::wording::{refusal, t};
use crate::render::{Body, Button, Screen, Tone};
use crate::store::boards::{EVER, Season};

command! {
    path: ADMIN.sub("season");
    pub struct AskForSeason {
        name: Option<Text<32>>,
    }
}

impl Handler for AskForSeason {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let current = call.store().seasons(call.caller.space()).await?.current;
        let name = self.name.map(|name| one_line(&name));
        let start = StartSeason {
            number: current.number + 1,
            name: name.filter(|name| !name.is_empty()),
        };
        start.run(call).await
    }
}

control! {
    name: "season";
    /// Holds the new season's number, so that a second press cannot start another.
    pub struct StartSeason {
        number: u32,
        name: Option<String>,
    }
}

impl Handler for StartSeason {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let new = Season {
            number: self.number,
            name: self.name.clone(),
            span: call.caller.at..EVER.end,
        };
        if let Some(ask) = question(call.lang(), self, &new)?.unless_agreed(call) {
            return Ok(ask);
        }
        let space = call.caller.space();
        let lang = call.services.servers.public_lang(&call.caller);
        let mut ended = call.store().seasons(space).await?.current;
        ended.span.end = new.span.start;
        let name = |lang, season| label(&season_name(lang, season));
        let heading = Body::new(lang).text(match ended.number {
            0 => t!(lang, "season-winners-so-far"),
            _ => t!(lang, "season-winners", season = name(lang, &ended)),
        });
        let winners = boards::winners(call, lang, &ended, heading).await?;
        if ended.number + 1 != new.number || !call.store().start_season(space, &new).await? {
            return Err(refusal!(call.lang(), "season-already-started"));
        }
        call.services.ranks.refresh();

        let command = call.services.front.mention("leaderboard");
        let body = winners
            .text(t!(lang, "season-begins", season = name(lang, &new)))
            .text(small(&t!(lang, "season-look-back", command = command)))
            .finish();
        let post = Screen::new(Tone::Good, t!(lang, "season-title"), body);
        let season = name(call.lang(), &new);
        let done = Screen::untitled(t!(call.lang(), "season-started", season = season));
        Ok(Show::Sent(Sent {
            follow_ups: vec![Response::Public(Arc::new(post))],
            ..Response::Update(Arc::new(done)).into()
        }))
    }
}

fn question(lang: Lang, start: StartSeason, new: &Season) -> Result<Question, Refusal> {
    let yes = Button::main(t!(lang, "season-start"), start);
    let with_stamp = format!("{}!{}", yes.control, u32::MAX);
    if with_stamp.len() > limits::CONTROL_ID {
        return Err(refusal!(lang, "season-name-too-long"));
    }
    let season = label(&season_name(lang, new));
    let text = t!(lang, "season-confirm", season = season);
    Ok(Question::new(t!(lang, "season-title"), text, yes))
}
