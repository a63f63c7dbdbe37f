//! A screen as Discord's JSON. serenity's message builders would give every file the same id.

use std::borrow::Cow;

use serde::{Serialize, Serializer};
use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::ASSETS;
use crate::kit::Role;
use crate::kit::view::{Button, File, LONGEST_MESSAGE, Pressable, Screen, Style};

pub const EPHEMERAL: u64 = 1 << 6;
const SILENT: u64 = 1 << 12;

#[derive(Serialize)]
pub struct Callback<'a> {
    #[serde(rename = "type")]
    pub kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Message<'a>>,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Post = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

#[derive(Default, Serialize)]
pub struct Message<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    components: Option<Vec<CreateActionRow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    /// On every message and edit, since Discord's default is to ping.
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed_mentions: Option<Mentions>,
    #[serde(
        rename = "attachments",
        skip_serializing_if = "<[_]>::is_empty",
        serialize_with = "describe"
    )]
    pub files: &'a [File],
    #[serde(flatten)]
    once: Option<Once>,
}

#[derive(Serialize)]
struct Once {
    nonce: String,
    enforce_nonce: bool,
}

#[derive(Default, Serialize)]
struct Mentions {
    parse: [(); 0],
    #[serde(skip_serializing_if = "Option::is_none")]
    users: Option<[String; 1]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roles: Option<[String; 1]>,
}

impl<'a> Message<'a> {
    pub fn blank(private: bool) -> Self {
        Self { flags: private.then_some(EPHEMERAL), ..Self::default() }
    }

    pub fn without_buttons(text: Option<&'a str>) -> Self {
        let (content, allowed_mentions) = (text.map(fitted), Some(Mentions::default()));
        Self { content, components: Some(Vec::new()), allowed_mentions, ..Self::default() }
    }

    pub fn new(screen: &'a Screen) -> Self {
        Self { flags: screen.private.then_some(EPHEMERAL), ..Self::edit(screen) }
    }

    /// It notifies nobody but that role, and Discord does not post it twice within a few minutes.
    pub fn unasked(screen: &'a Screen, nonce: String, ping: Option<Role>) -> Self {
        let roles = ping.map(|role| [role.0.to_string()]);
        Self {
            flags: ping.is_none().then_some(SILENT),
            allowed_mentions: Some(Mentions { roles, ..Mentions::default() }),
            once: Some(Once { nonce, enforce_nonce: true }),
            ..Self::edit(screen)
        }
    }

    /// Who can see a message is fixed when it is made.
    pub fn edit(screen: &'a Screen) -> Self {
        let rows =
            screen.rows().map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()));
        Self {
            content: Some(fitted(&screen.text)),
            components: Some(rows.collect()),
            flags: None,
            allowed_mentions: Some(Mentions {
                users: screen.ping.map(|id| [id.0.to_string()]),
                ..Mentions::default()
            }),
            files: &screen.files,
            once: None,
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Secondary => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(button.press.id()).label(&button.label).style(style).disabled(!button.enabled)
}

fn describe<S: Serializer>(files: &[File], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(files.iter().enumerate().map(
        |(id, file)| serde_json::json!({ "id": id, "filename": file.name, "description": file.alt_text }),
    ))
}

/// A die's picture takes some thirty characters, and its keycap three.
fn fitted(text: &str) -> Cow<'_, str> {
    match text.len() <= LONGEST_MESSAGE || text.encode_utf16().count() <= LONGEST_MESSAGE {
        true => text.into(),
        false => newest_part(&ASSETS.plain(text)).to_owned().into(),
    }
}

/// A last resort, since Discord would refuse a longer message and the game could not go on.
fn newest_part(text: &str) -> &str {
    let too_early = text.char_indices().rev().nth(LONGEST_MESSAGE);
    let Some((index, c)) = too_early else { return text };
    tracing::error!("a message was too long for Discord, so its start was cut off");
    &text[index + c.len_utf8()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overlong_message_keeps_its_end() {
        let fits = "é".repeat(LONGEST_MESSAGE);
        assert_eq!(newest_part(&fits), fits);
        assert_eq!(newest_part(&format!("🎲🎲{fits}")), fits);
    }
}
