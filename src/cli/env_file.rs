//! The `.env` of the working folder, which other programs may share. dotenvy reads one line at a
//! time, so that a line which it refuses costs only its own value.
//!
//! No message quotes a value, and none of dotenvy's is passed on: they do.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;

use super::text;

pub const FILE: &str = ".env";
const QUOTES: [char; 2] = ['"', '\''];

pub struct Entry {
    /// Or else why it would be misread.
    pub value: Result<String, String>,
    pub line: usize,
}

/// By name. An empty value has none.
pub type Entries = HashMap<String, Entry>;

pub fn load() -> Result<Entries, String> {
    match text::read(Path::new(FILE), 1) {
        Ok(text) => parse(&text.decoded.replace("\r\n", "\n").replace('\r', "\n")),
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(format!(".env cannot be read: {error}"))
        }
        Err(_) if Path::new(".env.txt").exists() => Err("there is a .env.txt here but no .env. Rename it to .env; Windows hides the ending unless you show file name extensions".into()),
        Err(_) => Ok(Entries::new()),
    }
}

fn parse(text: &str) -> Result<Entries, String> {
    // `understood` has the lines so far, which a later `${NAME}` may refer to.
    let (mut entries, mut understood) = (Entries::new(), String::new());
    let lines = (1..).zip(text.lines().map(str::trim));
    let mut lines = lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
    while let Some((line, text)) = lines.next() {
        let (head, raw) = text.split_once('=').ok_or_else(|| {
            format!(".env line {line}: expected NAME=value, or # before a comment")
        })?;
        let (head, raw) = (head.trim_end(), without_comment(raw.trim()));
        // The further lines of a quoted value are no entries.
        let has_odd = |text: &str, quote| text.matches(quote).count() % 2 == 1;
        let open = QUOTES.into_iter().find(|&quote| raw.starts_with(quote) && has_odd(raw, quote));
        let last = open.and_then(|quote| lines.clone().position(|(_, it)| has_odd(it, quote)));
        last.map(|last| lines.nth(last));

        let name = head.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or(head);
        let is_set = |name: &str| {
            entries.get(name).is_some_and(|it| it.value.is_ok()) || std::env::var_os(name).is_some()
        };
        let mut value = protect(raw, is_set).and_then(|raw| {
            let so_far = format!("{understood}{head}={raw}\n");
            let read = dotenvy::from_read_iter(so_far.as_bytes()).last().and_then(Result::ok);
            let (_, value) = read.filter(|(key, _)| key == name).ok_or(
                "it must be written as NAME=value, with both quotes of a quoted value on one line",
            )?;
            understood = so_far;
            Ok(value.trim().to_owned())
        });
        match entries.get(name) {
            _ if value.as_deref() == Ok("") => continue,
            Some(earlier) if earlier.value != value => {
                value = Err(format!("line {} gives it another value. Remove one", earlier.line));
            }
            _ => {}
        }
        entries.insert(name.to_owned(), Entry { value, line });
    }
    Ok(entries)
}

/// dotenvy would take a backslash for an escape, stop at a space, and drop an unknown `$name`.
fn protect(raw: &str, is_set: impl Fn(&str) -> bool) -> Result<String, String> {
    if raw.contains(char::REPLACEMENT_CHARACTER) {
        return Err(text::NOT_UTF_8.into());
    }
    if raw.starts_with('\'') {
        return Ok(raw.to_owned());
    }
    for rest in raw.split('$').skip(1) {
        let name = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        if !name.is_some_and(|(name, _)| is_set(name)) {
            return Err("it has a bare $, or a ${NAME} that is not set. To keep the $, put the value in 'single quotes'".into());
        }
    }
    let escaped = raw.replace('\\', r"\\");
    Ok(if raw.starts_with('"') { escaped } else { format!("\"{}\"", escaped.replace('"', "\\\"")) })
}

/// A comment begins at a `#` that follows a space or the closing quote.
pub fn without_comment(raw: &str) -> &str {
    let closing = QUOTES.into_iter().find_map(|quote| raw.strip_prefix(quote)?.find(quote));
    let unquoted_from = closing.map_or(0, |inside| inside + 2);
    let comment = raw.match_indices('#').map(|(at, _)| at).find(|&at| {
        at == unquoted_from || (at > unquoted_from && raw[..at].ends_with(char::is_whitespace))
    });
    raw[..comment.unwrap_or(raw.len())].trim_end()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn database_url(text: &str) -> Result<String, String> {
        parse(text)?.remove("DATABASE_URL").unwrap().value
    }

    #[test]
    fn the_usual_spellings_all_mean_the_same() {
        for text in [
            "DATABASE_URL=a b",
            "# n\u{fffd}te\n\n  DATABASE_URL = a b  \n",
            "export DATABASE_URL=\"a b\" # it's $5",
            "DATABASE_URL='a b'#note",
            "DATABASE_URL=\u{a0}a b\t# it's a note",
            "DATABASE_URL=\nDATABASE_URL=a b\nDATABASE_URL='a b'",
            "PART=b\nOTHERS_PASSWORD=pa$s\nDATABASE_URL=a ${PART}",
            "KEY=\"-----BEGIN\nDATABASE_URL=no\nend\"\nDATABASE_URL=a b",
            "A=it's\nB=\"open\nC-D=\u{fffd}\nDATABASE_URL=\"a b\"\nE=it's",
        ] {
            assert_eq!(database_url(text).as_deref(), Ok("a b"), "{text}");
        }
    }

    #[test]
    fn paths_and_passwords_come_through_whole() {
        for (written, meant) in [
            (r"sqlite://C:\new\data's\", r"sqlite://C:\new\data's\"),
            (r#""sqlite://C:\new folder\pig.db""#, r"sqlite://C:\new folder\pig.db"),
            ("'pa$word #1'", "pa$word #1"),
            ("a#b=\"c", "a#b=\"c"),
        ] {
            assert_eq!(database_url(&format!("DATABASE_URL={written}")).as_deref(), Ok(meant));
        }
    }

    #[test]
    fn what_would_be_misread_is_refused_and_never_quoted() {
        for (text, cause) in [
            ("DATABASE_URL=postgres://u:s3cret$x@h/d", "bare $"),
            ("DATABASE_URL=\"s3cret #$x\"", "bare $"),
            ("DATABASE_URL=s3cret${PIGDICE_UNSET}", "not set"),
            ("DATABASE_URL=s3cret\u{fffd}.db", "UTF-8"),
            ("DATABASE_URL=a\nDATABASE_URL=s3cret", "line 1 gives it another value"),
            ("DATABASE_URL=\"s3cret", "both quotes"),
            ("set DATABASE_URL=s3cret", "NAME=value"),
            ("DATABASE_URL=a\ns3cret", "line 2: expected NAME=value"),
        ] {
            let problem = database_url(text).unwrap_err();
            assert!(problem.contains(cause) && !problem.contains("s3cret"), "{text}: {problem}");
        }
    }
}
