//! Fruit's events as motion.
//!
//! | beat | owner |
//! |---|---|
//! | Who is this power? | `identity` |
//! | How does its reach travel, and when does it touch each cell? | `figures`, in the order that `chain` gives |
//! | How does a booster's tool move? | `boosters` |
//! | How does a touched cell react, and what does it earn? | `hits` |
//! | How does the board come to rest? | `settling` |
//! | What do currents, crabs and seaweed do? | `actions` |
//! | How does a game end? | `finale` |

mod actions;
mod boosters;
mod chain;
mod figures;
mod finale;
mod hits;
mod identity;
mod settling;

use crate::sound;
use std::collections::BTreeMap;
use tilefair_sound::Sound;

use crate::rules::{Booster, Event, Fruit, Move, Progress, Refusal, Wave};
use crate::text;
use tilefair_core::{Cell, Game};
use tilefair_lazy::lazy;
use tilefair_session::Turn;

use super::controls::Controls;
use super::{picture, words};
use tilefair_scene::common::flourish;
use tilefair_scene::common::words::Praise;
use tilefair_scene::timeline::{Ease, Ms, Timeline};
use tilefair_scene::{Ink, Layer, Point, Rect};

/// A move is praised from this many waves, or this many fruit.
const PRAISED_WAVES: usize = 3;
const PRAISED_FRUIT: usize = 18;

struct Director<'a> {
    timeline: &'a mut Timeline,
    turn: &'a Turn<Fruit>,
    bounds: Rect,
    /// When the next event may start.
    now: Ms,
    /// The share of their usual time that this wave's motions take.
    tempo: f32,
    /// The goals as they have been shown so far.
    goals: Vec<Progress>,
}

/// When each cell is first touched in a wave.
#[derive(Default)]
struct Contacts(BTreeMap<Cell, Ms>);

impl Contacts {
    fn touch(&mut self, cell: Cell, at: Ms) {
        self.0.entry(cell).and_modify(|first| *first = first.min(at)).or_insert(at);
    }

    fn at(&self, cell: Cell) -> Option<Ms> {
        self.0.get(&cell).copied()
    }
}

#[lazy(fruit, animation)]
pub(super) fn turn(turn: &Turn<Fruit>, controls: &mut Controls, praise: &mut Praise, timeline: &mut Timeline) {
    let (bounds, goals) = (Rect::of(turn.before.board().size()), turn.before.progress().collect());
    let mut director = Director { timeline, turn, bounds, now: 0.0, tempo: 1.0, goals };
    for event in &turn.events {
        match event {
            Event::Swapped { from, to } => director.now = controls.slide(director.timeline, *from, *to, Ease::InOut),
            Event::Boosted(Booster::Shuffle) => director.now = director.whirl(),
            Event::Boosted(_) => {}
            Event::Wave(wave) => director.wave(wave),
            Event::Carried(shifts) => director.carry(shifts),
            Event::Walked(walks) => director.walk(walks),
            Event::Settled(steps) => director.settle(steps),
            Event::Spread { obstacle, from, to, .. } => director.spread(*obstacle, *from, *to),
            Event::Shuffled(shifts) => director.shuffle(shifts),
            Event::Bonus { spare_moves, points } => director.cash_in(*spare_moves, *points),
            Event::Ended(status) => director.end(*status),
        }
    }
    director.praise(praise);
}

pub(super) fn refusal(game: &Fruit, attempt: Move, why: Refusal, controls: &mut Controls, timeline: &mut Timeline) {
    let (words, cell) = match (why, attempt) {
        (Refusal::NoMatch, Move::Swap(from, to)) => {
            let back = controls.slide(timeline, from, to, Ease::There);
            timeline.sound(0.5 * back, sound::SWAP_BACK);
            return timeline.say(text::no_match().to_owned());
        }
        (Refusal::Covered(cell), _) => (text::held(), cell),
        (Refusal::Fixed(cell, _), _) => (text::fixed(), cell),
        (_, Move::Swap(cell, _) | Move::Fire(cell)) => (text::nothing_there(), cell),
        (_, Move::Boost(_) | Move::TimeUp) => return,
    };
    for layer in [Layer::Pieces, Layer::Covers] {
        if let Some(actor) = timeline.find(layer, picture::home(game.board().tile(cell), cell)) {
            flourish::wiggle(timeline.clip(actor), 0.0, 320.0);
        }
    }
    flourish::remark(timeline, words, Point::centre_of(cell), Rect::of(game.board().size()));
    timeline.sound(0.0, Sound::REFUSE);
}

/// The first waves take their time, and a long cascade then gathers speed.
fn tempo(wave: u32) -> f32 {
    (1.0 / (1.0 + 0.16 * wave.saturating_sub(3) as f32)).max(0.2)
}

impl Director<'_> {
    fn wave(&mut self, wave: &Wave) {
        self.tempo = tempo(wave.number);
        let mut contacts = Contacts::default();
        self.boost(wave, &mut contacts);
        let clearing = self.chain(wave, &mut contacts);
        self.clear(wave, clearing, contacts);
        self.settle(&wave.steps);
    }

    fn praise(&mut self, praise: &mut Praise) {
        let by_waves = words::waves(self.turn).count().checked_sub(PRAISED_WAVES);
        let by_fruit = words::fruit_cleared(self.turn).checked_sub(PRAISED_FRUIT).map(|more| more / 12);
        let shuffled = self.turn.after.shuffles() > self.turn.before.shuffles();
        if let Some(rank) = by_waves.max(by_fruit).filter(|_| !shuffled && !self.turn.after.status().has_ended()) {
            flourish::banner(self.timeline, self.now, self.bounds, praise.word(rank), Ink::Gold, None);
            self.timeline.sound_up(self.now, sound::PRAISE, rank as u32);
        }
    }
}
