//! `generate`, `new --difficulty`, `tune`, and `solve --write` on a pack.

use crate::support::{TestFolder, in_repository};

const GAMES: [&str; 5] = ["stars", "fruit", "blocks", "bubbles", "snow"];
const PACK: &str = "format = 1 # mine\r\n\r\n# The first.\r\n[[level]]\r\nid = 'a'\r\ngame = 'blocks'\r\nmode = 'puzzle'\r\n\
                    moves  =  40 # plenty\r\n\r\n[[level]]\r\nid = 'b'\r\ngame = 'blocks'\r\nmode = 'puzzle'\r\nseed = 3\r\n";

fn levels_of(text: &str) -> Vec<toml::Value> {
    text.parse::<toml::Table>().unwrap()["level"].as_array().unwrap().clone()
}

#[test]
fn a_pack_is_the_same_on_any_number_of_threads_and_has_chapters_lessons_and_a_rising_saw_tooth() {
    let folder = TestFolder::new();
    assert_eq!(
        folder.run("generate blocks --levels 15 --out a/one.toml").done(),
        "Wrote 15 levels in 2 chapters to a/one.toml\n"
    );
    folder.run("generate blocks --levels 15 --out two.toml --threads 1").done();
    let text = folder.read("two.toml");
    assert_eq!(folder.read("a/one.toml"), text);
    folder.run("check --strict --design two.toml").done();
    let lessons: Vec<usize> =
        levels_of(&text).iter().zip(1..).filter(|it| it.0.get("tutorial").is_some()).map(|it| it.1).collect();
    assert_eq!(lessons, [1, 6, 11]);
    let rates: Vec<u32> =
        text.split("bot wins ").skip(1).map(|rest| rest[..rest.find('%').unwrap()].parse().unwrap()).collect();
    assert!(rates[4] > rates[9] && rates[9] > rates[14] && rates[5] > rates[4] && rates[10] > rates[9], "{rates:?}");
}

#[test]
fn a_pack_replaces_a_file_only_by_force_and_has_at_most_500_levels() {
    let folder = TestFolder::new();
    folder.write("mine.toml", "mine").run("generate blocks --levels 1 --out mine.toml").ends(2, "in the way");
    assert_eq!(folder.read("mine.toml"), "mine");
    folder.run("generate blocks --levels 1 --out mine.toml --force --title Mine").done();
    assert!(folder.read("mine.toml").contains("title = \"Mine\""));
    folder.run("generate blocks --levels 501 --out more.toml").ends(2, "500");
}

#[test]
fn a_new_level_can_have_a_goal_and_a_limit() {
    let folder = TestFolder::new();
    let text = folder.run("new fruit --difficulty medium --seed 2").done();
    assert!(["[goals]", "\nmoves = ", "\nsolution = ", "\"medium\""].iter().all(|part| text.contains(part)), "{text}");
    folder.write("level.toml", text).run("check --strict --design level.toml").done();
}

#[test]
#[ignore = "thorough"]
fn every_game_s_drafts_and_the_worked_example_pass_every_check() {
    let folder = TestFolder::new();
    for game in GAMES {
        folder.run(&format!("generate {game} --levels 75 --seed sweep --out {game}.toml")).done();
        folder.write("level.toml", folder.run(&format!("new {game} --difficulty hard")).done());
        folder.run(&format!("check --strict --design {game}.toml")).done();
        folder.run("check --strict --design level.toml").done();
    }
    let example = in_repository("examples/toadstool-hollow/levels.toml");
    assert!(folder.command("check --strict --design").arg(example).status().unwrap().success());
}

#[test]
fn tuning_prints_its_changes_and_stores_them_only_when_asked_keeping_comments_and_layout() {
    let folder = TestFolder::new();
    let printed = folder.write("p.toml", PACK).run("tune p.toml --to medium").done();
    assert!(printed.contains("moves: 40 to ") && printed.contains("moves: none to "), "{printed}");
    assert_eq!(folder.read("p.toml"), PACK);
    assert_eq!(folder.run("tune p.toml --to medium --write").done(), printed);
    let tuned = folder.read("p.toml");
    assert!(tuned.starts_with(&PACK[..PACK.find("40").unwrap()]) && tuned.contains(" # plenty\r\n"), "{tuned}");
    folder.run("check --strict p.toml").done();
    assert_eq!(folder.run("tune p.toml --write").done().matches("no change").count(), 2);
}

#[test]
fn a_level_that_cannot_be_tuned_is_named_and_the_others_still_are() {
    let folder = TestFolder::new();
    folder
        .write("p.toml", PACK.replacen("puzzle", "classic", 1))
        .run("tune p.toml --to medium --write")
        .ends(1, "p.toml:5: ");
    let levels = levels_of(&folder.read("p.toml"));
    assert_eq!([0, 1].map(|place| levels[place].get("solution").is_some()), [false, true]);
}

#[test]
fn solving_writes_every_level_of_a_pack_and_changes_no_other_line() {
    let folder = TestFolder::new();
    let printed = folder.write("p.toml", PACK).run("solve p.toml --write --nodes 200 --json").done();
    assert!(printed.lines().map(|line| line.contains("\"level\":\"p.toml#")).eq([true, true]), "{printed}");
    let solved = folder.read("p.toml");
    assert_eq!(solved.split_inclusive('\n').filter(|line| !line.starts_with("solution")).collect::<String>(), PACK);
    assert!(!folder.run("check p.toml").err.contains("solution"));
    folder.run("solve p.toml").ends(2, "choose one with --id");
}
