//! One process's view of the world, as a `Chat` whose calls fail, hang, or land unanswered.

use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::OnceCell;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::chance::{below, between, one_in};
use super::world::{SHARDS, Trouble, World, shard_of};
use crate::bot::{self, Chat, Line, Placeholder};
use crate::kit::timed::{Fate, NotShown, Obstacle};
use crate::kit::view::live::Address;
use crate::kit::view::{Assets, Reply, Screen, Tidied, Tidy};
use crate::kit::{Channel, Moment, Place, PlayerId};
use crate::store::Store;

pub static ASSETS: Assets = Assets::none();
pub const SLOWEST_CALL: Duration = Duration::from_millis(250);
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const TOKEN_LASTS: Duration = Duration::from_mins(15);
const NONCE_LASTS: Duration = Duration::from_mins(3);
const REFUSED: NotShown = NotShown::Refused(Obstacle::Other);

pub struct Process {
    world: Weak<World>,
    store: Store,
    killed: CancellationToken,
    started: Instant,
    /// The end of the latest block that a call has run into.
    blocked_until: Mutex<Option<Moment>>,
    heard_at: Mutex<[Instant; SHARDS]>,
}

/// One command or press, which every process is sent.
pub struct Token {
    pub channel: Channel,
    pub asker: PlayerId,
    pub made: Instant,
    pub pressed: Option<u64>,
    /// The message of its first answer.
    pub original: OnceLock<u64>,
    /// All that it was answered with.
    pub answers: Mutex<Vec<Screen>>,
}

pub struct Responder {
    process: Arc<Process>,
    token: Arc<Token>,
    placeholder: Placeholder,
    deferral: OnceCell<Result<(), NotShown>>,
    followed_up: OnceLock<u64>,
}

impl Process {
    pub fn new(world: &Arc<World>, store: Store, killed: CancellationToken) -> Self {
        let (world, started) = (Arc::downgrade(world), Instant::now());
        Self {
            world,
            store,
            killed,
            started,
            blocked_until: None.into(),
            heard_at: [started; SHARDS].into(),
        }
    }

    /// From now on nothing that it does has any effect.
    pub async fn kill(&self) {
        let world = self.world();
        self.killed.cancel();
        self.store.close().await;
        world.state().kills += 1;
        world.state().bots.retain(|it| !it.chat.killed.is_cancelled());
        if world.state().bots.is_empty() {
            world.begin(Trouble::NoProcess, super::world::NEVER);
        }
    }

    fn world(&self) -> Arc<World> {
        self.world.upgrade().expect("the world outlasts its processes")
    }

    /// `is_crucial` is for a call whose loss would be felt, so that it is lost more often.
    async fn call<T>(
        &self,
        is_crucial: bool,
        effect: impl FnOnce(&World) -> Result<T, NotShown>,
    ) -> Result<T, NotShown> {
        sleep(between(Duration::from_millis(20), SLOWEST_CALL)).await;
        let world = self.world();
        let is_stormy = world.state().is_stormy;
        if is_stormy && !self.killed.is_cancelled() && one_in(if is_crucial { 12 } else { 1_500 }) {
            self.kill().await;
        }
        if self.killed.is_cancelled() {
            return Err(NotShown::NotYet(Duration::ZERO));
        }
        if let Some(end) = world.end_of(Trouble::Blocked).filter(|&end| end > world.now()) {
            *self.blocked_until.lock() = Some(end);
            return Err(NotShown::NotYet(end.since(world.now())));
        }
        match below(if is_crucial { 20 } else { 120 }) {
            _ if world.has(Trouble::Outage) => Err(NotShown::Unknown),
            _ if !is_stormy => effect(&world),
            0 => Err(NotShown::NotYet(Duration::from_secs(below(4)))),
            1 => Err(NotShown::Unknown),
            2 => effect(&world).and(Err(NotShown::Unknown)),
            3 => {
                let _ = one_in(2).then(|| effect(&world));
                sleep(Duration::from_secs(6)).await;
                Err(NotShown::Unknown)
            }
            _ => effect(&world),
        }
    }

    fn instant_of(&self, moment: Moment) -> Instant {
        Instant::now() - self.now().since(moment)
    }
}

/// A party's invitation or result.
fn is_crucial(screen: &Screen) -> bool {
    use crate::kit::view::Pressable;
    let mut ids = screen.buttons.iter().map(|it| it.press.id());
    ids.any(|id| id.starts_with("party:again") || id.starts_with("party:join"))
}

impl Token {
    fn reach(&self, id: Option<u64>) -> Result<u64, NotShown> {
        let original =
            self.original.get().filter(|_| self.made.elapsed() < TOKEN_LASTS).ok_or(REFUSED)?;
        Ok(id.unwrap_or(*original))
    }

    fn post(&self, world: &World, screen: &Screen) -> u64 {
        self.answers.lock().push(screen.clone());
        world.post(self.channel, screen.private.then_some(self.asker), screen)
    }

    /// Gives the first answer, which makes or names the original.
    fn answer(&self, original: impl FnOnce() -> Option<u64>) -> Result<(), NotShown> {
        match self.original.get() {
            Some(_) => Err(NotShown::AnsweredByAnother),
            None if self.made.elapsed() > ANSWER_WITHIN => Err(REFUSED),
            None => original().and_then(|id| self.original.set(id).ok()).ok_or(REFUSED),
        }
    }
}

fn edit(world: &World, id: u64, screen: &Screen) -> Fate {
    world.change(id, |_| Some(screen.clone())).then_some(Some(id)).ok_or(NotShown::MessageGone)
}

fn tidy(world: &World, id: u64, tidy: &Tidy) -> bool {
    world.change(id, |old| tidy.applied_to(old.screen.clone()))
}

impl Chat for Process {
    /// With no id, it is the token's original.
    type Message = (Arc<Token>, Option<u64>);
    type Responder = Responder;

    fn now(&self) -> Moment {
        self.world().now()
    }

    fn assets(&self) -> &'static Assets {
        &ASSETS
    }

    fn line(&self, server: Option<Place>) -> Line {
        let shard = shard_of(server);
        let back_at =
            self.world().end_of(Trouble::ShardDown(shard)).max(*self.blocked_until.lock());
        let up_since = match back_at {
            Some(at) if at > self.now() => None,
            _ => Some(back_at.map_or(self.started, |at| self.started.max(self.instant_of(at)))),
        };
        Line { up_since, heard_at: self.heard_at.lock()[shard] }
    }

    fn probe_line(&self, server: Option<Place>) {
        if !self.world().has(Trouble::ShardSilent(shard_of(server))) {
            self.heard_at.lock()[shard_of(server)] = Instant::now();
        }
    }

    fn reachable_since(&self) -> Option<Instant> {
        (0..SHARDS).filter_map(|shard| self.line(Some(Place(shard as u64))).up_since).min()
    }

    async fn edit(&self, (token, id): &Self::Message, screen: &Screen) -> Fate {
        let write = |world: &World| {
            let id = token.reach(*id)?;
            edit(world, id, screen)?;
            world.state().messages[&id].only_for.map_or(Ok(Some(id)), |_| Err(REFUSED))
        };
        self.call(false, write).await
    }

    async fn finds(&self, (token, id): &Self::Message) -> bool {
        let read = |world: &World| Ok(world.state().messages.contains_key(&token.reach(*id)?));
        self.call(false, read).await == Ok(true)
    }

    async fn post_beside(
        &self,
        (token, _): &Self::Message,
        screen: &Screen,
    ) -> Result<(Self::Message, u64), NotShown> {
        let id = self
            .call(is_crucial(screen), |world| token.reach(None).map(|_| token.post(world, screen)))
            .await?;
        Ok(((token.clone(), Some(id)), id))
    }

    async fn tidy(&self, (token, id): &Self::Message, how: &Tidy) -> bool {
        self.call(false, |world| token.reach(*id).map(|id| tidy(world, id, how))).await != Ok(false)
    }

    async fn write_unasked(&self, to: &Address, screen: &Screen) -> Fate {
        let write = |world: &World| match to {
            Address::Message { id, .. } => edit(world, *id, screen),
            Address::NewPost { channel, nonce, ping } => {
                let earlier = world.state().nonces.get(nonce).copied();
                let earlier = earlier.filter(|(_, at)| world.now().since(*at) < NONCE_LASTS);
                if earlier.is_none() && ping.is_some() {
                    world.state().pings.push((*channel, world.now()));
                }
                let made =
                    earlier.unwrap_or_else(|| (world.post(*channel, None, screen), world.now()));
                world.state().nonces.insert(nonce.clone(), made);
                Ok(Some(made.0))
            }
        };
        self.call(matches!(to, Address::NewPost { .. }), write).await
    }

    async fn make_aside(&self, make: impl FnOnce() -> Reply + Send + 'static) -> Option<Reply> {
        Some(make())
    }
}

impl Responder {
    pub fn new(process: Arc<Process>, token: Arc<Token>) -> Self {
        let (deferral, followed_up) = Default::default();
        Self { process, token, placeholder: Placeholder::Private, deferral, followed_up }
    }
}

impl bot::Responder for Responder {
    type Message = <Process as Chat>::Message;

    fn received(&self) -> Instant {
        self.token.made
    }

    fn set_placeholder(&mut self, placeholder: Placeholder) {
        self.placeholder = placeholder;
    }

    async fn defer(&self) -> Result<(), NotShown> {
        let (token, private) = (&self.token, self.placeholder == Placeholder::Private);
        let original = |world: &World| match self.placeholder {
            Placeholder::None => token.pressed,
            _ => Some(world.post(
                token.channel,
                private.then_some(token.asker),
                &Screen::public("…".into()),
            )),
        };
        *self
            .deferral
            .get_or_init(|| self.process.call(false, |world| token.answer(|| original(world))))
            .await
    }

    fn has_deferred(&self) -> bool {
        self.deferral.initialized()
    }

    async fn deliver(&self, reply: Reply, _: &CancellationToken) -> Result<(), NotShown> {
        let Self { process, token, .. } = self;
        if self.has_deferred() || (reply.edit.is_none() && reply.posts.is_empty()) {
            self.defer()
                .await
                .or_else(|why| if why == NotShown::Unknown { Ok(()) } else { Err(why) })?;
        }
        let mut is_answered = self.has_deferred();
        if let Some(screen) = &reply.edit {
            let update = |world: &World| {
                if !is_answered {
                    token.answer(|| token.pressed)?;
                }
                edit(world, token.reach(None)?, screen)
            };
            process.call(false, update).await?;
            is_answered = true;
        }
        for screen in &reply.posts {
            let post = |world: &World| match is_answered {
                false => token.answer(|| Some(token.post(world, screen))),
                true => token.reach(None).map(|_| {
                    let id = token.post(world, screen);
                    if !screen.private {
                        let _ = self.followed_up.set(id);
                    }
                }),
            };
            process.call(is_crucial(screen), post).await?;
            is_answered = true;
        }
        if let Some((how, id)) =
            reply.tidy.zip(token.pressed).filter(|_| !matches!(reply.tidied, Tidied::Other(_)))
        {
            let _ = process
                .call(false, |world| Ok::<_, NotShown>(id).map(|id| tidy(world, id, &how)))
                .await;
        }
        Ok(())
    }

    fn message(&self) -> Self::Message {
        (self.token.clone(), self.followed_up.get().copied())
    }
}
