//! The code and each translation in `locales/`, against the English file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

/// A language's messages, by id.
struct File(BTreeMap<String, Pattern<String>>);

/// What a message can come to, with the messages that it refers to.
#[derive(Default)]
struct Uses {
    arguments: BTreeSet<String>,
    /// The variants that are no plural forms, and so must be the same in every language.
    cases: BTreeSet<String>,
}

impl File {
    fn read(folder: &Path) -> Self {
        let source = std::fs::read_to_string(folder.join("pigdice.ftl")).unwrap();
        let resource = fluent_syntax::parser::parse_runtime(source)
            .unwrap_or_else(|(_, errors)| panic!("{folder:?} is no Fluent: {errors:?}"));
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { panic!("{folder:?} has a term") };
            let earlier = messages.insert(message.id.name.clone(), message.value.unwrap());
            assert!(earlier.is_none(), "{folder:?} has {} twice", message.id.name);
        }
        Self(messages)
    }

    /// Every way in which a message can read, with `$` for each argument.
    fn readings(&self, pattern: &Pattern<String>, uses: &mut Uses) -> Vec<String> {
        pattern.elements.iter().fold(vec![String::new()], |starts, element| {
            let ends = match element {
                PatternElement::TextElement { value } => vec![value.clone()],
                PatternElement::Placeable { expression } => self.choices(expression, uses),
            };
            starts
                .iter()
                .flat_map(|start| ends.iter().map(move |end| start.clone() + end))
                .collect()
        })
    }

    fn choices(&self, expression: &Expression<String>, uses: &mut Uses) -> Vec<String> {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                uses.arguments.insert(id.name.clone());
                vec!["$".into()]
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                let referred = self.0.get(&id.name);
                self.readings(referred.unwrap_or_else(|| panic!("translate {} too", id.name)), uses)
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => vec![value.clone()],
            Expression::Inline(other) => panic!("the bot cannot fill in {other:?}"),
            Expression::Select { selector, variants } => {
                self.choices(&Expression::Inline(selector.clone()), uses);
                for variant in variants {
                    if let VariantKey::Identifier { name } = &variant.key
                        && !["zero", "one", "two", "few", "many", "other"].contains(&name.as_str())
                    {
                        uses.cases.insert(name.clone());
                    }
                }
                variants.iter().flat_map(|variant| self.readings(&variant.value, uses)).collect()
            }
        }
    }

    fn message(&self, id: &str) -> (Vec<String>, Uses) {
        let mut uses = Uses::default();
        (self.readings(&self.0[id], &mut uses), uses)
    }
}

fn languages() -> (File, Vec<(String, File)>) {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let folders = locales.read_dir().unwrap().map(Result::unwrap);
    let named = folders.map(|it| (it.file_name().into_string().unwrap(), File::read(&it.path())));
    (File::read(&locales.join("en")), named.collect())
}

/// The id of each `say!(words, "id", name, other = value)`, with the names of its arguments.
fn said_in(code: TokenStream) -> Vec<(String, BTreeSet<String>)> {
    let (tokens, mut said) = (Vec::from_iter(code), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..index], [.., TokenTree::Ident(name), TokenTree::Punct(_)] if name == "say")
        {
            let inside = Vec::from_iter(group.stream().into_iter().map(|it| it.to_string()));
            let mut firsts = inside.split(|it| it == ",").filter_map(<[_]>::first).skip(1);
            let id = firsts.next().and_then(|it| it.strip_prefix('"')?.strip_suffix('"'));
            said.extend(id.map(|id| (id.to_owned(), firsts.cloned().collect())));
        }
        said.extend(said_in(group.stream()));
    }
    said
}

fn said_under(path: &Path) -> Vec<(String, BTreeSet<String>)> {
    match path.read_dir() {
        Ok(folder) => folder.flat_map(|entry| said_under(&entry.unwrap().path())).collect(),
        _ if path.extension().is_some_and(|end| end == "rs") => {
            said_in(std::fs::read_to_string(path).unwrap().parse().unwrap())
        }
        _ => Vec::new(),
    }
}

#[test]
fn the_code_says_only_messages_that_exist_and_gives_each_its_arguments() {
    let said = said_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = languages().0;
    assert!(said.len() > english.0.len() / 2, "the calls were not found");
    for (id, arguments) in said {
        assert!(english.0.contains_key(&id), "there is no message {id}");
        assert_eq!(arguments, english.message(&id).1.arguments, "{id}");
    }
}

/// What must stay as it is in a translation: bold marks, and the commands in backticks.
fn markup(text: &str) -> (usize, BTreeSet<&str>) {
    (text.matches("**").count(), text.split('`').skip(1).step_by(2).collect())
}

/// A new language may be partial, since what it lacks is said in English. These stay whole.
const COMPLETE: [&str; 12] =
    ["de", "en", "es", "fr", "it", "ja", "ko", "pl", "pt-BR", "ru", "tr", "zh-CN"];

#[test]
fn no_language_has_an_unknown_message_and_no_complete_one_lacks_any() {
    let (english, languages) = languages();
    let ids = |file: &File| file.0.keys().cloned().collect::<BTreeSet<_>>();
    for (tag, file) in languages {
        let (wanted, found) = (ids(&english), ids(&file));
        let (missing, extra) = (&wanted - &found, &found - &wanted);
        assert!(extra.is_empty(), "{tag} should not have {extra:?}");
        assert!(missing.is_empty() || !COMPLETE.contains(&&*tag), "{tag} lacks {missing:?}");
    }
}

#[test]
fn every_message_keeps_its_arguments_commands_and_bold() {
    let (english, languages) = languages();
    for (tag, file) in &languages {
        for id in file.0.keys().filter(|id| english.0.contains_key(*id)) {
            let ((originals, wanted), (readings, found)) = (english.message(id), file.message(id));
            assert_eq!(found.arguments, wanted.arguments, "{id} in {tag}");
            assert_eq!(found.cases, wanted.cases, "{id} in {tag}");
            for text in &readings {
                assert_eq!(markup(text), markup(&originals[0]), "{id} in {tag}");
                let words = text.split(' ').filter(|word| word.contains(char::is_alphabetic));
                let is_copied = tag != "en" && words.count() > 3 && originals.contains(text);
                assert!(!is_copied, "{id} is still English in {tag}");
            }
        }
    }
}

#[test]
fn labels_and_descriptions_are_within_discords_limits() {
    for (tag, file) in languages().1 {
        for id in file.0.keys() {
            let limit = match id {
                _ if id == "command-on-profile" => 32,
                _ if id.starts_with("command-") || id.starts_with("server-mode-") => 100,
                _ if id.contains("-button") && !id.starts_with("request-") => 80,
                _ => continue,
            };
            for text in file.message(id).0 {
                // An argument of a label is a number of points, or a level.
                let length = text.encode_utf16().count() + 20 * text.matches('$').count();
                assert!(length <= limit, "{id} has {length} characters in {tag}");
            }
        }
    }
}

/// `/pigadmin settings language` has a choice for each and one for the default. Discord allows 25.
#[test]
fn discord_has_room_for_every_language() {
    assert!(languages().1.len() < 25, "see docs/languages.md");
}

/// A phone's row has 310 px. Without the buttons' edges, that leaves room for 32 Latin letters.
#[test]
fn the_buttons_of_a_move_share_a_row() {
    for (tag, file) in languages().1 {
        let ids = ["pig-button-roll", "pig-button-hold-points", "pig-button-roll-to"];
        let known = ids.into_iter().filter(|id| file.0.contains_key(*id));
        let row = String::from_iter(known.map(|id| file.message(id).0[0].replace('$', "88 🏆")));
        let width: usize = row.chars().map(|c| if c < '\u{2e80}' { 1 } else { 2 }).sum();
        assert!(width <= 32, "{row} is too wide in {tag}");
    }
}
