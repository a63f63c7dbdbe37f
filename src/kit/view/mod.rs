//! Text, buttons and pictures. It picks messages from `locales/` and hands them facts.

mod assets;
mod audience;
mod button;
mod button_id;
mod die;
pub mod drawing;
mod language;
pub mod live;
mod markup;
pub mod names;
mod not_served;
mod numbers;
pub mod posting;
mod press;
pub mod question;
mod screen;
pub mod seed;
mod why;

pub use assets::Assets;
pub use audience::Audience;
pub use button::{Button, Style};
pub use die::Die;
pub(crate) use language::say;
pub use language::{Language, Markup, Words};
pub use markup::{channel_link, mention, relative_time};
pub use not_served::not_served;
pub use press::{Layout, Press};
pub use screen::{File, LONGEST_MESSAGE, Reply, Screen, Tidied, Tidy};
pub use why::why;
