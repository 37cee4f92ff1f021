use serde_json::{Value, json};

use crate::{Desk, level, sample};

#[test]
fn every_rule_case_holds_through_the_binary() {
    let desk = Desk::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../games/tests/cases")).unwrap() {
        let cases: Value = toml::from_str(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        for case in cases["case"].as_array().unwrap() {
            println!("{}", case["name"]);
            desk.write("case.toml", case["level"].as_str().unwrap());
            let run = desk.play("case.toml", case["moves"].as_str().unwrap());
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
    let out = Desk::new().write("a.toml", sample("stars.toml")).run("play a.toml --moves b1").done();
    let expected = "First light (a.toml)  stars, clear\n\n     \
                    a b c d\n  1  R R . .\n  2  R R . .\n  3  R R . .\n\nplaying after 1 move, score 16\n";
    assert_eq!(out, expected);
}

#[test]
fn a_bad_move_is_named_with_its_place_and_reason() {
    let desk = Desk::new();
    desk.write("a.toml", sample("stars.toml"));
    desk.play("a.toml", "b1 d1").ends(1, "a.toml: move 2, `d1`: ");
    desk.play("a.toml", "b1,a1,a1").ends(1, "move 3, `a1`: the game has already ended");
    desk.play("a.toml", "b1 hop").ends(1, "move 2, `hop`: that is not a move");
}

#[test]
fn a_bad_level_is_named_with_its_file_line_and_cause() {
    let desk = Desk::new();
    desk.write("a.toml", level("fruit", "movse = 3"));
    desk.run("play a.toml").ends(2, "a.toml:3: unknown key `movse`; did you mean `moves`?");
    desk.run("play none.toml").ends(2, "none.toml: this cannot be read");
    desk.run("play").ends(2, "Usage");
}

#[test]
fn one_level_of_several_is_chosen_by_id_or_place() {
    let desk = Desk::new();
    desk.write("p.toml", sample("pack.toml"));
    desk.run("play p.toml").ends(2, "holds 3 levels; choose one with --id");
    desk.run("play p.toml --id 4").ends(2, "none is `4`");
    assert_eq!(desk.run("play p.toml --id leap --json").json(), desk.run("play p.toml --id 3 --json").json());
}

#[test]
fn a_name_cannot_give_orders_to_the_terminal() {
    let desk = Desk::new();
    desk.write("a.toml", level("stars", r#"name = "\u001b[2Jhello\nthere""#));
    assert!(desk.run("play a.toml").done().starts_with("\u{fffd}[2Jhello\u{fffd}there"));
}
