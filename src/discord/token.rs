//! The bot's token, and the things that people paste in its place.

use std::str::FromStr;

use secrecy::{ExposeSecret, SecretString};

#[derive(Clone, Debug)]
pub struct Token(SecretString);

/// None of these quotes what was given.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}. The token is in the Developer Portal under Bot, Reset Token")]
pub struct NotAToken(&'static str);

impl Token {
    pub fn expose(&self) -> &str {
        self.0.expose_secret()
    }
}

impl FromStr for Token {
    type Err = NotAToken;

    fn from_str(pasted: &str) -> Result<Self, NotAToken> {
        let pasted = pasted.trim().trim_matches(['"', '\'']);
        let text = match pasted.split_once(' ') {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim_start(),
            _ => pasted,
        };
        let is_base64 = |part: &str| {
            !part.is_empty()
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_+/=".contains(c))
        };
        let mistake = match text.len() {
            _ if text.split('.').count() == 3 && text.split('.').all(is_base64) => {
                return Ok(Self(text.to_owned().into()));
            }
            64 if text.chars().all(|c| c.is_ascii_hexdigit()) => {
                "this is the application's public key, not the bot's token"
            }
            32 if is_base64(text) => "this is the OAuth2 client secret, not the bot's token",
            17..=20 if text.chars().all(|c| c.is_ascii_digit()) => {
                "this is the application's id, not the bot's token"
            }
            _ => "this is not a bot token, which is three parts joined by dots, with no spaces",
        };
        Err(NotAToken(mistake))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_found_in_what_people_paste() {
        for pasted in ["a1.b-2.c_3", " Bot a1.b-2.c_3\n", "\"bot  a1.b-2.c_3\""] {
            let token: Token = pasted.parse().unwrap();
            assert_eq!(token.expose(), "a1.b-2.c_3");
            assert!(!format!("{token:?}").contains("a1"));
        }
    }

    #[test]
    fn other_credentials_are_recognised() {
        for (pasted, name) in [
            ("0f".repeat(32), "public key"),
            ("xY-_".repeat(8), "client secret"),
            ("1234567890123456789".into(), "application's id"),
            ("a.b.c d".into(), "not a bot token"),
            ("a..c".into(), "not a bot token"),
        ] {
            assert!(pasted.parse::<Token>().unwrap_err().to_string().contains(name), "{pasted}");
        }
    }
}
