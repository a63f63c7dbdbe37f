//! What must hold, however much went wrong.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::chat::SLOWEST_CALL;
use super::members::{Server, is_live_board};
use super::party_rules;
use super::world::{Message, Trouble, World, shard_of};
use crate::features::daily::Day;
use crate::features::{Ask, party, three_dice};
use crate::kit::view::Pressable;
use crate::kit::{Channel, Moment, Place};
use crate::store::{Row, Statement, Store, sql};

/// How many of each thing were checked.
pub type Counts = BTreeMap<&'static str, u64>;

/// Has the database note each die that players could have held before, and lets its disk be full.
pub async fn watch(store: &Store) {
    let mut script = vec![
        "CREATE TABLE disk AS SELECT 0 AS is_full".to_owned(),
        "CREATE TABLE dice (party, place, channel, seconds, round, stake, at)".into(),
        "CREATE TRIGGER rolled AFTER UPDATE OF rolls ON parties WHEN old.phase = 'rolling' AND new.rolls <> old.rolls
         BEGIN INSERT INTO dice VALUES (old.id, old.place, old.channel, old.seconds,
             LENGTH(old.rolls) - LENGTH(REPLACE(old.rolls, ' ', '')) + 1, old.stake, new.moved_at); END".into(),
    ];
    let writes = ["INSERT ON handled", "UPDATE ON parties", "UPDATE ON daily_posts"];
    script.extend((0..).zip(writes).map(|(number, write)| {
        format!("CREATE TRIGGER full_{number} BEFORE {write} WHEN (SELECT is_full FROM disk) BEGIN SELECT RAISE(ABORT, 'full'); END")
    }));
    for sql in script {
        store.rows(Statement::new(sql)).await.unwrap();
    }
}

pub async fn check(world: &World, servers: &[Arc<Server>], counts: &mut Counts) {
    let mut add = |what, count: usize| *counts.entry(what).or_default() += count as u64;
    add("dice", dice_could_be_answered(world).await);
    for server in servers {
        add("results", results_are_shown_and_no_board_is_left(world, server).await);
        add("secrets", party_rules::holds_are_secret(world, server));
        add("absences", party_rules::the_absent_were_asked(world, server).await);
        add("posts", todays_post_is_there(world, server).await);
        add("nights", a_role_was_pinged_at_most_once(world, server));
        add("holds", confirmed_holds_are_stored(world, server).await);
        add("moves", shown_rounds_are_stored_once(world, server).await);
        let streak = sql!("SELECT streak FROM daily_progress WHERE player = $1", server.faithful());
        let streak = world.store.value(streak).await.unwrap();
        assert_eq!(streak, Some(*server.days_played.lock()), "a streak has ended");
        add("requests", std::mem::take(&mut *server.asked.lock()).len());
    }
    // Each day begins with empty channels, or the run would slow down.
    let state = &mut *world.state();
    state.troubles.retain(|it| matches!(it.0, Trouble::ShardDown(_)));
    add("kills", std::mem::take(&mut state.kills) as usize);
    (state.messages, state.history, state.deletions, state.nonces, state.pings) =
        Default::default();
}

pub fn has_button(message: &Message, id: &str) -> bool {
    message.screen.buttons.iter().any(|it| it.enabled && it.press.id().starts_with(id))
}

fn number(row: &Row, column: &str) -> u64 {
    row.get(column).unwrap()
}

async fn dice_could_be_answered(world: &World) -> usize {
    let dice = world.store.rows(sql!("DELETE FROM dice RETURNING *")).await.unwrap();
    let (state, mut in_silence) = (world.state(), BTreeMap::<_, u64>::new());
    for die in &dice {
        let (party, at) = (die.get::<String>("party").unwrap(), Moment(number(die, "at")));
        let (shard, stake) = (shard_of(Some(Place(number(die, "place")))), number(die, "stake"));
        let hold = format!("party:hold:{party}:{}", number(die, "round"));
        let offers_it = |it: &Message| {
            has_button(it, &hold) && it.screen.buttons[0].label.contains(&format!("+{stake}"))
        };
        let boards = state
            .history
            .iter()
            .filter(|it| offers_it(&it.0))
            .map(|it| it.1.start..it.1.end.min(at));
        let stops_players = |it: Trouble| {
            [Trouble::ShardDown(shard), Trouble::Blocked, Trouble::Frozen, Trouble::NoProcess]
                .contains(&it)
        };
        let troubles = Vec::from_iter(
            state.troubles.iter().filter(|it| stops_players(it.0)).map(|it| it.1.clone()),
        );
        let longest = longest_stretch(&Vec::from_iter(boards), &troubles);
        let owed = Duration::from_secs(number(die, "seconds"));
        assert!(
            longest + SLOWEST_CALL >= owed,
            "{hold} at {stake} could be pressed for only {longest:?} before {at:?}:{}",
            state.story(Channel(number(die, "channel")))
        );

        let silences = state.troubles.iter().filter(|it| it.0 == Trouble::ShardSilent(shard));
        if let Some((_, silence)) = silences.into_iter().find(|it| it.1.contains(&at)) {
            let rolled = in_silence.entry((party, silence.start)).or_default();
            *rolled += 1;
            assert!(*rolled <= 2, "{hold} lost a third die to a silent line");
        }
    }
    dice.len()
}

/// Of time that lies within one of `open` at each moment, and within none of `closed`.
fn longest_stretch(open: &[Range<Moment>], closed: &[Range<Moment>]) -> Duration {
    let edges = BTreeSet::from_iter(open.iter().chain(closed).flat_map(|it| [it.start, it.end]));
    let (mut longest, mut since) = (Duration::ZERO, None);
    for edge in edges {
        longest = longest.max(since.map_or(Duration::ZERO, |since| edge.since(since)));
        let is_open =
            open.iter().any(|it| it.contains(&edge)) && !closed.iter().any(|it| it.contains(&edge));
        since = is_open.then(|| since.unwrap_or(edge));
    }
    longest
}

async fn results_are_shown_and_no_board_is_left(world: &World, server: &Server) -> usize {
    let today = world.now().minus(Duration::from_hours(2));
    let query = "SELECT id, ended_at, rolls FROM parties WHERE channel = $1 AND opened_at > $2";
    let parties = world.store.rows(sql!(query, server.channel, today)).await.unwrap();
    let state = world.state();
    let story = || state.story(server.channel);
    let left = state.messages.values().find(|it| it.channel == server.channel && is_live_board(it));
    assert!(left.is_none(), "a board is left:{}", story());
    for party in &parties {
        let id: String = party.get("id").unwrap();
        assert!(
            party.get::<Option<Moment>>("ended_at").unwrap().is_some(),
            "party {id} is stuck:{}",
            story()
        );
        let is_shown =
            state.messages.values().any(|it| has_button(it, &format!("fair:verify:{id}")));
        assert!(
            is_shown
                || party.get::<String>("rolls").unwrap().is_empty()
                || state.deletions.contains(&server.channel),
            "party {id} has no result with buttons:{}",
            story()
        );
    }
    parties.len()
}

async fn todays_post_is_there(world: &World, server: &Server) -> usize {
    let query = "SELECT COUNT(*) FROM daily_posts WHERE place = $1 AND shown = changes";
    let is_current = world.store.value(sql!(query, server.place)).await == Ok(Some(1_u64));
    let title = format!("{}**", Day::of(world.now(), Default::default()).unwrap().number());
    let state = world.state();
    let here =
        state.messages.values().filter(|it| it.channel == server.channel && it.only_for.is_none());
    let posts = here
        .filter(|it| {
            it.screen.text.starts_with("🐷")
                && it
                    .screen
                    .text
                    .replace(|c: char| c != '*' && !c.is_ascii_digit(), "")
                    .contains(&title)
        })
        .count();
    assert!(
        posts > 0 && is_current,
        "{:?} has {posts} posts. Up to date: {is_current}{}",
        server.place,
        state.story(server.channel)
    );
    posts
}

fn a_role_was_pinged_at_most_once(world: &World, server: &Server) -> usize {
    let state = world.state();
    let pings = state.pings.iter().filter(|(channel, _)| *channel == server.channel).count();
    assert!(pings <= 1, "a game night pinged {pings} times:{}", state.story(server.channel));
    pings
}

async fn confirmed_holds_are_stored(world: &World, server: &Server) -> usize {
    let mut confirmed = BTreeSet::new();
    for (request, token) in server.asked.lock().iter() {
        if let Ask::Party(party::Ask::Press { party, round, action: party::Action::Hold }) =
            request.ask
            && token.answers.lock().iter().any(|it| it.private && it.text.starts_with('✅'))
            && !server.may_be_forgotten(request.player.id)
        {
            let is_first = confirmed.insert((party.to_string(), request.player.id.0, round));
            assert!(is_first, "a Hold was confirmed twice in party {party}");
        }
    }
    for (party, player, round) in &confirmed {
        let query = "SELECT 1 FROM party_guests WHERE party = $1 AND player = $2 AND holds LIKE $3";
        let is_stored =
            world.store.finds(sql!(query, *party, *player, format!("% {round}:%"))).await;
        assert_eq!(is_stored, Ok(true), "a Hold was lost in party {party}");
    }
    confirmed.len()
}

/// Each `/dice round` that was answered with a round has one of its own.
async fn shown_rounds_are_stored_once(world: &World, server: &Server) -> usize {
    let (mut shown, mut asked) = (BTreeSet::new(), 0);
    for (request, token) in server.asked.lock().iter() {
        let is_round = matches!(request.ask, Ask::ThreeDice(three_dice::Ask::Round { .. }));
        if is_round && !request.by_button && !server.may_be_forgotten(request.player.id) {
            let presses = Vec::from_iter(
                token
                    .answers
                    .lock()
                    .iter()
                    .flat_map(|it| it.buttons.clone())
                    .map(|it| it.press.ask()),
            );
            for ask in presses {
                if let Ask::ThreeDice(three_dice::Ask::NextRound(at)) = ask {
                    assert!(
                        shown.insert((at.game.to_string(), at.revision)),
                        "{at:?} was shown for two moves"
                    );
                }
            }
        }
        asked += u64::from(matches!(
            request.ask,
            Ask::ThreeDice(three_dice::Ask::Round { .. } | three_dice::Ask::NextRound(_))
        ));
    }
    for (game, revision) in &shown {
        let query = sql!("SELECT 1 FROM games WHERE id = $1 AND revision >= $2", *game, *revision);
        assert_eq!(world.store.finds(query).await, Ok(true), "a round of {game} was lost");
    }
    let query = "SELECT COALESCE(SUM(won + tied + lost), 0) FROM dice_tallies WHERE place = $1";
    let stored: u64 = world.store.value(sql!(query, server.place)).await.unwrap().unwrap();
    let before = std::mem::replace(&mut *server.rounds_stored.lock(), stored);
    assert!(stored <= before + asked, "more rounds are stored than were asked for");
    shown.len()
}
