//! The catalog as Discord's slash commands, and their options back from Discord.

use serenity::all::{
    CommandData, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions, ResolvedOption, ResolvedValue,
};

use super::intake::player;
use crate::model::catalog::{self, COMMANDS, CommandSpec, OptionKind, OptionSpec};
use crate::model::{Command, Lang, Options, Refusal, Upload, Value};
use crate::render::wording;

const FINNISH: &str = "fi";

pub fn all() -> Vec<CreateCommand> {
    COMMANDS
        .chunk_by(|one, other| top_name(one) == top_name(other))
        .map(command)
        .collect()
}

fn top_name(spec: &CommandSpec) -> &'static str {
    spec.path.split_once(' ').map_or(spec.path, |(top, _)| top)
}

fn describe(lang: Lang, path: &str) -> String {
    wording::message(lang, &format!("command-{}", path.replace(' ', "-")), None)
}

fn describe_option(lang: Lang, path: &str, name: &str) -> String {
    wording::find(
        lang,
        &format!("option-{}-{name}", path.replace(' ', "-")),
        None,
    )
    .unwrap_or_else(|| wording::message(lang, &format!("option-{name}"), None))
}

/// `specs` are one command, or all the subcommands of one.
fn command(specs: &[CommandSpec]) -> CreateCommand {
    let name = top_name(&specs[0]);
    let mut contexts = vec![InteractionContext::Guild];
    contexts.extend(catalog::works_in_dms(name).then_some(InteractionContext::BotDm));
    let command = CreateCommand::new(name)
        .description(describe(Lang::ENGLISH, name))
        .description_localized(FINNISH, describe(Lang::from_locale("fi"), name))
        .integration_types(vec![InstallationContext::Guild])
        .contexts(contexts)
        .set_options(specs.iter().flat_map(options_or_subcommand).collect());
    if catalog::is_for_teachers(name) {
        return command.default_member_permissions(Permissions::MANAGE_MESSAGES);
    }
    command
}

fn options_or_subcommand(spec: &CommandSpec) -> Vec<CreateCommandOption> {
    let options = spec.options.iter().map(|one| option(spec.path, one));
    let Some((_, name)) = spec.path.split_once(' ') else {
        return options.collect();
    };
    let subcommand = CreateCommandOption::new(
        CommandOptionType::SubCommand,
        name,
        describe(Lang::ENGLISH, spec.path),
    )
    .description_localized(FINNISH, describe(Lang::from_locale("fi"), spec.path));
    vec![subcommand.set_sub_options(options)]
}

fn option(path: &str, spec: &OptionSpec) -> CreateCommandOption {
    let of_type = |kind| {
        CreateCommandOption::new(
            kind,
            spec.name,
            describe_option(Lang::ENGLISH, path, spec.name),
        )
        .description_localized(
            FINNISH,
            describe_option(Lang::from_locale("fi"), path, spec.name),
        )
        .required(spec.required)
    };
    let text = || of_type(CommandOptionType::String);
    match spec.kind {
        OptionKind::Text { max_length } => text().max_length(max_length),
        OptionKind::Suggested => text().set_autocomplete(true),
        OptionKind::Choice(names) => names
            .iter()
            .fold(text(), |option, &name| option.add_string_choice(name, name)),
        OptionKind::Flag => of_type(CommandOptionType::Boolean),
        OptionKind::Number { min, max } => of_type(CommandOptionType::Integer)
            .min_int_value(min.into())
            .max_int_value(max.into()),
        OptionKind::User => of_type(CommandOptionType::User),
        OptionKind::File => of_type(CommandOptionType::Attachment),
    }
}

pub fn read(data: &CommandData) -> Result<Command, Refusal> {
    let (mut path, mut given) = (data.name.clone(), data.options());
    if let [
        ResolvedOption {
            name,
            value: ResolvedValue::SubCommand(inner),
            ..
        },
    ] = given.as_mut_slice()
    {
        path = format!("{path} {name}");
        given = std::mem::take(inner);
    }
    let options: Result<_, Refusal> = given
        .into_iter()
        .map(|option| Ok((option.name.to_owned(), value(option)?)))
        .collect();
    Command::parse(&path, &Options(options?))
}

fn value(option: ResolvedOption<'_>) -> Result<Value, Refusal> {
    let unknown = || Refusal::UnknownOption(option.name.to_owned());
    Ok(match option.value {
        ResolvedValue::String(text) => Value::Text(text.to_owned()),
        ResolvedValue::Boolean(flag) => Value::Flag(flag),
        ResolvedValue::Integer(number) => Value::Number(number.try_into().map_err(|_| unknown())?),
        ResolvedValue::User(user, _) if user.bot => return Err(Refusal::BotChosen),
        ResolvedValue::User(user, member) => Value::User(player(
            user,
            member.and_then(|member| member.nick.as_deref()),
        )),
        ResolvedValue::Attachment(file) => Value::File(Upload {
            name: file.filename.clone(),
            location: file.url.clone(),
            size: file.size.try_into().ok(),
        }),
        _ => return Err(unknown()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_is_described_in_both_languages_within_discords_limit() {
        for spec in COMMANDS {
            let descriptions = |lang| {
                let options = spec
                    .options
                    .iter()
                    .map(move |option| describe_option(lang, spec.path, option.name));
                options.chain([describe(lang, spec.path), describe(lang, top_name(spec))])
            };
            for (english, finnish) in
                descriptions(Lang::ENGLISH).zip(descriptions(Lang::from_locale("fi")))
            {
                assert_ne!(english, finnish);
                assert!(
                    english.chars().count().max(finnish.chars().count()) <= 100,
                    "{finnish}"
                );
            }
        }
    }
}
