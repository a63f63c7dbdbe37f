//! The languages, and finding a message in one.

use std::borrow::Cow;
use std::str::FromStr;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use parking_lot::{Mutex, MutexGuard};

use super::Assets;
use crate::kit::settings::LanguageTag;

/// Each language's tag, its own name for itself, and its messages. English is first.
static FILES: &[(&str, &str, &str)] = &[
    ("en", "English", include_str!("../../../locales/en/pigdice.ftl")),
    ("de", "Deutsch", include_str!("../../../locales/de/pigdice.ftl")),
    ("es", "Español", include_str!("../../../locales/es/pigdice.ftl")),
    ("fr", "Français", include_str!("../../../locales/fr/pigdice.ftl")),
    ("it", "Italiano", include_str!("../../../locales/it/pigdice.ftl")),
    ("ja", "日本語", include_str!("../../../locales/ja/pigdice.ftl")),
    ("ko", "한국어", include_str!("../../../locales/ko/pigdice.ftl")),
    ("pl", "Polski", include_str!("../../../locales/pl/pigdice.ftl")),
    ("pt-BR", "Português do Brasil", include_str!("../../../locales/pt-BR/pigdice.ftl")),
    ("ru", "Русский", include_str!("../../../locales/ru/pigdice.ftl")),
    ("tr", "Türkçe", include_str!("../../../locales/tr/pigdice.ftl")),
    ("zh-CN", "简体中文", include_str!("../../../locales/zh-CN/pigdice.ftl")),
    #[cfg(test)]
    ("eo", "Esperanto", include_str!("fixtures/partial.ftl")),
];

/// In bytes. Growing a text from nothing would take longer than filling it in.
const ROOM_FOR_A_LINE: usize = 128;

type Bundle = FluentBundle<FluentResource>;

static NO_ASSETS: Assets = Assets::none();

/// A message, as in `say!(words, "pig-score", player, points = 7)`. `tests/locales.rs` checks its id
/// and the names of its arguments against the English file.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($words:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.message($id, [$((stringify!($name), say!(@value $name $($value)?).into())),*])
    };
}
pub(crate) use say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    /// The language for a locale such as `pt-BR` or `es-419`, or English if there is none.
    pub fn of(locale: &str) -> Self {
        locale.parse().unwrap_or(Self::ENGLISH)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    pub fn tag(self) -> &'static str {
        FILES[self.0].0
    }

    /// What its own speakers call it.
    pub fn name(self) -> &'static str {
        FILES[self.0].1
    }

    pub fn source(self) -> &'static str {
        FILES[self.0].2
    }

    /// Frees its parsed messages until they are next needed.
    pub fn unload(self) {
        self.for_discord().parsed().take();
    }

    pub const fn for_discord(self) -> Words {
        Words { language: self, markup: Markup::Discord, assets: &NO_ASSETS }
    }

    pub const fn for_terminal(self) -> Words {
        Words { language: self, markup: Markup::Plain, assets: &NO_ASSETS }
    }
}

impl From<LanguageTag> for Language {
    fn from(tag: LanguageTag) -> Self {
        Self::of(tag.as_str())
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(locale: &str) -> Result<Self, String> {
        let without_region = locale.split_once('-').map_or(locale, |(language, _)| language);
        let find = |wanted| FILES.iter().position(|(tag, ..)| tag.eq_ignore_ascii_case(wanted));
        find(locale).or_else(|| find(without_region)).map(Self).ok_or_else(|| {
            let tags: Vec<_> = Self::all().map(Self::tag).collect();
            format!("choose one of these languages: {}", tags.join(", "))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Discord,
    Plain,
}

/// A language, as it is written in Discord or in a terminal.
#[derive(Clone, Copy)]
pub struct Words {
    language: Language,
    pub markup: Markup,
    pub assets: &'static Assets,
}

impl Words {
    pub const fn with(self, assets: &'static Assets) -> Self {
        Self { assets, ..self }
    }

    /// Use [`say`].
    pub fn message<const N: usize>(self, id: &str, args: [(&str, FluentValue); N]) -> String {
        let args = FluentArgs::from_iter(args);
        let english = Self { language: Language::ENGLISH, ..self };
        let text = self.format(id, &args).or_else(|| english.format(id, &args));
        self.assets.link_commands(text.unwrap_or_else(|| id.into()))
    }

    /// `None` if this language lacks the message, or something that the message refers to.
    fn format(self, id: &str, args: &FluentArgs) -> Option<String> {
        let (mut parsed, mut errors) = (self.parsed(), Vec::new());
        let bundle = parsed.get_or_insert_with(|| self.parse());
        let pattern = bundle.get_message(id)?.value()?;
        let mut text = String::with_capacity(ROOM_FOR_A_LINE);
        bundle.write_pattern(&mut text, pattern, Some(args), &mut errors).ok()?;
        errors.is_empty().then_some(text)
    }

    fn parsed(self) -> MutexGuard<'static, Option<Bundle>> {
        static PARSED: [[Mutex<Option<Bundle>>; 2]; FILES.len()] =
            [const { [const { Mutex::new(None) }; 2] }; FILES.len()];
        PARSED[self.language.0][self.markup as usize].lock()
    }

    fn parse(self) -> Bundle {
        let mut bundle =
            Bundle::new_concurrent(vec![self.language.tag().parse().unwrap_or_default()]);
        // The marks would break mentions and markdown, and no language here runs right to left.
        bundle.set_use_isolating(false);
        if self.markup == Markup::Plain {
            // This sees the file's own text, and never an argument.
            bundle.set_transform(Some(|text| Cow::Owned(text.replace("**", ""))));
        }
        let messages = FluentResource::try_new(self.language.source().into());
        bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
        bundle
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn every_language_comes_back_from_its_stored_tag() {
        for language in Language::all() {
            assert_eq!(language.tag().parse::<LanguageTag>().map(Language::from), Ok(language));
        }
    }

    fn code_in(path: &Path) -> String {
        match path.read_dir() {
            Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
            Err(_) => std::fs::read_to_string(path).unwrap_or_default(),
        }
    }

    #[test]
    fn every_message_is_used() {
        let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let source = Language::ENGLISH.source();
        let entries = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
        for id in entries.filter_map(|line| line.split(' ').next()) {
            let used =
                code.contains(&format!("\"{id}\"")) || source.contains(&format!("{{ {id} }}"));
            assert!(used, "{id} is never used");
        }
    }

    #[test]
    fn what_a_language_lacks_or_gets_wrong_is_said_in_english() {
        let words = Language::of("eo-NL").for_discord();
        assert_eq!(words.percent(0.125), "12,5 %");
        assert_eq!(say!(words, "pig-button-hold"), "Hold");
        assert_eq!(say!(words, "table-declined", player = "Ann"), "Ann declined.");
        assert_eq!(Language::of("tlh"), Language::ENGLISH);
    }

    #[test]
    fn a_terminal_loses_the_files_stars_but_not_a_players() {
        let won = |words: Words| say!(words, "pig-result-table-won", player = "a**b", gap = 2);
        assert_eq!(won(Language::ENGLISH.for_discord()), "**a**b won by 2!**");
        assert_eq!(won(Language::ENGLISH.for_terminal()), "a**b won by 2!");
    }
}
