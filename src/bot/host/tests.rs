//! The host on a database in memory, which other layers' tests borrow.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::fair::tests::counting_seed;
use crate::features::pig::{self, Move};
use crate::features::{Ask, account};
use crate::kit::settings::Messages;
use crate::kit::{Authority, Channel, ChatKind, Kind, Moment, Name, Place, Player, PlayerId};
use crate::store::Location;

pub fn person(id: u64) -> Player {
    Player { id: PlayerId(id), name: Name::new(&format!("P{id}")) }
}

/// Requests are ten seconds apart, so none is a double click.
pub fn request(player: u64, ask: impl Into<Ask>) -> Request {
    static MADE: AtomicU64 = AtomicU64::new(1);
    let id = MADE.fetch_add(1, Ordering::Relaxed);
    Request {
        id: RequestId(id),
        at: Moment(id * 10_000),
        player: person(player),
        place: Place(1),
        channel: Channel(1),
        chat: ChatKind::Server,
        authority: Authority::Member,
        language: None,
        usual_messages: Messages::default(),
        replies_private: false,
        by_button: false,
        file_limit: usize::MAX,
        ask: ask.into(),
    }
}

pub fn solver() -> &'static Arc<Solver> {
    static SOLVER: LazyLock<Arc<Solver>> = LazyLock::new(|| Arc::new(Solver::standard()));
    &SOLVER
}

pub async fn host_in_memory() -> Host {
    Host::new(Store::open(&Location::memory()).await.unwrap(), solver().clone())
}

/// The player's dice will be 4, 1 and 5.
async fn host_with_a_game() -> Host {
    let host = host_in_memory().await;
    let start =
        request(1, pig::Ask::Start { level: None, lucky: "pig".parse().ok(), private: false });
    host.plant_seed(start.slot(Kind::Solo), counting_seed()).await.unwrap();
    host.handle(&start, &Open).await.unwrap();
    host
}

async fn rolls_after(host: &Host, chosen: Move) -> Vec<u8> {
    let outcome = host.handle(&request(1, pig::Ask::Move(chosen, None)), &Open).await;
    let Ok(Outcome::Pig(pig::Outcome::Board { game, .. })) = outcome else { panic!("{outcome:?}") };
    game.pig.rolls().iter().map(|face| face.pips()).collect()
}

#[tokio::test]
async fn a_stale_copy_neither_moves_nor_refuses() {
    let here = host_with_a_game().await;
    let there = Host::new(here.store.clone(), solver().clone());
    assert_eq!(rolls_after(&there, Move::Roll).await, [4]);

    // The copy here has nothing to hold, and the copy there would then roll a 1.
    assert_eq!(rolls_after(&here, Move::Hold).await, [0; 0]);
    assert_eq!(rolls_after(&there, Move::Roll).await, [5]);
}

#[tokio::test]
async fn idle_games_leave_memory_and_play_on() {
    let host = host_with_a_game().await;
    host.drop_idle_games();
    assert!(!host.cache.is_empty());
    host.drop_idle_games();
    assert!(host.cache.is_empty());
    assert_eq!(rolls_after(&host, Move::Roll).await, [4]);

    host.handle(&request(1, account::Ask::ConfirmForget(PlayerId(1))), &Open).await.unwrap();
    assert!(host.cache.is_empty());
}
