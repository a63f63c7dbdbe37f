//! `.env` as people really write it: tidied here, then parsed by dotenvy.
//!
//! No message quotes a value, and none of dotenvy's is passed on: they can quote the whole file.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;

use super::text;

/// Every setting that the file may hold.
const NAMES: [&str; 9] = [
    "DISCORD_TOKEN",
    "DISCORD_GUILD_ID",
    "DISCORD_API_URL",
    "DATABASE_URL",
    "PIG_MESSAGES",
    "SHARD_COUNT",
    "SHARD_IDS",
    "METRICS_ADDR",
    "RUST_LOG",
];
pub const FILE: &str = ".env";
/// What editors and file managers make of that name.
const MISNAMED: [&str; 3] = [".env.txt", "env.txt", ".env.rtf"];
/// What other bots call the same settings.
const ALIASES: [(&str, &str); 7] = [
    ("TOKEN", "DISCORD_TOKEN"),
    ("BOT_TOKEN", "DISCORD_TOKEN"),
    ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN"),
    ("GUILD_ID", "DISCORD_GUILD_ID"),
    ("DISCORD_GUILD", "DISCORD_GUILD_ID"),
    ("DB_URL", "DATABASE_URL"),
    ("METRICS_ADDRESS", "METRICS_ADDR"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub value: String,
    pub line: usize,
}

pub type Entries = HashMap<String, Entry>;

/// The file in the working folder, and no folder above it.
pub fn load() -> Result<Entries, Vec<String>> {
    match text::read(Path::new(FILE), 1) {
        Ok(text) => parse(&text),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            match MISNAMED.into_iter().find(|name| Path::new(name).is_file()) {
                Some(name) => Err(vec![format!(
                    "there is a {name} here but no .env. Rename it to .env; Windows hides the ending unless you show file name extensions"
                )]),
                None => Ok(Entries::new()),
            }
        }
        Err(error) => Err(vec![format!(".env cannot be read: {error}")]),
    }
}

/// The name and the raw value on a line, if it is an assignment.
pub fn assignment(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once('=')?;
    let name = name.trim_matches(is_blank);
    let name = match name.split_once(is_blank) {
        Some(("export" | "set" | "SET", rest)) => rest.trim_start_matches(is_blank),
        _ => name.strip_prefix("$env:").unwrap_or(name),
    };
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.- ".contains(c));
    is_name.then_some((name, value))
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

fn parse(text: &str) -> Result<Entries, Vec<String>> {
    let (mut entries, mut problems) = (Entries::new(), Vec::new());
    // The lines so far as dotenvy likes them, which later lines may refer to.
    let mut tidied = String::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let line = line.trim_matches(is_blank);
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if let Err(problem) = parse_line(line, number, &mut tidied, &mut entries) {
            problems.push(format!(".env line {number}: {problem}"));
        }
    }
    if problems.is_empty() { Ok(entries) } else { Err(problems) }
}

fn parse_line(
    line: &str,
    number: usize,
    tidied: &mut String,
    entries: &mut Entries,
) -> Result<(), String> {
    let (name, raw) = assignment(line).ok_or("expected NAME=value, or # before a comment")?;
    let is_setting = NAMES.contains(&name);
    if let Some(meant) = near_miss(name).filter(|_| !is_setting) {
        return Err(format!("{name} is not a setting. Did you mean {meant}?"));
    }
    let is_known = |other: &str| entries.contains_key(other) || std::env::var_os(other).is_some();
    let parsed = quote(raw, is_known).and_then(|quoted| {
        let so_far = format!("{tidied}{name}={quoted}\n");
        let (_, value) = dotenvy::from_read_iter(so_far.as_bytes())
            .last()
            .and_then(Result::ok)
            .ok_or("cannot be read")?;
        *tidied = so_far;
        Ok(value.trim_matches(is_blank).to_owned())
    });
    let value = match parsed {
        Ok(value) => value,
        Err(problem) if is_setting => return Err(format!("{name} {problem}")),
        // Other programs, such as Docker Compose, may share the file.
        Err(_) => return Ok(()),
    };
    match entries.get(name) {
        _ if value.is_empty() => {}
        Some(earlier) if is_setting && earlier.value != value => {
            return Err(format!(
                "{name} was given another value on line {}. Remove one of the two",
                earlier.line
            ));
        }
        _ => drop(entries.insert(name.to_owned(), Entry { value, line: number })),
    }
    Ok(())
}

fn near_miss(name: &str) -> Option<&'static str> {
    let name = name.to_ascii_uppercase();
    let name = name.strip_prefix("PIGDICE_").unwrap_or(&name);
    let alias = ALIASES.iter().find(|(alias, _)| *alias == name).map(|(_, meant)| *meant);
    let distances =
        NAMES.into_iter().map(|known| (strsim::damerau_levenshtein(name, known), known));
    alias.or(distances.min().filter(|(distance, _)| *distance <= 2).map(|(_, known)| known))
}

/// A raw value in double quotes, escaped so that dotenvy reads what its writer meant.
fn quote(raw: &str, is_known: impl Fn(&str) -> bool) -> Result<String, &'static str> {
    let (mut rest, literal) = unquote(raw)?;
    let mut quoted = String::from('"');
    while let Some(c) = rest.chars().next() {
        let mut taken = c.len_utf8();
        match c {
            '$' if !literal => {
                let (name, _) = rest.strip_prefix("${").and_then(|rest| rest.split_once('}')).ok_or(
                    "has a bare $, which could be part of it or start a variable. Put the value in 'single quotes' to keep the $, or write ${NAME}",
                )?;
                if !is_known(name) {
                    return Err(
                        "uses a ${variable} that is not set. Set it on an earlier line, or put the value in 'single quotes'",
                    );
                }
                taken = name.len() + "${}".len();
                quoted += &rest[..taken];
            }
            '\\' if !literal && rest.starts_with("\\$") => {
                taken = 2;
                quoted += "\\$";
            }
            // Any other backslash is part of a Windows path.
            '\\' | '"' | '$' => quoted.extend(['\\', c]),
            _ => quoted.push(c),
        }
        rest = &rest[taken..];
    }
    Ok(quoted + "\"")
}

/// A value without its quotes or comment, and whether it was in single quotes.
pub fn unquote(raw: &str) -> Result<(&str, bool), &'static str> {
    const DOUBLE: &[char] = &['"', '“', '”', '„'];
    const SINGLE: &[char] = &['\'', '‘', '’'];
    let value = raw.trim_matches(is_blank);
    let Some((marks, opened)) =
        [DOUBLE, SINGLE].into_iter().find_map(|marks| Some((marks, value.strip_prefix(marks)?)))
    else {
        let comment = raw.match_indices('#').find(|(index, _)| raw[..*index].ends_with(is_blank));
        return Ok((
            raw[..comment.map_or(raw.len(), |(index, _)| index)].trim_matches(is_blank),
            false,
        ));
    };
    let (inside, after) = opened.split_once(marks).ok_or("opens a quote that it does not close")?;
    match after.trim_start_matches(is_blank).chars().next() {
        None | Some('#') => Ok((inside, marks == SINGLE)),
        Some(_) => Err("goes on after its closing quote. Put the whole value inside the quotes"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn database_url(text: &str) -> String {
        parse(text).unwrap()["DATABASE_URL"].value.clone()
    }

    #[test]
    fn the_usual_spellings_all_mean_the_same() {
        for text in [
            "DATABASE_URL=a b",
            "# note\r\n\r\n  DATABASE_URL = a b  \r\n",
            "OTHER=1\rDATABASE_URL=a b\r",
            "export DATABASE_URL=\"a b\" # note",
            "set DATABASE_URL='a b'",
            "$env:DATABASE_URL = “a b”",
            "DATABASE_URL=\u{a0}a b\t# it's a note",
            "DATABASE_URL=\nDATABASE_URL=a b\nDATABASE_URL='a b'",
            "PART=b\nOTHERS_PASSWORD=pa$s\nDATABASE_URL=a ${PART}",
        ] {
            assert_eq!(database_url(text), "a b", "{text}");
        }
    }

    #[test]
    fn paths_and_passwords_come_through_whole() {
        for (written, meant) in [
            (r"sqlite://C:\new\data's\", r"sqlite://C:\new\data's\"),
            (r#""sqlite://C:\new folder\pig.db""#, r"sqlite://C:\new folder\pig.db"),
            ("'pa$word-1'", "pa$word-1"),
            (r"pa\$word-1", "pa$word-1"),
            ("a#b=c", "a#b=c"),
        ] {
            assert_eq!(database_url(&format!("DATABASE_URL={written}")), meant);
        }
    }

    #[test]
    fn what_is_ambiguous_is_named_by_line_and_never_quoted() {
        for (line, cause) in [
            ("DATABASE_URL=postgres://u:s3cret$x@h/d", "bare $"),
            ("DATABASE_URL=s3cret${PIGDICE_UNSET}", "not set"),
            ("DISCORD_TOKEN=s3cret", "another value on line 1"),
            ("RUST_LOG=\"s3cret", "does not close"),
            ("RUST_LOG='s3cret'x", "closing quote"),
            ("DISCORD_TOKN=s3cret", "mean DISCORD_TOKEN"),
            ("pig messages=s3cret", "mean PIG_MESSAGES"),
            ("BOT_TOKEN=s3cret", "mean DISCORD_TOKEN"),
            ("s3cret", "NAME=value"),
        ] {
            let problems =
                parse(&format!("DISCORD_TOKEN=a.b.c\n{line}\nSHARD_COUNT=2")).unwrap_err();
            let [problem] = &problems[..] else { panic!("{problems:?}") };
            assert!(problem.starts_with(".env line 2") && problem.contains(cause), "{problem}");
            assert!(!problem.contains("s3cret"), "{problem}");
        }
    }
}
