//! The invitation to a duel or an open table. Once started, a table is shown by [`crate::features::pig::view`].

use super::buttons::Press;
use super::{Event, Invitation, Outcome, Refusal, Response};
use crate::features::party;
use crate::features::pig::buttons::Press as PigPress;
use crate::features::pig::view::{posting, solo};
use crate::kit::view::{
    Audience, Pressable, Reply, Screen, Tidied, Tidy, Words, channel_link, mention, relative_time,
    say, seed,
};
use crate::kit::{Player, TablePace};

pub fn reply(to: &Audience, Outcome { invitation, event, earlier_players }: &Outcome) -> Reply {
    let words = to.game_words(&invitation.header);
    let closed = |why| Reply::replace(Screen::public(text(words, invitation, why)));
    // Play again is under a result, which stays. The invitation is another message.
    let tidied = match to.pressed_as() {
        Some(PigPress::PlayAgain(_)) => {
            Tidied::Other(Press::Respond(Response::Withdraw, invitation.header.id).into())
        }
        _ => Tidied::Pressed,
    };
    let reply = match event {
        _ if matches!(to.pressed_as(), Some(Press::StandUp(_))) => {
            Reply::replace(Screen::private(say!(to.private_words(), "table-left")))
        }
        Event::Opened { ping } => {
            let ping = invitation.challenged.as_ref().filter(|_| *ping).map(|player| player.id);
            let mut screen = Screen { ping, ..open(words, invitation, earlier_players) };
            if ping.is_none() && invitation.challenged.is_some() {
                screen.text += &format!("\n{}", words.small(&say!(words, "table-no-ping")));
            }
            screen.into()
        }
        Event::SeatsChanged if tidied == Tidied::Pressed => {
            Reply::replace(open(words, invitation, earlier_players))
        }
        Event::SeatsChanged => {
            Reply::from(open(words, invitation, earlier_players)).tidying(Tidy::Delete)
        }
        Event::Started { game, newcomer } => {
            let started = text(words, invitation, say!(words, "table-started"));
            Reply::from(posting::opening(to, game, *newcomer)).tidying(Tidy::Reword(started))
        }
        Event::Declined => {
            closed(say!(words, "table-declined", player = name(words, invitation, &to.asker)))
        }
        Event::Withdrawn => {
            closed(say!(words, "table-withdrawn", host = name(words, invitation, &invitation.host)))
        }
        Event::Lapsed => closed(say!(words, "table-invitation-lapsed")),
    };
    Reply { tidied, ..reply }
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
    let mut lines = vec![title, status];
    let is_relaxed = invitation.header.pace == TablePace::Relaxed;
    lines.extend(is_relaxed.then(|| say!(words, "table-relaxed")));
    lines.push(seed::commitment(words, &invitation.header));
    lines.join("\n")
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
        Refusal::UnknownPace => note(say!(words, "table-unknown-pace")),
        Refusal::NobodyToChallenge => offer_pig(say!(words, "table-nobody-to-challenge")),
        Refusal::RepliesArePrivate => offer_pig(say!(words, "table-replies-private")),
        Refusal::AlreadyJoined => note(say!(words, "table-already-joined")),
        Refusal::AlreadyStarted => offer_pig(say!(words, "table-already-started")),
        Refusal::Full => note(say!(words, "table-full")).with([party::view::open_button(words)]),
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
        Refusal::SeatedElsewhere(player) => {
            offer_pig(say!(words, "table-seated-elsewhere", player = words.name(&player.name)))
        }
        Refusal::WaitingAtTable(game) => {
            note(say!(words, "table-already-waiting")).with([Press::StandUp(*game).button(words)])
        }
    }
}
