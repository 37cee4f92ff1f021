//! Blocks has no picture yet.

use tilefair_games::blocks::{Blocks, Move, Refusal};
use tilefair_runtime::Turn;

use crate::timeline::Timeline;
use crate::*;

pub struct BlocksScene;

impl Shown for Blocks {
    type Scene = BlocksScene;
}

impl Scene<Blocks> for BlocksScene {
    const CARD: Card = Card {
        title: "Blocks",
        tagline: "",
        keys: "",
        place: tilefair_sound::Place::Blocks,
        world: |_| "blocks",
        choices: &[],
        nudges: false,
        showcase: |_| Still::default(),
        text: |_| None,
    };
    fn new(_: &Blocks, _: &Look) -> Self {
        Self
    }
    fn lay_out(&mut self, _: &Blocks, _: f32) -> Layout {
        Layout::default()
    }
    fn backdrop(&self, _: &Blocks) -> Vec<Draw> {
        Vec::new()
    }
    fn pieces(&self, _: &Blocks) -> Vec<Draw> {
        Vec::new()
    }
    fn decorate(&mut self, _: &Blocks, _: Moment, _: &mut Vec<Draw>) -> bool {
        false
    }
    fn input(&mut self, _: &Blocks, _: Input, _: &mut Reply<Move>) {}
    fn is_holding(&self) -> bool {
        false
    }
    fn animate(&mut self, _: &Turn<Blocks>, _: &mut Timeline) {}
    fn refuse(&mut self, _: &Blocks, _: Move, _: &Refusal, _: &mut Timeline) {}
    fn open(&mut self, _: &Blocks, _: &mut Timeline) {}
    fn counters(&self, _: &Blocks) -> Vec<Counter> {
        Vec::new()
    }
    fn gesture(&self, _: &Blocks, _: Move) -> Gesture {
        Gesture { stroke: None, tool: None, marks: Vec::new(), words: String::new() }
    }
}
