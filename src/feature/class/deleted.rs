//! The tests of a deleted channel would stand for ever, so they are closed and released.

use std::sync::Arc;
use std::time::Duration;

use crate::command::Job;
use crate::model::{ChannelId, Refusal, Time, control};
use crate::school::{Allowance, Change, Test};
use crate::service::Services;
use crate::store::{Store, StoreError};

const BETWEEN_CHECKS: Duration = Duration::from_hours(1);

control! {
    name: "check-channels";
    /// Finds the deletions that the bot did not hear of.
    pub struct CheckChannels;
}

impl Job for CheckChannels {
    async fn run(self, services: &Arc<Services>, now: Time) -> Result<(), Refusal> {
        for (server, channel) in services.store.channels_with_standing_tests(now).await? {
            if !services.front.has_left(server) && services.front.is_deleted(channel).await {
                end_tests_in(&services.store, channel, now).await?;
            }
        }
        Ok(services.store.schedule(self, now + BETWEEN_CHECKS).await?)
    }
}

pub async fn end_tests_in(store: &Store, channel: ChannelId, now: Time) -> Result<(), StoreError> {
    let store = store.begin().await?;
    for test in store.tests_in(channel).await? {
        let end = |test: &mut Test| {
            test.closed.get_or_insert(now);
            test.released.get_or_insert(now);
        };
        if let Some(ended) = store.change_test(test.id, end).await? {
            store
                .record(test.class, None, now, &Change::of_test(&test, &ended))
                .await?;
        }
        let Some(class) = store.class(test.class).await? else {
            continue;
        };
        for sitting in store.sittings_in(&class, &test).await? {
            let ended = Allowance {
                until: None,
                retake: false,
                ..sitting.allowance
            };
            if ended != sitting.allowance {
                store
                    .save_allowance(test.id, sitting.member.id, ended)
                    .await?;
            }
        }
    }
    store.commit().await
}
