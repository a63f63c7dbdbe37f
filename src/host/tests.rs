//! The host on a database in memory, which other rooms' tests borrow.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::fair::Seed;
use crate::game::{Channel, Company, Kind, Moment, Move, Name, Place, Player, PlayerId};
use crate::store::Location;

pub struct Casino {
    pub host: Host,
    requests: AtomicU64,
}

pub fn ann() -> Player {
    Player { id: PlayerId(1), name: Name::new("Ann") }
}

pub fn start_pig() -> Ask {
    Ask::StartPig { level: None, lucky: "pig".parse().ok() }
}

fn host_on(store: Store) -> Host {
    static SOLVER: LazyLock<Arc<Solver>> = LazyLock::new(|| Arc::new(Solver::standard()));
    Host::new(store, SOLVER.clone())
}

impl Casino {
    pub async fn open() -> Self {
        Self {
            host: host_on(Store::open(&Location::memory()).await.unwrap()),
            requests: AtomicU64::new(1),
        }
    }

    /// Requests are ten seconds apart, so none is a double click.
    pub fn request(&self, player: Player, ask: Ask) -> Request {
        let id = self.requests.fetch_add(1, Ordering::Relaxed);
        let (place, channel) = (Place(1), Channel(1));
        Request {
            id: RequestId(id),
            at: Moment(id * 10_000),
            player,
            place,
            channel,
            company: Company::Server,
            by_button: false,
            ask,
        }
    }

    pub async fn ask(&self, player: Player, ask: Ask) -> Outcome {
        self.host.handle(&self.request(player, ask), &Open).await
    }

    pub async fn plant(&self, kind: Kind, seed: Seed) {
        let slot = self.request(ann(), Ask::Fair).slot(kind);
        self.host.keep_house(RequestId(0), vec![Write::Promise { slot, seed }]).await.unwrap();
    }
}

fn rolls(outcome: &Outcome) -> Vec<u8> {
    let Outcome::Pig { game, .. } = outcome else { panic!("{outcome:?}") };
    game.pig.rolls().iter().map(|face| face.pips()).collect()
}

#[tokio::test]
async fn a_stale_copy_neither_moves_nor_refuses() {
    let casino = Casino::open().await;
    let other = host_on(casino.host.store.clone());
    let elsewhere =
        async |chosen| other.handle(&casino.request(ann(), Ask::Move(chosen, None)), &Open).await;
    casino.plant(Kind::Pig, crate::fair::tests::counting_seed()).await;
    casino.ask(ann(), start_pig()).await;
    assert_eq!(rolls(&elsewhere(Move::Roll).await), [4]);

    // The copy here has nothing to hold, and the copy there would then roll a 1.
    assert_eq!(rolls(&casino.ask(ann(), Ask::Move(Move::Hold, None)).await), [0; 0]);
    assert_eq!(rolls(&elsewhere(Move::Roll).await), [5]);
}

#[tokio::test]
async fn idle_games_leave_memory_and_play_on() {
    let casino = Casino::open().await;
    let slot = casino.request(ann(), Ask::Fair).slot(Kind::Pig);
    casino.plant(Kind::Pig, crate::fair::tests::counting_seed()).await;
    casino.ask(ann(), start_pig()).await;
    casino.host.drop_idle_games();
    assert!(casino.host.cache.get(slot).is_some());
    casino.host.drop_idle_games();
    assert!(casino.host.cache.get(slot).is_none());
    assert_eq!(rolls(&casino.ask(ann(), Ask::Move(Move::Roll, None)).await), [4]);

    casino.ask(ann(), Ask::ConfirmForget(ann().id)).await;
    assert!(casino.host.cache.get(slot).is_none());
}
