//! A PgBouncer in transaction mode. It also serves as a server whose TLS a test may set up freely.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use url::Url;

use crate::database::Database;
use crate::process::Process;

pub struct PgBouncer {
    /// The database's, by way of the pooler.
    pub url: Url,
    _process: Process,
    /// Holds its socket.
    pub folder: TempDir,
}

/// A folder that the pooler's own user may use.
pub fn shared_folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::set_permissions(folder.path(), std::fs::Permissions::from_mode(0o777)).unwrap();
    folder
}

impl PgBouncer {
    pub async fn before(database: &Database, more_settings: &str) -> Self {
        let (mut url, folder) = (Url::parse(&database.url).unwrap(), shared_folder());
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (user, password, server) =
            (url.username(), url.password().unwrap(), url.port().unwrap());
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={server} user={user} password={password}\n[pgbouncer]\n\
             listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir = {}\nauth_type = any\n\
             pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n{more_settings}\n",
            folder.path().display()
        );
        let file = folder.path().join("pgbouncer.ini");
        std::fs::write(&file, settings).unwrap();
        let installed = Some("/usr/sbin/pgbouncer").filter(|path| Path::new(path).exists());
        let mut command = Command::new(installed.unwrap_or("pgbouncer"));
        if rustix::process::geteuid().is_root() {
            command.args(["-u", "nobody"]);
        }
        let process = Process::spawn(command.arg(file));
        process.logs("process up").await;
        url.set_port(Some(port)).unwrap();
        Self { url, _process: process, folder }
    }
}
