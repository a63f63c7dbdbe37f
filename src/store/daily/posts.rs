//! Each server's daily post.

use super::{damaged, day};
use crate::game::daily::Day;
use crate::game::daily::post::{Activity, Post, QUIET_DAYS, State, Stop};
use crate::game::{Channel, Moment, Place};
use crate::store::driver::Statement;
use crate::store::{Result, Store};

pub(super) async fn post(store: &Store, place: Place) -> Result<Option<(Post, Activity)>> {
    let query =
        "SELECT revision, is_on, channel, language, day, state, detail, posted_before, shown,
                     not_before, failures, changes, played_on,
                     (SELECT language FROM servers WHERE place = $1) AS server_language
                 FROM daily_posts WHERE place = $1";
    let Some(row) = store.row(Statement::new(query).number(place.0)).await? else {
        return Ok(None);
    };
    let (name, detail) = (row.text("state")?, row.number("detail")?);
    let stops = [Stop::ChannelGone, Stop::ChannelClosed, Stop::Deleted, Stop::Refused];
    let states = [State::Unsent, State::Unsure(Moment(detail)), State::Posted(detail)];
    let mut states = states
        .into_iter()
        .chain(stops.map(|why| State::Stopped(why, (detail > 0).then_some(detail))));
    let post = Post {
        revision: row.number("revision")?,
        is_on: row.number("is_on")? == 1,
        channel: Channel(row.number("channel")?),
        language: row.maybe_parse("language")?,
        day: day(&row, "day")?,
        state: states.find(|&state| columns(state).0 == name).ok_or_else(damaged)?,
        posted_before: row.maybe_number("posted_before")?.and_then(Day::numbered),
        shown: row.number("shown")?,
        not_before: Moment(row.number("not_before")?),
        failures: row.number("failures")?,
    };
    let activity = Activity {
        changes: row.number("changes")?,
        played_on: row.number("played_on")?,
        server_language: row.maybe_parse("server_language")?,
    };
    Ok(Some((post, activity)))
}

/// The first of those that are due a call, edits before new posts. `None` if no server has it on.
pub async fn due(store: &Store, now: Moment, most: u64) -> Result<Option<Vec<Place>>> {
    let any = Statement::new("SELECT place FROM daily_posts WHERE is_on = 1 LIMIT 1");
    let Some((today, _)) = Day::of(now).zip(store.row(any).await?) else { return Ok(None) };
    let query = "SELECT place FROM daily_posts WHERE is_on = 1 AND (
                     day < $1 AND played_on + $2 >= $1 OR day = $1 AND not_before <= $3
                     AND (state IN ('unsent', 'unsure') OR state = 'posted' AND shown < changes))
                 ORDER BY day DESC, not_before, place LIMIT $4";
    let query = Statement::new(query).number(today.number()).number(QUIET_DAYS).number(now.0);
    let rows = store.rows(query.number(most)).await?;
    rows.iter().map(|row| Ok(Place(row.number("place")?))).collect::<Result<_>>().map(Some)
}

pub(super) fn save(place: Place, post: &Post) -> Statement {
    let sql = "INSERT INTO daily_posts (place, revision, is_on, channel, language, day, state, detail,
                   posted_before, shown, not_before, failures)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
               ON CONFLICT (place) DO UPDATE SET revision = $2, is_on = $3, channel = $4,
                   language = $5, day = $6, state = $7, detail = $8, posted_before = $9, shown = $10,
                   not_before = $11, failures = $12
               WHERE daily_posts.revision + 1 = $2";
    let (state, detail) = columns(post.state);
    Statement::new(sql)
        .number(place.0)
        .number(post.revision)
        .number(u64::from(post.is_on))
        .number(post.channel.0)
        .maybe_text(post.language)
        .number(post.day.number())
        .text(state)
        .number(detail)
        .number(post.posted_before.map(Day::number))
        .number(post.shown)
        .number(post.not_before.0)
        .number(post.failures)
        .must_change_a_row()
}

pub(super) fn played_on(place: Place, day: u64) -> Statement {
    let sql = "UPDATE daily_posts SET played_on = $2 WHERE place = $1 AND played_on < $2";
    Statement::new(sql).number(place.0).number(day).must_get_its_turn()
}

fn columns(state: State) -> (&'static str, u64) {
    match state {
        State::Unsent => ("unsent", 0),
        State::Unsure(since) => ("unsure", since.0),
        State::Posted(message) => ("posted", message),
        State::Stopped(Stop::ChannelGone, message) => ("gone", message.unwrap_or(0)),
        State::Stopped(Stop::ChannelClosed, message) => ("closed", message.unwrap_or(0)),
        State::Stopped(Stop::Deleted, message) => ("deleted", message.unwrap_or(0)),
        State::Stopped(Stop::Refused, message) => ("refused", message.unwrap_or(0)),
    }
}
