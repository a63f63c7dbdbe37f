//! Writing a file that a command was asked for, but never over another kind of file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::{Ended, Exit};

/// Far more than a chart or the record of one game.
const LARGEST_OWN: u64 = 8 << 20;

pub struct Output<'a, IsOwn> {
    pub path: &'a Path,
    /// Such as "a chart of pigdice's".
    pub kind: &'a str,
    /// Whether a file's contents are of that kind.
    pub is_own: IsOwn,
}

impl<IsOwn: Fn(&[u8]) -> bool> Output<'_, IsOwn> {
    /// Leaves an existing file as it is, and no new one behind.
    pub fn check(&self) -> Ended {
        match self.may_be_written() {
            Ok(true) => Ok(()),
            Ok(false) => Err(Exit::Wrong(format!(
                "{} exists and is not {}, so it was left untouched. Name another file",
                self.path.display(),
                self.kind
            ))),
            Err(error) => Err(self.unwritable(&error)),
        }
    }

    pub fn write(&self, contents: &[u8]) -> Ended {
        self.check()?;
        fs::write(self.path, contents).map_err(|error| self.unwritable(&error))
    }

    fn may_be_written(&self) -> io::Result<bool> {
        match self.path.metadata() {
            Err(_) => {
                drop(File::create_new(self.path)?);
                fs::remove_file(self.path).map(|()| true)
            }
            // A pipe or a device holds nothing that could be lost.
            Ok(found) if !found.is_file() && !found.is_dir() => Ok(true),
            Ok(_) => {
                let (file, mut old) =
                    (File::options().read(true).write(true).open(self.path)?, Vec::new());
                file.take(LARGEST_OWN).read_to_end(&mut old)?;
                Ok(old.is_empty() || (self.is_own)(&old))
            }
        }
    }

    fn unwritable(&self, error: &io::Error) -> Exit {
        let name = self.path.display();
        Exit::Failed(format!(
            "{name} cannot be written: {error}. Name a file in a folder that exists"
        ))
    }
}
