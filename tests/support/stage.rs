//! A bot, its host and one server: where every test and benchmark starts.

use std::thread;

use rustix::process::Signal;
use serenity::model::Permissions;
use tokio::process::Command;

use super::discord::{Discord, INTERACTION_TOKEN_PREFIX, Id, Place, TOKEN};
use super::{Exit, Host, Person, Process};

/// When dropped, it fails the test if the bot panicked, logged a token or broke one of Discord's rules.
pub struct Stage {
    // First, so that the bot is killed before its folder is removed.
    bot: Option<Process>,
    earlier_logs: String,
    pub discord: Discord,
    pub host: Host,
    pub server: Id,
    /// Where people are unless they are put elsewhere.
    pub channel: Id,
}

impl Stage {
    /// Wordhall online, with `word` as the only secret that it can think of.
    pub async fn with_word(word: &str) -> Self {
        let mut stage = Self::offline();
        stage.host.set_words("normal", &[word]);
        stage.start().await;
        stage
    }

    /// Wordhall online, with its built-in words.
    pub async fn online() -> Self {
        let mut stage = Self::offline();
        stage.start().await;
        stage
    }

    pub fn offline() -> Self {
        let discord = Discord::start();
        let server = discord.change(|world| world.clock.next_id());
        discord.change(|world| world.gateway.servers.push(server));
        Self {
            bot: None,
            earlier_logs: String::new(),
            host: Host::new(&discord),
            channel: discord.change(|world| world.add_channel(Place::Server(server))),
            server,
            discord,
        }
    }

    pub async fn start(&mut self) {
        self.start_with(&mut self.host.command(Host::WORDHALL))
            .await;
    }

    /// Runs `command` as the bot and waits until it is online.
    pub async fn start_with(&mut self, command: &mut Command) {
        let sessions = self.discord.read(|world| world.gateway.identifies);
        self.launch(command);
        self.discord
            .until("the bot is online", |world| {
                world.gateway.identifies > sessions && !world.commands.is_empty()
            })
            .await;
    }

    /// Runs `command` as the bot, and waits for nothing.
    pub fn launch(&mut self, command: &mut Command) {
        self.bot = Some(Process::spawn(command.env("DISCORD_TOKEN", TOKEN)));
    }

    pub async fn stop(&mut self, signal: Signal) -> Exit {
        self.bot().signal(signal);
        let exit = self.bot().exit().await;
        self.earlier_logs = self.log();
        self.bot = None;
        exit
    }

    /// Stops the bot as a service manager would, and starts it again.
    pub async fn restart(&mut self) {
        let exit = self.stop(Signal::TERM).await;
        assert!(exit.status.success(), "a clean stop gave {}", exit.status);
        self.start().await;
    }

    pub fn bot(&mut self) -> &mut Process {
        self.bot.as_mut().expect("the bot should be running")
    }

    /// The log of every run so far.
    pub fn log(&self) -> String {
        let current = self.bot.as_ref().map(Process::log).unwrap_or_default();
        format!("{}{current}", self.earlier_logs)
    }

    pub fn member(&self, name: &str) -> Person {
        Person::new(&self.discord, name, self.channel)
    }

    /// A member in a new channel of the same server.
    pub fn member_elsewhere(&self, name: &str) -> Person {
        let channel = self
            .discord
            .change(|world| world.add_channel(Place::Server(self.server)));
        Person::new(&self.discord, name, channel)
    }

    pub fn teacher(&self, name: &str) -> Person {
        let teacher = self.member(name);
        self.discord
            .change(|world| world.user(teacher.id).permissions |= Permissions::MANAGE_MESSAGES);
        teacher
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        let log = self.log();
        let complaints = self.discord.read(|world| world.complaints.join("\n"));
        if thread::panicking() {
            eprintln!("The bot's log:\n{log}\nDiscord's complaints:\n{complaints}");
            return;
        }
        assert!(complaints.is_empty(), "Discord complained:\n{complaints}");
        for forbidden in ["panicked", TOKEN, INTERACTION_TOKEN_PREFIX] {
            assert!(
                !log.contains(forbidden),
                "{forbidden:?} is in the log:\n{log}"
            );
        }
    }
}
