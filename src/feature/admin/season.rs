//! `/admin season`: posts the winners so far, and starts fresh leaderboards.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ADMIN;
use crate::command::{Call, Handler, Show, Text, command};
use crate::feature::boards::screens::season_name;
use crate::feature::{boards, cancel};
use crate::front::{Response, Sent};
use crate::model::{Control, ControlId, Refusal, limits};
use crate::render::text::{label, one_line, paragraphs, small};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::store::boards::{EVER, Season};

command! {
    path: ADMIN.sub("season");
    pub struct AskForSeason {
        name: Option<Text<32>>,
    }
}

impl Handler for AskForSeason {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let start = StartSeason {
            number: call
                .store()
                .seasons(call.caller.space())
                .await?
                .current
                .number
                + 1,
            name: self
                .name
                .map(|name| one_line(&name))
                .filter(|name| !name.is_empty()),
        };
        let season = label(&season_name(lang, &start.season(call)));
        let control = ControlId::from(start);
        if control.to_string().len() > limits::CONTROL_ID {
            return Err(refusal!(lang, "season-name-too-long"));
        }
        let buttons = [
            Button::main(t!(lang, "season-start"), control),
            cancel::button(lang),
        ];
        let question = t!(lang, "season-confirm", season = season);
        let screen = Screen::new(Tone::Waiting, t!(lang, "season-title"), question);
        Ok(screen.with_buttons(buttons).into())
    }
}

/// It holds the new season's number, so that a second press cannot start another.
#[derive(Serialize, Deserialize)]
pub struct StartSeason {
    number: u32,
    name: Option<String>,
}

impl StartSeason {
    fn season(&self, call: &Call) -> Season {
        Season {
            number: self.number,
            name: self.name.clone(),
            span: call.caller.at..EVER.end,
        }
    }
}

impl Control for StartSeason {
    const NAME: &str = "season";
}

impl Handler for StartSeason {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (space, new) = (call.caller.space(), self.season(call));
        let lang = call.services.servers.public_lang(&call.caller);
        let mut ended = call.store().seasons(space).await?.current;
        ended.span.end = new.span.start;
        let winners = boards::winners(call, lang, &ended).await?;
        if ended.number + 1 != new.number || !call.store().start_season(space, &new).await? {
            return Err(refusal!(call.lang(), "season-already-started"));
        }
        call.services.ranks.refresh();

        let name = |lang, season| label(&season_name(lang, season));
        let command = call.services.front.mention("leaderboard");
        let body = paragraphs([
            match ended.number {
                0 => t!(lang, "season-winners-so-far"),
                _ => t!(lang, "season-winners", season = name(lang, &ended)),
            },
            winners,
            t!(lang, "season-begins", season = name(lang, &new)),
            small(&t!(lang, "season-look-back", command = command)),
        ]);
        let post = Screen::new(Tone::Good, t!(lang, "season-title"), body);
        let done = Screen::remark(t!(
            call.lang(),
            "season-started",
            season = name(call.lang(), &new)
        ));
        Ok(Show::Sent(Sent {
            follow_ups: vec![Response::Public(Arc::new(post))],
            ..Response::Update(Arc::new(done)).into()
        }))
    }
}
