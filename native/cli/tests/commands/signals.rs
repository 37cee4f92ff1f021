//! Ctrl-C, and readers that go away.

use std::io::{BufRead, BufReader, pipe};
use std::process::{Child, Command, Stdio};

use crate::support::{Finished, TestFolder, level, line, sample};

pub fn interrupt(child: &Child) {
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
}

/// Ctrl-C is safe to send once the kernel says that it is caught.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_best_line_so_far() {
    const INTERRUPT: u64 = 1 << 1;
    let folder = TestFolder::new();
    folder.write("a.toml", level("stars", "width = 20\nheight = 20\nscoring = 'samegame'"));
    let child = folder.command("solve a.toml --seconds 600 --threads 1 --json").stdout(Stdio::piped()).spawn().unwrap();
    let is_caught = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        assert!(!status.contains("zombie"), "the solver ended by itself");
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() & INTERRUPT != 0
    };
    while !is_caught() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    interrupt(&child);
    let solution = Finished::from(child.wait_with_output().unwrap()).json();
    assert!(solution["interrupted"] == true && solution["status"] != "playing");
    assert_eq!(solution["score"], folder.play("a.toml", &line(&solution)).json()["score"]);
}

#[test]
fn ctrl_c_keeps_the_ratings_so_far() {
    let folder = TestFolder::new();
    folder.write("quick.toml", sample("stars.toml")).write("slow.toml", level("fruit", ""));
    let mut rate =
        folder.command("rate quick.toml slow.toml --bot random --games 9000 --max-moves 200000 --html a.html");
    let mut child = rate.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    interrupt(&child);
    Finished::from(child.wait_with_output().unwrap()).ends(0, "stopped by Ctrl-C");
    assert!(first_line.contains("First light") && folder.read("a.html").contains("First light"));
}

#[test]
fn a_closed_pipe_changes_no_exit_status() {
    let folder = TestFolder::new();
    folder.write("a.toml", sample("stars.toml")).write("bad.toml", level("stars", "solution = 'z9'"));
    let commands = [("new fruit", 0), ("play a.toml", 0), ("rate a.toml --games 2", 0), ("check bad.toml", 1)];
    for (words, status) in commands {
        let closed = || pipe().unwrap().1;
        let ended = folder.command(words).stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{words}");
    }
}
