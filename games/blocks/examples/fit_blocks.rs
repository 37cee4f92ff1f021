//! Learns the logarithm of the discounted chance of dying in a pure game, one hand a step.
//!
//! `cargo run --release -p tilefair-blocks --example fit_blocks -- 4000000`

#[path = "../src/bots/beam.rs"]
#[expect(dead_code, reason = "fitting starts from bare boards, not from games")]
mod beam;
#[path = "../src/bots/features.rs"]
mod features;

use std::process::ExitCode;

use tilefair_blocks::rules::{self, Cells, Dealer, Hand, Occupancy};
use tilefair_core::Chance;
use tilefair_fitting::{Features, Model, print_weights};

use beam::{Judge, Position};

const DISCOUNT: f32 = 0.8;
/// The logarithm of the risk that the model predicts with no weights.
const PRIOR: f32 = -4.0;
const RATE: f32 = 0.003;
const WIDTHS: [usize; 3] = [3, 4, 1];
/// Good play seldom meets a bad board, so one hand in this many is followed by a careless placement.
const CARELESS_EVERY: u32 = 5;

impl Judge for Model {
    #[inline(always)]
    fn cost(&self, position: &Position) -> i32 {
        let (weights, mut cost) = (&self.rounded()[..features::COUNT], 0);
        features::each(position.board.taken, |place, amount| cost += i32::from(weights[place]) * amount);
        cost
    }
}

fn main() -> ExitCode {
    print_weights("fit_blocks", |steps| format!("[i16; super::features::COUNT] = {:?}", fit(steps).rounded()))
}

fn fit(steps: u32) -> Model {
    let mut model = Model::new(features::COUNT, 1024.0, 0.05);
    let (mut chance, mut filled, mut deaths) = (Chance::imagined(1), Cells::NONE, 0);
    for step in 1..=steps {
        let after = play(filled, Dealer::Blind.deal(Occupancy::plain(filled), &mut chance).into(), &model);
        let target = after.map_or(1.0, |after| DISCOUNT * risk(&model, &describe(after)));
        let rate = RATE * (1.0 - step as f32 / steps as f32);
        // Half a turn reverses every line, so a pattern and its reverse learn alike.
        for features in [filled, filled.mirrored().flipped()].map(describe) {
            let predicted = risk(&model, &features);
            model.learn(&features, (predicted - target) / predicted.sqrt(), rate);
        }
        deaths += u32::from(after.is_none());
        filled = after.map_or(Cells::NONE, |after| disturb(after, &mut chance));
        if step.is_multiple_of(steps.div_ceil(10)) {
            eprintln!("{step} hands: {} deaths", std::mem::take(&mut deaths));
        }
    }
    model
}

fn describe(filled: Cells) -> Features {
    let mut list = Features::with_capacity(64);
    features::each(filled, |place, amount| list.push((place, amount)));
    list
}

fn risk(model: &Model, features: &Features) -> f32 {
    (PRIOR + model.predict(features)).clamp(-12.0, 0.0).exp()
}

fn play(filled: Cells, hand: Hand, model: &Model) -> Option<Cells> {
    let start = Position { board: Occupancy::plain(filled), hand, ..Position::default() };
    let best = |widths: &[usize]| beam::search(start, widths, model).pop();
    let way = best(&WIDTHS).or_else(|| hand.fitting(start.board).and_then(|_| best(&[64, 64, 1])));
    way.map(|way| way.position.board.taken)
}

fn disturb(filled: Cells, chance: &mut Chance) -> Cells {
    if chance.below(CARELESS_EVERY) > 0 {
        return filled;
    }
    let [pose, ..] = Dealer::Blind.deal(Occupancy::plain(filled), chance);
    let spots: Vec<_> = pose.spots(filled).iter().collect();
    chance.pick(&spots).map_or(filled, |corner| Occupancy::plain(filled).after_placing(pose.at(corner)).0.taken)
}
