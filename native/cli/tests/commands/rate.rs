use serde_json::{Value, json};

use crate::{Desk, level, sample};

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn there_is_an_entry_for_each_level_and_bot() {
    let desk = Desk::new();
    desk.write("set/1.toml", level("stars", "board = 'RRR'")).write("set/2.toml", sample("snow.toml"));
    let rows = desk.run("rate set --games 4 --json").json();
    assert_eq!(column(&rows, "bot"), json!(["random", "casual", "expert", "random", "casual", "expert"]));
    let fields = ["games", "win_rate", "mean_moves", "mean_score"].map(|field| rows[0][field].as_f64());
    assert_eq!(fields, [4.0, 1.0, 1.0, 30.0].map(Some));
    assert!(rows[5]["level"].as_str().unwrap().ends_with("2.toml") && rows[5]["mean_score"].is_null());
}

#[test]
fn the_threads_change_no_figure() {
    let desk = Desk::new();
    desk.write("a.toml", sample("fruit.toml"));
    let run = |flags| desk.run(&format!("rate a.toml --bot casual --games 60 --want 50 --json {flags}")).json();
    assert_eq!(run("--threads 1"), run("--threads 5"));
    assert_eq!(run("--threads 1 --vary-seed"), run("--threads 5 --vary-seed"));
    assert_ne!(run("--threads 1"), run("--threads 1 --vary-seed"));
    assert!(run("--threads 1")[0]["moves_for_want"].is_u64());
}

#[test]
fn an_endless_game_is_cut_off() {
    let desk = Desk::new();
    let rows = desk.write("a.toml", level("fruit", "")).run("rate a.toml --bot random --games 3 --max-moves 7 --json");
    let row = &rows.json()[0];
    assert_eq!((&row["mean_moves"], &row["cut_off"]), (&json!(7.0), &json!(3)));
}

#[test]
fn the_page_stands_alone_and_shows_names_as_text() {
    let desk = Desk::new();
    desk.write("set/1.toml", sample("fruit.toml").replace("Low tide", "<script>&</title>"));
    desk.write("set/2.toml", sample("snow.toml")).write("set/3.toml", level("blocks", "mode = 'pure'"));
    desk.run("rate set --bot random,casual --games 5 --max-moves 60 --want 60 --html out.html").done();
    let page = desk.read("out.html");
    for part in ["&lt;script&gt;&amp;&lt;/title&gt;", "Bot-measured", "Difficulty curve", "against move limit"] {
        assert!(page.contains(part), "{part}");
    }
    for stray in ["<script", "http", "src=", "NaN", "inf"] {
        assert!(!page.contains(stray), "{stray}");
    }
}
