//! The campaign contract: a sound level is broken in each way in turn.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use tilefair_analysis::{Severity, TuneTarget};
use tilefair_bots::Unwatched;
use tilefair_levels::{Difficulty, Level, with_keys};
use tilefair_registry::{GAMES, analyzer};
use tilefair_tools::check::{Demands, LevelSet};

const ORCHARD: &str = "game = 'fruit'\npowers = []\nboard = '''\n#????\n?????\n?????\n?????\n?????\n?????'''
goals.collect = { R = 20 }";

/// Tuning is slow, so it is done once.
static SOUND_ORCHARD: LazyLock<String> = LazyLock::new(|| sound(ORCHARD));

/// A level file that keeps the contract.
fn sound(keys: &str) -> String {
    let text = format!("format = 1\n{keys}\n");
    let level = Level::parse(&text, &GAMES).unwrap();
    let tuned = analyzer(level.game()).tune(&level, Difficulty::Easy, TuneTarget::Usual, &Unwatched).unwrap();
    String::from_utf8(with_keys(text.as_bytes(), 0, &tuned.changes, &GAMES).unwrap()).unwrap()
}

fn findings(levels: &[&str], strict: bool) -> Vec<(Severity, String)> {
    let folder = tempfile::tempdir().unwrap();
    for (text, number) in levels.iter().zip(1..) {
        fs::write(folder.path().join(format!("{number}.toml")), text).unwrap();
    }
    let findings = LevelSet::of(&[PathBuf::from(folder.path())]).check(Demands { strict, design: false }, &|| ());
    findings.into_iter().map(|finding| (finding.severity, finding.fault.to_string())).collect()
}

#[track_caller]
fn assert_fails(levels: &[&str], cause: &str) {
    let found = findings(levels, true);
    assert!(matches!(&found[..], [(Severity::Fault | Severity::Refusal, said)] if said.contains(cause)), "{found:?}");
}

fn with_line(text: &str, key: &str, line: &str) -> String {
    text.lines().map(|old| format!("{}\n", if old.starts_with(key) { line } else { old })).collect()
}

#[test]
fn sound_levels_that_bring_one_new_thing_each_pass() {
    let second = ORCHARD.replace("[]", "['wind']").replace("#?", "##");
    assert_eq!(findings(&[&SOUND_ORCHARD, &sound(&second), &sound("game = 'bubbles'\nheight = 2")], true), []);
}

#[test]
fn an_invalid_level_fails() {
    assert_fails(&[&SOUND_ORCHARD.replace("#?", "#!")], "not one of");
}

#[test]
fn a_goal_that_cannot_appear_fails() {
    assert_fails(&[&(SOUND_ORCHARD.clone() + "goals.clear = ['ice']")], "the board has none");
}

#[test]
fn an_assist_above_one_fails() {
    assert_eq!(findings(&[&(SOUND_ORCHARD.clone() + "assist = 1")], true), []);
    assert_fails(&[&(SOUND_ORCHARD.clone() + "assist = 2")], "`assist` is 2");
}

#[test]
fn a_solution_that_is_missing_or_earns_under_three_stars_fails() {
    assert_fails(&[&with_line(&SOUND_ORCHARD, "solution", "")], "`solution` is missing");
    assert_fails(&[&with_line(&SOUND_ORCHARD, "solution", "solution = ''")], "does not win");
    assert_fails(&[&with_line(&SOUND_ORCHARD, "stars", "stars = [1, 99999]")], "only 2 of 3 stars");
}

#[test]
fn a_win_that_needs_sight_of_the_next_hand_fails() {
    let board = format!("*#.#.#..\n..#.#.##\n{}", "........\n".repeat(6));
    let keys = "mode = 'puzzle'\nmoves = 4\nsolution = '1:a2 2:a3 3:a4 1:a5'";
    let hands = "hands = [['#', '#', '#'], ['#/#/#/#', '#/#/#/#', '#/#/#/#']]";
    assert_fails(&[&format!("format = 1\ngame = 'blocks'\n{keys}\n{hands}\nboard = '''{board}'''")], "a fluke");
}

#[test]
fn two_new_mechanics_at_once_fail() {
    let second = ORCHARD.replace("[]", "['wind']").replace("#?", "#1");
    assert_fails(&[&SOUND_ORCHARD, &sound(&second)], "2.toml:1: this brings in 2 new things at once: wind, shell");
}

#[test]
fn a_layout_repeated_in_any_disguise_fails() {
    let bubbles = |board| sound(&format!("game = 'bubbles'\nboard = '''{board}'''"));
    let snow = |rows: [&str; 5]| sound(&format!("game = 'snow'\nboard = '''{}'''", rows.join("\n")));
    for (first, second) in [
        (SOUND_ORCHARD.clone(), sound(&format!("seed = 2\n{}", ORCHARD.replace("#????", "????#")))),
        (bubbles("RRGGB\nRGG."), bubbles("RYYBB\n.YYB")),
        (snow(["A*AAA", "AAAAA", "AA*AA", "AAAAA", "AAAAA"]), snow(["BCBCB", "CBCBC", "BC*CB", "*BCBC", "BCBCB"])),
    ] {
        assert_fails(&[&first, &second], "repeats the layout of");
    }
}

#[test]
fn a_level_outside_its_band_fails_but_only_a_strict_check() {
    let boastful = SOUND_ORCHARD.replace("easy", "medium");
    assert_fails(&[&boastful], "is medium, 35% to 70%, but the casual bot wins");
    assert!(matches!(findings(&[&boastful], false)[..], [(Severity::Warning, _)]));
    assert_fails(&[&sound("game = 'snow'\npar = 3").replace("easy", "hard")], "but a par of 3 is easy");
}

#[test]
fn a_band_has_five_points_of_slack() {
    let admitted = |band: Difficulty| (0..=200).filter(move |&wins| tilefair_analysis::contract::admits(band, wins, 5));
    let ends = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
        .map(|band| admitted(band).min().zip(admitted(band).max()));
    assert_eq!(ends, [Some((130, 200)), Some((60, 150)), Some((6, 80))]);
}

#[test]
fn the_third_star_lies_fifteen_per_cent_above_the_second_whatever_their_sign() {
    let highest = [1150, 1149, 0, -85, -86].map(tilefair_analysis::contract::highest_second_star);
    assert_eq!(highest, [1000, 999, 0, -100, -102]);
}
