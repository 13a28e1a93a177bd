//! The machine that a bot runs on: an empty folder, and no way out but the loopback Discord.

use std::fs;
use std::path::{Path, PathBuf};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;
use tokio::process::Command;

use super::discord::Discord;
use super::{Exit, Process};

pub struct Host {
    folder: TempDir,
    proxy_url: String,
}

impl Host {
    pub const WORDHALL: &str = env!("CARGO_BIN_EXE_wordhall");
    pub const DATABASE: &str = "wordhall.db";

    pub fn new(discord: &Discord) -> Self {
        let host = Self {
            folder: TempDir::new().expect("a temporary folder should be created"),
            proxy_url: discord.proxy_url.to_string(),
        };
        host.write("authority.pem", &*discord.authority_pem);
        // The search for this file climbs to parent folders, where a real token might lie.
        host.write(".env", "");
        fs::create_dir(host.path("lists")).expect("the folder should be writable");
        host
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("cannot read {name}: {error}"))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents)
            .unwrap_or_else(|error| panic!("cannot write {name}: {error}"));
    }

    /// Replaces a built-in word list. With one word, a test knows the secret.
    pub fn set_words(&self, difficulty: &str, words: &[&str]) {
        self.write(&format!("lists/{difficulty}.txt"), words.join("\n"));
    }

    /// A command that inherits nothing from the developer's environment and has no token.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(&self.folder)
            .env_clear()
            .env("HTTPS_PROXY", &self.proxy_url)
            .env("SSL_CERT_FILE", self.path("authority.pem"))
            .env("WORDLISTS_DIR", self.path("lists"));
        command
    }

    /// Runs `wordhall` to its end, with `input` piped in.
    pub async fn run(&self, arguments: &[&str], input: &str) -> Exit {
        let mut process = Process::spawn(self.command(Self::WORDHALL).args(arguments));
        process.feed(input).await;
        process.exit().await
    }

    pub async fn open_database(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.path(Self::DATABASE));
        options
            .connect()
            .await
            .expect("the bot should have created its database")
    }
}
