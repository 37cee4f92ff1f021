//! Scatters the lanterns of a solved board.

use tilefair_core::{Cell, Chance, Size};

use super::{Cells, Mode, Move};

/// Up to `par` swaps, each of which takes a lantern further from where it started.
pub(super) fn scramble(trail: Cells, size: Size, mode: Mode, par: u32, chance: &mut Chance) -> Vec<Move> {
    let mut journeys: Vec<(Cell, Cell)> = trail.iter().map(|home| (home, home)).collect();
    let (mut lanterns, mut swaps) = (trail, Vec::new());
    while (swaps.len() as u32) < par.min(2 * trail.len()) {
        let mut options = Vec::new();
        for (index, &(home, from)) in journeys.iter().enumerate() {
            let onward = |to: &Cell| match mode {
                Mode::Slide => from.shares_side_with(*to) && home.steps_to(*to) > home.steps_to(from),
                Mode::Leap => from == home,
            };
            for to in (Cells::all(size) - lanterns - trail).iter().filter(onward) {
                let after = lanterns.without(from).with(to);
                let pieces = (after & Cells::inner(size)).groups().count() as u32 + (after - Cells::inner(size)).len();
                if pieces > 1 {
                    options.push((pieces * 16 + chance.below(16), index, Move::new(from, to)));
                }
            }
        }
        let Some((_, index, swap)) = options.into_iter().max_by_key(|option| option.0) else { break };
        journeys[index].1 = swap.to;
        lanterns = lanterns.without(swap.from).with(swap.to);
        swaps.push(swap);
    }
    swaps
}
