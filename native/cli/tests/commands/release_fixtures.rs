//! What release f160399 printed and stored still holds. `fixtures/f160399/README.md` describes the files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tilefair_server_test_support::{Client, postgres};

use crate::server_process::ServerProcess;
use crate::support::{Finished, TestFolder, in_repository, line};

fn fixture(name: &str) -> PathBuf {
    in_repository("fixtures/f160399").join(name)
}

fn records(name: &str) -> Vec<Value> {
    fs::read_to_string(fixture(name)).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn level_keys(level: &str) -> Value {
    toml::from_str(level).unwrap()
}

/// Equality, except that an object may have gained fields and a fraction may differ by rounding.
fn includes(actual: &Value, recorded: &Value) -> bool {
    match (actual, recorded) {
        (Value::Object(actual), Value::Object(recorded)) => {
            recorded.iter().all(|(name, old)| actual.get(name).is_some_and(|new| includes(new, old)))
        }
        (Value::Array(actual), Value::Array(recorded)) => {
            actual.len() == recorded.len() && actual.iter().zip(recorded).all(|(new, old)| includes(new, old))
        }
        (Value::Number(new), Value::Number(old)) => (new.as_f64().unwrap() - old.as_f64().unwrap()).abs() < 1e-9,
        _ => actual == recorded,
    }
}

#[track_caller]
fn assert_includes(actual: &Value, recorded: &Value, context: &Value) {
    assert!(includes(actual, recorded), "{context}\n     now: {actual}\nrecorded: {recorded}");
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// Runs each recorded use of a command among a copy of the level files, and checks its exit status.
fn replay(command: &str, mut compare: impl FnMut(&TestFolder, &Value, Finished)) {
    let folder = TestFolder::new();
    copy_folder(&fixture("levels"), &folder.path(""));
    let cases: Vec<Value> = records("commands.jsonl").into_iter().filter(|case| case["args"][0] == command).collect();
    assert!(!cases.is_empty(), "nothing is recorded for {command}");
    for case in cases {
        let args = case["args"].as_array().unwrap()[1..].iter().map(text);
        let run: Finished = folder.command(command).args(args).output().unwrap().into();
        assert_eq!(json!(run.status), case["status"], "{}: {run:?}", case["args"]);
        compare(&folder, &case, run);
    }
}

fn compare_json(_: &TestFolder, case: &Value, run: Finished) {
    if let Some(recorded) = case.get("json") {
        assert_includes(&serde_json::from_str(&run.out).unwrap(), recorded, &case["args"]);
    }
}

#[test]
fn new_generates_the_same_levels() {
    replay("new", |_, case, run| {
        if let Some(level) = case["level"].as_str() {
            assert_includes(&level_keys(&run.out), &level_keys(level), &case["args"]);
        }
    });
}

#[test]
fn play_reaches_the_same_positions() {
    replay("play", compare_json);
}

#[test]
fn the_random_and_casual_bots_rate_levels_the_same() {
    replay("rate", compare_json);
}

#[test]
fn check_finds_the_same_faults() {
    replay("check", compare_json);
}

#[test]
fn an_unknown_command_is_still_refused() {
    replay("nonsense", compare_json);
}

#[test]
fn import_writes_the_same_levels() {
    replay("import", |folder, case, _| {
        let Some(files) = case["files"].as_object() else { return };
        assert_eq!(fs::read_dir(folder.path("imported")).unwrap().count(), files.len(), "{}", case["args"]);
        for (name, level) in files {
            let written = folder.read(&format!("imported/{name}"));
            assert_includes(&level_keys(&written), &level_keys(text(level)), &case["args"]);
        }
        fs::remove_dir_all(folder.path("imported")).unwrap();
    });
}

/// A win first, then the higher score or, where there is no score, the fewer moves.
fn merit(solution: &Value) -> (bool, i64) {
    let moves = solution["moves"].as_array().unwrap().len() as i64;
    (solution["status"] == "won", solution["score"].as_i64().unwrap_or(-moves))
}

#[test]
fn solve_finds_legal_lines_that_are_no_worse() {
    replay("solve", |folder, case, run| {
        let Some(recorded) = case.get("json") else { return };
        let (found, args) = (run.json(), &case["args"]);
        let level = args.as_array().unwrap()[1..].iter().map(text).take_while(|&word| word != "--nodes");
        let played = folder.play(&level.collect::<Vec<_>>().join(" "), &line(&found)).json();
        assert_eq!((&played["status"], &played["score"]), (&found["status"], &found["score"]), "{args}");
        assert!(merit(&found) >= merit(recorded), "{args}\n     now: {found}\nrecorded: {recorded}");
        assert!(recorded.as_object().unwrap().keys().all(|name| found.get(name).is_some()), "{args}: {found}");
        if recorded["optimal"] == true {
            assert_eq!((merit(&found), &found["optimal"]), (merit(recorded), &recorded["optimal"]), "{args}");
        }
    });
}

#[test]
fn links_replay_to_the_same_results() {
    let folder = TestFolder::new();
    for link in records("links.jsonl") {
        let played = folder.run(&format!("play {} --json", text(&link["fragment"]))).json();
        for field in ["status", "score", "board"] {
            assert_eq!(played[field], link[field], "{}, {}: {field}", link["game"], link["about"]);
        }
    }
}

/// Sends a recorded request, and gives the answer's `status` and `json`.
fn send(client: &Client, request: &Value) -> Value {
    let body = request.get("body").map_or(String::new(), Value::to_string);
    let key = request["key"].as_str().map(|key| ("tilefair-key", key));
    let answer =
        client.send(text(&request["method"]), text(&request["route"]), key.as_slice(), body.as_bytes()).unwrap();
    json!({ "status": answer.status().as_u16(), "json": serde_json::from_slice::<Value>(answer.body()).ok() })
}

fn assert_same_answers(folder: &TestFolder, database: &str) {
    let server = ServerProcess::start(folder, &format!("serve --db {database}"));
    let client = Client::new(&server.url);
    // Two players posted this daily's solution, and two the same game of that weekly. Snow leaves no freedom.
    for (contest, copies) in [
        ("stars/daily/2026-12-24", &[true, true][..]),
        ("fruit/classic/2026-W51", &[false, true]),
        ("snow/daily/2026-12-24", &[false; 4]),
    ] {
        let (spread, top) = (client.histogram(0, contest).unwrap(), client.standings(0, contest).unwrap().top);
        assert_eq!(Vec::from_iter(top.iter().map(|row| row.copy)), copies, "{contest}");
        let honest = copies.iter().filter(|&&copy| !copy).count() as i64;
        assert_eq!((spread.players, spread.histogram.counts.iter().sum()), (honest, honest), "{contest}");
    }
    for exchange in records("api.jsonl") {
        let recorded = json!({ "status": exchange["status"], "json": exchange["json"] });
        assert_includes(&send(&client, &exchange), &recorded, &json!([exchange["method"], exchange["route"]]));
    }
    assert_eq!(client.table(7, client.join(7, 7).unwrap(), "2026-12-24").unwrap().members.len(), 1);
    assert_eq!(client.replace_sync(7, 0, "AAAA").unwrap().status(), 200);
}

#[test]
fn the_releases_sqlite_database_gives_the_same_answers() {
    let folder = TestFolder::new();
    folder.write("boards.sqlite", fs::read(fixture("leaderboards.sqlite")).unwrap());
    assert_same_answers(&folder, "sqlite://boards.sqlite");
}

#[test]
fn the_releases_postgres_database_gives_the_same_answers() {
    let Some(postgres) = postgres() else { return };
    let mut psql = Command::new("psql");
    psql.args(["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--file"]).arg(fixture("leaderboards.sql"));
    Finished::from(psql.arg(postgres.url()).output().expect("psql is on the path")).done();
    assert_same_answers(&TestFolder::new(), &postgres.url());
}
