//! `/admin settings`, and the buttons that unset them.

use std::sync::Arc;

use jiff::tz::TimeZone;

use super::{ADMIN, overview, zones};
use crate::card::DeckRef;
use crate::command::{Call, Handler, Show, command, playable_decks};
use crate::feature::daily;
use crate::feature::daily::morning::{self, MorningPost};
use crate::model::language::Language;
use crate::model::{ChannelId, Lang, Refusal, control};
use crate::render::text::label;
use crate::render::wording::refusal;
use crate::service::library::Use;
use crate::store::servers::Settings;

command! {
    path: ADMIN.sub("settings");
    pub struct ChangeSettings {
        language: Option<Language>,
        timezone: Option<String> => zones::suggest,
        daily: Option<ChannelId>,
        words: Option<String> => playable_decks,
    }
}

impl Handler for ChangeSettings {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let given = Settings {
            language: self.language,
            zone: find_zone(call, self.timezone).await?,
            daily_channel: self.daily,
            words: find_deck(call, self.words).await?,
        };
        if given == Settings::default() {
            return Ok(overview::screen(call).await?.into());
        }
        let before = call.services.servers.settings(call.caller.space());
        if let Some(channel) = self.daily.filter(|&new| before.daily_channel != Some(new)) {
            let language = self.language.or(before.language);
            let lang = language.map_or(Lang::ENGLISH, Language::wording);
            morning::introduce(&call.services, channel, lang, call.lang()).await?;
        }
        save(call, move |settings| {
            settings.language = given.language.or(settings.language);
            settings.zone = given.zone.clone().or(settings.zone.take());
            settings.daily_channel = given.daily_channel.or(settings.daily_channel);
            settings.words = given.words.clone().or(settings.words.take());
        })
        .await
    }
}

async fn find_zone(call: &Call, typed: Option<String>) -> Result<Option<TimeZone>, Refusal> {
    let Some(typed) = typed else { return Ok(None) };
    let unknown = || refusal!(call.lang(), "admin-unknown-zone", zone = label(&typed));
    Ok(Some(zones::find(&typed).await.ok_or_else(unknown)?))
}

/// A sealed deck will do, since it is passed over only until its exam is released.
async fn find_deck(call: &Call, name: Option<String>) -> Result<Option<DeckRef>, Refusal> {
    let Some(name) = name else { return Ok(None) };
    let library = &call.services.library;
    let wanted = DeckRef::Named(name);
    let deck = library
        .deck(&call.caller, &wanted, Use::Manage, false)
        .await?;
    let lang = call.lang();
    let name = label(&deck.name);
    if deck.hidden {
        return Err(refusal!(lang, "admin-words-hidden", deck = name));
    }
    if !daily::has_words(Arc::clone(&deck)).await {
        return Err(refusal!(lang, "admin-words-unfit", deck = name));
    }
    Ok(Some(deck.reference()))
}

control! {
    name: "unset";
    #[derive(Clone, Copy)]
    pub enum Unset {
        Language,
        Zone,
        DailyChannel,
        Words,
    }
}

impl Handler for Unset {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        save(call, move |settings| match self {
            Self::Language => settings.language = None,
            Self::Zone => settings.zone = None,
            Self::DailyChannel => settings.daily_channel = None,
            Self::Words => settings.words = None,
        })
        .await
    }
}

/// Sets the zone that a teacher has typed, unless the server has one.
pub async fn choose_zone(call: &Call, typed: &str) -> Result<(), Refusal> {
    let zone = find_zone(call, Some(typed.to_owned())).await?;
    store(call, |settings| {
        settings.zone = settings.zone.take().or(zone.clone())
    })
    .await
}

async fn save(call: &Call, change: impl Fn(&mut Settings)) -> Result<Show, Refusal> {
    store(call, change).await?;
    Ok(overview::saved(call).await?.into())
}

async fn store(call: &Call, change: impl Fn(&mut Settings)) -> Result<(), Refusal> {
    let servers = &call.services.servers;
    let space = call.caller.space();
    let before = servers.settings(space);
    let mut after = before.clone();
    change(&mut after);
    let moves_post = after.daily_channel != before.daily_channel || after.zone != before.zone;
    let due = morning::next_after(call.caller.at, &servers.zone_with(&after));
    let job =
        (moves_post && after.daily_channel.is_some()).then(|| (MorningPost(space).into(), due));
    Ok(servers.change(space, change, job).await?)
}
