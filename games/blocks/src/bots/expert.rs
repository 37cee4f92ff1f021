//! The expert plans a whole hand at a time.

use crate::rules::{Blocks, Mode, Placement, Plan};
use tilefair_core::{Chance, Game};

use super::aim::Aim;
use super::beam::{Position, search};
use tilefair_bots::with_best_instructions;

/// The positions kept after one placement and after two, for each set of unplaced pieces.
const WIDTHS: [usize; 2] = [20, 60];
/// Where the dealer promises a hand that fits, a slip is not fatal and a narrower search will do.
const WIDTHS_WITH_PROMISE: [usize; 2] = [12, 30];

/// The rest of a plan, last placement first, and the position that it goes on from.
#[derive(Default)]
pub struct Intention {
    from: Position,
    rest: Plan,
}

impl Intention {
    pub fn next(&mut self, game: &Blocks, dice: &mut Chance) -> Option<Placement> {
        if game.status().has_ended() {
            return None;
        }
        let now = Position::of(game);
        if self.rest.is_empty() || self.from != now {
            let aim = Aim::new(game, dice);
            self.rest = with_best_instructions(
                #[inline(always)]
                || plan(game, &aim),
            );
            self.rest.reverse();
        }
        let placement = self.rest.pop()?;
        self.from = Position { points: 0, lines: 0, ..now.after(placement.slot, game.preview(placement).ok()?.cells) };
        Some(placement)
    }
}

/// The best plan for as many pieces as can be placed.
#[inline(always)]
pub fn plan(game: &Blocks, aim: &Aim) -> Plan {
    let (start, pieces) = (Position::of(game), game.hand().pieces().count());
    let widths = if game.mode() == Mode::Pure { WIDTHS } else { WIDTHS_WITH_PROMISE };
    let most = game.moves_left().map_or(pieces, |left| pieces.min(left as usize));
    for depth in (1..=most).rev() {
        if let Some(way) = search(start, &[&widths[..depth - 1], &[1]].concat(), aim) {
            return way.plan;
        }
        // A beam can miss the only way there is.
        if let Some(plan) = start.hand.fitting(start.board) {
            return plan;
        }
    }
    Plan::new()
}

#[cfg(test)]
mod tests {
    use crate::rules::{Move, Setup};
    use tilefair_core::{Keys, Quiet, Revision, Setup as _};

    use super::*;

    #[test]
    fn the_portable_search_makes_the_same_plans() {
        let mut chance = Chance::imagined(1);
        let mut game =
            Blocks::start(&Setup::read(&Keys::default(), Revision::FIRST, &mut chance).unwrap(), &mut chance);
        for _ in 0..30 {
            let aim = Aim::new(&game, &mut chance);
            let portable = plan(&game, &aim);
            assert_eq!(
                with_best_instructions(
                    #[inline(always)]
                    || plan(&game, &aim)
                ),
                portable
            );
            game.play(Move::Place(portable[0]), &mut chance, &mut Quiet).unwrap();
        }
    }
}
