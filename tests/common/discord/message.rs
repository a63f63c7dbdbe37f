//! A message as a person sees it, and Discord's limits as twilight implements them.

use std::collections::HashSet;

use serde_json::Value;
use twilight_model::channel::message::{AllowedMentions, Component};

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub content: String,
    pub buttons: Vec<Button>,
    pub only_for: Option<u64>,
    pub pings: Vec<u64>,
    pub files: Vec<File>,
    /// A placeholder that has not been filled.
    pub thinking: bool,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub id: String,
    pub disabled: bool,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub alt_text: String,
    pub bytes: Vec<u8>,
}

pub type Uploads = Vec<(String, Vec<u8>)>;

impl Message {
    /// The content without bold marks, and with each die as the digit that a screen reader speaks.
    pub fn text(&self) -> String {
        let mut text = self.content.replace("\u{fe0f}\u{20e3}", "").replace("**", "");
        while let Some((before, rest)) = text.split_once("<:")
            && let Some((name, rest)) = rest.split_once(':')
            && let Some((_, after)) = rest.split_once('>')
        {
            text = format!("{before}{}{after}", name.rsplit('_').next().unwrap_or(name));
        }
        // A clickable command reads as it is typed.
        while let Some((before, rest)) = text.split_once("</")
            && let Some((name, rest)) = rest.split_once(':')
            && let Some((_, after)) = rest.split_once('>')
        {
            text = format!("{before}`/{name}`{after}");
        }
        text
    }

    /// The points at stake in the turn under way, on the newest board in this message.
    pub fn at_stake(&self) -> u32 {
        let latest = self.content.rsplit("\n\n").next().unwrap_or_default();
        let before = latest.rsplit_once(" at stake").map_or("", |(before, _)| before);
        before.rsplit(' ').next().and_then(|total| total.parse().ok()).unwrap_or(0)
    }

    /// "Hold" also finds "Hold +18".
    pub fn button(&self, label: &str) -> Option<&Button> {
        self.buttons.iter().find(|button| button.label.split(" +").next() == Some(label))
    }

    /// An edit changes only the fields that it gives.
    pub(super) fn apply(&mut self, data: &Value, uploads: Uploads) {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        self.thinking = false;
        self.pings.clear();
        if data["content"].is_string() {
            self.content = text(&data["content"]);
        }
        if let Some(rows) = data["components"].as_array() {
            let buttons =
                rows.iter().flat_map(|row| row["components"].as_array().into_iter().flatten());
            self.buttons = buttons
                .map(|b| Button {
                    label: text(&b["label"]),
                    id: text(&b["custom_id"]),
                    disabled: b["disabled"] == true,
                })
                .collect();
        }
        for (index, (name, bytes)) in uploads.into_iter().enumerate() {
            self.files.push(File {
                name,
                alt_text: text(&data["attachments"][index]["description"]),
                bytes,
            });
        }
    }

    /// Whom a new message notifies: those whom it both mentions and may mention.
    pub(super) fn ping(&mut self, data: &Value) {
        for (kind, sign) in [("users", "@"), ("roles", "@&")] {
            let allowed = data["allowed_mentions"][kind].as_array().into_iter().flatten();
            let ids = allowed.filter_map(|id| id.as_str()?.parse::<u64>().ok());
            self.pings.extend(ids.filter(|id| self.content.contains(&format!("<{sign}{id}>"))));
        }
    }
}

pub(super) fn validate(data: &Value, uploads: &Uploads) -> Result<(), Box<dyn std::error::Error>> {
    use twilight_validate::message;

    if let Some(content) = data["content"].as_str() {
        message::content(content)?;
        let mentions: AllowedMentions = serde_json::from_value(data["allowed_mentions"].clone())?;
        if content.trim().is_empty() || !mentions.parse.is_empty() {
            return Err("a message must have text, and must not ping whomever it mentions".into());
        }
    }
    if let Some(rows) = data["components"].as_array() {
        let components: Vec<Component> = serde_json::from_value(data["components"].clone())?;
        message::components(&components, false)?;
        let mut ids = HashSet::new();
        let mut buttons =
            rows.iter().flat_map(|row| row["components"].as_array().into_iter().flatten());
        if !buttons.all(|button| ids.insert(button["custom_id"].as_str())) {
            return Err("two buttons share an id".into());
        }
    }
    for (index, (name, _)) in uploads.iter().enumerate() {
        let listed = &data["attachments"][index];
        message::attachment_filename(name)?;
        message::attachment_description(
            listed["description"].as_str().ok_or("a file has no alt text")?,
        )?;
        if listed["id"] != index || index >= 10 {
            return Err("files must be listed in order, ten at most".into());
        }
    }
    Ok(())
}
