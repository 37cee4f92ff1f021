//! An ordinary player, who takes the largest group as given and brings the strays to it.

use crate::rules::{Board, Cells, Mode, Move, Snow};
use tilefair_bots::Effort;
use tilefair_core::{Chance, Game, Quiet};

use super::{best_line, slide};

/// What the eye weighs, in the units of the noise.
const HEAVY: u32 = 10;
const LIGHT: u32 = 3;
const NOISE: u32 = 9;
/// One move in this many is careless, and has this much noise instead.
const SLIP_ODDS: u32 = 12;
const SLIP_NOISE: u32 = 30;
/// One move in this many is made at a glance, without asking whether it gets anywhere.
const HASTE_ODDS: u32 = 3;
/// Enough of a search to see a way round obstacles, and too little to weigh many.
const GLANCE_NODES: u64 = 24;

pub fn choose(game: &Snow, dice: &mut Chance) -> Option<Move> {
    let glance = tidiest_move(game, dice)?;
    if (game.mode() == Mode::Leap && game.board().is_plain()) || dice.below(HASTE_ODDS) == 0 {
        return Some(glance);
    }
    // Looks alone never find a push through a row of lanterns or the way round an obstacle, as the board must get
    // untidier first.
    let (plan, mut after) = (obvious_line(game), game.clone());
    after.apply(glance, dice, &mut Quiet);
    if obvious_line(&after).len() < plan.len() { Some(glance) } else { plan.first().copied() }
}

fn obvious_line(game: &Snow) -> Vec<Move> {
    match game.board() {
        board if board.is_plain() => slide::obvious_line(board),
        _ => best_line(game, &Effort::nodes(GLANCE_NODES)).moves,
    }
}

/// The move of a lantern that seems to leave the board tidiest. A win in one is never missed.
fn tidiest_move(game: &Snow, dice: &mut Chance) -> Option<Move> {
    if game.status().has_ended() {
        return None;
    }
    let board = game.board();
    let noise = if dice.below(SLIP_ODDS) == 0 { SLIP_NOISE } else { NOISE };
    let lit = board.lit();
    let sensible = match game.mode() {
        Mode::Leap if lit.is_empty() || !board.is_plain() => board.firm(),
        Mode::Leap => lit.grown() & board.inner(),
        Mode::Slide => Cells::all(board.size()),
    };
    let moves_of = |from| (game.partners(from) & sensible).iter().map(move |to| Move::new(from, to));
    let look = |swap: &Move| match untidiness(board, game.mode(), board.lanterns().without(swap.from).with(swap.to)) {
        0 => 0,
        untidiness => untidiness + dice.below(noise),
    };
    board.lanterns().iter().flat_map(moves_of).min_by_key(look)
}

/// Zero for a solved board, and more for each lantern outside the largest group, the further out it is, and
/// for each cabin that the group does not touch, the further off it is.
fn untidiness(board: &Board, mode: Mode, lanterns: Cells) -> u32 {
    let main = (lanterns & board.firm()).groups().max_by_key(|group| group.len()).unwrap_or_default();
    let strays = lanterns - main;
    let steps = |from: Cells, to: Cells| {
        let ripples = (board.movable() | to).ripples_from(from);
        ripples.zip(0..).map(|(ripple, steps)| steps * (ripple & to).len()).sum::<u32>()
    };
    let dark = board.cabins() - main.grown();
    let darkness = if dark.is_empty() { 0 } else { HEAVY * (dark.len() + steps(main, dark)) };
    darkness
        + match mode {
            Mode::Slide => LIGHT * strays.len() + HEAVY * (steps(main, strays) + steps(board.firm(), strays)),
            Mode::Leap => HEAVY * (strays.len() + (strays - board.firm()).len()) + steps(main, strays),
        }
}
