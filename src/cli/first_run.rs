//! What happens when there is no token yet.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::Result;
use super::settings::{ENV_FILE, TOKEN};
use crate::discord::{self, DiscordError};
use crate::private_file;

const STEPS: &str = "\
Wordhall needs a Discord bot token. To get one:

  1. Open https://discord.com/developers/applications and press \"New Application\".
  2. On its Installation page, set \"Install Link\" to None and save.
  3. On its Bot page, turn off \"Public Bot\", turn on \"Message Content Intent\" and save.
  4. On the same page, press \"Reset Token\" and copy the token.
";

/// `None` if the user would rather play in the terminal.
pub async fn ask_for_token() -> Result<Option<String>> {
    eprintln!("{STEPS}");
    if !io::stdin().is_terminal() {
        return Err(format!(
            "set {TOKEN} in the environment or in {ENV_FILE} and start again, \
             or try the games without Discord: wordhall play"
        )
        .into());
    }
    loop {
        let token = rpassword::prompt_password(
            "Paste the token (it is not shown), or press Enter to play here instead: ",
        )?;
        let token = token.trim();
        if token.is_empty() {
            return Ok(None);
        }
        // Anything else would need quotes in the file.
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"._-".contains(&byte);
        if !token.bytes().all(is_plain) {
            eprintln!(
                "That is not a token. One has only letters, digits, dots, hyphens and underscores."
            );
            continue;
        }
        match discord::check_token(token).await {
            Err(DiscordError::TokenRejected) => eprintln!(
                "Discord rejected that token, so it was not saved. \
                 Press \"Reset Token\" on the Bot page for a new one."
            ),
            checked => {
                checked?;
                save(Path::new(ENV_FILE), token)
                    .map_err(|error| format!("cannot write {ENV_FILE}: {error}"))?;
                eprintln!("Saved to {ENV_FILE}.");
                return Ok(Some(token.to_owned()));
            }
        }
    }
}

/// Keeps the other settings, and swaps in a file that only its owner can read.
fn save(path: &Path, token: &str) -> io::Result<()> {
    let old = match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        read => read?,
    };
    let draft = path.with_added_extension(std::process::id().to_string());
    let mut file = private_file::create(&draft)?;
    writeln!(file, "{TOKEN}={token}")?;
    for line in old
        .lines()
        .filter(|line| line.split('=').next().map(str::trim) != Some(TOKEN))
    {
        writeln!(file, "{line}")?;
    }
    file.sync_all()?;
    fs::rename(draft, path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_token_replaces_an_empty_one_and_is_private() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(ENV_FILE);
        fs::write(&path, "TZ=UTC\nDISCORD_TOKEN=\n").unwrap();
        save(&path, "abc.def").unwrap();
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            "DISCORD_TOKEN=abc.def\nTZ=UTC\n"
        );
        #[cfg(unix)]
        assert_eq!(
            std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777,
            0o600
        );
    }
}
