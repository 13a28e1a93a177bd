//! Settings, from the environment or else from `.env` in the working directory.

use std::env;
use std::path::PathBuf;

use jiff::tz::TimeZone;

use super::Result;
use crate::model::Lang;

pub const ENV_FILE: &str = ".env";
pub const TOKEN: &str = "DISCORD_TOKEN";

/// Not `Debug`, since it holds the token.
pub struct Settings {
    pub token: Option<String>,
    pub database: PathBuf,
    pub wordlists: Option<PathBuf>,
    /// The zone that `TZ` names.
    pub zone: Option<TimeZone>,
}

impl Settings {
    /// Changes the environment, and so must run before any other thread does.
    pub fn load() -> Result<Self> {
        match dotenvy::from_path(ENV_FILE) {
            Err(error) if error.not_found() => {}
            // This error quotes its line, which may be the token's.
            Err(dotenvy::Error::LineParse(..)) => {
                return Err(format!(
                    "{ENV_FILE} has a line that is not NAME=value. Put single quotes round a value \
                     that has spaces or backslashes, as a Windows path does: NAME='C:\\My files'"
                )
                .into());
            }
            loaded => loaded.map_err(|error| format!("cannot read {ENV_FILE}: {error}"))?,
        }
        let zone = match (TimeZone::try_system(), variable("TZ")) {
            (_, None) => None,
            (Ok(zone), Some(_)) => Some(zone),
            (Err(_), Some(name)) => {
                return Err(format!(
                    "TZ={name} is not a time zone known here. Use one such as Europe/Helsinki"
                )
                .into());
            }
        };
        let url = variable("DATABASE_URL");
        Ok(Self {
            token: variable(TOKEN),
            database: database_path(url.as_deref().unwrap_or("sqlite://wordhall.db"))?,
            wordlists: variable("WORDLISTS_DIR").map(PathBuf::from),
            zone,
        })
    }
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    Some(env::var(name).ok()?.trim().to_owned()).filter(|value| !value.is_empty())
}

fn database_path(url: &str) -> Result<PathBuf> {
    let path = url
        .strip_prefix("sqlite://")
        .or(url.strip_prefix("sqlite:"))
        .unwrap_or(url);
    let path = path.split_once('?').map_or(path, |(path, _)| path);
    // The URL is not quoted back, since another database's may hold a password.
    if path.is_empty() || path.contains("://") || path == ":memory:" {
        return Err("DATABASE_URL must name an SQLite file, such as sqlite://wordhall.db".into());
    }
    Ok(path.into())
}

/// The terminal's language.
pub fn language() -> Lang {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(variable);
    Lang::from_locale(&locale.unwrap_or_default())
}

pub fn user_name() -> String {
    let name = variable("USER").or_else(|| variable("USERNAME"));
    name.unwrap_or_else(|| "Player".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_url_is_a_file() {
        for (url, path) in [
            ("sqlite://a.db", "a.db"),
            ("sqlite:///var/a.db?mode=rwc", "/var/a.db"),
            ("a.db", "a.db"),
        ] {
            assert_eq!(database_path(url).unwrap(), PathBuf::from(path));
        }
        for url in [
            "postgres://me:secret@host/db",
            "sqlite::memory:",
            "sqlite://",
        ] {
            assert!(
                !database_path(url)
                    .unwrap_err()
                    .to_string()
                    .contains("secret")
            );
        }
    }
}
