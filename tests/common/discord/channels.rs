//! Messages that the bot writes with its own token.

use std::time::Instant;

use serde_json::{Value, json};

use super::message::validate;
use super::rest::Answer;
use super::{Message, World};

const SILENT: u64 = 1 << 12;

#[derive(Clone, Debug)]
pub struct ChannelCall {
    pub channel: u64,
    pub method: String,
    #[allow(dead_code, reason = "only the benchmark reads it")]
    pub at: Instant,
}

impl World {
    pub(super) fn in_channel(
        &mut self,
        method: &str,
        (channel, id): (u64, Option<u64>),
        body: &Value,
    ) -> Answer {
        if let Some(&refusal) = self.closed_channels.get(&channel) {
            return Err(refusal);
        }
        if let Err(why) = validate(body, &Vec::new()) {
            return self.violation(why, 50035);
        }
        let Some(id) = id else { return self.post_unasked(channel, body) };
        self.messages.get(&id).filter(|it| it.only_for.is_none()).ok_or((404, 10008))?;
        match method {
            "DELETE" => drop(self.messages.remove(&id)),
            _ => self.edit(0, Some(id), body, Vec::new())?,
        }
        Ok(Value::Null)
    }

    fn post_unasked(&mut self, channel: u64, body: &Value) -> Answer {
        let nonce =
            body["nonce"].as_str().filter(|it| it.len() <= 25 && body["enforce_nonce"] == true);
        let pings_a_role = body["allowed_mentions"]["roles"].is_array();
        let Some(nonce) = nonce.filter(|_| (body["flags"] == SILENT) != pings_a_role) else {
            return self
                .violation(format!("an unasked post is loud, or could repeat: {body}"), 50035);
        };
        let id = *self.nonces.entry((channel, nonce.into())).or_insert(self.last_message + 1);
        if id > self.last_message {
            let mut message = Message { id, channel, ..Message::default() };
            message.apply(body, Vec::new());
            message.ping(body);
            self.history.push(message.clone());
            self.messages.insert(id, message);
            self.last_message = id;
        }
        Ok(json!({ "id": id.to_string() }))
    }
}
