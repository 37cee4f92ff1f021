//! `import`, and the limits on what is read.

use std::fs::File;

use crate::support::{TestFolder, sample};

#[test]
fn import_writes_numbered_levels_that_play() {
    let folder = TestFolder::new();
    folder.write("ids", sample("tatham.txt")).run("import ids --out a/b").done();
    assert_eq!(folder.play("a/b/002.toml", "b1").json()["score"], 1);
    assert_eq!(folder.path("a/b").read_dir().unwrap().count(), 2);
}

#[test]
fn import_overwrites_a_different_file_only_when_forced() {
    let folder = TestFolder::new();
    folder.write("ids", sample("tatham.txt")).write("out/002.toml", "mine");
    folder.run("import ids --out out").ends(2, "002.toml: this is already there and differs");
    assert!(folder.read("out/002.toml") == "mine" && !folder.path("out/001.toml").exists());
    folder.run("import ids --out out --force").done();
    folder.run("import ids --out out").done();
}

#[test]
fn a_bad_file_writes_nothing() {
    let folder = TestFolder::new();
    folder.write("ids", "2:1,1,2,2\n2:1,1").run("import ids --out out").ends(2, "ids:2: ");
    assert!(!folder.path("out").exists());
}

#[test]
fn a_huge_file_is_refused_unread() {
    let folder = TestFolder::new();
    File::create(folder.path("huge.toml")).unwrap().set_len(1 << 28).unwrap();
    for command in ["play huge.toml", "check .", "import huge.toml --out out"] {
        folder.run(command).ends(2, "16 MiB");
    }
}

#[test]
fn a_level_can_come_from_standard_input() {
    let folder = TestFolder::new();
    let input = File::open(folder.write("a", "11\n22").path("a")).unwrap();
    let run = crate::support::Finished::from(folder.command("play - --json").stdin(input).output().unwrap());
    assert_eq!(run.json()["board"], serde_json::json!(["RR", "GG"]));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_other() {
    let (folder, old) = (TestFolder::new(), crate::support::level("stars", "board = 'RR'"));
    folder.write("ids", sample("tatham.txt")).write("out/001.toml", &old);
    let commands = [
        "import ids --out out --force",
        "solve out/001.toml --nodes 1 --write",
        "rate ids --games 1 --html out/001.toml --force",
    ];
    for words in commands {
        // With no room for a single byte, as on a full disk.
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {words}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_tilefair")]).current_dir(folder.path("."));
        crate::support::Finished::from(shell.output().unwrap()).ends(2, "001.toml: this cannot be written");
        assert_eq!((folder.read("out/001.toml"), folder.path("out").read_dir().unwrap().count()), (old.clone(), 1));
    }
}

#[cfg(unix)]
#[test]
fn a_new_file_has_the_usual_permissions() {
    let folder = TestFolder::new();
    folder.write("ids", sample("tatham.txt")).run("import ids --out out").done();
    let permissions = |name| folder.path(name).metadata().unwrap().permissions();
    assert_eq!(permissions("out/001.toml"), permissions("ids"));
}

#[test]
fn zeros_that_lie_as_gaps_get_a_note_and_a_flag_reads_them_so() {
    let folder = TestFolder::new();
    folder.write("set/a.txt", "0 0 0 0\n1 0 0 0\n1 2 2 0\n3 3 1 0\n");
    for words in ["import set/a.txt --out plain", "play set/a.txt", "rate set --games 1", "check set"] {
        folder.run(words).ends(0, "--zero-is-empty");
    }
    for (source, out) in [("set/a.txt", "one"), ("set", "all")] {
        let run = folder.run(&format!("import {source} --out {out} --zero-is-empty"));
        assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
        assert!(folder.play(&format!("{out}/001.toml"), "").json()["board"].to_string().contains('.'));
    }
}
