//! Running the binary.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A folder of its own in which to run commands.
pub struct TestFolder(TempDir);

#[derive(Debug)]
pub struct Finished {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl TestFolder {
    pub fn new() -> TestFolder {
        TestFolder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &TestFolder {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilefair"));
        command.current_dir(self.0.path()).args(words.split(' ')).env("NO_COLOR", "1").env("TILEFAIR_DRAFT", "draft");
        command.env("HOME", self.0.path()).env("XDG_DATA_HOME", self.path("data")).env_remove("TILEFAIR_DB");
        command
    }

    pub fn run(&self, words: &str) -> Finished {
        self.command(words).output().unwrap().into()
    }

    pub fn play(&self, file: &str, moves: &str) -> Finished {
        self.command(&format!("play {file} --json --moves")).arg(moves).output().unwrap().into()
    }
}

impl From<Output> for Finished {
    fn from(output: Output) -> Finished {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Finished { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Finished {
    #[track_caller]
    pub fn done(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.done()).unwrap()
    }

    #[track_caller]
    pub fn ends(self, status: i32, message: &str) {
        assert!(self.status == Some(status) && self.err.contains(message), "{self:?}");
    }
}

/// A path from the repository's root.
pub fn in_repository(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub const SAMPLES: &str = "games/registry/tests/format-1";

pub fn sample(name: &str) -> String {
    fs::read_to_string(in_repository(SAMPLES).join(name)).unwrap()
}

pub fn level(game: &str, keys: &str) -> String {
    format!("format = 1\ngame = '{game}'\n{keys}\n")
}

/// The moves of `solve --json`, as `play` takes them.
pub fn line(solution: &Value) -> String {
    solution["moves"].as_array().unwrap().iter().map(|one| one.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}
