//! A PostgreSQL of our own, on loopback, in a temporary folder.

use std::hash::{BuildHasher, RandomState};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use super::Outcome;

/// It is stopped and removed when dropped.
pub struct Postgres {
    programs: PathBuf,
    folder: TempDir,
    pub url: String,
}

impl Postgres {
    /// `None` where PostgreSQL is not installed.
    pub fn start() -> Outcome<Option<Postgres>> {
        let Some(programs) = find_programs() else { return Ok(None) };
        let mut postgres = Postgres { programs, folder: TempDir::new()?, url: String::new() };
        let password = format!("{:016x}", RandomState::new().hash_one(0));
        fs::write(postgres.folder.path().join("password"), &password)?;
        let files = "--pgdata=data --pwfile=password --no-sync";
        postgres.run("initdb", &format!("{files} --auth=password --username=tilefair --encoding=UTF8 --no-locale"))?;
        // Another program may take a free port before PostgreSQL does.
        let port = postgres.listen().or_else(|_| postgres.listen())?;
        postgres.url = format!("postgres://tilefair:{password}@127.0.0.1:{port}/postgres");
        Ok(Some(postgres))
    }

    /// Like `start`, but under CI the lack of PostgreSQL is a failure rather than a reason to skip a test.
    pub fn for_test() -> Option<Postgres> {
        let postgres = Postgres::start().expect("PostgreSQL starts");
        assert!(postgres.is_some() || env::var_os("CI").is_none(), "PostgreSQL is not installed");
        postgres.or_else(|| {
            eprintln!("skipped: PostgreSQL is not installed");
            None
        })
    }

    fn listen(&self) -> Outcome<u16> {
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let settings = format!("listen_addresses = '127.0.0.1'\nport = {port}\nunix_socket_directories = ''\n");
        fs::write(self.folder.path().join("data/postgresql.auto.conf"), settings)?;
        self.resume().map(|()| port)
    }

    /// Stops it as a crash would.
    pub fn halt(&self) -> Outcome<()> {
        self.run("pg_ctl", "stop --pgdata=data --mode=immediate")
    }

    pub fn resume(&self) -> Outcome<()> {
        self.run("pg_ctl", "start --pgdata=data --log=log --timeout=120")
    }

    fn run(&self, program: &str, arguments: &str) -> Outcome<()> {
        let mut command = Command::new(self.programs.join(program));
        command.args(arguments.split(' ')).current_dir(&self.folder);
        #[cfg(unix)]
        shed_root(&mut command, self.folder.path())?;
        let output = command.output()?;
        let failure = || format!("{program} failed: {}", String::from_utf8_lossy(&output.stderr)).into();
        output.status.success().then_some(()).ok_or_else(failure)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // It fails only if there is nothing to stop.
        let _ = self.halt();
    }
}

/// PostgreSQL refuses to run as root, so root gives the folder to `nobody` and runs it as that user.
#[cfg(unix)]
fn shed_root(command: &mut Command, folder: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65534;
    if [0, NOBODY].contains(&folder.metadata()?.uid()) {
        for path in [folder, &folder.join("password")] {
            chown(path, Some(NOBODY), None)?;
        }
        command.uid(NOBODY).gid(NOBODY);
    }
    Ok(())
}

/// Debian keeps them off the path, in a folder for each version.
fn find_programs() -> Option<PathBuf> {
    let debian =
        fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().map(|found| found.path().join("bin"));
    let path = env::var_os("PATH").unwrap_or_default();
    let has_server = |folder: &Path| folder.join("initdb").with_extension(env::consts::EXE_EXTENSION).is_file();
    env::split_paths(&path).chain(debian).find(|folder| has_server(folder))
}
