//! Reads a typed line such as `/quiz deck:week 1 shuffle:true` or `hangman hard`.

use std::path::Path;

use crate::app::Request;
use crate::command::{CommandSpec, OptionKind, OptionSpec, Options, Value};
use crate::model::{ChannelId, Player, Refusal, RoleId, Upload, UserId, fingerprint};

/// As on Discord, a value runs up to the next option's name, so it needs no quotes.
pub fn command(
    mut commands: impl Iterator<Item = CommandSpec>,
    line: &str,
) -> Result<Request, Refusal> {
    let words: Vec<&str> = line.trim_start_matches('/').split_whitespace().collect();
    let (spec, path, words) = commands
        .find_map(|spec| {
            let (path, rest) = words.split_at_checked(spec.path.words().count())?;
            let path = path.join(" ").to_lowercase();
            let is_named = spec.path.words().eq(path.split(' '));
            is_named.then_some((spec, path, rest))
        })
        .ok_or(Refusal::UnknownCommand)?;

    let mut given: Vec<(&OptionSpec, String)> = Vec::new();
    for &word in words {
        let (name, start) = word.split_once(':').unwrap_or_default();
        if let Some(option) = spec.options.iter().find(|option| option.name == name) {
            given.push((option, start.to_owned()));
        } else if let Some((option, text)) = given.last_mut()
            && (text.is_empty() || !matches!(option.kind, OptionKind::Choice(_) | OptionKind::Flag))
        {
            text.extend([" ", word]);
        } else {
            let option = option_taking(spec.options, word);
            let option = option.ok_or_else(|| Refusal::UnknownOption(word.to_owned()))?;
            given.push((option, word.to_owned()));
        }
    }
    let mut options = Vec::new();
    for (option, text) in given {
        let value = value(option, unquoted(text.trim()))?;
        options.push((option.name.to_owned(), value));
    }
    Ok(Request::Command(path, Options(options)))
}

/// For a value that comes without a name: the option that has it as a choice, a flag or a player
/// of that name, or else the first option that takes any text.
fn option_taking<'a>(options: &'a [OptionSpec], value: &str) -> Option<&'a OptionSpec> {
    let lower = value.to_lowercase();
    let is_meant = |option: &&OptionSpec| match option.kind {
        OptionKind::Choice(names) => names.contains(&lower.as_str()),
        OptionKind::Flag | OptionKind::User => option.name == lower,
        _ => false,
    };
    // A value with a colon is more likely a misspelt name.
    let takes_text = |option: &&OptionSpec| {
        matches!(option.kind, OptionKind::Text { .. }) && !value.contains(':')
    };
    options
        .iter()
        .find(is_meant)
        .or_else(|| options.iter().find(takes_text))
}

fn unquoted(text: &str) -> &str {
    ['"', '\'']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text)
}

fn value(&OptionSpec { name, kind, .. }: &OptionSpec, text: &str) -> Result<Value, Refusal> {
    Ok(match kind {
        _ if text.is_empty() => return Err(Refusal::MissingOption(name)),
        OptionKind::Text { .. } | OptionKind::Choice(_) => Value::Text(text.to_owned()),
        OptionKind::Flag => match text.to_lowercase().as_str() {
            "true" | "yes" => Value::Flag(true),
            bare if bare == name => Value::Flag(true),
            "false" | "no" => Value::Flag(false),
            _ => return Err(kind.refusal(name)),
        },
        OptionKind::Number { .. } => Value::Number(text.parse().map_err(|_| kind.refusal(name))?),
        OptionKind::Role => Value::Role(RoleId(fingerprint(text).into())),
        OptionKind::Channel => {
            Value::Channel(ChannelId(text.parse().unwrap_or(super::HERE.channel.0)))
        }
        OptionKind::User => Value::User(player_called(text)),
        OptionKind::File => Value::File(Upload {
            name: Path::new(text)
                .file_name()
                .map_or(text.into(), |name| name.to_string_lossy().into_owned()),
            location: text.to_owned(),
            size: None,
        }),
    })
}

/// Someone else at the keyboard. Their id is neither the player's own nor any of Discord's.
pub fn player_called(name: &str) -> Player {
    Player {
        id: UserId(2 + i64::from(fingerprint(name))),
        name: name.to_owned(),
    }
}
