//! How each type is kept in a column. A feature says it of its own types, with the same macros.

use std::convert::identity;

use jiff::civil::Time;

use crate::fair::{HashKey, Seed};
use crate::kit::command::ChannelKind;
use crate::kit::question::Answer;
use crate::kit::settings::{LanguageTag, Messages};
use crate::kit::timed::Obstacle;
use crate::kit::{Channel, GameId, Kind, Moment, Name, Place, PlayerId, RequestId, Role, Zone};

/// Each type, with how it becomes a number and how it comes back.
macro_rules! numbers {
    ($($kind:ty: $write:expr, $read:expr;)*) => {$(
        impl $crate::store::Stored for $kind {
            const NULL: $crate::store::Value = $crate::store::Value::Number(None);

            // Neither database has unsigned integers. The cast keeps every bit.
            fn write(&self) -> $crate::store::Value {
                $crate::store::Value::Number(Some(std::convert::identity::<fn(Self) -> u64>($write)(*self).cast_signed()))
            }

            fn read(value: &$crate::store::Value) -> Option<Self> {
                let $crate::store::Value::Number(Some(number)) = value else { return None };
                std::convert::identity::<fn(u64) -> _>($read)(number.cast_unsigned()).into()
            }
        }
    )*};
}

/// The same for text, which is what `Display` and `FromStr` make of it unless it is said.
macro_rules! texts {
    ($($kind:ty),*) => { texts!($($kind: Self::to_string, |text: &str| text.parse().ok();)*); };
    ($($kind:ty: $write:expr, $read:expr;)*) => {$(
        impl $crate::store::Stored for $kind {
            const NULL: $crate::store::Value = $crate::store::Value::Text(None);

            fn write(&self) -> $crate::store::Value {
                $crate::store::Value::Text(Some(std::convert::identity::<fn(&Self) -> String>($write)(self)))
            }

            fn read(value: &$crate::store::Value) -> Option<Self> {
                let $crate::store::Value::Text(Some(text)) = value else { return None };
                $read(text).into()
            }
        }
    )*};
}

pub(crate) use {numbers, texts};

numbers! {
    u64: identity, identity;
    i64: i64::cast_unsigned, u64::cast_signed;
    u32: u64::from, |number| number.try_into().ok();
    usize: |count| count as u64, |number| number.try_into().ok();
    bool: u64::from, |number| number != 0;
    PlayerId: |it| it.0, Self;
    Place: |it| it.0, Self;
    Channel: |it| it.0, Self;
    Role: |it| it.0, Self;
    RequestId: |it| it.0, Self;
    Moment: |it| it.0, Self;
    Time: |it| it.hour() as u64 * 60 + it.minute() as u64,
        |minutes| Self::new((minutes / 60).try_into().ok()?, (minutes % 60) as i8, 0, 0).ok();
}

texts!(String, GameId, Kind, LanguageTag, Messages, Answer, ChannelKind, Obstacle, Zone);

texts! {
    Name: |it| it.as_str().to_owned(), Name::new;
    Seed: Seed::reveal, |text: &str| text.parse().ok();
    HashKey: |it| it.0.reveal(), |text: &str| text.parse().ok().map(Self);
    Vec<Answer>: |all| Vec::from_iter(all.iter().map(Answer::to_string)).join(" "),
        |text: &str| text.split_whitespace().map(|it| it.parse().ok()).collect::<Option<_>>();
}
