//! Keeping other users from reading `.env`.

use std::io;
use std::path::Path;

use super::env_file::{self, Entries};

/// `cp .env.example .env` leaves it readable by everyone.
pub fn guard_secrets() -> io::Result<()> {
    let has_secret = |entries: Entries| {
        let database = entries.get("DATABASE_URL").map(|it| it.value.as_deref().unwrap_or(""));
        entries.contains_key("DISCORD_TOKEN")
            || database.is_some_and(|it| !it.starts_with("sqlite:"))
    };
    let file = Path::new(env_file::FILE);
    if env_file::load().map_or(file.exists(), has_secret) { make_private(file) } else { Ok(()) }
}

/// Someone else's file is left alone, since the bot may be one of its readers by design.
#[cfg(unix)]
pub fn make_private(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let file = path.metadata()?;
    if file.is_file()
        && file.uid() == rustix::process::geteuid().as_raw()
        && file.mode() & 0o077 != 0
    {
        std::fs::set_permissions(path, std::fs::Permissions::from_mode(file.mode() & 0o700))?;
    }
    Ok(())
}

/// A file inherits its folder's permissions, so they are replaced. That fails for someone else's,
/// and on a drive that keeps none.
#[cfg(windows)]
pub fn make_private(path: &Path) -> io::Result<()> {
    const OWNER_SYSTEM_AND_ADMINISTRATORS: [&str; 3] =
        ["*S-1-3-4:F", "*S-1-5-18:F", "*S-1-5-32-544:F"];
    let mut icacls = std::process::Command::new("icacls");
    icacls.arg(path).args(["/inheritance:r", "/grant:r"]).args(OWNER_SYSTEM_AND_ADMINISTRATORS);
    icacls.output().map(drop)
}
