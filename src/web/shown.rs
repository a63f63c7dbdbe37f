//! What the page is told, as JSON. All its words and commands come from here.

use serde_json::{Value, json};

use super::ASSETS;
use super::room::{MANAGER, MEMBERS, Message, Person, Room};
use crate::features;
use crate::kit::command::{Field, Takes};
use crate::kit::typed;
use crate::kit::view::{Button, Language, Pressable, Words, say};

/// All that has changed for a member since a version.
pub fn changes(room: &Room, reader: &Person, since: u64) -> Value {
    let words = reader.language.for_discord();
    let changed =
        room.messages.iter().filter(|(_, it)| it.version > since && it.is_for(reader.player.id));
    let person = |(index, Person { player, language }): (usize, &Person)| {
        let name = player.name.as_str();
        let title = if player.id == MANAGER {
            say!(words, "page-manager", player = name)
        } else {
            name.into()
        };
        json!({ "id": player.id.0, "name": name, "title": title, "language": language.tag(), "isGuest": index >= MEMBERS.len() })
    };
    json!({
        "run": room.run.to_string(),
        "version": room.version,
        "now": room.now().0,
        "people": Value::from_iter(room.people.iter().enumerate().map(person)),
        "messages": Value::from_iter(changed.map(|(&id, it)| message(id, it, reader))),
    })
}

fn message(id: u64, message: &Message, reader: &Person) -> Value {
    let Some(screen) = &message.screen else { return json!({ "id": id, "isDeleted": true }) };
    let files = screen.files.iter().map(|it| json!({ "name": it.name, "altText": it.alt_text }));
    let typed = message
        .asker
        .as_ref()
        .and_then(|(by, line)| Some(json!({ "by": by.0, "line": line.as_ref()? })));
    json!({
        "id": id,
        "postedAt": message.posted_at.0,
        "typed": typed,
        "text": screen.text,
        "rows": Value::from_iter(screen.rows().map(|row| Value::from_iter(row.iter().map(button)))),
        "files": Value::from_iter(files),
        "isPrivate": message.is_private,
        "pingsReader": screen.ping == Some(reader.player.id),
    })
}

fn button(Button { press, label, style, enabled, .. }: &Button) -> Value {
    json!({ "id": press.id(), "label": label, "style": format!("{style:?}").to_lowercase(), "isEnabled": enabled })
}

/// All that stays the same in one language.
pub fn catalogue(language: Language) -> Value {
    let words = language.for_discord().with(&ASSETS);
    let commands = features::commands().map(|command| {
        let fields = command.typed_fields().iter().map(|it| field(words, it));
        json!({ "line": command.typed(), "about": (command.about)(words), "fields": Value::from_iter(fields) })
    });
    let starts = features::help().filter_map(|help| Some(button(&help.start?(words))));
    let languages = Language::all().map(|it| json!({ "tag": it.tag(), "name": it.name() }));
    json!({
        "commands": Value::from_iter(commands),
        "starts": Value::from_iter(starts),
        "languages": Value::from_iter(languages),
        "words": {
            "welcome": say!(words, "help-title"),
            "about": say!(words, "page-about"),
            "hosting": say!(words, "page-hosting"),
            "addGuests": say!(words, "page-add-guests"),
            "skipDay": say!(words, "page-skip-day"),
            "member": say!(words, "page-member"),
            "name": say!(words, "page-name"),
            "language": say!(words, "page-language"),
            "private": say!(words, "page-private"),
            "commands": say!(words, "page-commands"),
            "send": say!(words, "page-send"),
            "stopped": say!(words, "page-stopped"),
        },
    })
}

fn field(words: Words, Field { name, about, takes }: &Field) -> Value {
    /// A longer range is easier to type than to pick from.
    const MOST_LISTED: u64 = 24;

    let bare = |value: String| (String::new(), value);
    let choices = match takes {
        Takes::Choice(all) | Takes::RequiredChoice(all) => all(words),
        Takes::Role => vec![bare(typed::ROLE.into())],
        Takes::YesOrNo => vec![bare("true".into()), bare("false".into())],
        Takes::Number(range) if *range.end() <= MOST_LISTED => {
            range.clone().map(|it| bare(it.to_string())).collect()
        }
        _ => Vec::new(),
    };
    let choices =
        choices.into_iter().map(|(about, value)| json!({ "about": about, "value": value }));
    let takes_person = matches!(takes, Takes::Person { .. });
    json!({ "name": name, "about": about(words), "choices": Value::from_iter(choices), "takesPerson": takes_person })
}
