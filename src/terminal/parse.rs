//! Reads a typed line such as `/quiz deck:week 1 shuffle:true`.

use std::path::Path;

use crate::model::catalog::{COMMANDS, OptionKind, OptionSpec};
use crate::model::{Command, Options, Player, Refusal, Upload, UserId, Value, fingerprint};

/// As on Discord, a value runs up to the next option's name, so it needs no quotes.
pub fn command(line: &str) -> Result<Command, Refusal> {
    let words: Vec<&str> = line.trim_start_matches('/').split_whitespace().collect();
    let (spec, words) = COMMANDS
        .iter()
        .find_map(|spec| {
            let (path, rest) = words.split_at_checked(spec.path.split(' ').count())?;
            path.join(" ")
                .eq_ignore_ascii_case(spec.path)
                .then_some((spec, rest))
        })
        .ok_or(Refusal::UnknownCommand)?;

    let mut given: Vec<(&OptionSpec, String)> = Vec::new();
    for word in words {
        let (name, start) = word.split_once(':').unwrap_or_default();
        match (
            spec.options.iter().find(|option| option.name == name),
            given.last_mut(),
        ) {
            (Some(option), _) => given.push((option, start.to_owned())),
            (None, Some((_, text))) => text.extend([" ", word]),
            (None, None) => return Err(Refusal::UnknownOption((*word).to_owned())),
        }
    }
    let options: Result<_, Refusal> = given
        .into_iter()
        .map(|(option, text)| {
            Ok((
                option.name.to_owned(),
                value(option, unquoted(text.trim()))?,
            ))
        })
        .collect();
    Command::parse(spec.path, &Options(options?))
}

fn unquoted(text: &str) -> &str {
    ['"', '\'']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text)
}

fn value(&OptionSpec { name, kind, .. }: &OptionSpec, text: &str) -> Result<Value, Refusal> {
    let lower = text.to_lowercase();
    Ok(match kind {
        _ if text.is_empty() => return Err(Refusal::MissingOption(name)),
        OptionKind::Text { max_length } if text.chars().count() > max_length.into() => {
            return Err(Refusal::TooLong(name, max_length));
        }
        OptionKind::Text { .. } | OptionKind::Suggested => Value::Text(text.to_owned()),
        OptionKind::Choice(names) if names.contains(&lower.as_str()) => Value::Text(lower),
        OptionKind::Choice(names) => return Err(Refusal::NotAChoice(name, names)),
        OptionKind::Flag => match lower.as_str() {
            "true" | "yes" => Value::Flag(true),
            "false" | "no" => Value::Flag(false),
            _ => return Err(Refusal::NotAChoice(name, &["true", "false"])),
        },
        OptionKind::Number { min, max } => {
            let number = text
                .parse()
                .ok()
                .filter(|number| (min..=max).contains(number));
            Value::Number(number.ok_or(Refusal::OutOfRange(name, min..=max))?)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Asking, DeckRef, QuizMode, Setup};

    #[test]
    fn values_may_hold_spaces() {
        let Ok(Command::Start(setup)) = command("/quiz deck: week 1  mode:Race count:5") else {
            panic!("not a quiz");
        };
        let asking = Asking {
            count: Some(5),
            ..Asking::default()
        };
        assert_eq!(
            setup,
            Setup::Quiz(DeckRef::Named("week 1".into()), QuizMode::Race, asking)
        );
    }

    #[test]
    fn each_mistake_is_named() {
        assert!(matches!(command("/deck"), Err(Refusal::UnknownCommand)));
        assert!(matches!(
            command("/hangman easy"),
            Err(Refusal::UnknownOption(_))
        ));
        assert!(matches!(
            command("/type difficulty:silly"),
            Err(Refusal::NotAChoice("difficulty", _))
        ));
        assert!(matches!(
            command("/type seconds:60"),
            Err(Refusal::OutOfRange("seconds", _))
        ));
        assert!(matches!(
            command("/deck show"),
            Err(Refusal::MissingOption("deck"))
        ));
    }
}
