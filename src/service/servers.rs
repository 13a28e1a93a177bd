//! Each server's settings, kept in memory so that nothing waits to read them.

use std::collections::HashMap;
use std::sync::Mutex;

use jiff::tz::TimeZone;

use crate::cache::lock;
use crate::model::language::Language;
use crate::model::{Caller, ControlId, Day, Lang, Space, Time};
use crate::store::servers::Settings;
use crate::store::{Store, StoreError};

/// A DM has no settings, and so behaves as a server that has set nothing.
pub struct Servers {
    store: Store,
    /// The zone that `TZ` names.
    named_zone: Option<TimeZone>,
    system_zone: TimeZone,
    settings: Mutex<HashMap<Space, Settings>>,
    /// Held through a change, so that two at once cannot undo each other.
    changing: tokio::sync::Mutex<()>,
}

impl Servers {
    pub async fn load(store: Store, named_zone: Option<TimeZone>) -> Result<Self, StoreError> {
        Ok(Self {
            settings: Mutex::new(store.settings().await?),
            changing: tokio::sync::Mutex::default(),
            store,
            named_zone,
            system_zone: TimeZone::try_system().unwrap_or(TimeZone::UTC),
        })
    }

    pub fn settings(&self, space: Space) -> Settings {
        let settings = lock(&self.settings);
        settings.get(&space).cloned().unwrap_or_default()
    }

    /// The zone of a server's deadlines, gradebooks and days.
    pub fn zone(&self, space: Space) -> TimeZone {
        self.zone_with(&self.settings(space))
    }

    /// The zone of a server that has these settings.
    pub fn zone_with(&self, settings: &Settings) -> TimeZone {
        let chosen = settings.zone.as_ref().or(self.named_zone.as_ref());
        chosen.cloned().unwrap_or_else(|| self.system_zone.clone())
    }

    /// A rented host's own zone is nobody's choice.
    pub fn has_chosen_zone(&self, space: Space) -> bool {
        self.named_zone.is_some() || self.settings(space).zone.is_some()
    }

    /// The day whose word a server is playing.
    pub async fn today(&self, space: Space, now: Time) -> Result<Day, StoreError> {
        let day = Day::at(now, &self.zone(space));
        self.store.day_in_play(space, day).await
    }

    /// The language of a server's words, and the only one that ranks there.
    pub fn language(&self, space: Space) -> Language {
        self.settings(space).language.unwrap_or_default()
    }

    /// The language of a server's public messages, if the server has chosen one.
    pub fn lang(&self, space: Space) -> Option<Lang> {
        self.settings(space).language.map(Language::wording)
    }

    /// The language of a message that the caller causes and everyone sees.
    pub fn public_lang(&self, caller: &Caller) -> Lang {
        self.lang(caller.space()).unwrap_or(caller.lang)
    }

    /// The change holds once it is on disk, together with the `job` that it needs.
    pub async fn change(
        &self,
        space: Space,
        change: impl FnOnce(&mut Settings),
        job: Option<(ControlId, Time)>,
    ) -> Result<(), StoreError> {
        let _changing = self.changing.lock().await;
        let mut settings = self.settings(space);
        change(&mut settings);
        let store = self.store.begin().await?;
        store.save_settings(space, &settings).await?;
        if let Some((job, due)) = job {
            store.schedule(job, due).await?;
        }
        store.commit().await?;
        lock(&self.settings).insert(space, settings);
        Ok(())
    }
}
