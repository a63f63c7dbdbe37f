//! Loads what each kind of request needs, and hands it to the pure decision.

use super::Host;
use crate::game::{
    Ask, Company, Context, Decision, DiceTally, Game, GameId, Kind, Lucky, Move, Outcome, PigEvent,
    PigGame, PigTally, Pin, Player, PlayerId, Refusal, Response, SittingEvent, Slot, SlotKey,
    Write, invitation, personal, pig_play, sitting, solo, table,
};
use crate::solver::Level;
use crate::store::Result;

pub(super) struct Attempt<'a> {
    pub host: &'a Host,
    pub cx: Context<'a>,
    pub trust_cache: bool,
    pub used_cache: bool,
}

impl Attempt<'_> {
    pub async fn decide(&mut self) -> Result<Decision> {
        use Ask::{DiceStats, Export, Fair, Leaderboard, PigStats, Review, StartPig};
        // These do not need the asker's table, but they are a chance to notice that it has lapsed.
        if let StartPig { .. }
        | Review(_)
        | PigStats(_)
        | DiceStats(_)
        | Leaderboard(_)
        | Fair
        | Export = self.cx.request.ask
        {
            self.table().await?;
        }
        let mut decision = self.route().await?;
        // A finished game that is shown again shows the next commitment again.
        let (kind, next) = match &mut decision.outcome {
            Outcome::Pig { game, event: PigEvent::Stale, next } if game.pig.is_game_over() => {
                (game.kind(), next)
            }
            Outcome::Sitting { sitting, event: SittingEvent::Stale, next } if sitting.ended => {
                (Kind::Dice, next)
            }
            _ => return Ok(decision),
        };
        *next =
            self.host.store.slot(self.slot(kind)).await?.next_seed.map(|seed| seed.commitment());
        Ok(decision)
    }

    async fn route(&mut self) -> Result<Decision> {
        let (cx, store) = (self.cx, &self.host.store);
        let asker = &cx.request.player;
        Ok(match &cx.request.ask {
            Ask::StartPig { level, lucky } => self.start_pig(*level, lucky.as_ref()).await?,
            Ask::Move(chosen, None) => self.slash_move(*chosen).await?,
            Ask::Move(chosen, Some(Pin { game, revision })) => {
                self.with_pig(*game, |game| {
                    pig_play::human_move(cx, game, *chosen, Some(*revision))
                })
                .await?
            }
            Ask::Quit => self.quit_question().await?,
            Ask::GiveUp(id) => self.with_pig(*id, |game| pig_play::give_up(cx, game)).await?,
            Ask::KeepPlaying => Outcome::KeptPlaying.into(),
            Ask::PlayAgain(id) => self.play_again(*id).await?,
            Ask::Hint(Some(id)) => self.with_pig(*id, |game| solo::hint(cx, &game)).await?,
            Ask::Hint(None) => self.slash_hint().await?,
            Ask::Review(Some(id)) => {
                self.with_pig(*id, |game| solo::review(cx, game).into()).await?
            }
            Ask::Review(None) => match store.last_graded_game(asker.id).await? {
                Some(Game::Pig(game)) => solo::review(cx, game).into(),
                _ => Refusal::NothingToReview.into(),
            },
            Ask::Challenge(challenged) => self.challenge(challenged.clone()).await?,
            Ask::Respond(response, id) => self.respond(*response, *id).await?,
            Ask::Round { lucky } => self.round(lucky.as_ref()).await?,
            Ask::NextRound(Pin { game, revision }) => match self.named(*game, Kind::Dice).await? {
                Some(Game::Sitting(live)) => sitting::play(cx, live, Some(*revision), false),
                _ => Refusal::Gone(Kind::Dice).into(),
            },
            Ask::Stop(id) => self.stop(*id).await?,
            Ask::PigStats(player) => self.pig_stats(player.as_ref().unwrap_or(asker)).await?.into(),
            Ask::DiceStats(player) => {
                self.dice_stats(player.as_ref().unwrap_or(asker)).await?.into()
            }
            Ask::Leaderboard(_) if cx.request.company != Company::Server => {
                Refusal::LeaderboardOutsideServer.into()
            }
            Ask::Leaderboard(by) => {
                let (top, own) = store.leaderboard(cx.request.place, *by, asker.id).await?;
                Outcome::Leaderboard { by: *by, top, own }.into()
            }
            Ask::Fair => self.fairness().await?,
            Ask::Export => self.export().await?,
            Ask::Forget => Outcome::ForgetQuestion.into(),
            Ask::ConfirmForget(id) if *id != asker.id => Refusal::NotYourQuestion.into(),
            Ask::ConfirmForget(id) => personal::forget(cx, store.unfinished_games(*id).await?),
            Ask::CancelForget => Outcome::NotForgotten.into(),
            Ask::Read(page) => Outcome::Page(*page).into(),
        })
    }

    fn slot(&self, kind: Kind) -> SlotKey {
        self.cx.request.slot(kind)
    }

    fn cached(&mut self, kind: Kind, id: Option<GameId>) -> Option<Game> {
        let game = self.trust_cache.then(|| self.host.cache.get(self.slot(kind)))?;
        let game = game.filter(|game| id.is_none_or(|id| id == game.header().id))?;
        self.used_cache = true;
        Some(game)
    }

    /// The asker's running game against the computer, or their sitting.
    async fn live(&mut self, kind: Kind) -> Result<Option<Game>> {
        match self.cached(kind, None) {
            Some(game) => Ok(Some(game)),
            None => self.host.store.live_game(self.slot(kind)).await,
        }
    }

    /// The game that a button names, which is most likely the asker's live one of this kind.
    async fn named(&mut self, id: GameId, kind: Kind) -> Result<Option<Game>> {
        match self.cached(kind, Some(id)) {
            Some(game) => Ok(Some(game)),
            None => self.host.store.game(id).await,
        }
    }

    async fn with_pig(
        &mut self,
        id: GameId,
        decide: impl FnOnce(PigGame) -> Decision,
    ) -> Result<Decision> {
        let mut game = self.named(id, Kind::Pig).await?;
        if self.expire(game.as_ref()).await? {
            game = self.host.store.game(id).await?;
        }
        Ok(game.and_then(Game::into_pig).map_or_else(|| Refusal::Gone(Kind::Pig).into(), decide))
    }

    /// The table or invitation at which the asker sits, unless its time has run out.
    async fn table(&self) -> Result<Option<Game>> {
        let game = self.host.store.live_game(self.slot(Kind::Table)).await?;
        Ok(if self.expire(game.as_ref()).await? { None } else { game })
    }

    async fn expire(&self, game: Option<&Game>) -> Result<bool> {
        let Some(expiry) = game.and_then(|game| table::expire(self.cx, game)) else {
            return Ok(false);
        };
        self.host.keep_house(self.cx.request.id, expiry.writes).await.map(|()| true)
    }

    /// The latest of the asker's finished games here, among these kinds.
    async fn last_game(&self, kinds: &[Kind]) -> Result<Option<Game>> {
        let mut finished = Vec::new();
        for &kind in kinds {
            if let Some(id) = self.host.store.slot(self.slot(kind)).await?.last {
                finished.extend(self.host.store.game(id).await?.filter(Game::is_over));
            }
        }
        Ok(finished.into_iter().max_by_key(|game| game.header().moved_at))
    }

    async fn no_game(&self, table: Option<Game>) -> Result<Decision> {
        let refusal = match table {
            Some(Game::Invitation(_)) => Refusal::NotStarted,
            Some(table) => Refusal::TableElsewhere(table.header().channel),
            None => {
                let last = self.last_game(&[Kind::Pig, Kind::Table]).await?;
                Refusal::NoGame { last: last.and_then(Game::into_pig).map(Box::new) }
            }
        };
        Ok(refusal.into())
    }

    async fn is_new_to_pig(&self, player: PlayerId) -> Result<bool> {
        Ok(self.host.store.tally::<PigTally>(player).await?.is_none())
    }

    async fn start_pig(&self, level: Option<Level>, lucky: Option<&Lucky>) -> Result<Decision> {
        let slot = self.host.store.slot(self.slot(Kind::Pig)).await?;
        let newcomer = slot.last.is_none() && self.is_new_to_pig(self.cx.request.player.id).await?;
        Ok(solo::start(self.cx, slot, level, lucky, newcomer))
    }

    async fn slash_move(&mut self, chosen: Move) -> Result<Decision> {
        // Most players sit at no table, and the commit can check that for less than a read costs.
        if let Some(Game::Pig(game)) = self.cached(Kind::Pig, None) {
            let mut decision = pig_play::human_move(self.cx, game, chosen, None);
            if !decision.writes.is_empty() {
                decision.writes.push(Write::RequireFree(self.slot(Kind::Table)));
            }
            return Ok(decision);
        }
        let store = &self.host.store;
        let table = store.live_game(self.slot(Kind::Table)).await?;
        let lapsed = self.expire(table.as_ref()).await?;
        let here = table.as_ref().and_then(|table| self.played_here(table));
        if let Some(here) = here.filter(|_| !lapsed) {
            return Ok(pig_play::human_move(self.cx, here.clone(), chosen, None));
        }
        let Some(Game::Pig(game)) = store.live_game(self.slot(Kind::Pig)).await? else {
            return self.no_game(table.filter(|_| !lapsed)).await;
        };
        let Some(meant) = here else {
            return Ok(pig_play::human_move(self.cx, game, chosen, None));
        };
        // A move that was meant for the table must not land in the other game.
        Ok(match store.game(meant.header.id).await? {
            Some(Game::Pig(ended)) => Refusal::TableLapsed(Box::new(ended)).into(),
            _ => Refusal::Gone(Kind::Pig).into(),
        })
    }

    /// A command in a table's channel is about that table.
    fn played_here<'g>(&self, table: &'g Game) -> Option<&'g PigGame> {
        table.as_pig().filter(|table| table.header.channel == self.cx.request.channel)
    }

    async fn slash_hint(&mut self) -> Result<Decision> {
        let table = self.table().await?;
        let at_table_here = table.as_ref().is_some_and(|table| self.played_here(table).is_some());
        match self.live(Kind::Pig).await? {
            Some(Game::Pig(game)) if !at_table_here => Ok(solo::hint(self.cx, &game)),
            _ if matches!(table, Some(Game::Pig(_))) => Ok(Refusal::NoCoachAtTable.into()),
            _ => self.no_game(None).await,
        }
    }

    async fn quit_question(&self) -> Result<Decision> {
        let table = self.table().await?;
        let solo = self.host.store.live_game(self.slot(Kind::Pig)).await?;
        let games: Vec<_> =
            solo.into_iter().chain(table.clone()).filter_map(Game::into_pig).collect();
        Ok(match table {
            _ if !games.is_empty() => Outcome::QuitQuestion(games).into(),
            Some(waiting) => Refusal::WaitingAtTable(waiting.header().id).into(),
            None => self.no_game(None).await?,
        })
    }

    async fn play_again(&self, id: GameId) -> Result<Decision> {
        let Some(Game::Pig(game)) = self.host.store.game(id).await? else {
            return Ok(Refusal::Gone(Kind::Pig).into());
        };
        let Some(seat) = game.seat_of(self.cx.request.player.id) else {
            return Ok(Refusal::NotYours(game.kind()).into());
        };
        match game.level() {
            Some(level) => self.start_pig(Some(level), None).await,
            None => self.challenge(table::rematch(&game, seat)).await,
        }
    }

    async fn challenge(&self, challenged: Option<Player>) -> Result<Decision> {
        let request = self.cx.request;
        let last_ping = match &challenged {
            Some(to) => self.host.store.last_ping(request.player.id, to.id, request.place).await?,
            None => None,
        };
        let seat = self.table().await?;
        Ok(invitation::open(self.cx, challenged, seat, last_ping).unwrap_or_else(Decision::from))
    }

    async fn respond(&self, response: Response, id: GameId) -> Result<Decision> {
        let game = self.host.store.game(id).await?;
        if let Some(expiry) = game.as_ref().and_then(|game| table::expire(self.cx, game)) {
            return Ok(expiry);
        }
        let open = match game {
            Some(Game::Invitation(open)) => open,
            Some(Game::Pig(table)) => return Ok(invitation::too_late(self.cx, table).into()),
            _ => return Ok(Refusal::Gone(Kind::Table).into()),
        };
        let mut newcomer = false;
        if matches!(response, Response::Accept | Response::Start) {
            for player in open.seated().chain(&open.challenged) {
                newcomer = newcomer || self.is_new_to_pig(player.id).await?;
            }
        }
        let seat = self.table().await?;
        Ok(invitation::respond(self.cx, response, open, seat, newcomer)
            .unwrap_or_else(Decision::from))
    }

    async fn round(&mut self, lucky: Option<&Lucky>) -> Result<Decision> {
        let store = &self.host.store;
        let live = match self.cached(Kind::Dice, None) {
            Some(live) => live,
            None => match store.slot(self.slot(Kind::Dice)).await? {
                Slot { live: Some(live), .. } => live,
                free => {
                    let player = self.cx.request.player.id;
                    let newcomer =
                        free.last.is_none() && store.tally::<DiceTally>(player).await?.is_none();
                    return Ok(sitting::start(self.cx, free.next_seed, lucky, newcomer));
                }
            },
        };
        Ok(match live {
            Game::Sitting(live) if self.cx.request.by_button => {
                sitting::already_running(self.cx, live).into()
            }
            Game::Sitting(live) => sitting::play(self.cx, live, None, lucky.is_some()),
            _ => Refusal::Gone(Kind::Dice).into(),
        })
    }

    async fn stop(&mut self, id: Option<GameId>) -> Result<Decision> {
        let game = match id {
            Some(id) => self.named(id, Kind::Dice).await?,
            None => self.live(Kind::Dice).await?,
        };
        Ok(match (game, id) {
            (Some(Game::Sitting(live)), _) => sitting::stop(self.cx, live),
            (_, Some(_)) => Refusal::Gone(Kind::Dice).into(),
            (_, None) => {
                let last = self.last_game(&[Kind::Dice]).await?;
                Refusal::NoSitting { last: last.and_then(Game::into_sitting).map(Box::new) }.into()
            }
        })
    }

    async fn pig_stats(&self, player: &Player) -> Result<Outcome> {
        let tally = self.host.store.tally(player.id).await?.unwrap_or_default();
        let lately = self.host.store.thrown_lately(player.id).await?;
        Ok(Outcome::PigStats { player: player.clone(), tally, lately })
    }

    async fn dice_stats(&self, player: &Player) -> Result<Outcome> {
        let tally = self.host.store.tally(player.id).await?.unwrap_or_default();
        let live = self
            .host
            .store
            .live_game(SlotKey { player: player.id, ..self.slot(Kind::Dice) })
            .await?;
        let sitting = live.and_then(Game::into_sitting).map(|sitting| sitting.score);
        Ok(Outcome::DiceStats { player: player.clone(), tally, sitting })
    }

    async fn fairness(&self) -> Result<Decision> {
        const KINDS: [Kind; 3] = [Kind::Pig, Kind::Dice, Kind::Table];
        let (store, player) = (&self.host.store, self.cx.request.player.id);
        let mut slots = Vec::new();
        for kind in KINDS {
            slots.push((kind, store.slot(self.slot(kind)).await?));
        }
        let pig = store.tally(player).await?.unwrap_or_default();
        let dice = store.tally(player).await?.unwrap_or_default();
        Ok(personal::fairness(self.cx, slots, self.last_game(&KINDS).await?, (pig, dice)))
    }

    async fn export(&self) -> Result<Decision> {
        let games = self.host.store.finished_games(self.cx.request.player.id).await?;
        Ok(if games.is_empty() {
            Refusal::NothingToExport.into()
        } else {
            Outcome::Export(games).into()
        })
    }
}
