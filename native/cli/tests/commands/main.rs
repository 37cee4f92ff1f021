//! The commands, through the real binary.

mod check;
mod export;
mod files;
mod play;
mod rate;
mod serve;
#[cfg(unix)]
mod signals;
mod solve;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const MODES: &[(&str, &[&str])] = &[
    ("stars", &["classic", "clear", "timed", "challenge", "endless"]),
    ("fruit", &[]),
    ("blocks", &["classic", "hard", "puzzle", "pure"]),
    ("bubbles", &["puzzle", "endless"]),
    ("snow", &["slide", "leap"]),
];

/// A folder of its own in which to run commands.
struct Desk(TempDir);

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Desk {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilefair"));
        command.current_dir(self.0.path()).args(words.split(' ')).env("NO_COLOR", "1").env("TILEFAIR_DRAFT", "draft");
        command.env("HOME", self.0.path()).env("XDG_DATA_HOME", self.path("data")).env_remove("TILEFAIR_DB");
        command
    }

    fn run(&self, words: &str) -> Run {
        self.command(words).output().unwrap().into()
    }

    fn play(&self, file: &str, moves: &str) -> Run {
        self.command(&format!("play {file} --json --moves")).arg(moves).output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    fn done(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.out
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.done()).unwrap()
    }

    #[track_caller]
    fn ends(self, status: i32, message: &str) {
        assert!(self.status == Some(status) && self.err.contains(message), "{self:?}");
    }
}

fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/../levels/tests/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn level(game: &str, keys: &str) -> String {
    format!("format = 1\ngame = '{game}'\n{keys}\n")
}

/// The moves of `solve --json`, as `play` takes them.
fn line(solution: &Value) -> String {
    solution["moves"].as_array().unwrap().iter().map(|one| one.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}
