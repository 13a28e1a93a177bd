//! Asks for the server's time zone when a command first needs it, and then goes on with the command.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::cache::Cache;
use crate::command::{Call, Handler, Show};
use crate::feature::admin::choose_zone;
use crate::front::Audience;
use crate::model::{DraftId, Refusal, control};
use crate::render::text::dotted;
use crate::render::wording::{refusal, t};
use crate::render::{Button, Entry, Field, Form, Menu, Screen, Tone};

const KEPT_COMMANDS: usize = 200;
const MAX_CITY: u16 = 40;
/// Each with the language whose readers get it first.
const ZONES: [(&str, &str); 20] = [
    ("en", "Europe/London"),
    ("en", "America/New_York"),
    ("en", "America/Chicago"),
    ("en", "America/Denver"),
    ("en", "America/Los_Angeles"),
    ("fi", "Europe/Helsinki"),
    ("sv", "Europe/Stockholm"),
    ("de", "Europe/Berlin"),
    ("fr", "Europe/Paris"),
    ("es", "Europe/Madrid"),
    ("es", "America/Mexico_City"),
    ("es", "America/Bogota"),
    ("pt", "America/Sao_Paulo"),
    ("tr", "Europe/Istanbul"),
    ("ar", "Asia/Dubai"),
    ("hi", "Asia/Kolkata"),
    ("zh", "Asia/Singapore"),
    ("ja", "Asia/Tokyo"),
    ("en", "Australia/Sydney"),
    ("en", "Pacific/Auckland"),
];

type Resume = Arc<dyn Fn(Call) -> BoxFuture<'static, Result<Show, Refusal>> + Send + Sync>;

/// The commands that wait for a zone. A handler that is routed with this state asks for the zone
/// in place of refusing with [`Refusal::NoZone`].
#[derive(Clone)]
pub struct Postponed(Arc<Cache<DraftId, Resume>>);

impl Default for Postponed {
    fn default() -> Self {
        Self(Arc::new(Cache::new(KEPT_COMMANDS)))
    }
}

impl<H: Handler + Clone + Sync> Handler<Postponed> for H {
    fn audience(&self) -> Audience {
        Handler::<()>::audience(self)
    }

    async fn run(self, call: &Call<Postponed>) -> Result<Show, Refusal> {
        let shown = self.clone().run(&call.stateless()).await;
        let Err(Refusal::NoZone) = shown else {
            return shown;
        };
        let choose = ChooseZone {
            command: DraftId(call.services.random()),
            is_public: Handler::<()>::audience(&self) == Audience::Public,
            step: Step::Choose,
        };
        let input = call.input.clone();
        let resume: Resume = Arc::new(move |mut call| {
            let handler = self.clone();
            call.input = input.clone();
            Box::pin(async move { handler.run(&call).await })
        });
        call.state.0.put(choose.command, resume, 1);
        Ok(Show::Private(question(call, choose)))
    }
}

fn question(call: &Call<Postponed>, choose: ChooseZone) -> Screen {
    let lang = call.lang();
    let servers = &call.services.servers;
    let likely = [lang, servers.public_lang(&call.caller)];
    let mut zones = ZONES;
    zones.sort_by_key(|(code, _)| {
        likely.map(|lang| code == &"en" || !lang.code().starts_with(code))
    });
    let hosts = servers.zone(call.caller.space());
    let hosts = hosts.iana_name().filter(|name| !name.ends_with("UTC"));
    let listed = zones
        .into_iter()
        .map(|(_, name)| name)
        .filter(|&name| Some(name) != hosts);
    let entry = |name: &str| {
        let time = call.caller.at.in_zone(&TimeZone::get(name).ok()?);
        let city = name.rsplit('/').next()?.replace('_', " ");
        let text = dotted([city, time.strftime("%H:%M").to_string()]);
        Some(Entry::new(text, name.to_owned()))
    };
    let entries = hosts.into_iter().chain(listed).filter_map(entry);
    let other = ChooseZone {
        step: Step::OpenForm,
        ..choose
    };
    Screen::new(Tone::Waiting, t!(lang, "zone-title"), t!(lang, "zone-ask"))
        .with_menu(Menu::new(t!(lang, "zone-title"), choose, entries))
        .with_buttons([Button::plain(t!(lang, "zone-other"), other)])
}

control! {
    name: "zone";
    #[derive(Clone, Copy)]
    pub struct ChooseZone {
        command: DraftId,
        /// Whether the command's response is public.
        is_public: bool,
        step: Step,
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Step {
    /// From the menu or the form.
    Choose,
    OpenForm,
}

impl Handler<Postponed> for ChooseZone {
    fn audience(&self) -> Audience {
        match self.step {
            Step::OpenForm => Audience::Immediate,
            Step::Choose if self.is_public => Audience::Public,
            Step::Choose => Audience::Private,
        }
    }

    async fn run(self, call: &Call<Postponed>) -> Result<Show, Refusal> {
        let lang = call.lang();
        let gone = || refusal!(lang, "zone-command-gone");
        let commands = &call.state.0;
        commands.get(&self.command).ok_or_else(gone)?;
        if let Step::OpenForm = self.step {
            let city = Field::line("city", t!(lang, "zone-city"), MAX_CITY);
            let choose = Self {
                step: Step::Choose,
                ..self
            };
            return Ok(Form::new(t!(lang, "zone-title"), choose, [city]).into());
        }
        let call = call.stateless();
        choose_zone(&call, call.input.text()).await?;
        // Taken only now, so that an unknown city loses nothing.
        let resume = commands.take(&self.command).ok_or_else(gone)?;
        resume(call).await
    }
}
