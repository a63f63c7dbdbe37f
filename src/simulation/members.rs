//! A server's members, who know only the list of commands and the buttons that they see.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use super::chance::{any_of, below, between, one_in, seconds};
use super::chat::{ASSETS, Responder, SLOWEST_CALL, Token};
use super::promises::has_button;
use super::world::{Message, Trouble, World, shard_of};
use crate::bot::Incoming;
use crate::bot::host::tests::person;
use crate::features::{self, Ask, Press};
use crate::kit::command::{Command, Takes};
use crate::kit::view::{Audience, Language, Pressable};
use crate::kit::{
    Authority, Channel, ChatKind, GameId, Place, PlayerId, Request, RequestId, typed,
};
use crate::store::sql;

const MEMBERS: u64 = 4;
/// The one member who sometimes deletes their data.
const FORGETFUL: u64 = 0;
/// They are no member of the crowd, and only answer the daily five, whenever all is well.
const FAITHFUL: u64 = MEMBERS;

pub struct Server {
    world: Arc<World>,
    pub place: Place,
    /// Where the parties are, and the daily post. The other games are in the next channel.
    pub channel: Channel,
    /// Its members have this id and the next few.
    pub first_member: u64,
    /// All that was asked since the last check.
    pub asked: Mutex<Vec<(Request, Arc<Token>)>>,
    /// What someone was told twice between the same two dice.
    pub peeks: Mutex<Vec<(String, String)>>,
    pub days_played: Mutex<u64>,
    /// Of Three Dice, at the last check.
    pub rounds_stored: Mutex<u64>,
}

fn command(line: &str) -> Ask {
    typed::ask(line, &[]).expect(line)
}

/// A party's board, with a button that says that it goes on.
pub fn is_live_board(message: &Message) -> bool {
    message
        .screen
        .buttons
        .iter()
        .any(|it| ["party:hold", "party:join"].iter().any(|id| it.press.id().starts_with(id)))
}

impl Server {
    pub fn new(world: Arc<World>, number: u64) -> Self {
        let (place, (asked, peeks, days_played, rounds_stored)) =
            (Place(100 + number), Default::default());
        Self {
            world,
            place,
            channel: Channel(place.0 * 10),
            first_member: place.0 * 10,
            asked,
            peeks,
            days_played,
            rounds_stored,
        }
    }

    pub fn member(&self, number: u64) -> PlayerId {
        PlayerId(self.first_member + number)
    }

    pub fn faithful(&self) -> PlayerId {
        self.member(FAITHFUL)
    }

    pub fn may_be_forgotten(&self, player: PlayerId) -> bool {
        player == self.member(FORGETFUL)
    }

    pub async fn manage(&self, line: &str) {
        self.send(FAITHFUL, self.channel, command(line), None);
        sleep(Duration::from_secs(5)).await;
    }

    /// The newest button here whose id begins so.
    pub async fn press(&self, id: &str) {
        let (message, press) = self.newest_button(self.channel, FAITHFUL, id).expect(id);
        self.send(FAITHFUL, self.channel, press.ask(), Some((message, press)));
        sleep(Duration::from_secs(5)).await;
    }

    pub async fn turn_on_the_daily_post(self: Arc<Self>) {
        self.manage("/pigadmin settings daily_post:here").await;
    }

    pub async fn play_for(self: Arc<Self>, length: Duration) {
        let (ends, likes_parties) = (Instant::now() + length, one_in(2));
        while Instant::now() < ends {
            sleep(between(
                Duration::from_millis(100),
                Duration::from_secs(if likes_parties { 5 } else { 30 }),
            ))
            .await;
            let (member, games) = (below(MEMBERS), Channel(self.channel.0 + 1));
            match below(if likes_parties { 40 } else { 5 }) {
                0 => self.send(member, games, self.any_command(member), None),
                1 => self.send(member, games, command("/dice round"), None),
                2..5 => self.press_any(member, games),
                5 => self.send(member, self.channel, command("/pig party seconds:3"), None),
                6 if one_in(8) => self.send(member, self.channel, command("/pigadmin stop"), None),
                7 | 8 => self.peek_around_a_hold(member).await,
                _ => self.press_any(member, self.channel),
            }
        }
    }

    /// Looks at their score and at the board afresh, before and after someone else holds.
    async fn peek_around_a_hold(&self, member: u64) {
        let Some(party) = self.party().await else { return };
        let press = |member, id| {
            let (message, press) =
                self.newest_button(self.channel, member, &format!("{id}:{party}"))?;
            // While the line is down, it is not sent.
            let sent_before = self.asked.lock().len();
            self.send(member, self.channel, press.ask(), Some((message, press)));
            Some(self.asked.lock().get(sent_before)?.1.clone())
        };
        let query = "SELECT id || revision || COALESCE(holds, '') FROM parties
                     LEFT JOIN party_guests ON party = id AND player = $2 WHERE channel = $1 AND phase = 'rolling'";
        let die_and_own_holds =
            || self.world.store.value::<String>(sql!(query, self.channel, self.member(member)));
        let began = die_and_own_holds().await.unwrap();
        let first = press(member, "party:score");
        sleep(SLOWEST_CALL).await;
        press((member + 1) % MEMBERS, "party:hold");
        sleep(SLOWEST_CALL).await;
        let second = press(member, "party:score");
        self.send(member, self.channel, command("/pig party"), None);
        sleep(SLOWEST_CALL * 2).await;
        let told = |token: Option<Arc<Token>>| {
            Some(token?.answers.lock().iter().find(|it| it.text.starts_with("You "))?.text.clone())
        };
        let (first, second) = (told(first), told(second));
        if began.is_some() && began == die_and_own_holds().await.unwrap() {
            self.peeks.lock().extend(first.zip(second));
        }
    }

    /// In the calm, people do what the manual tells them to, and no more.
    pub async fn settle(self: Arc<Self>) {
        sleep(Duration::from_secs(20)).await;
        if let Some(party) = self.party().await {
            let again = self.newest_button(self.channel, 1, "party:again");
            let is_its_board = |it: &Message| {
                it.screen.buttons.iter().any(|it| it.press.id().contains(&party.to_string()))
            };
            let is_unseen = !self.world.state().messages.values().any(is_its_board);
            match again
                .filter(|_| is_unseen && !self.world.state().deletions.contains(&self.channel))
            {
                Some((id, press)) => self.send(1, self.channel, press.ask(), Some((id, press))),
                None if is_unseen => self.send(1, self.channel, command("/pig party"), None),
                None => {}
            }
        }
        self.press_every_board().await;
        // With nobody holding, a party ends by itself.
        for _ in 0..60 {
            if self.party().await.is_some() {
                sleep(Duration::from_secs(10)).await;
            }
        }
        sleep(Duration::from_secs(20)).await;
        self.press_every_board().await;
        self.answer_the_daily_five().await;
        if self.world.state().deletions.contains(&self.channel) {
            self.clone().turn_on_the_daily_post().await;
        }
        sleep(Duration::from_secs(130)).await;
    }

    async fn party(&self) -> Option<GameId> {
        features::party::store::in_channel(&self.world.store, self.channel).await.unwrap()
    }

    async fn press_every_board(&self) {
        let boards = Vec::from_iter(
            self.world
                .state()
                .messages
                .values()
                .filter(|it| it.channel == self.channel && is_live_board(it))
                .map(|it| it.id),
        );
        for id in boards {
            // The last button is Rules or My score.
            let press = self
                .world
                .state()
                .messages
                .get(&id)
                .filter(|it| is_live_board(it))
                .and_then(|it| Some(it.screen.buttons.last()?.press));
            if let Some(press) = press {
                self.send(1, self.channel, press.ask(), Some((id, press)));
                sleep(seconds(12, 14)).await;
            }
        }
    }

    /// Gives what they were shown first, which is their card if they have played that date.
    pub async fn answer_the_daily_five(&self) -> String {
        let answer = async |ask, pressed| {
            self.send(FAITHFUL, self.channel, ask, pressed);
            sleep(Duration::from_secs(1)).await;
            let is_own = |it: &&Message| it.only_for == Some(self.faithful());
            self.world.state().messages.values().rfind(is_own).unwrap().clone()
        };
        let mut page = answer(command("/pig daily"), None).await;
        let first = page.screen.text.clone();
        *self.days_played.lock() += u64::from(has_button(&page, "daily:roll"));
        while has_button(&page, "daily:roll") || has_button(&page, "daily:next") {
            let press = page.screen.buttons[0].press;
            page = answer(press.ask(), Some((page.id, press))).await;
        }
        first
    }

    fn buttons(&self, channel: Channel, member: u64, messages: usize) -> Vec<(u64, Press)> {
        let (state, member) = (self.world.state(), self.member(member));
        let seen = state
            .messages
            .values()
            .rev()
            .filter(|it| it.channel == channel && it.only_for.is_none_or(|it| it == member));
        let latest = seen.filter(|it| !it.screen.buttons.is_empty()).take(messages);
        latest
            .flat_map(|message| {
                message
                    .screen
                    .buttons
                    .iter()
                    .filter(|it| it.enabled)
                    .map(|it| (message.id, it.press))
            })
            .collect()
    }

    fn newest_button(&self, channel: Channel, member: u64, id: &str) -> Option<(u64, Press)> {
        self.buttons(channel, member, usize::MAX)
            .into_iter()
            .find(|(_, it)| it.id().starts_with(id))
    }

    fn press_any(&self, member: u64, channel: Channel) {
        if let Some((id, press)) =
            any_of(self.buttons(channel, member, if one_in(5) { 4 } else { 1 }))
            && (!press.id().starts_with("party:cancel") || one_in(6))
        {
            self.send(
                member,
                channel,
                Press::with_id(&press.id()).unwrap().ask(),
                Some((id, press)),
            );
        }
    }

    fn any_command(&self, member: u64) -> Ask {
        let is_fit = |it: &&Command| {
            !["party", "night"].contains(&it.name) && (it.name != "forget" || member == FORGETFUL)
        };
        let command = any_of(features::commands().filter(is_fit)).unwrap();
        let someone = [person(self.member(below(MEMBERS)).0)];
        let options = command.typed_fields().iter().filter_map(|field| {
            let value = match &field.takes {
                Takes::Person { is_required: true } => someone[0].name.as_str().into(),
                _ if one_in(2) || field.name.starts_with("daily_") => return None,
                Takes::Person { .. } => someone[0].name.as_str().into(),
                Takes::Role => typed::ROLE.into(),
                Takes::Choice(all) | Takes::RequiredChoice(all) => {
                    any_of(all(Language::ENGLISH.for_discord()))?.1
                }
                Takes::Number(range) => any_of(range.clone())?.to_string(),
                Takes::Text { .. } | Takes::YesOrNo => "true".into(),
            };
            Some(format!(" {}:{value}", field.name))
        });
        typed::ask(&(command.typed() + &String::from_iter(options)), &someone).unwrap()
    }

    fn send(&self, member: u64, channel: Channel, ask: Ask, pressed: Option<(u64, Press)>) {
        let (world, shard) = (&self.world, shard_of(Some(self.place)));
        if [Trouble::ShardDown(shard), Trouble::ShardSilent(shard), Trouble::Blocked]
            .iter()
            .any(|&it| world.has(it))
        {
            return;
        }
        let (at, player) = (world.now(), person(self.member(member).0));
        let id = RequestId(world.state().next_id(at));
        let pressed_private = pressed.map(|(id, _)| world.state().messages[&id].only_for.is_some());
        let (pressed, press) = pressed.unzip();
        let to = Audience {
            asker: player.clone(),
            channel,
            pressed: press,
            pressed_private,
            asked_private: ask.manner().is_private(),
            may_attach: false,
            assets: &ASSETS,
            ..features::tests::screens::audience()
        };
        let token = Arc::new(Token {
            channel,
            asker: player.id,
            made: Instant::now(),
            pressed,
            original: OnceLock::new(),
            answers: Mutex::default(),
        });
        let request = Request {
            place: self.place,
            channel,
            chat: ChatKind::Server,
            authority: Authority::Manager,
            by_button: pressed.is_some(),
            ..Request::in_private(id, at, player, ask)
        };
        let is_stormy = world.state().is_stormy;
        for bot in world.state().bots.clone() {
            let (request, responder) = (
                Ok((request.clone(), to.clone())),
                Responder::new(bot.chat.clone(), token.clone()),
            );
            let incoming = Incoming {
                id,
                language: Language::ENGLISH,
                request,
                pressed,
                may_be_late: is_stormy && one_in(30),
                responder,
            };
            bot.spawn(incoming, |outcome| assert_ne!(outcome, "panicked"));
        }
        self.asked.lock().push((request, token));
    }
}
