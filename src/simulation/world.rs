//! The channels, what is wrong at the moment, and what has happened.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::chance::ENTROPY;
use super::chat::Process;
use super::promises;
use crate::bot::Bot;
use crate::bot::host::Host;
use crate::bot::host::tests::solver;
use crate::kit::view::{Pressable, Screen};
use crate::kit::{Channel, Moment, Place, PlayerId};
use crate::store::{Location, Store};

pub const SHARDS: usize = 2;
/// The end of what has not ended.
pub const NEVER: Moment = Moment(u64::MAX);

pub struct World {
    pub began: Instant,
    began_at: Moment,
    location: Location,
    /// The simulation's own way into the database.
    pub store: Store,
    state: Mutex<State>,
}

#[derive(Default)]
pub struct State {
    pub bots: Vec<Arc<Bot<Process>>>,
    pub messages: BTreeMap<u64, Message>,
    /// Each form that a public message has had since the last check, and when.
    pub history: Vec<(Message, Range<Moment>)>,
    /// When a channel's board was deleted by a member.
    pub deletions: Vec<Channel>,
    pub nonces: BTreeMap<String, (u64, Moment)>,
    /// Each post that has pinged a role.
    pub pings: Vec<(Channel, Moment)>,
    pub troubles: Vec<(Trouble, Range<Moment>)>,
    /// Whether single calls go wrong.
    pub is_stormy: bool,
    pub kills: u64,
    ids: u64,
    shown: DefaultHasher,
}

#[derive(Clone, Debug)]
pub struct Message {
    pub id: u64,
    pub channel: Channel,
    pub only_for: Option<PlayerId>,
    pub screen: Screen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    ShardDown(usize),
    /// Nothing comes over it, and the bot is not told.
    ShardSilent(usize),
    /// No call gets through, and the bot is told for how long.
    Blocked,
    /// Every call is answered with a server's error.
    Outage,
    Frozen,
    NoProcess,
}

pub fn shard_of(server: Option<Place>) -> usize {
    server.map_or(0, |it| it.0 as usize % SHARDS)
}

impl World {
    pub async fn open(began_at: Moment) -> Arc<Self> {
        let location = Location::memory();
        let store = Store::open(&location).await.unwrap();
        promises::watch(&store).await;
        let world = Arc::new(Self {
            began: Instant::now(),
            began_at,
            location,
            store,
            state: Mutex::default(),
        });
        world.start_process().await;
        world
    }

    pub fn now(&self) -> Moment {
        self.began_at.plus(self.began.elapsed())
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub async fn start_process(self: &Arc<Self>) {
        let (store, stopping) =
            (Store::open(&self.location).await.unwrap(), CancellationToken::new());
        let mut host = Host::new(store.clone(), solver().clone());
        host.entropy = ENTROPY;
        let process = Process::new(self, store, stopping.clone());
        let bot = Arc::new(Bot::new(process.into(), host.into(), stopping.clone()));
        let reconciler = bot.reconciler.clone();
        tokio::spawn(async move {
            stopping.run_until_cancelled(reconciler.look_for_the_unasked()).await
        });
        self.state().bots.push(bot);
        self.end(Trouble::NoProcess);
    }

    pub fn set_cut_off(&self, is_cut_off: bool) {
        for trouble in (0..SHARDS).map(Trouble::ShardDown).chain([Trouble::Outage]) {
            self.end(trouble);
            if is_cut_off {
                self.begin(trouble, NEVER);
            }
        }
    }

    pub fn begin(&self, trouble: Trouble, until: Moment) {
        self.state().troubles.push((trouble, self.now()..until));
    }

    pub fn end(&self, trouble: Trouble) {
        for (_, time) in self.state().troubles.iter_mut().filter(|it| it.0 == trouble) {
            time.end = time.end.min(self.now());
        }
    }

    /// When it ends, or last ended.
    pub fn end_of(&self, trouble: Trouble) -> Option<Moment> {
        self.state().troubles.iter().filter(|it| it.0 == trouble).map(|it| it.1.end).max()
    }

    pub fn has(&self, trouble: Trouble) -> bool {
        self.end_of(trouble) > Some(self.now())
    }

    pub fn post(&self, channel: Channel, only_for: Option<PlayerId>, screen: &Screen) -> u64 {
        let id = self.state().next_id(self.now());
        self.put(id, Some(Message { id, channel, only_for, screen: screen.clone() }));
        id
    }

    /// `false` if the message is gone. With no screen, it is deleted.
    pub fn change(&self, id: u64, change: impl FnOnce(&Message) -> Option<Screen>) -> bool {
        let Some(old) = self.state().messages.get(&id).cloned() else { return false };
        self.put(id, change(&old).map(|screen| Message { screen, ..old }));
        true
    }

    fn put(&self, id: u64, message: Option<Message>) {
        let (mut state, now) = (self.state(), self.now());
        if let Some((_, time)) = state.history.iter_mut().rfind(|it| it.0.id == id) {
            time.end = now;
        }
        let Some(message) = message else { return drop(state.messages.remove(&id)) };
        assert!(
            !message.screen.private || message.only_for.is_some(),
            "shown in public: {message:?}"
        );
        (id, now.0, &message.screen.text).hash(&mut state.shown);
        if message.only_for.is_none() {
            state.history.push((message.clone(), now..NEVER));
        }
        state.messages.insert(id, message);
    }
}

impl State {
    /// Larger for a later one.
    pub fn next_id(&mut self, now: Moment) -> u64 {
        self.ids = (self.ids + 1).max(now.0 << 16);
        self.ids
    }

    /// What a channel has shown today, and what went wrong meanwhile, for a failure's message.
    pub fn story(&self, channel: Channel) -> String {
        let shown =
            self.history.iter().filter(|it| it.0.channel == channel).map(|(message, time)| {
                let button = message
                    .screen
                    .buttons
                    .first()
                    .map(|it| format!("{} ({})", it.press.id(), it.label));
                let paused = if message.screen.text.contains("Paused") { ", paused" } else { "" };
                (
                    time.clone(),
                    format!(
                        "message {:05}: {}{paused}",
                        message.id % 99_991,
                        button.unwrap_or_default()
                    ),
                )
            });
        let today = self.history.first().map(|it| it.1.start);
        let troubles = self.troubles.iter().filter(|it| Some(it.1.end) > today);
        let mut all =
            Vec::from_iter(shown.chain(troubles.map(|it| (it.1.clone(), format!("{:?}", it.0)))));
        all.sort_by_key(|it| it.0.start);
        all.dedup_by(|next, earlier| next.1 == earlier.1);
        all.into_iter()
            .map(|(time, what)| format!("\n{} to {}: {what}", time.start.0, time.end.0))
            .collect()
    }

    pub fn digest(&self) -> u64 {
        self.shown.finish()
    }
}
