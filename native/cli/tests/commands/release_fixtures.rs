//! What earlier releases printed and stored still holds. Each folder of `fixtures/` has a README.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use serde_json::{Value, json};
use tilefair_server::{Database, Leaderboards, Site, SiteSource};
use tilefair_server_test_support::{Client, LocalServer, Postgres, postgres};

use crate::server_process::ServerProcess;
use crate::support::{Finished, TestFolder, in_repository, line};

const RELEASES: [&str; 2] = ["f160399", "release-2"];

fn fixture(path: &str) -> PathBuf {
    in_repository("fixtures").join(path)
}

fn records(path: &str) -> Vec<Value> {
    fs::read_to_string(fixture(path)).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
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
    let mut count = 0;
    for release in RELEASES {
        let folder = TestFolder::new();
        copy_folder(&fixture(release).join("levels"), &folder.path(""));
        let cases = records(&format!("{release}/commands.jsonl"));
        for case in cases.iter().filter(|case| case["args"][0] == command) {
            let args = case["args"].as_array().unwrap()[1..].iter().map(text);
            let run: Finished = folder.command(command).args(args).output().unwrap().into();
            assert_eq!(json!(run.status), case["status"], "{}: {run:?}", case["args"]);
            compare(&folder, case, run);
            count += 1;
        }
    }
    assert!(count > 0, "nothing is recorded for {command}");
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
    for link in RELEASES.iter().flat_map(|release| records(&format!("{release}/links.jsonl"))) {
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
    let secret = key.or(request["sync"].as_str().map(|id| ("tilefair-sync", id)));
    let answer =
        client.send(text(&request["method"]), text(&request["route"]), secret.as_slice(), body.as_bytes()).unwrap();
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
    for exchange in records("f160399/api.jsonl") {
        let recorded = json!({ "status": exchange["status"], "json": exchange["json"] });
        assert_includes(&send(&client, &exchange), &recorded, &json!([exchange["method"], exchange["route"]]));
    }
    assert_eq!(client.table(7, client.join(7, 7).unwrap(), "2026-12-24").unwrap().members.len(), 1);
    assert_eq!(client.replace_sync(7, 0, "AAAA").unwrap().status(), 200);
}

#[test]
fn the_sqlite_database_of_f160399_gives_the_same_answers() {
    let folder = TestFolder::new();
    folder.write("boards.sqlite", fs::read(fixture("f160399/leaderboards.sqlite")).unwrap());
    assert_same_answers(&folder, "sqlite://boards.sqlite");
}

fn restored_postgres(dump: &str) -> Option<Postgres> {
    let postgres = postgres()?;
    let mut psql = Command::new("psql");
    psql.args(["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--file"]).arg(fixture(dump));
    Finished::from(psql.arg(postgres.url()).output().expect("psql is on the path")).done();
    Some(postgres)
}

#[test]
fn the_postgres_database_of_f160399_gives_the_same_answers() {
    let Some(postgres) = restored_postgres("f160399/leaderboards.sql") else { return };
    assert_same_answers(&TestFolder::new(), &postgres.url());
}

/// A member's `day` is in the order of its entries' ids, which the recording does not keep.
fn with_days_sorted(mut answer: Value) -> Value {
    for member in answer.pointer_mut("/json/members").and_then(Value::as_array_mut).into_iter().flatten() {
        member["day"].as_array_mut().unwrap().sort_by_key(|entry| entry["entry"].as_i64());
    }
    answer
}

/// The server's clock stands at the time of the recording, because contests close and syncs expire.
fn assert_answers_of_release_2(database: &Database) {
    const RECORDED_AT: i64 = 1_798_863_974;
    let source = SiteSource::Memory { files: Default::default(), brotli: Default::default() };
    let stop_clock = |boards: Leaderboards| Leaderboards { clock: Arc::new(|| RECORDED_AT), ..boards };
    let server = LocalServer::start(Site { source, pack: None }, database, stop_clock).unwrap();
    let client = server.client();
    for exchange in records("release-2/api.jsonl") {
        let recorded = with_days_sorted(json!({ "status": exchange["status"], "json": exchange["json"] }));
        let answer = send(&client, &exchange);
        assert_includes(&answer, &recorded, &json!([exchange["method"], exchange["route"]]));
    }
}

#[test]
fn the_sqlite_database_of_release_2_gives_the_same_answers() {
    let folder = TestFolder::new();
    folder.write("boards.sqlite", fs::read(fixture("release-2/leaderboards.sqlite")).unwrap());
    assert_answers_of_release_2(&Database::Sqlite(folder.path("boards.sqlite")));
}

#[test]
fn the_postgres_database_of_release_2_gives_the_same_answers() {
    let Some(postgres) = restored_postgres("release-2/leaderboards.sql") else { return };
    assert_answers_of_release_2(&Database::Postgres(postgres.url()));
}
