//! The passwords that are saved in `~/.pgpass`.

use std::path::PathBuf;

use super::options::{Options, warn_unless_private};

/// `login` is the host, the port, the database and the user.
pub(super) fn password_for(login: [&str; 4], options: &Options) -> Option<String> {
    let in_home = || Some(std::env::home_dir()?.join(".pgpass"));
    let path = options.get("passfile").map(PathBuf::from).or_else(in_home)?;
    let password = password_in(&std::fs::read_to_string(&path).ok()?, login)?;
    warn_unless_private("the password file", &path);
    Some(password)
}

/// A line is `host:port:database:user:password`, where `*` stands for anything.
fn password_in(file: &str, login: [&str; 4]) -> Option<String> {
    file.lines().find_map(|line| {
        let (mut fields, mut characters) = (vec![String::new()], line.chars());
        while let Some(character) = characters.next() {
            match character {
                ':' if fields.len() <= login.len() => fields.push(String::new()),
                '\\' => fields.last_mut()?.extend(characters.next()),
                _ => fields.last_mut()?.push(character),
            }
        }
        let fits = fields.iter().zip(login).all(|(field, part)| field == "*" || field == part);
        fields.into_iter().nth(login.len()).filter(|_| fits)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_fitting_line_of_a_password_file_counts() {
        let file = "db:5432:other:pig:no\ndb:*\ndb:*:*:pig:a\\:b:c\n*:*:*:*:late";
        assert_eq!(password_in(file, ["db", "5432", "games", "pig"]).as_deref(), Some("a:b:c"));
    }
}
