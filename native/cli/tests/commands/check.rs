use serde_json::{Value, json};

use crate::support::{Finished, SAMPLES, TestFolder, in_repository, level, sample};

fn check(text: String) -> Finished {
    TestFolder::new().write("a.toml", text).run("check a.toml")
}

#[test]
fn the_sample_levels_keep_the_strict_contract() {
    let samples = in_repository(SAMPLES);
    let out = Finished::from(TestFolder::new().command("check --strict").arg(samples).output().unwrap());
    assert_eq!(out.done(), "Checked 10 levels: 0 faults, 0 warnings\n");
}

#[test]
fn a_solution_must_be_legal_and_win() {
    let with = |line: &str| sample("stars.toml").replace("b1 a1", line);
    check(with("b1 d1")).ends(1, "a.toml:10: `solution` fails at move 2, `d1`");
    check(with("b1")).ends(1, "still going");
    check(sample("bubbles.toml").replace("moves = 4", "moves = 1").replace("swap l3", "l3"))
        .ends(1, "the game is lost");
}

#[test]
fn a_tutorial_is_played_step_by_step() {
    check(sample("stars.toml").replace("move = \"a1\"", "move = \"d1\""))
        .ends(1, "a.toml:21: `tutorial` fails at step 2");
}

#[test]
fn a_goal_that_cannot_be_met_is_a_fault() {
    check(level("fruit", "colours = 4\n[goals]\ncollect = { O = 3 }")).ends(1, "a.toml:5: `collect` asks for 3 of O");
    check(level("fruit", "goals.clear = ['ice']")).ends(1, "the board has none");
    check(level("stars", "mode = 'clear'\nboard = 'RGB'")).ends(1, "cannot be won");
}

#[test]
fn a_par_must_be_what_it_claims() {
    let with = |par| sample("snow.toml").replace("par = 2\nproved = true", par);
    check(with("par = 3\nproved = true")).ends(1, "a.toml:4: `par` is 3, but 2 will do");
    check(with("par = 1")).ends(1, "cannot be won in fewer than 2");
    check(with("par = 3")).ends(0, "warning: a.toml:4");
}

#[test]
fn warnings_fail_only_a_strict_check() {
    let folder = TestFolder::new();
    folder.write("a.toml", level("stars", "")).write("b.toml", sample("stars.toml").replace("1000]", "9000]"));
    folder.run("check a.toml").ends(0, "warning: a.toml:1: `solution` is missing");
    folder.run("check b.toml").ends(0, "only 2 of 3 stars");
    folder.run("check --strict a.toml").ends(1, "error: a.toml:1: `solution` is missing");
}

#[test]
fn every_bad_file_of_a_folder_is_named() {
    let (folder, twin) = (TestFolder::new(), format!("id = 'twin'\n{}", sample("stars.toml")));
    folder.write("1.toml", "format = 9").write("2.toml", &twin).write("3.toml", &twin).write("other/3.toml", &twin);
    let run = folder.write("notes.md", "Not a level.").write(".4.toml", "Hidden.").run("check . --json");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    let files: Vec<&str> =
        report["faults"].as_array().unwrap().iter().map(|one| one["file"].as_str().unwrap()).collect();
    assert!(
        matches!(files[..], [first, second] if first.ends_with("1.toml") && second.ends_with("3.toml")),
        "{report}"
    );
    assert_eq!((run.status, &report["ok"], &report["levels"]), (Some(2), &json!(false), &json!(3)));
}

fn check_design(text: String) -> Finished {
    TestFolder::new().write("a.toml", text).run("check --design a.toml")
}

#[test]
fn a_level_that_blind_play_wins_fails_only_a_design_check_and_never_as_a_tutorial() {
    let pairs = level("stars", "mode = 'clear'\nboard = 'RRGG'\nsolution = 'a1 a1'");
    TestFolder::new().write("a.toml", &pairs).run("check --strict a.toml").done();
    check_design(pairs.clone())
        .ends(1, "the random bot wins 200 of 200 runs and the casual bot 200, but the limit is 60%");
    check_design(format!("difficulty = 'hard'\n{pairs}")).ends(1, "the limit above easy is 40%");
    check_design(pairs + "\n[[tutorial]]\nmove = 'a1'\ntext = 'Tap.'").done();
}

#[test]
fn a_game_that_cannot_be_lost_counts_only_wins_that_earn_two_stars() {
    check_design(sample("snow.toml")).done();
    check_design(level("snow", "board = '''\nA*AAA\nAAAAA\nAAAAA\nAAAAA\nAAAAA'''")).ends(1, "within 3 moves");
}

#[test]
fn bunched_stars_and_a_fifth_goal_are_design_faults_with_their_lines() {
    let with = |stars: &str, goals: &str| {
        let text = level("fruit", &format!("moves = 1\nstars = {stars}\ngoals.collect = {{ {goals} }}"));
        let run = TestFolder::new().write("a.toml", text).run("check --design --json a.toml");
        let report: Value = serde_json::from_str(&run.out).unwrap();
        let lines: Vec<Value> = report["faults"].as_array().unwrap().iter().map(|one| one["line"].clone()).collect();
        (run.status, lines)
    };
    let four = "R = 90, G = 90, B = 90, Y = 90";
    assert_eq!(with("[1000, 1150]", four), (Some(0), vec![]));
    assert_eq!(with("[1000, 1149]", &format!("{four}, P = 90")), (Some(1), vec![json!(4), json!(5)]));
}
