//! What every game's last screen has.

use crate::feature::play::PlayAgain;
use crate::feature::play::saving::{Listing, SavedScore, Saving};
use crate::game::{GameSettings, Setup, Unranked};
use crate::model::{Lang, Player};
use crate::render::text::{self, dotted, lines, name, small};
use crate::render::wording::t;
use crate::render::{Button, Row, Screen};
use crate::service::ranks::Rank;
use crate::store::boards::SETTLED_ROUNDS;

/// The most players that an ending names for personal bests, and for places.
const PLAYERS_NAMED: usize = 3;
/// A setter's name must leave room for the rest of a button's id.
const SETTER_NAME_BYTES: usize = 48;

/// Adds what became of the scores, and "Play again".
pub fn conclude(screen: &mut Screen, settings: &GameSettings, saving: &Saving) {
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
    let why = settings.unranked().filter(|_| !scores.is_empty());
    let note = why.map_or_else(|| places(lang, scores), |why| unranked(lang, why));
    lines([personal_bests(lang, scores), small(&note)])
}

fn personal_bests(lang: Lang, scores: &[SavedScore]) -> String {
    let bests = scores.iter().filter(|score| score.is_personal_best);
    let mut names: Vec<String> = bests.map(|score| name(&score.player)).collect();
    let count = names.len();
    if count == 0 {
        return String::new();
    }
    names.truncate(PLAYERS_NAMED);
    let more = (count > PLAYERS_NAMED).then(|| t!(lang, "and-more", count = count - PLAYERS_NAMED));
    let names = names.join(", ") + &more.map(|more| format!(" {more}")).unwrap_or_default();
    t!(lang, "personal-best", count = count, names = names)
}

fn places(lang: Lang, scores: &[SavedScore]) -> String {
    let place = |score: &SavedScore| {
        let name = name(&score.player);
        let Listing::Ranked(ranked) = score.place? else {
            return Some(t!(lang, "ending-barred", name = name));
        };
        let Rank { rank, players, .. } = ranked;
        let place = t!(
            lang,
            "ending-place",
            name = name,
            rank = rank,
            players = players
        );
        let rounds = SETTLED_ROUNDS;
        (players != 1).then(|| match ranked.provisional {
            true => t!(lang, "ending-provisional", place = place, rounds = rounds),
            false => place,
        })
    };
    match dotted(scores.iter().filter_map(place).take(PLAYERS_NAMED)) {
        none if none.is_empty() => none,
        places => t!(lang, "ending-places", places = places),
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
