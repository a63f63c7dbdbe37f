//! Each room uses only the rooms below it, and the crates that are its own.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// A room, and those directly below it.
const BELOW: [(&str, &[&str]); 11] = [
    ("cli", &["discord", "terminal"]),
    ("discord", &["host", "view"]),
    ("terminal", &["host", "view"]),
    ("host", &["store"]),
    ("store", &["game"]),
    ("view", &["game"]),
    ("game", &["coach", "fair"]),
    ("coach", &["solver"]),
    ("solver", &["rules"]),
    ("fair", &["rules"]),
    ("rules", &[]),
];

/// A name, and the one room that may use it.
const OWNED: [(&str, &str); 10] = [
    ("rand", "fair"),
    ("hmac", "fair"),
    ("rusqlite", "store"),
    ("tokio_postgres", "store"),
    ("dashmap", "host"),
    ("serenity", "discord"),
    ("reqwest", "discord"),
    ("stdin", "terminal"),
    ("clap", "cli"),
    ("dotenvy", "cli"),
];

const PURE: [&str; 5] = ["rules", "solver", "coach", "game", "view"];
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

fn may_use(room: &str, other: &str) -> bool {
    let below = BELOW.iter().find(|(name, _)| *name == room).map_or(&[][..], |(_, below)| below);
    room == other || below.iter().any(|next| may_use(next, other))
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

fn trespasses(room: &str, source: &str) -> Vec<String> {
    let (mut names, mut paths) = Default::default();
    gather(source.parse().unwrap(), false, &mut names, &mut paths);
    let rooms = BELOW
        .iter()
        .map(|(other, _)| *other)
        .filter(|other| paths.contains(*other) && !may_use(room, other));
    let crates = OWNED.iter().filter(|(_, owner)| *owner != room).map(|(name, _)| *name);
    let effects = IMPURE.into_iter().filter(|_| PURE.contains(&room));
    rooms
        .chain(crates.chain(effects).filter(|name| names.contains(*name)))
        .map(str::to_owned)
        .collect()
}

fn check(path: &Path, room: &str, found: &mut Vec<String>) {
    if path.is_dir() {
        path.read_dir().unwrap().for_each(|entry| check(&entry.unwrap().path(), room, found));
    } else if path.extension().is_some_and(|end| end == "rs") && !path.ends_with("tests.rs") {
        let used = trespasses(room, &std::fs::read_to_string(path).unwrap());
        found.extend(used.iter().map(|name| format!("{} uses {name}", path.display())));
    }
}

#[test]
fn no_room_uses_what_it_is_denied() {
    let mut found = Vec::new();
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let room = path.file_stem().unwrap().to_str().unwrap();
        if !["main", "lib"].contains(&room) {
            assert!(
                BELOW.iter().any(|(known, _)| *known == room),
                "{room} has no place among the rooms"
            );
            check(&path, room, &mut found);
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_trespass_would_be_noticed() {
    assert_eq!(trespasses("rules", "fn f() { rand::random() }"), ["rand"]);
    assert_eq!(trespasses("view", "use crate::{game::Game, store::Store};"), ["store"]);
    assert_eq!(
        trespasses("game", "fn f() { super::super::host::go(Instant::now()) }"),
        ["host", "Instant"]
    );
    assert_eq!(trespasses("host", "use crate::rules::pig; // not serenity"), [""; 0]);
}
