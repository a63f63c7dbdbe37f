//! The channel's people, its messages and its clock.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use crate::features::Press;
use crate::kit::view::{Language, Screen, Tidy};
use crate::kit::{Moment, Name, Player, PlayerId};

/// Those whom a visitor can be. The first is the manager.
pub const MEMBERS: [&str; 3] = ["Ada", "Ben", "Cleo"];
pub const MANAGER: PlayerId = PlayerId(1);

pub struct Room {
    /// Tells a tab that was left open that this is another run of the program.
    pub run: u64,
    /// It grows with every change, and serves as the id of whatever is new.
    pub version: u64,
    /// The members, and then any guests.
    pub people: Vec<Person>,
    pub messages: BTreeMap<u64, Message>,
    pub days_skipped: u32,
}

#[derive(Clone)]
pub struct Person {
    pub player: Player,
    pub language: Language,
}

#[derive(Clone)]
pub struct Message {
    /// The version at which it last changed.
    pub version: u64,
    pub posted_at: Moment,
    /// Whose request it answers, and what they typed if this is the first answer.
    pub asker: Option<(PlayerId, Option<String>)>,
    /// `None` once it is deleted.
    pub screen: Option<Screen>,
    pub is_private: bool,
}

impl Message {
    pub fn is_for(&self, reader: PlayerId) -> bool {
        !self.is_private || self.asker.as_ref().is_some_and(|(asker, _)| *asker == reader)
    }
}

impl Room {
    pub fn new(run: u64) -> Self {
        let mut room = Self {
            run,
            version: 1,
            people: Vec::new(),
            messages: BTreeMap::new(),
            days_skipped: 0,
        };
        for name in MEMBERS {
            room.admit(name, Language::ENGLISH);
        }
        room
    }

    pub fn now(&self) -> Moment {
        let real = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Moment(0).plus(real + Duration::from_hours(24) * self.days_skipped)
    }

    pub fn admit(&mut self, name: &str, language: Language) -> Person {
        let id = PlayerId(self.people.len() as u64 + 1);
        let person = Person { player: Player { id, name: Name::new(name) }, language };
        self.people.push(person.clone());
        person
    }

    pub fn person(&self, id: PlayerId) -> Option<&Person> {
        self.people.iter().find(|it| it.player.id == id)
    }

    pub fn has_guests(&self) -> bool {
        self.people.len() > MEMBERS.len()
    }

    pub fn post(&mut self, asker: Option<(PlayerId, Option<String>)>, screen: &Screen) -> u64 {
        let (version, posted_at, is_private) = (self.version, self.now(), screen.private);
        self.messages.insert(
            version,
            Message { version, posted_at, asker, screen: Some(screen.clone()), is_private },
        );
        version
    }

    /// `false` if it is gone. Who sees it stays as it was.
    pub fn change(&mut self, id: u64, change: impl FnOnce(Screen) -> Option<Screen>) -> bool {
        let Some(message) = self.messages.get_mut(&id) else { return false };
        let Some(old) = message.screen.take() else { return false };
        (message.screen, message.version) = (change(old), self.version);
        true
    }

    pub fn tidy(&mut self, id: u64, tidy: &Tidy) -> bool {
        self.change(id, |old| tidy.applied_to(old))
    }

    /// Newest first.
    pub fn screens_for(&self, reader: PlayerId) -> impl Iterator<Item = (u64, &Screen)> {
        let visible = self.messages.iter().rev().filter(move |(_, it)| it.is_for(reader));
        visible.filter_map(|(&id, it)| Some((id, it.screen.as_ref()?)))
    }

    pub fn latest_with(&self, reader: PlayerId, press: Press) -> Option<u64> {
        let has_it = |screen: &Screen| screen.buttons.iter().any(|it| it.press == press);
        self.screens_for(reader).find(|(_, screen)| has_it(screen)).map(|(id, _)| id)
    }
}
