//! An application's own emoji.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::World;
use super::rest::Answer;

const MOST_EMOJI: usize = 2000;
const FIRST_ID: usize = 1_400_000_000_000_000_000;
pub const DICE: [&str; 10] =
    ["pig_1", "pig_2", "pig_3", "pig_4", "pig_5", "pig_6", "dice_2", "dice_3", "dice_5", "dice_7"];

impl World {
    /// How an emoji is written in a message.
    pub fn emoji_markup(&self, name: &str) -> String {
        let index = self.emoji.iter().position(|(known, _)| known == name).unwrap();
        format!("<:{name}:{}>", FIRST_ID + index)
    }

    pub(super) fn emoji_route(&mut self, method: &str, body: &Value) -> Answer {
        let describe = |index: usize, name: &str| json!({ "id": (FIRST_ID + index).to_string(), "name": name });
        if method == "GET" {
            let items = self.emoji.iter().enumerate().map(|(at, (name, _))| describe(at, name));
            return Ok(json!({ "items": items.collect::<Vec<_>>() }));
        }
        let image =
            body["image"].as_str().and_then(|uri| uri.strip_prefix("data:image/png;base64,"));
        let png = image.and_then(|digits| BASE64_STANDARD.decode(digits).ok());
        let (Some(name), Some(png)) = (body["name"].as_str(), png.filter(|png| fits(png))) else {
            return self.violation("an emoji needs a name and a PNG of 128 by 128", 50035);
        };
        if self.emoji.iter().any(|(known, _)| known == name) {
            return Err((400, 50035));
        }
        if self.emoji.len() >= MOST_EMOJI {
            return Err((400, 30008));
        }
        self.emoji.push((name.into(), png));
        Ok(describe(self.emoji.len() - 1, name))
    }
}

fn fits(png: &[u8]) -> bool {
    let header = png::Decoder::new(std::io::Cursor::new(png)).read_info();
    png.len() <= 256 << 10 && header.is_ok_and(|reader| reader.info().size() == (128, 128))
}
