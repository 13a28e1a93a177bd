//! Taking a cheat off the leaderboards, and putting them back.

use super::ADMIN;
use crate::command::{Call, Handler, Show, command};
use crate::model::{Player, Refusal};
use crate::render::Screen;
use crate::render::text::name;
use crate::render::wording::{refusal, t};

command! {
    path: ADMIN.sub("bar");
    pub struct Bar {
        user: Player,
    }
}

impl Handler for Bar {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let name = name(&self.user);
        let undo = call.services.front.mention("admin unbar");
        call.store().bar(call.caller.space(), self.user).await?;
        call.services.ranks.refresh();
        Ok(Screen::untitled(t!(call.lang(), "admin-barred", name = name, command = undo)).into())
    }
}

command! {
    path: ADMIN.sub("unbar");
    pub struct Unbar {
        user: Player,
    }
}

impl Handler for Unbar {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let name = name(&self.user);
        let space = call.caller.space();
        if !call.store().unbar(space, self.user.id).await? {
            return Err(refusal!(lang, "admin-not-barred", name = name));
        }
        call.services.ranks.refresh();
        Ok(Screen::untitled(t!(lang, "admin-unbarred", name = name)).into())
    }
}
