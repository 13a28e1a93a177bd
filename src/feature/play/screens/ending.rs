//! What every game's last screen has.

use crate::feature::play::PlayAgain;
use crate::game::{GameSettings, Setup};
use crate::model::Player;
use crate::render::text::{self, fitted, name, small};
use crate::render::wording::t;
use crate::render::{Button, Row, Screen};
use crate::session::Saving;

/// Adds personal bests or trouble with saving, and "Play again".
pub fn conclude(screen: &mut Screen, settings: &GameSettings, saving: &Saving<Vec<Player>>) {
    let lang = settings.lang;
    let note = match saving {
        Saving::Done(bests) => {
            let best = |player| t!(lang, "personal-best", name = name(player));
            fitted(lang, bests.iter().map(best), 400)
        }
        Saving::Delayed => small(&t!(lang, "saving-delayed")),
        Saving::Failed => t!(lang, "saving-failed"),
    };
    screen.body = text::paragraphs([std::mem::take(&mut screen.body), note]);

    let setup = match &settings.setup {
        Setup::Live => return,
        Setup::Duel(setter) => Setup::Duel(shortened(setter)),
        setup => setup.clone(),
    };
    let again = Button::main(t!(lang, "button-play-again"), PlayAgain(setup));
    match screen.rows.first_mut() {
        Some(Row::Buttons(buttons)) => buttons.insert(0, again),
        _ => screen.rows.push(Row::Buttons(vec![again])),
    }
}

/// The same player, with a name that fits in a button's id.
fn shortened(player: &Player) -> Player {
    Player {
        id: player.id,
        name: player.name[..player.name.floor_char_boundary(56)].to_owned(),
    }
}
