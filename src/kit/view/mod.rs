//! Text, buttons and pictures. It picks messages from `locales/` and hands them facts.

mod assets;
mod audience;
mod button;
mod die;
pub mod drawing;
mod language;
pub mod live;
mod markup;
pub mod names;
mod not_served;
mod numbers;
pub mod posting;
pub mod question;
mod screen;
pub mod seed;
mod why;

pub use assets::Assets;
pub use audience::Audience;
pub use button::{Button, Pressable, Style, part};
pub use die::Die;
pub(crate) use language::say;
pub use language::{Language, Markup, Words};
pub use markup::{channel_link, date_and_time, mention, relative_time, role_mention, time_of_day};
pub use not_served::not_served;
pub use screen::{File, LONGEST_MESSAGE, Reply, Screen, Tidied, Tidy};
pub use why::why;
