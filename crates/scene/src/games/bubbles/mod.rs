//! Bubbles has no picture yet.

use tilefair_games::bubbles::{Bubbles, Move, Refusal};
use tilefair_runtime::Turn;

use crate::timeline::Timeline;
use crate::*;

pub struct BubblesScene;

impl Shown for Bubbles {
    type Scene = BubblesScene;
}

impl Scene<Bubbles> for BubblesScene {
    const CARD: Card = Card {
        title: "Bubbles",
        tagline: "",
        keys: "",
        place: tilefair_sound::Place::Bubbles,
        world: |_| "bubbles",
        choices: &[],
        nudges: false,
        showcase: |_| Still::default(),
        text: |_| None,
    };
    fn new(_: &Bubbles, _: &Look) -> Self {
        Self
    }
    fn lay_out(&mut self, _: &Bubbles, _: f32) -> Layout {
        Layout::default()
    }
    fn backdrop(&self, _: &Bubbles) -> Vec<Draw> {
        Vec::new()
    }
    fn pieces(&self, _: &Bubbles) -> Vec<Draw> {
        Vec::new()
    }
    fn decorate(&mut self, _: &Bubbles, _: Moment, _: &mut Vec<Draw>) -> bool {
        false
    }
    fn input(&mut self, _: &Bubbles, _: Input, _: &mut Reply<Move>) {}
    fn is_holding(&self) -> bool {
        false
    }
    fn animate(&mut self, _: &Turn<Bubbles>, _: &mut Timeline) {}
    fn refuse(&mut self, _: &Bubbles, _: Move, _: &Refusal, _: &mut Timeline) {}
    fn open(&mut self, _: &Bubbles, _: &mut Timeline) {}
    fn counters(&self, _: &Bubbles) -> Vec<Counter> {
        Vec::new()
    }
    fn gesture(&self, _: &Bubbles, _: Move) -> Gesture {
        Gesture { stroke: None, tool: None, marks: Vec::new(), words: String::new() }
    }
}
