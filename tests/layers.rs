//! Each layer uses only the layers that it is allowed, and the crates that are its own.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// A layer, and all that it may use.
const ALLOWED: [(&str, &[&str]); 12] = [
    (
        "cli",
        &[
            "discord", "web", "terminal", "bot", "store", "features", "kit", "coach", "fair",
            "solver", "rules",
        ],
    ),
    ("discord", &["bot", "features", "kit"]),
    ("web", &["bot", "features", "kit"]),
    ("terminal", &["bot", "features", "kit", "fair", "solver"]),
    ("bot", &["store", "features", "kit", "fair", "solver"]),
    ("store", &["features", "kit", "fair", "rules"]),
    ("features", &["kit", "coach", "fair", "solver", "rules"]),
    ("kit", &["features", "coach", "fair", "solver", "rules"]),
    ("coach", &["solver", "rules"]),
    ("solver", &["rules"]),
    ("fair", &["rules"]),
    ("rules", &[]),
];

/// The parts of `features` that reach the database, and so count as a layer of their own.
const FEATURES_SQL: [&str; 5] = ["store", "export", "list", "migrations", "due"];

/// They see the features only through the list, but for the page's guests, who must know the games.
const NAME_NO_FEATURE: [&str; 4] = ["store", "bot", "discord", "web"];

/// A name, and the one layer that may use it.
const OWNED: [(&str, &str); 10] = [
    ("rand", "fair"),
    ("hmac", "fair"),
    ("rusqlite", "store"),
    ("tokio_postgres", "store"),
    ("dashmap", "bot"),
    ("serenity", "discord"),
    ("reqwest", "discord"),
    ("stdin", "terminal"),
    ("clap", "cli"),
    ("dotenvy", "cli"),
];

const PURE: [&str; 5] = ["rules", "solver", "coach", "kit", "features"];
const IMPURE: [&str; 14] = [
    "async",
    "tokio",
    "tracing",
    "io",
    "fs",
    "net",
    "env",
    "process",
    "thread",
    "Instant",
    "SystemTime",
    "SYSTEM",
    "println",
    "eprintln",
];

fn may_use(layer: &str, other: &str) -> bool {
    layer == other || ALLOWED.iter().any(|(name, may)| *name == layer && may.contains(&other))
}

/// Gathers every name, and those that stand in a path. Unit tests may borrow what they like.
fn gather(
    tokens: TokenStream,
    in_use: bool,
    names: &mut BTreeSet<String>,
    paths: &mut BTreeSet<String>,
) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let is =
        |index: usize, text: &str| tokens.get(index).is_some_and(|token| token.to_string() == text);
    for (index, token) in tokens.iter().enumerate() {
        let before = index.wrapping_sub(1);
        let after_root = is(before, ":")
            && ["crate", "super", "pigdice"].iter().any(|root| is(index.wrapping_sub(3), root));
        match token {
            TokenTree::Group(_) if is(before, "tests") => {}
            TokenTree::Group(group) => gather(group.stream(), after_root, names, paths),
            TokenTree::Ident(name) => {
                names.insert(name.to_string());
                if after_root || (in_use && !is(before, ":")) {
                    paths.insert(name.to_string());
                }
            }
            _ => {}
        }
    }
}

fn trespasses(layer: &str, source: &str) -> Vec<String> {
    let (layer, is_sql) = layer.strip_suffix("/sql").map_or((layer, false), |layer| (layer, true));
    let (mut names, mut paths) = Default::default();
    gather(source.parse().unwrap(), false, &mut names, &mut paths);
    let layers = ALLOWED
        .iter()
        .map(|(other, _)| *other)
        .filter(|other| paths.contains(*other) && !may_use(layer, other))
        .filter(|other| !(is_sql && *other == "store"));
    let crates = OWNED.iter().filter(|(_, owner)| *owner != layer).map(|(name, _)| *name);
    let effects = IMPURE.into_iter().filter(|_| PURE.contains(&layer) && !is_sql);
    layers
        .chain(crates.chain(effects).filter(|name| names.contains(*name)))
        .map(str::to_owned)
        .chain(features_named(source).into_iter().filter(|_| NAME_NO_FEATURE.contains(&layer)))
        .collect()
}

/// By a path into a feature's folder, or by its variant of one of the lists.
fn features_named(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let paths = code.split("features::").skip(1).filter_map(|rest| rest.split([';', '(']).next());
    let words = BTreeSet::from_iter(
        paths.flat_map(|it| it.split(|c: char| !c.is_alphabetic() && c != '_')),
    );
    let lists = ["Ask", "Outcome", "Refusal", "Write", "Press", "Subject"];
    let variants = code.replace('_', "").to_lowercase();
    let is_named = |name: &String| {
        let variant = |list: &&str| format!("{list}::{name}(").replace('_', "").to_lowercase();
        words.contains(&**name) || lists.iter().any(|list| variants.contains(&variant(list)))
    };
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/features").read_dir().unwrap();
    let folders = folders.map(Result::unwrap).filter(|it| it.path().is_dir());
    folders.map(|it| it.file_name().into_string().unwrap()).filter(is_named).collect()
}

fn check(path: &Path, layer: &str, found: &mut Vec<String>) {
    let stem = path.file_stem().unwrap().to_str().unwrap();
    let is_view = path.parent().unwrap().ends_with("view");
    let is_sql = layer == "features" && FEATURES_SQL.contains(&stem) && !is_view;
    let layer = if is_sql { "features/sql" } else { layer };
    if stem == "tests" || path.ends_with("web/guests.rs") {
        return;
    }
    if path.is_dir() {
        path.read_dir().unwrap().for_each(|entry| check(&entry.unwrap().path(), layer, found));
    } else if path.extension().is_some_and(|end| end == "rs") {
        let used = trespasses(layer, &std::fs::read_to_string(path).unwrap());
        found.extend(used.iter().map(|name| format!("{} uses {name}", path.display())));
    }
}

#[test]
fn no_layer_uses_what_it_is_denied() {
    let mut found = Vec::new();
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let layer = path.file_stem().unwrap().to_str().unwrap();
        if !["main", "lib", "simulation"].contains(&layer) {
            assert!(
                ALLOWED.iter().any(|(known, _)| *known == layer),
                "{layer} has no place among the layers"
            );
            check(&path, layer, &mut found);
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_trespass_would_be_noticed() {
    assert_eq!(trespasses("rules", "fn f() { rand::random() }"), ["rand"]);
    assert_eq!(trespasses("features", "use crate::{kit::Game, store::Store};"), ["store"]);
    assert_eq!(
        trespasses("kit", "fn f() { super::super::bot::go(Instant::now()) }"),
        ["bot", "Instant"]
    );
    assert_eq!(trespasses("discord", "use crate::store::Store;"), ["store"]);
    assert_eq!(trespasses("bot", "use crate::features::{self, party}; // not serenity"), ["party"]);
    assert_eq!(trespasses("store", "fn f() { Ask::ThreeDice(ask) }"), ["three_dice"]);
}
