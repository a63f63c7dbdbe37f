//! Why a request has no outcome, and what to do next.

use super::{Reply, Screen, Words, say};
use crate::kit::{Lucky, NotServed};

/// It is for the asker alone, whose language is known even of a request that could not be read.
pub fn not_served(words: Words, why: NotServed) -> Reply {
    let text = match why {
        NotServed::Unreadable => say!(words, "request-unreadable"),
        NotServed::UnknownButton => say!(words, "request-unknown-button"),
        NotServed::UnknownCommand => say!(words, "request-unknown-command"),
        NotServed::BadLuckyWord => say!(words, "request-bad-lucky-word", longest = Lucky::LONGEST),
        NotServed::Flooding => say!(words, "request-flooding"),
        NotServed::StillExporting => say!(words, "request-still-exporting"),
        NotServed::Busy | NotServed::TooLate => say!(words, "request-busy"),
        NotServed::NotStored => say!(words, "request-not-made"),
        NotServed::Unconfirmed => say!(words, "request-unconfirmed"),
        NotServed::PartlyForgotten => say!(words, "request-partly-forgotten"),
        NotServed::Repeated => say!(words, "request-repeated"),
    };
    Screen::private(text).into()
}
