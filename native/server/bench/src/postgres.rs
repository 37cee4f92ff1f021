//! A PostgreSQL of our own, on loopback, in a temporary folder.

use std::hash::{BuildHasher, RandomState};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use tempfile::TempDir;

use crate::Fallible;

/// It is stopped and removed when dropped.
pub struct Postgres {
    programs: PathBuf,
    folder: TempDir,
    pub password: String,
    pub port: u16,
}

impl Postgres {
    /// `None` where PostgreSQL is not installed.
    pub fn start() -> Fallible<Option<Postgres>> {
        let Some(programs) = find_programs() else { return Ok(None) };
        let password = format!("{:016x}", RandomState::new().hash_one(0));
        let mut postgres = Postgres { programs, folder: TempDir::new()?, password, port: 0 };
        fs::write(postgres.folder.path().join("password"), &postgres.password)?;
        let files = "--pgdata=data --pwfile=password --no-sync";
        postgres.run("initdb", &format!("{files} --auth=password --username=tilefair --encoding=UTF8 --no-locale"))?;
        // Another program may take a free port before PostgreSQL does.
        postgres.port = postgres.listen().or_else(|_| postgres.listen())?;
        Ok(Some(postgres))
    }

    pub fn url(&self) -> String {
        self.url_at(self.port)
    }

    /// Its URL through a proxy on another port.
    pub fn url_at(&self, port: u16) -> String {
        format!("postgres://tilefair:{}@127.0.0.1:{port}/postgres", self.password)
    }

    fn listen(&self) -> Fallible<u16> {
        let port = free_port()?;
        let settings = format!("listen_addresses = '127.0.0.1'\nport = {port}\nunix_socket_directories = ''\n");
        fs::write(self.folder.path().join("data/postgresql.auto.conf"), settings)?;
        self.resume().map(|()| port)
    }

    /// Stops it as a crash would.
    pub fn halt(&self) -> Fallible<()> {
        self.run("pg_ctl", "stop --pgdata=data --mode=immediate")
    }

    pub fn resume(&self) -> Fallible<()> {
        self.run("pg_ctl", "start --pgdata=data --log=log --timeout=120")
    }

    fn run(&self, program: &str, arguments: &str) -> Fallible<()> {
        let mut command = Command::new(self.programs.join(program));
        run_unprivileged(command.args(arguments.split(' ')), self.folder.path())?;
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

pub fn free_port() -> io::Result<u16> {
    Ok(TcpListener::bind("127.0.0.1:0")?.local_addr()?.port())
}

/// Has a command run in a folder. Database servers refuse to run as root, so root gives the folder and its files to
/// `nobody`, and runs them as that user.
pub fn run_unprivileged(command: &mut Command, folder: &Path) -> io::Result<()> {
    command.current_dir(folder);
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, lchown};
        use std::os::unix::process::CommandExt;
        const NOBODY: u32 = 65534;
        if folder.metadata()?.uid() == 0 {
            for entry in fs::read_dir(folder)? {
                lchown(entry?.path(), Some(NOBODY), None)?;
            }
            lchown(folder, Some(NOBODY), None)?;
        }
        if folder.metadata()?.uid() == NOBODY {
            command.uid(NOBODY).gid(NOBODY);
        }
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
