//! An ordinary player, who takes the largest group as given and brings the strays to it.

use crate::rules::{Board, Cells, Mode, Move, Snow};
use tilefair_core::{Chance, Game};

use super::slide;

/// What the eye weighs, in the units of the noise.
const HEAVY: u32 = 10;
const LIGHT: u32 = 3;
const NOISE: u32 = 9;
/// One move in this many is careless, and has this much noise instead.
const SLIP_ODDS: u32 = 12;
const SLIP_NOISE: u32 = 30;
/// One slide in this many is made at a glance, without asking whether it gets anywhere.
const HASTE_ODDS: u32 = 3;

pub fn choose(game: &Snow, dice: &mut Chance) -> Option<Move> {
    let glance = tidiest_move(game, dice)?;
    if game.mode() == Mode::Leap || dice.below(HASTE_ODDS) == 0 {
        return Some(glance);
    }
    // Looks alone never find a push through a row of lanterns, as the board must get untidier first.
    let plan = slide::obvious_line(game.board());
    let gets_somewhere = game.preview(glance).is_ok_and(|after| slide::obvious_line(&after).len() < plan.len());
    if gets_somewhere { Some(glance) } else { plan.first().copied() }
}

/// The move of a lantern that seems to leave the board tidiest. A win in one is never missed.
fn tidiest_move(game: &Snow, dice: &mut Chance) -> Option<Move> {
    if game.status().has_ended() {
        return None;
    }
    let board = game.board();
    let noise = if dice.below(SLIP_ODDS) == 0 { SLIP_NOISE } else { NOISE };
    let lit = board.lanterns() & board.inner();
    let sensible = match game.mode() {
        Mode::Leap if lit.is_empty() => board.inner(),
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

/// Zero for a solved board, and more for each lantern outside the largest group, the further out it is.
fn untidiness(board: &Board, mode: Mode, lanterns: Cells) -> u32 {
    let main = (lanterns & board.inner()).groups().max_by_key(|group| group.len()).unwrap_or_default();
    let strays = lanterns - main;
    let steps_from = |cells: Cells| {
        let ripples = Cells::all(board.size()).ripples_from(cells);
        ripples.zip(0..).map(|(ripple, steps)| steps * (ripple & strays).len()).sum::<u32>()
    };
    match mode {
        Mode::Slide => LIGHT * strays.len() + HEAVY * (steps_from(main) + steps_from(board.inner())),
        Mode::Leap => HEAVY * (strays.len() + (strays - board.inner()).len()) + steps_from(main),
    }
}
