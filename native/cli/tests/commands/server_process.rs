//! `tilefair serve` on loopback, with a small stand-in for the site.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};

use tilefair_server_test_support::Client;

use crate::support::TestFolder;

/// It is killed when dropped.
pub struct ServerProcess {
    pub child: Child,
    pub printed: Lines<BufReader<ChildStdout>>,
    pub url: String,
}

impl ServerProcess {
    pub fn start(folder: &TestFolder, words: &str) -> ServerProcess {
        folder.write("draft/index.html", "the games");
        let mut child = folder.command(&format!("{words} --port 0 --no-open")).stdout(Stdio::piped()).spawn().unwrap();
        let mut printed = BufReader::new(child.stdout.take().unwrap()).lines();
        let url = printed.next().unwrap().unwrap().strip_prefix("Tilefair is at ").unwrap().to_owned();
        ServerProcess { child, printed, url }
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(Client::new(&self.url).send("GET", path, &[], b"").unwrap().into_body()).unwrap()
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
