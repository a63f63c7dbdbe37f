//! Inviting to a game night, and closing the invitation if nothing comes of it. Each call is claimed
//! in the database first, so one process makes it. From the first press on, it is a party like any other.

use std::time::Duration;

use super::{Night, Plan};
use crate::features::party::{self, Host, LONGEST_WAIT, Notice, Outline, PartyGame};
use crate::features::subjects::Live;
use crate::features::{Facts, Write};
use crate::kit::settings::{LanguageTag, Settings};
use crate::kit::timed::{BETWEEN_CALLS, NONCE_LASTS, NotShown, Progress, Report, Tick, Timely};
use crate::kit::{GameId, Header, Moment, Pending, Place};

/// With less, nobody could join in time.
pub const SHORTEST_NOTICE: Duration = Duration::from_secs(20);
/// A party that has not started this long after its hour has nobody, or no keeper.
const STARTS_WITHIN: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Invitation {
    pub party: GameId,
    /// Once it is known to have been posted.
    pub message: Option<u64>,
    /// Until when posting it may be tried. `None` once that was refused, or an edit has been sent.
    pub post_until: Option<Moment>,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub game: PartyGame,
    /// As it was before this call was claimed.
    pub invitation: Invitation,
    pub language: Option<LanguageTag>,
}

/// A night as one look changes it.
struct Look<'a> {
    facts: &'a Facts,
    tick: &'a Tick,
    place: Place,
    settings: Settings,
    night: Night,
    writes: Vec<Write>,
}

/// Claims the call that a server's night is due, if there is one.
pub fn claim(facts: &Facts, tick: &Tick, place: Place) -> Timely<Progress> {
    let (stored, settings) = (facts.night.night.get(place), facts.server.settings.get(place));
    let (stored, settings) = (*stored?, *settings?);
    let Some(night) = stored.filter(|it| it.look_at.is_some_and(|due| due <= tick.at)) else {
        return Ok(Default::default());
    };
    let mut look = Look { facts, tick, place, settings, night, writes: Vec::new() };
    let open = match night.invitation {
        Some(invitation) => facts.party.whole.get(invitation.party)?.clone().zip(Some(invitation)),
        None => look.open_if_due()?,
    };
    // Unless there is something to wait for, it is done with, and the next look comes at once.
    look.night.invitation = None;
    let call = open.and_then(|(game, invitation)| look.follow(game, invitation));
    if look.night != night {
        look.writes.push(look.night.saved(place));
    }
    Ok((look.writes, Progress { shows: call.map(|it| Live::Night(it.into())), wait: None }))
}

impl Look<'_> {
    fn open_if_due(&mut self) -> Result<Option<(PartyGame, Invitation)>, Pending> {
        let (Plan { role, pace, channel, language, .. }, now) = (self.night.plan, self.tick.at);
        let start = self.night.next_start(self.settings.calendar.zone, now);
        let opens_at = start.map(|start| start.minus(Notice::NIGHT.length()));
        let Some((start, opened_at)) = start.zip(opens_at).filter(|it| it.1 <= now) else {
            self.night.look_at = opens_at;
            return Ok(None);
        };
        // It waits while nobody could answer, and for the channel's own party.
        let running = *self.facts.party.in_channel.get(channel)?;
        if let Some(id) = running
            && let Some(mut other) = self.facts.party.whole.get(id)?.clone()
        {
            self.writes.extend(party::end_if_neglected(&mut other, now));
        }
        if self.tick.is_paused || running.is_some() {
            self.night.look_at = Some(now.plus(BETWEEN_CALLS));
            return Ok(None);
        }
        let (id, seed) = (GameId::new(self.tick.entropy), self.tick.entropy.seed());
        let header = Header { language, ..Header::new(id, self.place, channel, seed, opened_at) };
        let outline = Outline::new(header, pace, Notice::NIGHT, Host::Night(role));
        self.writes.push(party::Write::Create(outline.clone()).into());
        (self.night.last_start, self.night.obstacle) = (start, None);
        let invitation =
            Invitation { party: id, message: None, post_until: Some(start.minus(SHORTEST_NOTICE)) };
        Ok(PartyGame::new(outline, Vec::new()).zip(Some(invitation)))
    }

    /// Keeps the invitation for as long as there is something to do for it.
    fn follow(&mut self, mut game: PartyGame, invitation: Invitation) -> Option<Call> {
        let (now, start) = (self.tick.at, game.outline.starts_at());
        // The party closes its own invitation, but an edit that was on its way may have undone that.
        if game.outline.has_started() && invitation.post_until.is_some() {
            return None;
        }
        let (is_open, settles_at) = (game.outline.is_inviting(), start.plus(STARTS_WITHIN));
        let mut claimed = invitation;
        if is_open && invitation.message.is_none() && Some(now) < invitation.post_until {
            claimed.post_until = invitation.post_until.min(Some(now.plus(NONCE_LASTS)));
        } else if is_open && now < settles_at && invitation.post_until.is_some() {
            (self.night.invitation, self.night.look_at) = (Some(invitation), Some(settles_at));
            return None;
        } else {
            if is_open {
                self.writes.extend(party::call_off_if_empty(&mut game, now));
            }
            if invitation.message.is_none() || now > start.plus(LONGEST_WAIT) {
                return None;
            }
            // The party may have no board yet, and then only a press on the invitation can wake it.
            if game.outline.has_only_just_started() {
                (self.night.invitation, self.night.look_at) =
                    (Some(invitation), Some(now.plus(BETWEEN_CALLS)));
                return None;
            }
            claimed.post_until = None;
        }
        (self.night.invitation, self.night.look_at) =
            (Some(claimed), Some(now.plus(BETWEEN_CALLS)));
        let language = self.settings.language.or(game.outline.header.language);
        Some(Call { game, invitation, language })
    }
}

pub fn note_fate(facts: &Facts, call: &Call, report: &Report) -> Timely<bool> {
    let place = call.game.outline.header.place;
    let Some((mut night, mut invitation)) =
        (facts.night.night.get(place)?).and_then(|night| Some((night, night.invitation?))).filter(
            |(_, it)| (it.party, it.message) == (call.invitation.party, call.invitation.message),
        )
    else {
        return Ok((Vec::new(), false));
    };
    let is_post = invitation.message.is_none();
    match report.fate {
        Err(NotShown::Unknown) => return Ok((Vec::new(), false)),
        // It has pinged nobody, so there is no hurry.
        Err(NotShown::NotYet(_)) => invitation.post_until = call.invitation.post_until,
        Ok(message) if is_post => invitation.message = message,
        Err(NotShown::Refused(obstacle)) if is_post => {
            (night.obstacle, invitation.post_until) = (Some(obstacle), None);
            night.empty_nights += 1;
        }
        _ if is_post => {}
        Ok(_) if has_closed_since(facts, call)? => {
            return Ok((vec![Night { look_at: Some(report.at), ..night }.saved(place)], true));
        }
        // That was its last edit.
        _ => {
            night.empty_nights += u64::from(call.game.guests.is_empty());
            return Ok((vec![Night { invitation: None, ..night }.saved(place)], false));
        }
    }
    let mut writes = party::note_shown(&call.game, report);
    writes.push(Night { invitation: Some(invitation), ..night }.saved(place));
    Ok((writes, false))
}

fn has_closed_since(facts: &Facts, Call { game, invitation, .. }: &Call) -> Result<bool, Pending> {
    let is_closed = |party: &PartyGame| !party.outline.is_inviting();
    Ok(!is_closed(game) && facts.party.whole.get(invitation.party)?.as_ref().is_some_and(is_closed))
}
