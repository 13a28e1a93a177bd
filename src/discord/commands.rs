//! The declared commands as Discord's slash commands, and their options back from Discord.

use serenity::all::{
    ChannelType, CommandData, CommandOptionType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions, ResolvedOption, ResolvedValue, User,
};

use crate::app::{App, Request};
use crate::command::{
    Access, CommandSpec, Completion, OptionKind, OptionSpec, Options, Path, Value,
};
use crate::model::{ChannelId, Lang, Player, Refusal, RoleId, Upload, UserId};
use crate::render::wording::Phrasebook;

/// Discord locales that read the wording of another region.
const SHARED_LOCALES: [&str; 1] = ["es-419"];

pub fn all(app: &App) -> Vec<CreateCommand> {
    // Read for this alone, so that a language that nobody speaks here does not stay in memory.
    let books: Vec<Phrasebook> = Lang::all().map(Phrasebook::read).collect();
    let mut specs: Vec<CommandSpec> = app.commands().collect();
    specs.sort_by_key(|spec| spec.path.top);
    specs
        .chunk_by(|one, other| one.path.top == other.path.top)
        .map(|specs| command(specs, &books))
        .collect()
}

/// The English text, and the locale and text of each translation.
fn translated(
    books: &[Phrasebook],
    text: impl Fn(&Phrasebook) -> Option<String>,
) -> (String, impl Iterator<Item = (&'static str, String)>) {
    let english = text(&books[Lang::ENGLISH.index()]).unwrap_or_default();
    let locales = Lang::all().map(Lang::code).chain(SHARED_LOCALES);
    let others = locales.filter_map(move |locale| {
        let lang = Some(Lang::from_locale(locale)).filter(|&lang| lang != Lang::ENGLISH)?;
        Some((locale, text(&books[lang.index()])?))
    });
    (english, others)
}

/// `specs` are one command, or all the subcommands of one.
fn command(specs: &[CommandSpec], books: &[Phrasebook]) -> CreateCommand {
    let path = Path {
        sub: None,
        ..specs[0].path
    };
    let mut contexts = vec![InteractionContext::Guild];
    contexts.extend(path.in_dms.then_some(InteractionContext::BotDm));
    let (english, others) = translated(books, |book| path.description(book));
    let options = specs
        .iter()
        .flat_map(|spec| options_or_subcommand(spec, books));
    let command = CreateCommand::new(path.top)
        .description(english)
        .integration_types(vec![InstallationContext::Guild])
        .contexts(contexts)
        .set_options(options.collect());
    let command = others.fold(command, |command, (locale, text)| {
        command.description_localized(locale, text)
    });
    match path.access {
        Access::Everyone => command,
        Access::Teachers => command.default_member_permissions(Permissions::MANAGE_MESSAGES),
        Access::Admins => command.default_member_permissions(Permissions::MANAGE_GUILD),
    }
}

fn described(
    kind: CommandOptionType,
    name: &str,
    books: &[Phrasebook],
    text: impl Fn(&Phrasebook) -> Option<String>,
) -> CreateCommandOption {
    let (english, others) = translated(books, text);
    let option = CreateCommandOption::new(kind, name, english);
    others.fold(option, |option, (locale, text)| {
        option.description_localized(locale, text)
    })
}

fn options_or_subcommand(spec: &CommandSpec, books: &[Phrasebook]) -> Vec<CreateCommandOption> {
    let options = spec.options.iter().map(|one| option(spec.path, one, books));
    let Some(name) = spec.path.sub else {
        return options.collect();
    };
    let subcommand = described(CommandOptionType::SubCommand, name, books, |book| {
        spec.path.description(book)
    });
    vec![subcommand.set_sub_options(options)]
}

fn option(path: Path, spec: &OptionSpec, books: &[Phrasebook]) -> CreateCommandOption {
    let of_type = |kind| {
        described(kind, spec.name, books, |book| {
            path.option_description(book, spec.name)
        })
        .required(spec.required)
    };
    let text = || of_type(CommandOptionType::String).set_autocomplete(spec.suggest.is_some());
    match spec.kind {
        OptionKind::Text {
            max_length: Some(most),
        } => text().max_length(most),
        OptionKind::Text { max_length: None } => text(),
        OptionKind::Choice(names) => names
            .iter()
            .fold(text(), |option, &name| option.add_string_choice(name, name)),
        OptionKind::Flag => of_type(CommandOptionType::Boolean),
        OptionKind::Number { min, max } => of_type(CommandOptionType::Integer)
            .min_int_value(min.into())
            .max_int_value(max.into()),
        OptionKind::User => of_type(CommandOptionType::User),
        OptionKind::Role => of_type(CommandOptionType::Role),
        OptionKind::Channel => of_type(CommandOptionType::Channel)
            .channel_types(vec![ChannelType::Text, ChannelType::News]),
        OptionKind::File => of_type(CommandOptionType::Attachment),
    }
}

/// The command's path, and its options or those of its subcommand.
fn given(data: &CommandData) -> (String, Vec<ResolvedOption<'_>>) {
    let mut given = data.options();
    match given.as_mut_slice() {
        [
            ResolvedOption {
                name,
                value: ResolvedValue::SubCommand(inner),
                ..
            },
        ] => (format!("{} {name}", data.name), std::mem::take(inner)),
        _ => (data.name.clone(), given),
    }
}

pub fn read(data: &CommandData) -> Result<Request, Refusal> {
    let (path, given) = given(data);
    let options: Result<_, Refusal> = given.into_iter().map(named_value).collect();
    Ok(Request::Command(path, Options(options?)))
}

pub fn completion(data: &CommandData) -> Request {
    let (path, given) = given(data);
    let (option, typed) = data
        .autocomplete()
        .map_or(("", ""), |focused| (focused.name, focused.value));
    Request::Complete(Completion {
        path,
        option: option.to_owned(),
        typed: typed.to_owned(),
        others: Options(given.into_iter().flat_map(named_value).collect()),
    })
}

fn named_value(option: ResolvedOption<'_>) -> Result<(String, Value), Refusal> {
    let name = option.name.to_owned();
    let value = match option.value {
        ResolvedValue::String(text) => Value::Text(text.to_owned()),
        ResolvedValue::Boolean(flag) => Value::Flag(flag),
        ResolvedValue::Integer(number) => Value::Number(number),
        ResolvedValue::User(user, _) if user.bot => return Err(Refusal::BotChosen),
        ResolvedValue::User(user, member) => Value::User(player(
            user,
            member.and_then(|member| member.nick.as_deref()),
        )),
        ResolvedValue::Role(role) => Value::Role(RoleId(role.id.into())),
        ResolvedValue::Channel(channel) => Value::Channel(ChannelId(channel.id.into())),
        ResolvedValue::Attachment(file) => Value::File(Upload {
            name: file.filename.clone(),
            location: file.url.clone(),
            size: Some(file.size as usize),
        }),
        _ => return Err(Refusal::UnknownOption(name)),
    };
    Ok((name, value))
}

pub fn player(user: &User, nick: Option<&str>) -> Player {
    Player {
        id: UserId(user.id.into()),
        name: nick.unwrap_or(user.display_name()).to_owned(),
    }
}
