//! Each server's daily post.

use crate::features::daily::post::{Activity, Post, State};
use crate::kit::{Moment, Place};
use crate::store::{Error, Result, Row, Statement, Store, sql, values};

pub async fn post(store: &Store, place: Place) -> Result<Option<(Post, Activity)>> {
    store.one(sql!("SELECT * FROM daily_posts WHERE place = $1", place), decode).await
}

fn decode(row: &Row) -> Result<(Post, Activity)> {
    let (name, detail) = (row.get::<String>("state")?, row.get("detail")?);
    let states =
        [State::Unsent(detail), State::Posted(detail), State::Doubted(detail), State::Deleted];
    let state = states.into_iter().find(|&state| columns(state).0 == name);
    let post = Post {
        revision: row.get("revision")?,
        is_on: row.get("is_on")?,
        channel: row.get("channel")?,
        language: row.get("language")?,
        day: row.get("day")?,
        state: state.ok_or_else(|| Error::Failed("a stored daily post is damaged".into()))?,
        posted_before: row.get("posted_before")?,
        shown: row.get("shown")?,
        not_before: row.get("not_before")?,
        turns_at: row.get("turns_at")?,
        tries: row.get("failures")?,
        kind: row.get("channel_kind")?,
        obstacle: row.get("obstacle")?,
    };
    let (changes, played_on) = (row.get("changes")?, row.get("played_on")?);
    Ok((post, Activity { changes, played_on }))
}

/// The first of those that are due a call, edits before new posts. `None` if no server has it on.
pub async fn due(store: &Store, now: Moment, most: u64) -> Result<Option<Vec<Place>>> {
    let any = store.finds(sql!("SELECT place FROM daily_posts WHERE is_on = 1 LIMIT 1")).await?;
    if !any {
        return Ok(None);
    }
    let query =
        "SELECT place FROM daily_posts WHERE is_on = 1 AND (turns_at <= $1 OR not_before <= $1
            AND (state IN ('unsent', 'doubted') OR state = 'posted' AND shown < changes))
        ORDER BY turns_at DESC, not_before, place LIMIT $2";
    store.values(sql!(query, now, most)).await.map(Some)
}

pub fn save(place: Place, post: Post) -> Statement {
    let sql = "INSERT INTO daily_posts (place, revision, is_on, channel, language, day, state,
            detail, posted_before, shown, not_before, failures, channel_kind, obstacle, turns_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
        ON CONFLICT (place) DO UPDATE SET revision = $2, is_on = $3, channel = $4,
            language = $5, day = $6, state = $7, detail = $8, posted_before = $9, shown = $10,
            not_before = $11, failures = $12, channel_kind = $13, obstacle = $14, turns_at = $15
        WHERE daily_posts.revision + 1 = $2";
    let (state, detail) = columns(post.state);
    sql!(sql, place, post.revision, post.is_on, post.channel, post.language, post.day)
        .with(values![state.to_owned(), detail, post.posted_before])
        .with(values![
            post.shown,
            post.not_before,
            post.tries,
            post.kind,
            post.obstacle,
            post.turns_at
        ])
        .must_change_a_row()
}

pub fn played_on(place: Place, day: u64) -> Statement {
    // It may have been resting.
    let sql = "UPDATE daily_posts SET played_on = $2, turns_at = 0, revision = revision + 1
               WHERE place = $1 AND played_on < $2";
    sql!(sql, place, day).must_get_its_turn()
}

fn columns(state: State) -> (&'static str, u64) {
    match state {
        State::Unsent(edition) => ("unsent", edition),
        State::Posted(message) => ("posted", message),
        State::Doubted(message) => ("doubted", message),
        State::Deleted => ("deleted", 0),
    }
}
