//! The command line.

mod check;
mod first_run;
mod logging;
mod settings;
mod signals;
mod upkeep;

use std::error::Error;
use std::path::PathBuf;
use std::pin::pin;

use clap::{Parser, Subcommand};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::card::Commas;
use crate::import::{Columns, ReadOptions};
use crate::model::{GuildId, Time, UserId};
use crate::service::Resources;
use crate::service::servers::Servers;
use crate::service::speech::Speech;
use crate::store::Store;
use crate::wordlist::Wordlists;
use crate::{discord, terminal, worker};
use settings::Settings;

/// Every error that gets this far is only printed.
type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Word games and class vocabulary tests for Discord. With no command, it runs the bot.
#[derive(Parser)]
#[command(
    version,
    after_help = "Settings come from the environment or .env: \
                  DISCORD_TOKEN, DATABASE_URL, WORDLISTS_DIR, TZ, RUST_LOG, \
                  and SPEECH_EN and the like."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal, with no Discord needed
    Play,
    /// Show the cards that are read from a deck file
    Check {
        file: PathBuf,
        /// The columns to use, such as 1,5 or 4,1-3, or one column for a word list
        #[arg(long, value_parser = columns)]
        columns: Option<Columns>,
        /// Treat commas as separating synonyms
        #[arg(long)]
        commas: bool,
    },
    /// Copy the database to a new file, also while the bot runs
    Backup { file: PathBuf },
    /// Delete all of one Discord server's data for good. Stop the bot first
    DeleteServer {
        /// The server's id
        #[arg(value_parser = clap::value_parser!(i64).range(1..))]
        id: i64,
    },
    /// Erase one person's data for good, as /mydata delete does. Stop the bot first
    DeletePerson {
        /// The person's Discord id
        #[arg(value_parser = clap::value_parser!(i64).range(1..))]
        id: i64,
    },
    /// Read one file for the bot, which starts this itself
    #[command(hide = true)]
    Worker { memory_mib: u32 },
}

fn columns(text: &str) -> std::result::Result<Columns, String> {
    text.parse::<Columns>().map_err(|error| error.to_string())
}

pub fn run() -> Result<()> {
    let command = Arguments::parse().command;
    let prepare = || Settings::load().inspect(|_| logging::start());
    match command {
        Some(Command::Check {
            file,
            columns,
            commas,
        }) => {
            let options = ReadOptions {
                columns,
                commas: if commas {
                    Commas::Synonyms
                } else {
                    Commas::Inferred
                },
                ..ReadOptions::default()
            };
            block_on(check::run(&file, options, settings::language()))
        }
        Some(Command::Worker { memory_mib }) => Ok(worker::serve(memory_mib)?),
        Some(Command::Play) => block_on(play(&prepare()?)),
        Some(Command::Backup { file }) => block_on(upkeep::backup(&prepare()?.database, &file)),
        Some(Command::DeleteServer { id }) => {
            block_on(upkeep::delete_server(&prepare()?.database, GuildId(id)))
        }
        Some(Command::DeletePerson { id }) => {
            block_on(upkeep::delete_person(&prepare()?.database, UserId(id)))
        }
        None => block_on(serve(&prepare()?)),
    }
}

/// One thread runs every game: a move takes microseconds, and heavy work goes to other threads.
fn block_on(work: impl Future<Output = Result<()>>) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(work);
    // A thread may still be waiting for a line from the keyboard.
    runtime.shutdown_background();
    outcome
}

async fn serve(settings: &Settings) -> Result<()> {
    let token = match settings.token.clone() {
        None => first_run::ask_for_token().await?,
        token => token,
    };
    let Some(token) = token else {
        return play(settings).await;
    };
    let mut stop = pin!(signals::stop()?);
    // Checking a large database takes a while, and a migration that is cut short is undone.
    let (store, _claim) = tokio::select! {
        opened = Store::open_alone(&settings.database) => opened?,
        () = &mut stop => return Ok(()),
    };
    store.skip_used_ids(Time::now()).await?;
    tokio::spawn(store.expire_copies());
    Ok(discord::run(token, resources(settings, store).await?, stop).await?)
}

async fn play(settings: &Settings) -> Result<()> {
    let stop = signals::stop()?;
    let store = Store::open(&settings.database).await?;
    let played = terminal::play(
        resources(settings, store).await?,
        settings::user_name(),
        settings::language(),
        stop,
    );
    Ok(played.await?)
}

async fn resources(settings: &Settings, store: Store) -> Result<Resources> {
    let words = Wordlists::load(settings.wordlists.as_deref())?;
    store.follow_built_in(&words.decks).await?;
    Ok(Resources {
        servers: Servers::load(store.clone(), settings.zone.clone()).await?,
        speech: Speech::from_variables(std::env::vars_os())?,
        words,
        store,
        rng: StdRng::try_from_os_rng().map_err(|error| format!("no randomness: {error}"))?,
    })
}
