//! The first start: getting a token, checking it and saving it.

use std::io::{self, ErrorKind, Write};

use url::Url;

use super::private::make_private;
use super::{Exit, block_on, env_file};
use crate::discord::{Api, Application, Token};
use crate::terminal;

pub const HOW_TO_GET_A_TOKEN: &str = "DISCORD_TOKEN is not set. To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Press Bot, then Reset Token, and copy the token.";
const HOW_TO_SAVE_IT: &str =
    "  3. Put it in a file named .env in this folder, as DISCORD_TOKEN=your-token";
const HOW_TO_PLAY: &str =
    "To play with no token, run: pigdice try  (or in this terminal: pigdice play pig)";

/// `None` if they would rather try the bot without one.
pub fn obtain_token(api_url: Option<&Url>) -> Result<Option<Token>, Exit> {
    if !terminal::is_interactive() {
        return Err(Exit::Wrong(format!("{HOW_TO_GET_A_TOKEN}\n{HOW_TO_SAVE_IT}\n{HOW_TO_PLAY}")));
    }
    let tell = |line: String| writeln!(io::stderr(), "{line}");
    tell(format!("{HOW_TO_GET_A_TOKEN}\n  3. Paste it below. It will not be shown.\n"))?;
    loop {
        let pasted = terminal::ask_secret("Token (or Enter to try the bot in a browser): ");
        let pasted =
            pasted.map_err(|_| Exit::Wrong(format!("no token was given. {HOW_TO_PLAY}")))?;
        if pasted.trim().is_empty() {
            return Ok(None);
        }
        match block_on(check(&pasted, api_url))? {
            Ok((token, name)) => {
                save(&token).map_err(|error| {
                    Exit::Wrong(format!(
                        ".env cannot be written here ({error}). Run pigdice in a folder of your own"
                    ))
                })?;
                tell(format!(
                    "That is the token of {name}. It is saved in .env, for you alone to read."
                ))?;
                return Ok(Some(token));
            }
            Err(problem) => tell(format!("Not saved: {problem}."))?,
        }
    }
}

async fn check(pasted: &str, api_url: Option<&Url>) -> Result<(Token, String), String> {
    let token = pasted.parse::<Token>().map_err(|why| why.to_string())?;
    match Application::fetch(&Api::new(api_url, token.clone())).await {
        Ok(application) => Ok((token, application.name)),
        Err(failure) if failure.has_status(401) => {
            Err("Discord rejected it. Press Reset Token and copy the new one".into())
        }
        Err(failure) => Err(format!("{}. Then paste it again", failure.with_advice())),
    }
}

/// Keeps the rest of an existing file, and replaces it in one step.
fn save(token: &Token) -> io::Result<()> {
    let bytes = match std::fs::read(env_file::FILE) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        read => read?,
    };
    // Bytes that are no text may be another program's, so they are kept as they are.
    let (decoded, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
    let existing = if had_errors { &bytes } else { decoded.as_bytes() };
    // A temporary file is made for its owner alone.
    let mut file = tempfile::NamedTempFile::with_prefix_in(".env.", ".")?;
    make_private(file.path())?;
    for line in existing.split_inclusive(|&byte| byte == b'\n') {
        if line.trim_ascii() != b"DISCORD_TOKEN=" {
            file.write_all(line.trim_ascii_end())?;
            writeln!(file)?;
        }
    }
    writeln!(file, "DISCORD_TOKEN={}", token.expose())?;
    file.as_file().sync_all()?;
    file.persist(env_file::FILE).map(drop).map_err(|failed| failed.error)
}
