//! An ordinary player: the biggest pop in plain sight, with an aim that sometimes slips.

use crate::rules::{Angle, Bubble, Bubbles, Cells, Move, Shot};
use tilefair_core::{Chance, Quiet};

use super::targets::{Target, targets};

/// A gap narrower than this many half degrees goes unnoticed.
const NARROWEST_WINDOW: u16 = 3;
const LOOKS_FOR_A_BOUNCE_EVERY: u32 = 2;
const FORGETS_TO_SWAP_EVERY: u32 = 3;
const SLIPS_EVERY: u32 = 5;
/// In half degrees.
const WORST_SLIP: u32 = 4;
/// The appeal of resting beside the shot's own colour, and of each row higher up, against the points of a pop.
const PAIRING: i32 = 18;
const ROW: i32 = 3;
const NOISE: u32 = 20;

pub fn choose(game: &Bubbles, dice: &mut Chance) -> Move {
    let mut seen = targets(game.board(), game.max_angle().sweep());
    // After a swap the loaded bubble has a pop, so the player never swaps back.
    let is_idle = seen.iter().all(|target| points(game, game.loaded(), target) == 0);
    let most_bounces = usize::from(dice.below(LOOKS_FOR_A_BOUNCE_EVERY) == 0);
    seen.retain(|target| target.window >= NARROWEST_WINDOW && game.flight(target.angle).bounces() <= most_bounces);
    let next_pops = seen.iter().any(|target| points(game, game.next(), target) > 0);
    if is_idle && next_pops && dice.below(FORGETS_TO_SWAP_EVERY) > 0 {
        return Move::Swap;
    }
    let best = seen.iter().max_by_key(|target| appeal(game, target) + dice.below(NOISE) as i32);
    let aimed = best.map_or(Angle::UP, |target| target.angle).half_degrees();
    let slip = if dice.below(SLIPS_EVERY) == 0 { dice.below(2 * WORST_SLIP + 1) as i16 - WORST_SLIP as i16 } else { 0 };
    Move::Shoot(Angle::from_half_degrees(aimed + slip).within(game.max_angle()))
}

fn points(game: &Bubbles, shot: Shot, target: &Target) -> i32 {
    game.board().clone().land(target.cell, shot, &mut Quiet).points() as i32
}

fn appeal(game: &Bubbles, target: &Target) -> i32 {
    let own_colour = match game.loaded() {
        Shot::Coloured(colour) => game.board().holding(Bubble::Coloured(colour)),
        Shot::Rainbow => Cells::NONE,
    };
    let pairs = !(game.board().layout().around(Cells::only(target.cell)) & own_colour).is_empty();
    points(game, game.loaded(), target) + PAIRING * i32::from(pairs) - ROW * i32::from(target.cell.row)
}
