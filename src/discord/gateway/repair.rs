//! Events that serenity calls unknown, since Discord has changed a field that Wordhall never reads.
//!
//! Each is rebuilt from the fields that are used, with blanks for the others that serenity wants.
//! A field that `discord` comes to use must be named here too.

use serde::Serialize;
use serde_json::{Map, Value, from_value, json};
use serenity::all::{Event, Guild, GuildChannel, Member, Message, Role, UnknownEvent, User};

/// `None` for any other event. Logs why, if one that matters is beyond repair.
pub fn repaired(event: &Event) -> Option<Event> {
    let Event::Unknown(UnknownEvent { kind, value, .. }) = event else {
        return None;
    };
    let guild = ["id", "system_channel_id", "preferred_locale"];
    let read = match kind.as_str() {
        "READY" => from_value(ready(value)).map(Event::Ready),
        "RESUMED" => from_value(json!({})).map(Event::Resumed),
        "INTERACTION_CREATE" => from_value(interaction(value)).map(Event::InteractionCreate),
        "MESSAGE_CREATE" => from_value(message(value)).map(Event::MessageCreate),
        "GUILD_CREATE" => from_value(keep(Guild::default(), value, &guild)).map(Event::GuildCreate),
        "CHANNEL_DELETE" => from_value(channel(value)).map(Event::ChannelDelete),
        "THREAD_DELETE" => from_value(channel(value)).map(Event::ThreadDelete),
        _ => return None,
    };
    let warn = |fault: &serde_json::Error| {
        let reason = without_quotes(&fault.to_string());
        tracing::warn!("the event {kind} cannot be read: {reason}");
    };
    read.inspect_err(warn).ok()
}

/// `blank`, with the `used` fields of `given` in place of its own.
fn keep(blank: impl Serialize, given: &Value, used: &[&str]) -> Value {
    let mut fields: Map<_, _> = from_value(json!(blank)).unwrap_or_default();
    for &name in used {
        match given.get(name) {
            Some(value) => fields.insert(name.to_owned(), value.clone()),
            None => fields.remove(name),
        };
    }
    fields.into()
}

/// A list, or a map by id, with each of its items rebuilt.
fn each(items: &Value, rebuild: impl Fn(&Value) -> Value) -> Value {
    match items {
        Value::Object(map) => map.iter().map(|(id, it)| (id, rebuild(it))).collect(),
        list => list.as_array().into_iter().flatten().map(rebuild).collect(),
    }
}

type Rebuild = fn(&Value) -> Value;

/// Adds to `rebuilt` those of these parts that `given` has.
fn with_parts(mut rebuilt: Value, given: &Value, parts: &[(&str, Rebuild)]) -> Value {
    for &(name, rebuild) in parts.iter().filter(|(name, _)| !given[name].is_null()) {
        rebuilt[name] = rebuild(&given[name]);
    }
    rebuilt
}

fn ready(given: &Value) -> Value {
    let blank = json!({ "v": 10, "application": { "id": "1", "flags": 0 } });
    let ready = keep(blank, given, &["session_id", "resume_gateway_url", "shard"]);
    let guilds: Rebuild = |guilds| each(guilds, |guild| json!({ "id": guild["id"] }));
    with_parts(ready, given, &[("user", user), ("guilds", guilds)])
}

fn interaction(given: &Value) -> Value {
    let mut blank = json!({ "version": 1, "entitlements": [], "attachment_size_limit": 0 });
    blank["channel_id"] = given
        .get("channel_id")
        .unwrap_or(&given["channel"]["id"])
        .clone();
    let used = [
        "id",
        "type",
        "application_id",
        "token",
        "guild_id",
        "locale",
        "app_permissions",
    ];
    let parts: [(_, Rebuild); _] = [
        ("user", user),
        ("member", member),
        ("channel", channel),
        ("message", message),
        ("data", data),
    ];
    with_parts(keep(blank, given, &used), given, &parts)
}

/// Of a command, a press or a form.
fn data(given: &Value) -> Value {
    let used = ["name", "options", "custom_id", "component_type", "values"];
    let data = keep(json!({ "id": "1", "type": 1 }), given, &used);
    with_parts(data, given, &[("resolved", resolved), ("components", rows)])
}

fn resolved(given: &Value) -> Value {
    fn attachment(given: &Value) -> Value {
        let used = ["id", "filename", "url", "size"];
        keep(json!({ "proxy_url": "" }), given, &used)
    }
    let parts: [(_, Rebuild); _] = [
        ("users", |users| each(users, user)),
        ("members", |members| each(members, member)),
        ("roles", |roles| {
            each(roles, |role| keep(Role::default(), role, &["id"]))
        }),
        ("channels", |channels| each(channels, channel)),
        ("attachments", |files| each(files, attachment)),
    ];
    with_parts(json!({}), given, &parts)
}

fn message(given: &Value) -> Value {
    let used = [
        "id",
        "type",
        "author",
        "channel_id",
        "guild_id",
        "content",
        "flags",
        "webhook_id",
    ];
    let parts: [(_, Rebuild); _] = [
        ("author", user),
        ("member", member),
        ("mentions", |users| each(users, user)),
        ("components", rows),
    ];
    with_parts(keep(Message::default(), given, &used), given, &parts)
}

/// The buttons of a message or the boxes of a form, in one row.
fn rows(given: &Value) -> Value {
    const BUTTON: u8 = 2;
    const TEXT_BOX: u8 = 4;
    let rows = given.as_array().into_iter().flatten();
    let parts = rows
        .filter_map(|row| row["components"].as_array())
        .flatten();
    let used = ["type", "custom_id", "label", "value"];
    let kept = parts
        .filter(|part| part["type"] == BUTTON || part["type"] == TEXT_BOX)
        .filter(|part| part["custom_id"].is_string())
        .map(|part| keep(json!({ "style": 1 }), part, &used));
    json!([{ "type": 1, "components": Value::from_iter(kept) }])
}

fn user(given: &Value) -> Value {
    let used = ["id", "username", "global_name", "bot"];
    keep(User::default(), given, &used)
}

fn member(given: &Value) -> Value {
    let used = ["user", "nick", "roles", "permissions"];
    let member = keep(Member::default(), given, &used);
    with_parts(member, given, &[("user", user)])
}

fn channel(given: &Value) -> Value {
    let channel = keep(GuildChannel::default(), given, &["id", "type", "parent_id"]);
    // Only its presence is used, to tell a thread.
    let thread: Rebuild = |_| json!({ "archived": false, "auto_archive_duration": 60 });
    with_parts(channel, given, &[("thread_metadata", thread)])
}

/// serde quotes the text that it did not expect, which may be a token or a hidden word.
fn without_quotes(reason: &str) -> String {
    match (reason.split_once('"'), reason.rsplit_once('"')) {
        (Some((before, _)), Some((_, after))) => format!("{before}…{after}"),
        _ => reason.to_owned(),
    }
}
