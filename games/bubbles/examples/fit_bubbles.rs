//! Learns the shots needed to clear a board, counting a loss as many more, one shot a step.
//!
//! `cargo run --release -p tilefair-bubbles --example fit_bubbles -- 400000`

#[path = "../src/bots/features.rs"]
mod features;
#[path = "../src/bots/targets.rs"]
mod targets;

use std::process::ExitCode;

use tilefair_bubbles::rules::{self, Angle, Board, Bubble, Bubbles, Move, Setup, Shot, WholeBoard};
use tilefair_core::{Chance, Game, Keys, Quiet, Revision, Setup as _, Status};
use tilefair_fitting::{Features, Model, print_weights};

const SHOTS_FOR_A_LOSS: f32 = 60.0;
const LONGEST_GAME: usize = 200;
const RATE: f32 = 0.02;
/// How much of a target comes from the rest of the game, rather than from the next prediction.
const LAMBDA: f32 = 0.7;
/// Shots are remembered and learnt from in random order, as those of one game are much alike.
const REMEMBERED: usize = 4096;

fn main() -> ExitCode {
    print_weights("fit_bubbles", |steps| format!("[i16; super::features::COUNT] = {:?}", fit(steps).rounded()))
}

fn fit(steps: u32) -> Model {
    let mut model = Model::new(features::COUNT, 256.0, 0.0);
    let (mut chance, mut lessons) = (Chance::imagined(1), Vec::new());
    let (mut step, mut games, mut losses, mut reports) = (0, 0, 0, 1);
    while step < steps {
        let (seen, status) = play(&random_level(&mut chance), &model, &mut chance);
        let mut target = if status == Status::Won { 1.0 } else { SHOTS_FOR_A_LOSS };
        for features in seen.into_iter().rev() {
            let earlier = 1.0 + LAMBDA * target + (1.0 - LAMBDA) * model.predict(&features).max(0.0);
            lessons.push((features, target));
            (target, step) = (earlier, step + 1);
        }
        if lessons.len() >= REMEMBERED {
            chance.shuffle(&mut lessons);
            let rate = RATE * (1.0 - step as f32 / steps as f32).max(0.0).powi(2);
            for (features, target) in lessons.drain(..) {
                let predicted = model.predict(&features);
                model.learn(&features, (predicted - target) / (5.0 + predicted.max(0.0)), rate);
            }
        }
        (games, losses) = (games + 1, losses + u32::from(status != Status::Won));
        if step >= steps / 10 * reports {
            eprintln!("{step} shots: {losses} of {games} games lost");
            (games, losses, reports) = (0, 0, reports + 1);
        }
    }
    model
}

/// A generated board, with some bubbles recoloured and some knocked out.
fn random_level(chance: &mut Chance) -> Setup {
    let colours = 4 + chance.below(6).min(4) as u8;
    let mut keys = Keys::default();
    keys.put("colours", colours);
    keys.put("height", 4 + chance.below(7));
    keys.put("max_angle", [60_u8, 85, 85][chance.below(3) as usize]);
    keys.put("ceiling_every", 7 + chance.below(6));
    let mut setup = Setup::read(&keys, Revision::FIRST, chance).expect("the keys are within their limits");
    let (recoloured, removed) = (chance.below(60), chance.below(45));
    let mut board = WholeBoard::empty(setup.board.layout().width);
    for (index, (cell, bubble)) in setup.board.bubbles().into_iter().enumerate() {
        let bubble = if chance.below(100) < recoloured { Bubble::Coloured(chance.colour(colours)) } else { bubble };
        if index == 3 || chance.below(100) >= removed {
            board.put(cell, bubble);
        }
    }
    board.remove(board.loose());
    setup.board = board;
    setup
}

/// Plays greedily, and gives the features of each position that a shot left.
fn play(setup: &Setup, model: &Model, chance: &mut Chance) -> (Vec<Features>, Status) {
    let (mut game, mut seen) = (Bubbles::start(setup, chance), Vec::new());
    while !game.status().has_ended() && seen.len() < LONGEST_GAME {
        let (shot, angle) = best_shot(&game, model);
        if shot != game.loaded() {
            game.apply(Move::Swap, chance, &mut Quiet);
        }
        let held = game.next();
        game.apply(Move::Shoot(angle), chance, &mut Quiet);
        if !game.status().has_ended() {
            let (mut list, respite) = (Features::new(), game.shots_until_ceiling().unwrap_or(u32::MAX));
            features::each(game.board(), Some(held), respite, |place, amount| list.push((place, amount)));
            seen.push(list);
        }
    }
    (seen, game.status())
}

fn best_shot(game: &Bubbles, model: &Model) -> (Shot, Angle) {
    let targets = targets::targets(game.board(), game.max_angle().sweep().step_by(2));
    let choices = [(game.loaded(), game.next()), (game.next(), game.loaded())];
    let shots = choices.into_iter().flat_map(|choice| targets.iter().map(move |target| (choice, target)));
    let best = shots.min_by_key(|&((shot, held), target)| {
        let mut board = game.board().clone();
        board.land(target.cell, shot, &mut Quiet);
        let respite = game.shots_until_ceiling().map_or(u32::MAX, |shots| shots - 1);
        if respite == 0 {
            board.lower_ceiling();
        }
        cost(&board, held, if respite == 0 { u32::MAX } else { respite }, model)
    });
    best.map(|((shot, _), target)| (shot, target.angle)).expect("every angle lands somewhere")
}

fn cost(board: &Board, held: Shot, respite: u32, model: &Model) -> i32 {
    if board.coloured().is_empty() {
        return i32::MIN;
    }
    let mut cost = if board.headroom() < 0 { i32::MAX / 2 } else { 0 };
    features::each(board, Some(held), respite, |place, amount| cost += i32::from(model.rounded()[place]) * amount);
    cost
}
