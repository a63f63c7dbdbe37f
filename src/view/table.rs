//! The invitation to a duel or an open table. Once started, a table is shown by [`super::pig`].

use std::str::FromStr;

use super::audience::Audience;
use super::button::{self, Button, Codes, Style};
use super::language::{Words, say};
use super::markup::{channel_link, mention, relative_time};
use super::pig::posting;
use super::screen::{Reply, Screen};
use super::{seed, solo};
use crate::game::table::{Ask, Event, Invitation, Outcome, Refusal, Response};
use crate::game::{GameId, Player};

pub fn reply(to: &Audience, Outcome { invitation, event, earlier_players }: &Outcome) -> Reply {
    let words = to.game_words(&invitation.header);
    let closed = |why| Reply::replace(Screen::public(text(words, invitation, why)));
    match event {
        _ if matches!(to.pressed(), Some(Press::StandUp(_))) => {
            Reply::replace(Screen::private(say!(to.private_words(), "table-left")))
        }
        Event::Opened { ping } => {
            let ping = invitation.challenged.as_ref().filter(|_| *ping).map(|player| player.id);
            Screen { ping, ..open(words, invitation, earlier_players) }.into()
        }
        Event::SeatsChanged => Reply::replace(open(words, invitation, earlier_players)),
        Event::Started { game, newcomer } => {
            Reply::replace(Screen::public(text(words, invitation, say!(words, "table-started"))))
                .then([posting::opening(to, game, *newcomer)])
        }
        Event::Declined => {
            closed(say!(words, "table-declined", player = name(words, invitation, &to.asker)))
        }
        Event::Withdrawn => {
            closed(say!(words, "table-withdrawn", host = name(words, invitation, &invitation.host)))
        }
        Event::Lapsed => closed(say!(words, "table-invitation-lapsed")),
    }
}

fn name(words: Words, invitation: &Invitation, player: &Player) -> String {
    words.name_among(player, invitation.seated().chain(&invitation.challenged))
}

fn text(words: Words, invitation: &Invitation, status: String) -> String {
    let host = name(words, invitation, &invitation.host);
    let title = match &invitation.challenged {
        Some(player) => {
            say!(words, "table-title-duel", host, player = name(words, invitation, player))
        }
        None => say!(words, "table-title-open", host),
    };
    [title, status, seed::commitment(words, &invitation.header)].join("\n")
}

fn open(words: Words, invitation: &Invitation, earlier_players: &[Player]) -> Screen {
    use Response::{Accept, Decline, Join, Leave, Start, Withdraw};
    let time = relative_time(invitation.lapses_at().0 / 1000);
    let (mut status, responses): (_, &[_]) = match &invitation.challenged {
        Some(player) => {
            let mention = mention(player.id);
            (say!(words, "table-invite-duel", mention, time), &[Accept, Decline, Withdraw])
        }
        None => {
            let players =
                words.list(invitation.seated().map(|player| name(words, invitation, player)));
            (say!(words, "table-invite-open", players, time), &[Join, Leave, Start, Withdraw])
        }
    };
    if !earlier_players.is_empty() {
        let name = |player| words.name_among(player, earlier_players);
        let players = words.list(earlier_players.iter().map(name));
        status = format!("{}\n{status}", say!(words, "table-rematch", players));
    }
    let button = |&response| Press::Respond(response, invitation.header.id).button(words);
    Screen::public(text(words, invitation, status)).with(responses.iter().map(button))
}

pub fn refusal(words: Words, refusal: &Refusal) -> Screen {
    let (note, offer_pig) = (Screen::private, |text| solo::offer(words, text));
    match refusal {
        Refusal::NotYours => offer_pig(say!(words, "table-not-yours")),
        Refusal::Gone => offer_pig(say!(words, "table-gone")),
        Refusal::NotStarted => note(say!(words, "table-not-started")),
        Refusal::ChallengeSelf => offer_pig(say!(words, "table-challenge-self")),
        Refusal::ChallengeBot => offer_pig(say!(words, "table-challenge-bot")),
        Refusal::NobodyToChallenge => offer_pig(say!(words, "table-nobody-to-challenge")),
        Refusal::RepliesArePrivate => offer_pig(say!(words, "table-replies-private")),
        Refusal::AlreadyJoined => note(say!(words, "table-already-joined")),
        Refusal::AlreadyStarted => offer_pig(say!(words, "table-already-started")),
        Refusal::Full => note(say!(words, "table-full")),
        Refusal::NotJoined => note(say!(words, "table-not-joined")),
        Refusal::NotHost => note(say!(words, "table-not-host")),
        Refusal::OwnChallenge => note(say!(words, "table-own-challenge")),
        Refusal::TooFewToStart => note(say!(words, "table-too-few")),
        Refusal::OnlyHostStarts { until } => {
            let time = relative_time(until.0.div_ceil(1000));
            note(say!(words, "table-only-host-starts", time))
        }
        Refusal::PlayingAtTable(None) => note(say!(words, "table-already-playing-here")),
        Refusal::PlayingAtTable(Some(channel)) => {
            note(say!(words, "table-already-playing", channel = channel_link(*channel)))
        }
        Refusal::WaitingAtTable(game) => {
            note(say!(words, "table-already-waiting")).with([Press::StandUp(*game).button(words)])
        }
    }
}

const RESPONSES: Codes<Response> = Codes(&[
    (Response::Accept, "accept"),
    (Response::Decline, "decline"),
    (Response::Join, "join"),
    (Response::Leave, "leave"),
    (Response::Start, "start"),
    (Response::Withdraw, "withdraw"),
]);

#[derive(Clone, Copy)]
pub enum Press {
    Respond(Response, GameId),
    /// Leaves an invitation from a private note, not from its own message.
    StandUp(GameId),
}

impl Press {
    pub fn button(self, words: Words) -> Button {
        let (code, response, game) = match self {
            Self::Respond(response, game) => (RESPONSES.code(response), response, game),
            Self::StandUp(game) => ("stand", Response::Leave, game),
        };
        let (label, style) = match response {
            Response::Accept => (say!(words, "table-button-accept"), Style::Success),
            Response::Decline => (say!(words, "table-button-decline"), Style::Secondary),
            Response::Join => (say!(words, "table-button-join"), Style::Primary),
            Response::Leave => (say!(words, "table-button-leave"), Style::Secondary),
            Response::Start => (say!(words, "table-button-start"), Style::Success),
            Response::Withdraw => (say!(words, "table-button-withdraw"), Style::Secondary),
        };
        Button::new(format!("table:{code}:{game}"), label, style)
    }

    pub fn ask(self) -> Ask {
        match self {
            Self::Respond(response, game) => Ask::Respond(response, game),
            Self::StandUp(game) => Ask::Respond(Response::Leave, game),
        }
    }
}

impl FromStr for Press {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        match button::parts(id)[..] {
            ["table", "stand", game] => Ok(Self::StandUp(game.parse()?)),
            ["table", code, game] => Ok(Self::Respond(RESPONSES.value(code)?, game.parse()?)),
            _ => Err(()),
        }
    }
}
