//! `new` and `import`, and the limits on what is read.

use std::fs::File;

use tilefair_core::Named;
use tilefair_games::GameId;

use crate::{Desk, MODES, level, sample};

#[test]
fn the_tests_know_every_game() {
    assert!(MODES.iter().map(|(game, _)| *game).eq(GameId::ALL.iter().map(|game| game.name())));
}

#[test]
fn a_new_level_plays_the_same_as_its_seed() {
    let desk = Desk::new();
    for (game, _) in MODES {
        desk.write("new.toml", desk.run(&format!("new {game} --seed -7")).done());
        desk.write("seed.toml", level(game, "seed = -7"));
        assert_eq!(desk.play("new.toml", "").json(), desk.play("seed.toml", "").json());
    }
}

#[test]
fn a_new_snow_level_has_a_proved_par() {
    let desk = Desk::new();
    let text = desk.run("new SNOW").done();
    assert!(text.contains("proved = true"), "{text}");
    desk.write("a.toml", text).run("check a.toml").done();
}

#[test]
fn an_unknown_game_or_mode_is_refused_with_the_known_ones() {
    Desk::new().run("new chess").ends(2, "stars, fruit, blocks, bubbles, snow");
    Desk::new().run("new snow --mode hop").ends(2, "slide, leap");
    Desk::new().run("bench chess").ends(2, "no benchmark starts with `chess`");
}

#[test]
fn import_writes_numbered_levels_that_play() {
    let desk = Desk::new();
    desk.write("ids", sample("tatham.txt")).run("import ids --out a/b").done();
    assert_eq!(desk.play("a/b/002.toml", "b1").json()["score"], 1);
    assert_eq!(desk.path("a/b").read_dir().unwrap().count(), 2);
}

#[test]
fn import_overwrites_a_different_file_only_when_forced() {
    let desk = Desk::new();
    desk.write("ids", sample("tatham.txt")).write("out/002.toml", "mine");
    desk.run("import ids --out out").ends(2, "002.toml: this is already there and differs");
    assert!(desk.read("out/002.toml") == "mine" && !desk.path("out/001.toml").exists());
    desk.run("import ids --out out --force").done();
    desk.run("import ids --out out").done();
}

#[test]
fn a_bad_foreign_file_writes_nothing() {
    let desk = Desk::new();
    desk.write("ids", "2:1,1,2,2\n2:1,1").run("import ids --out out").ends(2, "ids:2: ");
    assert!(!desk.path("out").exists());
}

#[test]
fn a_huge_file_is_refused_unread() {
    let desk = Desk::new();
    File::create(desk.path("huge.toml")).unwrap().set_len(1 << 28).unwrap();
    for command in ["play huge.toml", "check .", "import huge.toml --out out"] {
        desk.run(command).ends(2, "16 MiB");
    }
}

#[test]
fn a_level_can_come_from_standard_input() {
    let desk = Desk::new();
    let input = File::open(desk.write("a", "11\n22").path("a")).unwrap();
    let run = crate::Run::from(desk.command("play - --json").stdin(input).output().unwrap());
    assert_eq!(run.json()["board"], serde_json::json!(["RR", "GG"]));
}
