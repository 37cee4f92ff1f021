use serde_json::{Value, json};
use tilefair_registry::GAMES;

use crate::support::{Finished, TestFolder, in_repository, level, sample};

#[test]
fn every_rule_case_holds_through_the_binary() {
    let folder = TestFolder::new();
    for game in GAMES.ids() {
        let file = in_repository(&format!("games/{}/tests/cases.toml", game.name()));
        let cases: Value = toml::from_str(&std::fs::read_to_string(file).unwrap()).unwrap();
        for case in cases["case"].as_array().unwrap() {
            println!("{}", case["name"]);
            folder.write("case.toml", case["level"].as_str().unwrap());
            let run = folder.play("case.toml", case["moves"].as_str().unwrap());
            match case["exit"].as_i64() {
                Some(status) => run.ends(status as i32, "case.toml"),
                None => assert_fields(run.json(), &case["expect"]),
            }
        }
    }
}

fn assert_fields(mut got: Value, expected: &Value) {
    // The cases leave the colours of Blocks open.
    if got.get("streak").is_some() {
        for row in got["board"].as_array_mut().unwrap() {
            *row = json!(row.as_str().unwrap().replace(|cell| cell != '.', "#"));
        }
    }
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&got[field], value, "{field}");
    }
}

#[test]
fn a_position_is_drawn_with_the_names_of_its_cells() {
    let out = TestFolder::new().write("a.toml", sample("stars.toml")).run("play a.toml --moves b1").done();
    let expected = "First light (a.toml)  stars, clear\n\n     \
                    a b c d\n  1  R R . .\n  2  R R . .\n  3  R R . .\n\nplaying after 1 move, score 16\n";
    assert_eq!(out, expected);
}

#[test]
fn a_bad_move_is_named_with_its_place_and_reason() {
    let folder = TestFolder::new();
    folder.write("a.toml", sample("stars.toml"));
    folder.play("a.toml", "b1 d1").ends(1, "a.toml: move 2, `d1`: ");
    folder.play("a.toml", "b1,a1,a1").ends(1, "move 3, `a1`: the game has already ended");
    folder.play("a.toml", "b1 hop").ends(1, "move 2, `hop`: that is not a move");
}

#[test]
fn a_bad_level_is_named_with_its_file_line_and_cause() {
    let folder = TestFolder::new();
    folder.write("a.toml", level("fruit", "movse = 3"));
    folder.run("play a.toml").ends(2, "a.toml:3: unknown key `movse`; did you mean `moves`?");
    folder.run("play none.toml").ends(2, "none.toml: this cannot be read");
    folder.run("play").ends(2, "Usage");
}

#[test]
fn one_level_of_several_is_chosen_by_id_or_place() {
    let folder = TestFolder::new();
    folder.write("p.toml", sample("pack.toml"));
    folder.run("play p.toml").ends(2, "holds 3 levels; choose one with --id");
    folder.run("play p.toml --id 4").ends(2, "none is `4`");
    assert_eq!(folder.run("play p.toml --id leap --json").json(), folder.run("play p.toml --id 3 --json").json());
}

#[test]
fn a_link_is_found_in_a_message_however_that_arrives() {
    let links = std::fs::read_to_string(in_repository("fixtures/f160399/links.jsonl")).unwrap();
    let link: Value = serde_json::from_str(links.lines().next().unwrap()).unwrap();
    let message = format!("Can you beat this?\nhttps://example.org/{}\nGood luck!", link["fragment"].as_str().unwrap());
    let folder = TestFolder::new();
    folder.write("message", format!("\u{feff}{message}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let input = std::fs::File::open(folder.path("message")).unwrap();
    let (as_argument, piped) =
        (folder.command("play --json").arg(&message).output(), folder.command("play - --json").stdin(input).output());
    for run in [folder.run("play message --json"), as_argument.unwrap().into(), Finished::from(piped.unwrap())] {
        assert_eq!(run.json()["board"], link["board"]);
    }
}
