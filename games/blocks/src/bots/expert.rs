//! The expert plans a whole hand at a time.

use crate::rules::{Blocks, Mode, Placement, Plan};
use tilefair_core::{Chance, Game};

use super::aim::Aim;
use super::beam::{Position, Way, search};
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
        if let Some(plan) = cheapest(search(start, &[&widths[..depth - 1], &[aim.finalists()]].concat(), aim), aim) {
            return plan;
        }
        // A beam can miss the only way there is.
        if let Some(plan) = start.hand.fitting(start.board) {
            return plan;
        }
    }
    Plan::new()
}

/// A plain loop, as an iterator's adapters would not be inlined into `with_best_instructions`.
#[inline(always)]
fn cheapest(ways: Vec<Way>, aim: &Aim) -> Option<Plan> {
    let mut best: Option<(i32, Plan)> = None;
    for way in ways {
        let cost = aim.final_cost(&way.position);
        if best.as_ref().is_none_or(|&(least, _)| cost < least) {
            best = Some((cost, way.plan));
        }
    }
    best.map(|(_, plan)| plan)
}

#[cfg(test)]
mod tests {
    use crate::rules::{Dealer, Hand, Move, Occupancy, Pose, Setup};
    use tilefair_core::{Keys, Quiet, Revision, Setup as _};

    use super::*;

    #[test]
    fn the_portable_search_makes_the_same_plans() {
        ["classic", "pure"].into_iter().for_each(assert_the_same_plans);
    }

    fn assert_the_same_plans(mode: &str) {
        let (keys, mut chance) = (Keys::new().with("mode", mode), Chance::imagined(1));
        let mut game = Blocks::start(&Setup::read(&keys, Revision::FIRST, &mut chance).unwrap(), &mut chance);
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

    #[test]
    fn the_network_leaves_fewer_hands_that_cannot_fit_than_the_linear_risk() {
        let (keys, mut chance) = (Keys::new().with("mode", "pure"), Chance::imagined(1));
        let game = Blocks::start(&Setup::read(&keys, Revision::FIRST, &mut chance).unwrap(), &mut chance);
        let (aim, mut board, mut fatal) = (Aim::steady(&game, &game), Occupancy::default(), [0, 0]);
        let heavy: Vec<_> = Pose::ALL.into_iter().filter(|pose| pose.cells().count() > 4).collect();
        for _ in 0..400 {
            let hand = Dealer::Blind.deal(board, &mut chance).into();
            let ways = search(Position { board, hand, ..Position::default() }, &[4, 8, aim.finalists()], &aim);
            let by_network = ways.iter().min_by_key(|way| aim.final_cost(&way.position));
            let ends = [by_network, ways.first()].map(|way| way.map_or(Occupancy::default(), |way| way.position.board));
            for _ in 0..100 {
                let next = Hand::from([(); 3].map(|()| chance.pick(&heavy).unwrap()));
                fatal = [0, 1].map(|each| fatal[each] + u32::from(next.fitting(ends[each]).is_none()));
            }
            board = ends[0];
        }
        assert!(10 * fatal[0] < 9 * fatal[1], "{fatal:?}");
    }
}
