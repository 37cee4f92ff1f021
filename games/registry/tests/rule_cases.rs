//! Plays the rule cases in `cases/`: each is a level, its moves, and the position or the refusal that must follow.

use serde_json::{Value, json};
use tilefair_core::{Game, Named};
use tilefair_games::{GameId, with_game};
use tilefair_levels::{Level, Referee};

const ILLEGAL_MOVE: i64 = 1;
const REFUSED_LEVEL: i64 = 2;

fn position<G: Game>(level: &Level, moves: &str) -> Result<Value, i64> {
    let mut referee = Referee::<G>::start(level).unwrap();
    let last_move = referee.play_line(moves).map_err(|_| ILLEGAL_MOVE)?;
    Ok(Value::Object(referee.fields(&last_move).into_iter().map(|(name, value)| (name.to_owned(), value)).collect()))
}

fn outcome(case: &Value) -> Result<Value, i64> {
    let level = Level::parse(case["level"].as_str().unwrap()).map_err(|_| REFUSED_LEVEL)?;
    let mut got: Value = with_game!(level.game(), G => position::<G>(&level, case["moves"].as_str().unwrap()))?;
    if level.game().name() == "blocks" {
        for row in got["board"].as_array_mut().unwrap() {
            *row = json!(row.as_str().unwrap().replace(|cell| cell != '.', "#"));
        }
    }
    Ok(got)
}

#[test]
fn every_rule_case_holds() {
    for game in GameId::ALL {
        let file = format!("{}/tests/cases/{}.toml", env!("CARGO_MANIFEST_DIR"), game.name());
        let cases: Value = toml::from_str(&std::fs::read_to_string(file).unwrap()).unwrap();
        for case in cases["case"].as_array().unwrap() {
            let (name, got) = (&case["name"], outcome(case));
            assert_eq!(got.as_ref().err().copied(), case["exit"].as_i64(), "{name}");
            for (field, expected) in case["expect"].as_object().into_iter().flatten() {
                assert_eq!(&got.as_ref().unwrap()[field], expected, "{name}: {field}");
            }
        }
    }
}
