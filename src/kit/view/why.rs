//! Why a move is the better one, in a sentence that suits a question and a review alike.

use super::{Words, say};
use crate::coach::Why;

pub fn why(words: Words, reason: Why) -> String {
    match reason {
        Why::NothingAtStake => say!(words, "why-nothing-at-stake"),
        Why::HoldingWins => say!(words, "why-holding-wins"),
        Why::HoldingLoses { needed } => say!(words, "why-holding-loses", needed),
        Why::HoldingTies => say!(words, "why-holding-ties"),
        Why::LeadTooSmall { lead, until } => say!(words, "why-lead-too-small", lead, until),
        Why::LeadBigEnough { lead } => say!(words, "why-lead-big-enough", lead),
        Why::TargetInReach { needed } => say!(words, "why-target-in-reach", needed),
        Why::OpponentNearTarget { needed } => say!(words, "why-opponent-near-target", needed),
        Why::FarBehind { gap, until } => say!(words, "why-far-behind", gap, until),
        Why::LittleAtStake { until } => say!(words, "why-little-at-stake", until),
        Why::TwentyIsTooEarly { until } => say!(words, "why-twenty-is-too-early", until),
        Why::LeadToProtect { lead, enough } => say!(words, "why-lead-to-protect", lead, enough),
        Why::TooMuchEvenBehind { gap, enough } => say!(words, "why-too-much-behind", gap, enough),
        Why::TooMuchAtStake { enough } => say!(words, "why-too-much-at-stake", enough),
    }
}
