use serde_json::{Value, json};

use crate::support::{TestFolder, level, sample};

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn there_is_an_entry_for_each_level_and_bot() {
    let folder = TestFolder::new();
    folder.write("set/1.toml", level("stars", "board = 'RRR'")).write("set/2.toml", sample("snow.toml"));
    let rows = folder.run("rate set --games 4 --json").json();
    assert_eq!(column(&rows, "bot"), json!(["random", "casual", "expert", "random", "casual", "expert"]));
    let fields = ["games", "win_rate", "mean_moves", "mean_score"].map(|field| rows[0][field].as_f64());
    assert_eq!(fields, [4.0, 1.0, 1.0, 30.0].map(Some));
    assert!(rows[5]["level"].as_str().unwrap().ends_with("2.toml") && rows[5]["mean_score"].is_null());
}

#[test]
fn the_threads_change_no_figure() {
    let folder = TestFolder::new();
    folder.write("a.toml", sample("fruit.toml"));
    let run = |flags| folder.run(&format!("rate a.toml --bot casual --games 60 --want 50 --json {flags}")).json();
    assert_eq!(run("--threads 1"), run("--threads 5"));
    assert_eq!(run("--threads 1 --vary-seed"), run("--threads 5 --vary-seed"));
    assert_ne!(run("--threads 1"), run("--threads 1 --vary-seed"));
    assert!(run("--threads 1")[0]["moves_for_want"].is_u64());
}

#[test]
fn an_endless_game_is_cut_off() {
    let folder = TestFolder::new();
    let rows =
        folder.write("a.toml", level("fruit", "")).run("rate a.toml --bot random --games 3 --max-moves 7 --json");
    let row = &rows.json()[0];
    assert_eq!((&row["mean_moves"], &row["cut_off"]), (&json!(7.0), &json!(3)));
}

#[test]
fn the_page_stands_alone_and_shows_names_as_text() {
    let folder = TestFolder::new();
    folder.write("set/1.toml", sample("fruit.toml").replace("Low tide", "<script>&</title>"));
    folder.write("set/2.toml", sample("snow.toml")).write("set/3.toml", level("blocks", "mode = 'pure'"));
    folder.run("rate set --bot random,casual --games 5 --max-moves 60 --want 60 --html out.html").done();
    let page = folder.read("out.html");
    for part in ["&lt;script&gt;&amp;&lt;/title&gt;", "Bot-measured", "Difficulty curve", "against move limit"] {
        assert!(page.contains(part), "{part}");
    }
    for stray in ["<script", "http", "src=", "NaN", "inf"] {
        assert!(!page.contains(stray), "{stray}");
    }
}

#[test]
fn the_page_replaces_only_an_empty_file_or_an_earlier_page_unless_forced() {
    let (folder, text) = (TestFolder::new(), sample("stars.toml"));
    folder.write("a.toml", &text).write("b.toml", &text).write("empty", "").write("mine.html", "<!DOCTYPE html>Mine");
    folder.run("rate --html a.toml b.toml").ends(2, "a.toml: this is not an earlier report");
    folder.run("rate --html mine.html b.toml").ends(2, "--force");
    assert_eq!(folder.read("a.toml"), text);
    for (name, flags) in [("empty", "--games 1"), ("empty", "--games 2"), ("a.toml", "--games 3 --force")] {
        let before = folder.read(name);
        folder.run(&format!("rate b.toml --html {name} {flags}")).done();
        assert!(folder.read(name) != before && folder.read(name).contains("Bot-measured"));
    }
}

#[cfg(unix)]
#[test]
fn the_page_can_go_to_a_pipe() {
    let out = TestFolder::new().write("a.toml", sample("stars.toml")).run("rate a.toml --games 1 --html /dev/stdout");
    assert!(out.done().ends_with("</html>"));
}
