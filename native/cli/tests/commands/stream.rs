//! `play --stream`, and the fields that an outside bot plays by.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Finished, TestFolder, in_repository, level};

fn stream(folder: &TestFolder, input: impl AsRef<[u8]>) -> Vec<Value> {
    let input = std::fs::File::open(folder.write("input", input).path("input")).unwrap();
    let run: Finished = folder.command("play level.toml --stream").stdin(input).output().unwrap().into();
    run.done().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn with_level(text: String) -> TestFolder {
    let folder = TestFolder::new();
    folder.write("level.toml", text);
    folder
}

#[test]
fn every_game_lists_its_legal_moves_its_limit_and_its_goals() {
    for game in tilefair_registry::GAMES.ids() {
        let campaign = std::fs::read_dir(in_repository(&format!("games/{}/campaign", game.name()))).unwrap();
        let mut paths: Vec<_> = campaign.map(|file| file.unwrap().path()).collect();
        paths.sort();
        for path in paths.iter().step_by(13) {
            let text = std::fs::read_to_string(path).unwrap();
            let keys: Value = toml::from_str(&text).unwrap();
            let moves: Vec<&str> = keys["solution"].as_str().unwrap().split_whitespace().collect();
            let answers = stream(&with_level(text), moves.join("\n"));
            let (first, last) = (&answers[0], answers.last().unwrap());
            assert_eq!(first["moves_left"], keys["moves"], "{path:?}");
            assert!(first["legal"] != json!([]) && last["legal"] == json!([]), "{path:?}");
            assert!(first["goals"].as_array().unwrap().iter().all(|goal| goal["done"] == 0), "{path:?}");
            let goals = last["goals"].as_array().unwrap();
            assert!(!goals.is_empty() && goals.iter().all(|goal| goal["done"] == goal["needed"]), "{path:?}: {last}");
        }
    }
}

#[test]
fn undo_and_restart_lead_to_the_positions_that_play_prints() {
    let folder = with_level(level("fruit", ""));
    let mut moves: Vec<String> = Vec::new();
    for _ in 0..35 {
        let position = folder.play("level.toml", &moves.join(" ")).json();
        moves.push(position["legal"][0].as_str().unwrap().to_owned());
    }
    let input = format!("{}\n{}UNDO\r\n{}\nrestart", moves.join("\n"), "undo\n".repeat(34), moves[0]);
    let answers = stream(&folder, input);
    assert_eq!(answers[35], folder.play("level.toml", &moves.join(" ")).json());
    assert!((0..=35).all(|count| answers[count] == answers[70 - count]));
    assert_eq!(answers[71..], [answers[1].clone(), answers[0].clone()]);
}

#[test]
fn a_try_changes_nothing_and_knows_nothing_of_the_real_future() {
    let folder = TestFolder::new();
    let text = folder.run("new fruit --seed 7").done();
    let first =
        folder.write("level.toml", &text).play("level.toml", "").json()["legal"][0].as_str().unwrap().to_owned();
    let input = format!("try 7 {first}\ntry 7 {first}\ntry 8 {first}\n{first}");
    let answers = stream(&folder, &input);
    assert!(answers[1] == answers[2] && answers[1] != answers[3] && answers[1] != answers[4]);
    assert_eq!(answers[4], folder.play("level.toml", &first).json());
    let reseeded = stream(folder.write("level.toml", text.replace("seed = \"7\"", "seed = \"other\"")), &input);
    assert!(reseeded[1] == answers[1] && reseeded[4] != answers[4]);
}

#[test]
fn a_bad_line_gets_its_cause_and_play_goes_on() {
    let folder = with_level(level("stars", "mode = 'clear'\nboard = 'RGGR'"));
    let long = "a".repeat(3 << 20);
    let bad: [(&[u8], &str); 8] = [
        (b"undo", "no move to undo"),
        (b"", "one move"),
        (b"b1 a1", "one move"),
        (b"\xff\xfe", "not a move"),
        (b"z9", "z9"),
        (b"try 1", "a seed"),
        (b"try 1 b1 d1", "move 2"),
        (long.as_bytes(), "2 MiB"),
    ];
    let answers = stream(&folder, [bad.map(|(line, _)| line).join(&b'\n'), b"\nb1\na1\na1".to_vec()].concat());
    for ((_, cause), answer) in bad.iter().zip(&answers[1..]) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer} lacks {cause}");
    }
    assert_eq!(answers[10]["goals"], json!([{ "name": "board", "needed": 4, "done": 4 }]));
    assert!(answers[11]["error"].as_str().unwrap().contains("already ended"));
    folder.run("play - --stream").ends(2, "standard input");
}

#[test]
fn the_example_bot_wins_an_early_level() {
    let campaign = std::fs::read_dir(in_repository("games/fruit/campaign")).unwrap();
    let path = campaign.map(|file| file.unwrap().path()).min().unwrap();
    let mut bot = Command::new("python3");
    bot.arg(in_repository("examples/bot.py")).arg(&path).arg(env!("CARGO_BIN_EXE_tilefair"));
    let printed = Finished::from(bot.output().unwrap()).done();
    let moves = printed.strip_prefix("won ").unwrap();
    assert_eq!(with_level(std::fs::read_to_string(path).unwrap()).play("level.toml", moves).json()["status"], "won");
}

#[test]
fn new_prints_the_daily_of_a_date() {
    let (folder, games) = (TestFolder::new(), tilefair_registry::GAMES);
    let daily = games.daily(games.find("snow").unwrap(), "2027-01-04".parse().unwrap());
    let printed = tilefair_levels::Level::parse(&folder.run("new snow --daily 2027-01-04").done(), &games).unwrap();
    assert_eq!(printed.hash(), daily.hash());
    folder.run("new snow --daily 2027-02-30").ends(2, "2027-02-30");
    folder.run("new snow --daily 2027-01-04 --seed 1").ends(2, "--seed");
}
