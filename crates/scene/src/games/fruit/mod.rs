//! Fruit has no picture yet.

use tilefair_games::fruit::{Fruit, Move, Refusal};
use tilefair_runtime::Turn;

use crate::timeline::Timeline;
use crate::*;

pub struct FruitScene;

impl Shown for Fruit {
    type Scene = FruitScene;
}

impl Scene<Fruit> for FruitScene {
    const CARD: Card = Card {
        title: "Fruit",
        tagline: "",
        keys: "",
        place: tilefair_sound::Place::Fruit,
        world: |_| "fruit",
        choices: &[],
        nudges: false,
        showcase: |_| Still::default(),
        text: |_| None,
    };
    fn new(_: &Fruit, _: &Look) -> Self {
        Self
    }
    fn lay_out(&mut self, _: &Fruit, _: f32) -> Layout {
        Layout::default()
    }
    fn backdrop(&self, _: &Fruit) -> Vec<Draw> {
        Vec::new()
    }
    fn pieces(&self, _: &Fruit) -> Vec<Draw> {
        Vec::new()
    }
    fn decorate(&mut self, _: &Fruit, _: Moment, _: &mut Vec<Draw>) -> bool {
        false
    }
    fn input(&mut self, _: &Fruit, _: Input, _: &mut Reply<Move>) {}
    fn is_holding(&self) -> bool {
        false
    }
    fn animate(&mut self, _: &Turn<Fruit>, _: &mut Timeline) {}
    fn refuse(&mut self, _: &Fruit, _: Move, _: &Refusal, _: &mut Timeline) {}
    fn open(&mut self, _: &Fruit, _: &mut Timeline) {}
    fn counters(&self, _: &Fruit) -> Vec<Counter> {
        Vec::new()
    }
    fn gesture(&self, _: &Fruit, _: Move) -> Gesture {
        Gesture { stroke: None, tool: None, marks: Vec::new(), words: String::new() }
    }
}
