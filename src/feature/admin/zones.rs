//! Time zones by the names that people type.

use jiff::tz::{self, TimeZone};

use crate::command::{Call, Completion};
use crate::model::{Refusal, name_key};
use crate::offload;
use crate::render::Entry;

pub async fn suggest(_: Call, _: Completion) -> Result<Vec<Entry>, Refusal> {
    Ok(offload::run_urgent(|| names().map(|name| Entry::plain(spaced(&name))).collect()).await)
}

/// Takes `America/New_York` or `new york`.
pub async fn find(typed: &str) -> Option<TimeZone> {
    let typed = typed.to_owned();
    offload::run_urgent(move || {
        let wanted = name_key(&spaced(&typed));
        let is_wanted = |name: &String| {
            let name = name_key(&spaced(name));
            name == wanted || name.rsplit('/').next() == Some(&wanted)
        };
        TimeZone::get(&names().find(is_wanted)?).ok()
    })
    .await
}

/// Places and UTC. The rest mislead: `Etc/GMT+2` is two hours behind, and `EST` has no summer time.
fn names() -> impl Iterator<Item = String> {
    let is_place = |name: &str| {
        name.contains('/') && name.starts_with(char::is_uppercase) && !name.starts_with("Etc/")
    };
    let names = tz::db().available().map(|name| name.as_str().to_owned());
    names.filter(move |name| name == "UTC" || is_place(name))
}

fn spaced(name: &str) -> String {
    name.replace('_', " ")
}
