//! What follows from the list of features. The rest of the program sees them only through this.
//!
//! A feature's module has `Ask` with its `manner`, `Outcome`, `Refusal` and `decide`, and its
//! `view` has `reply` and `refusal`. Its line in the list names any other modules that it has:
//!
//! - `commands` has `COMMANDS` and `HELP`.
//! - `buttons` has `Press`, which is `Pressable`.
//! - `store` has `Write`, `Facts`, `TABLES`, `readings` and `statements`.
//! - `export` has `SECTION` and `records`.

/// An enum into which the type of each variant converts.
macro_rules! one_of {
    ($(#[$about:meta])* pub enum $name:ident { $($variant:ident $(($own:ty))?,)* }) => {
        $(#[$about])* #[derive(Clone, Debug)] pub enum $name { $($variant $(($own))?,)* }
        $($(impl From<$own> for $name {
            fn from(own: $own) -> Self {
                Self::$variant(own)
            }
        })?)*
    };
}
pub(super) use one_of;

macro_rules! features {
    ($(
        $feature:ident as $Feature:ident
        $(, by $commands:ident)? $(, with $buttons:ident)? $(, in $store:ident)? $(, to $export:ident)?;
    )*) => {
        use futures_util::{Stream, StreamExt, TryStreamExt};

        use crate::kit::command::{Command, Help};
        use crate::kit::export::{Entry, Section};
        use crate::kit::view::{Audience, Pressable, Reply, Screen, Style, Words};
        use crate::kit::{Context, Decided, Manner, PlayerId, RequestId, saved, settings};
        use crate::store::{self, Snapshot, Statement, Store};

        list::one_of! {
            pub enum Ask { $($Feature($feature::Ask),)* }
        }

        list::one_of! {
            /// What came of a request, as facts for a view to word. A double click is answered silently.
            pub enum Outcome { $($Feature($feature::Outcome),)* Refused(Refusal), DoubleClick, }
        }

        list::one_of! {
            /// Why the rules allow no change.
            pub enum Refusal { $($Feature($feature::Refusal),)* }
        }

        list::one_of! {
            /// Something to store. Where it has a condition that no longer holds, nothing of its
            /// decision is stored, and the request is decided again.
            pub enum Write {
                Saved(saved::Write),
                Settings(settings::Write),
                $($($Feature($feature::$store::Write),)?)*
            }
        }

        list::one_of! {
            #[derive(Copy, PartialEq)]
            pub enum Press { $($($Feature($feature::$buttons::Press),)?)* }
        }

        $($(impl TryFrom<Press> for $feature::$buttons::Press {
            type Error = ();

            fn try_from(press: Press) -> Result<Self, ()> {
                if let Press::$Feature(own) = press { Ok(own) } else { Err(()) }
            }
        })?)*

        impl Pressable for Press {
            fn ask(self) -> Ask {
                match self { $($(Self::$Feature(own) => $feature::$buttons::Press::ask(own),)?)* }
            }

            fn look(self, words: Words) -> (String, Style) {
                match self {
                    $($(Self::$Feature(own) => $feature::$buttons::Press::look(own, words),)?)*
                }
            }

            fn id(self) -> String {
                match self { $($(Self::$Feature(own) => $feature::$buttons::Press::id(own),)?)* }
            }

            fn read(id: &[&str]) -> Option<Self> {
                None $($(.or_else(|| $feature::$buttons::Press::read(id).map(Self::from)))?)*
            }

            fn may_end_its_board(self) -> bool {
                match self {
                    $($(Self::$Feature(own) => $feature::$buttons::Press::may_end_its_board(own),)?)*
                }
            }

            fn is_retired_by(self, why: &Refusal) -> bool {
                match self {
                    $($(Self::$Feature(own) => $feature::$buttons::Press::is_retired_by(own, why),)?)*
                }
            }
        }

        impl Press {
            pub fn with_id(id: &str) -> Option<Self> {
                Self::read(&Vec::from_iter(id.split(':')))
            }
        }

        /// What has been read from the database for one request.
        #[derive(Default)]
        pub struct Facts {
            pub saved: saved::Facts,
            /// Those of the server that the request is from.
            pub settings: settings::Settings,
            /// Whether a saved game had the asker under another name than their present one.
            pub had_an_old_name: bool,
            $($(pub $feature: $feature::$store::Facts,)?)*
        }

        impl Ask {
            pub fn manner(&self) -> Manner {
                match self { $(Self::$Feature(ask) => ask.manner(),)* }
            }
        }

        pub fn commands() -> impl Iterator<Item = &'static Command> {
            [$($($feature::$commands::COMMANDS,)?)*].into_iter().flatten()
        }

        pub fn help() -> impl Iterator<Item = Help> {
            [$($($feature::$commands::HELP,)?)*].into_iter()
        }

        pub fn decide(cx: Context) -> Decided {
            match &cx.request.ask {
                $(Ask::$Feature(ask) => $feature::decide(cx, ask),)*
            }
        }

        pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
            match outcome {
                $(Outcome::$Feature(outcome) => $feature::view::reply(to, outcome),)*
                Outcome::Refused(why) => {
                    let is_retired = to.pressed.is_some_and(|press| press.is_retired_by(why));
                    Reply::from(refusal(to.private_words(), why)).retiring_if(is_retired)
                }
                Outcome::DoubleClick => Reply::default(),
            }
        }

        pub fn refusal(words: Words, why: &Refusal) -> Screen {
            match why {
                $(Refusal::$Feature(why) => $feature::view::refusal(words, why),)*
            }
        }

        pub const TABLES: &[&[store::Table]] = &[$($($feature::$store::TABLES,)?)*];

        /// Of the facts that a decision has looked up and not found.
        pub fn readings<'a>(from: &'a Store, facts: &'a mut Facts) -> Vec<store::Reading<'a>> {
            let mut all = store::saved::readings(from, &mut facts.saved);
            $($(all.extend($feature::$store::readings(from, &mut facts.$feature));)?)*
            all
        }

        pub const EXPORT_SECTIONS: &[Section] = &[Section::GAMES, $($($feature::$export::SECTION,)?)*];

        /// Oldest first, within each section.
        pub fn exported(
            from: &Snapshot,
            player: PlayerId,
        ) -> impl Stream<Item = store::Result<Entry>> + Send + Unpin {
            store::saved::records(from, player)
                .map_ok(|game| Section::GAMES.entry(&game))
                $($(.chain(
                    $feature::$export::records(from, player)
                        .map_ok(|record| $feature::$export::SECTION.entry(&record)),
                ))?)*
                .boxed()
        }

        pub fn statements(write: &Write, request: RequestId) -> Vec<Statement> {
            match write {
                Write::Saved(write) => store::saved::statements(write, request),
                Write::Settings(write) => store::settings::statements(write),
                $($(Write::$Feature(write) => $feature::$store::statements(write, request),)?)*
            }
        }
    };
}
pub(super) use features;
