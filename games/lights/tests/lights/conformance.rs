//! What Lights gives the suite that every game must pass.

use tilefair_conformance::{Samples, conformance_tests};
use tilefair_core::{Game, Size};
use tilefair_lights::rules::{Event, Lights};
use tilefair_lights::{LightsBots, LightsScene, MODULE};
use tilefair_module::GameModule;

conformance_tests!(LightsSamples);

pub struct LightsSamples;

impl Samples for LightsSamples {
    type Game = Lights;
    type Bots = LightsBots;
    type Scene = LightsScene;

    const MODULE: &GameModule = &MODULE;
    const LEVELS: &[&str] = &["rules = 1\nmoves = 12", "rules = 2\nmoves = 12", "rules = 2"];

    fn candidates(_: &Lights) -> Vec<String> {
        Size::new(5, 5).cells().map(|cell| cell.to_string()).collect()
    }

    fn follow(game: &Lights, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let (mut board, mut score) = (game.board, game.score());
        for event in events {
            match *event {
                Event::Switched(cell) => board = board.switched(cell),
                Event::Scored(points) => score = score.map(|score| score + points),
            }
        }
        (board.rows(), score)
    }
}
