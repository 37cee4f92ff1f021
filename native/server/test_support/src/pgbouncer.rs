//! A PgBouncer on loopback, in front of a temporary PostgreSQL.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;
use tilefair_server_bench::{Fallible, Postgres, free_port, run_unprivileged};

/// It is stopped when dropped.
pub struct PgBouncer {
    child: Child,
    _folder: TempDir,
    pub url: String,
}

impl PgBouncer {
    /// `None` where PgBouncer is not installed.
    pub(crate) fn start(postgres: &Postgres, settings: &str) -> Fallible<Option<PgBouncer>> {
        let Some(program) = find_program() else { return Ok(None) };
        let (folder, port) = (TempDir::new()?, free_port()?);
        let databases = format!("[databases]\n* = host=127.0.0.1 port={}", postgres.port);
        let listening = format!("listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =");
        let all = format!("{databases}\n[pgbouncer]\n{listening}\nauth_type = md5\nauth_file = users\n{settings}\n");
        fs::write(folder.path().join("pgbouncer.ini"), all)?;
        fs::write(folder.path().join("users"), format!("\"tilefair\" \"{}\"\n", postgres.password))?;
        let mut command = Command::new(program);
        run_unprivileged(command.arg("pgbouncer.ini").stderr(Stdio::piped()), folder.path())?;
        let mut pgbouncer = PgBouncer { child: command.spawn()?, _folder: folder, url: postgres.url_at(port) };
        let mut log = BufReader::new(pgbouncer.child.stderr.take().ok_or("it has no log")?).lines();
        log.by_ref().map_while(Result::ok).find(|line| line.contains("process up")).ok_or("it ended at once")?;
        // It would block on a full pipe.
        std::thread::spawn(move || log.map_while(Result::ok).for_each(drop));
        Ok(Some(pgbouncer))
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        // It fails only if there is nothing to stop.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Debian keeps it off an ordinary user's path.
fn find_program() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).chain(["/usr/sbin".into()]).map(|folder| folder.join("pgbouncer")).find(|it| it.is_file())
}
