//! What every game's last screen has.

use crate::feature::play::PlayAgain;
use crate::feature::play::saving::{Place, SavedScore};
use crate::game::{GameSettings, Setup, Unranked};
use crate::model::{Lang, Player};
use crate::render::text::{self, fitted, lines, name, small};
use crate::render::wording::t;
use crate::render::{Button, Row, Screen};
use crate::service::ranks::Rank;
use crate::session::Saving;
use crate::store::boards::SETTLED_ROUNDS;

const PLACES_SHOWN: usize = 5;
/// A setter's name must leave room for the rest of a button's id.
const SETTER_NAME_BYTES: usize = 48;

/// Adds what became of the scores, and "Play again".
pub fn conclude(screen: &mut Screen, settings: &GameSettings, saving: &Saving<Vec<SavedScore>>) {
    let lang = settings.lang;
    let note = match saving {
        Saving::Done(scores) => standing(scores, settings),
        Saving::Delayed => small(&t!(lang, "saving-delayed")),
        Saving::Failed => t!(lang, "saving-failed"),
    };
    screen.body = text::paragraphs([std::mem::take(&mut screen.body), note]);

    let setup = match &settings.setup {
        Setup::Live => return,
        Setup::Duel(setter) => Setup::Duel(shortened(setter)),
        setup => setup.clone(),
    };
    let again = PlayAgain(setup, settings.options);
    let again = Button::main(t!(lang, "button-play-again"), again);
    match screen.rows.first_mut() {
        Some(Row::Buttons(buttons)) => buttons.insert(0, again),
        _ => screen.rows.push(Row::Buttons(vec![again])),
    }
}

/// Personal bests, and then the players' places or why there are none.
fn standing(scores: &[SavedScore], settings: &GameSettings) -> String {
    let lang = settings.lang;
    let bests = scores.iter().filter(|score| score.is_personal_best);
    let bests = bests.map(|score| t!(lang, "personal-best", name = name(&score.player)));
    let place = |score: &SavedScore| Some(place(lang, &score.player, score.place?));
    let why = settings.unranked().filter(|_| !scores.is_empty());
    let notes = scores.iter().filter_map(place).take(PLACES_SHOWN);
    let notes = notes.chain(why.map(|why| unranked(lang, why)));
    lines([
        fitted(lang, bests, 400),
        lines(notes.map(|note| small(&note))),
    ])
}

fn place(lang: Lang, player: &Player, place: Place) -> String {
    let name = name(player);
    let Place::Ranked(Rank {
        rank,
        players,
        provisional,
    }) = place
    else {
        return t!(lang, "ending-barred", name = name);
    };
    let place = t!(
        lang,
        "ending-place",
        name = name,
        rank = rank,
        players = players
    );
    match provisional {
        true => format!(
            "{place} {}",
            t!(lang, "ending-provisional", rounds = SETTLED_ROUNDS)
        ),
        false => place,
    }
}

fn unranked(lang: Lang, why: Unranked) -> String {
    let why = match why {
        Unranked::Dm => t!(lang, "unranked-dm"),
        Unranked::SetWord => t!(lang, "unranked-set-word"),
        Unranked::Deck => t!(lang, "unranked-deck"),
        Unranked::TimeLimit => t!(lang, "unranked-time-limit"),
        Unranked::Language => t!(lang, "unranked-language"),
        Unranked::AttachedFile => t!(lang, "unranked-file"),
        Unranked::Retry => t!(lang, "unranked-retry"),
        Unranked::Choices => t!(lang, "unranked-choices"),
        Unranked::Dictation => t!(lang, "unranked-dictation"),
        Unranked::Class => t!(lang, "unranked-class"),
    };
    t!(lang, "unranked", why = why)
}

fn shortened(player: &Player) -> Player {
    let end = player.name.floor_char_boundary(SETTER_NAME_BYTES);
    Player {
        id: player.id,
        name: player.name[..end].to_owned(),
    }
}
