//! The screen that shows a server's settings, its season and who is barred.

use super::settings::Unset;
use crate::card::DeckRef;
use crate::command::Call;
use crate::feature::boards::screens::season_name;
use crate::feature::daily::morning;
use crate::feature::play::screens::language;
use crate::model::{Lang, Player, Refusal, UserId};
use crate::render::text::{channel, label, lines, moment, name, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Screen, Tone};
use crate::service::library::Use;
use crate::store::servers::Settings;

pub async fn screen(call: &Call) -> Result<Screen, Refusal> {
    let tip = small(&t!(call.lang(), "admin-settings-tip"));
    let body = describe(call, Body::new(call.lang())).await?.text(tip);
    Ok(with_buttons(call, Tone::Neutral, body))
}

/// The overview just after a change.
pub async fn saved(call: &Call) -> Result<Screen, Refusal> {
    let body = Body::new(call.lang()).text(t!(call.lang(), "admin-saved"));
    Ok(with_buttons(call, Tone::Good, describe(call, body).await?))
}

async fn describe(call: &Call, body: Body) -> Result<Body, Refusal> {
    let lang = call.lang();
    let space = call.caller.space();
    let now = call.caller.at;
    let servers = &call.services.servers;
    let settings = servers.settings(space);
    let zone = servers.zone(space);
    let time = now.in_zone(&zone).strftime("%H:%M").to_string();
    let zone_lines = match settings.zone.as_ref().and_then(|zone| zone.iana_name()) {
        Some(name) => t!(lang, "admin-zone", zone = label(name), time = time),
        None => t!(lang, "admin-hosts-zone", time = time),
    };
    let post = match settings.daily_channel {
        Some(daily) => {
            let next = moment(morning::next_after(now, &zone));
            t!(lang, "admin-daily", channel = channel(daily), next = next)
        }
        None => t!(lang, "admin-daily-off"),
    };
    let words = match &settings.words {
        Some(deck) => words_line(call, deck).await?,
        None => String::new(),
    };
    let season = call.store().seasons(space).await?.current;
    let season = (season.number > 0).then(|| label(&season_name(lang, &season)));
    let season = season.map(|season| t!(lang, "admin-season", season = season));
    let barred = call.store().barred(space).await?;
    let barred = barred.into_iter().map(barred_row);
    Ok(body
        .text(language_lines(lang, &settings))
        .text(zone_lines)
        .text(lines([post, words]))
        .text(season)
        .headed(t!(lang, "admin-barred-list"), barred))
}

fn language_lines(lang: Lang, settings: &Settings) -> String {
    let words = settings.language.unwrap_or_default();
    let name = language(lang, words);
    let setting = match settings.language {
        Some(_) => t!(lang, "admin-language", language = name),
        None => t!(lang, "admin-language-of-words", language = name),
    };
    let is_partial = !words.wording().is_complete() || !lang.is_complete();
    let note = is_partial.then(|| small(&t!(lang, "admin-partly-translated")));
    lines([setting].into_iter().chain(note))
}

async fn words_line(call: &Call, wanted: &DeckRef) -> Result<String, Refusal> {
    let lang = call.lang();
    let library = &call.services.library;
    match library.deck(&call.caller, wanted, Use::Teach, false).await {
        Ok(deck) if !deck.hidden => Ok(t!(lang, "admin-words", deck = label(&deck.name))),
        Ok(_) | Err(Refusal::Worded(_)) => Ok(t!(lang, "admin-words-unavailable")),
        Err(fault) => Err(fault),
    }
}

/// Someone who has erased their data has no stored name, so Discord supplies it.
fn barred_row((id, stored): (UserId, Option<String>)) -> String {
    match stored {
        Some(stored) => name(&Player { id, name: stored }),
        None => format!("<@{}>", id.0),
    }
}

fn with_buttons(call: &Call, tone: Tone, body: Body) -> Screen {
    let lang = call.lang();
    let settings = call.services.servers.settings(call.caller.space());
    let buttons = [
        settings
            .language
            .map(|_| (t!(lang, "admin-unset-language"), Unset::Language)),
        settings
            .zone
            .map(|_| (t!(lang, "admin-unset-zone"), Unset::Zone)),
        settings
            .daily_channel
            .map(|_| (t!(lang, "admin-turn-off-daily"), Unset::DailyChannel)),
        settings
            .words
            .map(|_| (t!(lang, "admin-unset-words"), Unset::Words)),
    ];
    let buttons = buttons
        .into_iter()
        .flatten()
        .map(|(label, unset)| Button::plain(label, unset));
    Screen::new(tone, t!(lang, "admin-settings-title"), body.finish()).with_buttons(buttons)
}
