//! Taking one player's results, or everyone's, off a server's leaderboards.

use std::time::Duration;

use crate::kit::{Context, Decided, Decision, Moment, Place, Player, PlayerId, RequestId, answer};

/// An older question would take off results that its asker never saw.
const QUESTION_STANDS_FOR: Duration = Duration::from_mins(15);

#[derive(Clone, Debug)]
pub enum Ask {
    Remove(Player),
    Reset,
    Answer(Question, Confirmation),
}

/// "Are you sure?", as its buttons carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub id: RequestId,
    pub asked_at: Moment,
    /// With nobody named, it is about everyone.
    pub about: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Confirmation {
    Confirm,
    Cancel,
}

#[derive(Clone, Copy, Debug)]
pub enum Status {
    Open,
    Answered(Confirmation),
    /// The same results have been taken off since it was asked.
    Overtaken,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Asked(Question, Option<Player>),
    /// With the first answer, which stands.
    Answered(Question, Confirmation),
    OutOfDate,
}

#[derive(Clone, Debug)]
pub enum Write {
    /// Notes a question's answer, if it has none yet.
    CloseQuestion(RequestId, Confirmation),
    /// Takes one player's results so far off a place's leaderboards, or everyone's.
    Clear(Place, Option<PlayerId>),
}

pub fn decide(cx: Context, ask: &Ask) -> Decided {
    let asked = |named: Option<&Player>| {
        let (id, asked_at, about) = (cx.request.id, cx.request.at, named.map(|player| player.id));
        Outcome::Asked(Question { id, asked_at, about }, named.cloned())
    };
    match *ask {
        Ask::Remove(ref player) => tell(asked(Some(player))),
        Ask::Reset => tell(asked(None)),
        Ask::Answer(question, given) => take_answer(cx, question, given),
    }
}

fn take_answer(cx: Context, question: Question, given: Confirmation) -> Decided {
    let place = cx.request.place;
    match *cx.facts.server.question.get((place, question))? {
        Status::Answered(first) => tell(Outcome::Answered(question, first)),
        Status::Open if cx.request.at.since(question.asked_at) <= QUESTION_STANDS_FOR => {
            let mut writes = vec![Write::CloseQuestion(question.id, given).into()];
            writes.extend(
                (given == Confirmation::Confirm)
                    .then(|| Write::Clear(place, question.about).into()),
            );
            Ok(Decision::new(writes, super::Outcome::Clearing(Outcome::Answered(question, given))))
        }
        Status::Open | Status::Overtaken => tell(Outcome::OutOfDate),
    }
}

fn tell(outcome: Outcome) -> Decided {
    answer(super::Outcome::Clearing(outcome))
}
