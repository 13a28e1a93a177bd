//! `/admin settings`.

use serde::{Deserialize, Serialize};

use super::{ADMIN, zones};
use crate::command::{Call, Handler, Show, command};
use crate::feature::boards::screens::season_name;
use crate::feature::daily::morning::{self, MorningPost};
use crate::feature::play;
use crate::model::language::Language;
use crate::model::{ChannelId, Control, Lang, Refusal};
use crate::render::text::{channel, fitted, label, lines, moment, name, paragraphs, small};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::store::servers::Settings;

command! {
    path: ADMIN.sub("settings");
    pub struct ChangeSettings {
        language: Option<Language>,
        timezone: Option<String> => zones::suggest,
        daily: Option<ChannelId>,
    }
}

impl Handler for ChangeSettings {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (services, caller, space) = (&call.services, &call.caller, call.caller.space());
        let zone = match &self.timezone {
            Some(typed) => {
                let unknown = || refusal!(call.lang(), "admin-unknown-zone", zone = label(typed));
                Some(zones::find(typed).await.ok_or_else(unknown)?)
            }
            None => None,
        };
        if self.language.is_none() && zone.is_none() && self.daily.is_none() {
            return show(call, Tone::Neutral).await;
        }

        let before = services.servers.settings(space);
        if let Some(channel) = self.daily.filter(|&new| before.daily_channel != Some(new)) {
            let wording = self
                .language
                .or(before.language)
                .and_then(Language::wording);
            let lang = wording.unwrap_or(Lang::ENGLISH);
            morning::introduce(services, channel, lang, call.lang()).await?;
        }
        // Before the change, so that no crash leaves a channel without its job.
        if self.daily.is_some() || zone.is_some() {
            let zone = zone.clone().unwrap_or_else(|| services.servers.zone(space));
            let due = morning::next_after(caller.at, &zone);
            call.store().schedule(MorningPost(space), due).await?;
        }
        let change = |settings: &mut Settings| {
            settings.language = self.language.or(settings.language);
            settings.zone = zone.or(settings.zone.take());
            settings.daily_channel = self.daily.or(settings.daily_channel);
        };
        services.servers.change(space, change).await?;
        show(call, Tone::Good).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct TurnOffDaily;

impl Control for TurnOffDaily {
    const NAME: &str = "daily-off";
}

impl Handler for TurnOffDaily {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let turn_off = |settings: &mut Settings| settings.daily_channel = None;
        call.services
            .servers
            .change(call.caller.space(), turn_off)
            .await?;
        show(call, Tone::Good).await
    }
}

/// A good tone says that they have just been changed.
async fn show(call: &Call, tone: Tone) -> Result<Show, Refusal> {
    let (lang, space, now) = (call.lang(), call.caller.space(), call.caller.at);
    let servers = &call.services.servers;
    let (settings, zone) = (servers.settings(space), servers.zone(space));
    let season = call.store().seasons(space).await?.current;
    let barred = call.store().barred(space).await?;

    let language = play::screens::language(lang, servers.language(space));
    let language = match servers.lang(space) {
        Some(_) => t!(lang, "admin-language", language = language),
        None => t!(lang, "admin-language-of-words", language = language),
    };
    let time = now.in_zone(&zone).strftime("%H:%M").to_string();
    let zone_line = match settings.zone.as_ref().and_then(|zone| zone.iana_name()) {
        Some(name) => t!(lang, "admin-zone", zone = label(name), time = time),
        None => t!(lang, "admin-hosts-zone", time = time),
    };
    let daily = match settings.daily_channel {
        Some(daily) => {
            let next = moment(morning::next_after(now, &zone));
            t!(lang, "admin-daily", channel = channel(daily), next = next)
        }
        None => t!(lang, "admin-daily-off"),
    };
    let parts = [
        (tone == Tone::Good).then(|| t!(lang, "admin-saved")),
        Some(language),
        Some(zone_line),
        Some(daily),
        (season.number > 0).then(|| {
            t!(
                lang,
                "admin-season",
                season = label(&season_name(lang, &season))
            )
        }),
        (!barred.is_empty()).then(|| {
            let names = fitted(lang, barred.iter().map(name), 1000);
            lines([t!(lang, "admin-barred-list"), names])
        }),
        (tone != Tone::Good).then(|| small(&t!(lang, "admin-settings-tip"))),
    ];
    let turn_off = Button::plain(t!(lang, "admin-turn-off-daily"), TurnOffDaily);
    let screen = Screen::new(
        tone,
        t!(lang, "admin-settings-title"),
        paragraphs(parts.into_iter().flatten()),
    );
    Ok(screen
        .with_buttons(settings.daily_channel.map(|_| turn_off))
        .into())
}
