//! Plays the rule cases in `tests/cases.toml`. Each is a level, its moves, and what must follow:
//!
//! ```toml
//! [[case]]
//! name = "a move off the board is refused"
//! level = '''
//! format = 1
//! game = "NAME"
//! '''
//! moves = "z9"
//! exit = 1
//! ```
//!
//! `exit` is the exit code of `tilefair play`. A case that is played through has none, and instead gives fields of
//! `play --json`, such as `expect.score = 9`.

use serde_json::Value;
use tilefair_levels::Referee;

use crate::Samples;
use crate::support::levels::parse_file;

const FILE: &str = "tests/cases.toml";
const ILLEGAL_MOVE: i64 = 1;
const REFUSED_LEVEL: i64 = 2;

fn play<S: Samples>(case: &Value) -> Result<Value, i64> {
    let level = parse_file::<S::Game>(case["level"].as_str().unwrap()).map_err(|_| REFUSED_LEVEL)?;
    let mut referee = Referee::<S::Game>::start(&level).unwrap();
    let last_move = referee.play_line(case["moves"].as_str().unwrap()).map_err(|_| ILLEGAL_MOVE)?;
    let mut fields: Value = referee.fields(&last_move).into_iter().collect();
    for row in fields["board"].as_array_mut().unwrap() {
        *row = S::row_in_cases(row.as_str().unwrap()).into();
    }
    Ok(fields)
}

pub fn every_rule_case_holds<S: Samples>() {
    let cases: Value = toml::from_str(&std::fs::read_to_string(FILE).expect(FILE)).unwrap();
    for case in cases["case"].as_array().expect("at least one [[case]]") {
        let (name, got) = (&case["name"], play::<S>(case));
        assert_eq!(got.as_ref().err().copied(), case["exit"].as_i64(), "{name}");
        for (field, expected) in case["expect"].as_object().into_iter().flatten() {
            assert_eq!(&got.as_ref().unwrap()[field], expected, "{name}: {field}");
        }
    }
}
