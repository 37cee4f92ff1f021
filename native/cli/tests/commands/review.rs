use serde_json::json;

use crate::support::{TestFolder, level};

fn folder() -> TestFolder {
    let folder = TestFolder::new();
    folder.write("a.toml", level("stars", "name = '<b>Trap'\nmode = 'clear'\nboard = 'RGGRRBB'"));
    folder
}

#[test]
fn json_names_the_turning_point_and_the_better_move() {
    let review = folder().run("review a.toml --moves f1,d1 --json").json();
    assert_eq!((&review["status"], &review["turning_points"]), (&json!("playing"), &json!([2])));
    let fields = |place: usize| ["move", "best", "loss", "proved"].map(|name| review["moves"][place][name].clone());
    assert_eq!(fields(0), [json!("f1"), json!("f1"), json!(0), json!(true)]);
    assert_eq!(fields(1), [json!("d1"), json!("b1"), json!(1), json!(true)]);
    assert!((1..100).contains(&review["accuracy"].as_u64().unwrap()));
    assert_eq!(folder().run("review a.toml --json").json()["moves"], json!([]));
}

#[test]
fn it_says_what_was_proved() {
    let out = folder().run("review a.toml --moves d1").done();
    assert!(out.contains("Move 1 cost you most") && out.contains("Proved: the level could be won before"), "{out}");
}

#[test]
fn a_bad_line_gets_the_answer_that_play_gives() {
    let folder = folder();
    for moves in ["a1", "b1,zz", "b1,a1,a1,a1"] {
        let [play, review] = ["play", "review"].map(|command| folder.run(&format!("{command} a.toml --moves {moves}")));
        assert_eq!((review.status, &review.err, review.out.as_str()), (Some(1), &play.err, ""));
    }
}

#[test]
fn a_page_replaces_only_an_earlier_review_and_keeps_names_as_text() {
    let folder = folder();
    for _ in 0..2 {
        folder.run("review a.toml --moves d1 --html a.html").done();
    }
    let page = folder.read("a.html");
    assert!(page.contains("&lt;b&gt;Trap") && page.contains("Move 1 cost you most") && page.contains("<polyline"));
    folder.run("review a.toml --moves d1 --html a.toml").ends(2, "not an earlier review");
}
