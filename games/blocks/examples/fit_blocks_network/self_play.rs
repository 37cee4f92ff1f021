//! Plays hands with a narrow search, to sample the danger of the boards that it meets.
//!
//! A board's danger is the number of deaths to expect from it, if each death starts a new game, beyond a share of
//! those from an empty board.

use tilefair_core::Chance;

use crate::beam::{Judge, Position, search};
use crate::learner::danger;
use crate::network::Network;
use crate::risk::linear_risk;
use crate::rules::{Cells, Hand, Occupancy};
use crate::tilted_dealer::TiltedDealer;

const WIDTHS: [usize; 3] = [4, 8, 6];
const WIDTHS_IF_STUCK: [usize; 3] = [64, 64, 6];
const DISCOUNT: f32 = 0.95;
/// The share of an empty board's danger that is carried from hand to hand. No choice changes it, but some keeps every
/// danger above 0.
const CARRIED: f32 = 0.5;
/// Testing whether a hand fits is far quicker than playing it, so each board is tested with this many.
const TESTS: u32 = 16;
/// Each family's weight is near the spread of the results that it brings, which makes the samples vary least.
const PLAYED_WEIGHTS: [u8; 15] = [3, 4, 4, 5, 7, 5, 10, 7, 5, 7, 6, 8, 6, 5, 9];
const TESTED_WEIGHTS: [u8; 15] = [3, 3, 4, 8, 18, 6, 30, 14, 5, 11, 4, 9, 7, 7, 10];

struct Linear;

impl Judge for Linear {
    #[inline(always)]
    fn cost(&self, position: &Position) -> i32 {
        linear_risk(position.board.taken)
    }

    fn are_alike(&self, first: &Position, second: &Position) -> bool {
        first.board == second.board
    }
}

pub struct SelfPlay {
    filled: Cells,
    played: TiltedDealer,
    tested: TiltedDealer,
}

impl SelfPlay {
    pub fn new() -> SelfPlay {
        let (played, tested) = (TiltedDealer::new(PLAYED_WEIGHTS), TiltedDealer::new(TESTED_WEIGHTS));
        SelfPlay { filled: Cells::NONE, played, tested }
    }

    /// The next boards, each with a sample of its danger.
    pub fn samples(&mut self, count: usize, network: Network, chance: &mut Chance) -> Vec<(Cells, f32)> {
        let at_start = danger(risk(Cells::NONE, network));
        let sample = |_| {
            let (filled, (hand, ratio)) = (self.filled, self.played.deal(chance));
            let ends = play(filled, hand, network);
            let best = ends.iter().copied().min();
            let excess = best.map_or(0.0, |(risk, _)| danger(risk) - at_start);
            // The network must rank the runners-up too, so half of the steps go to any of the ends.
            self.filled = if chance.below(2) == 0 { best } else { chance.pick(&ends) }.map_or(Cells::NONE, |end| end.1);
            (filled, self.chance_of_dying(filled, chance) + DISCOUNT * (ratio * excess + CARRIED * at_start))
        };
        (0..count).map(sample).collect()
    }

    fn chance_of_dying(&self, filled: Cells, chance: &mut Chance) -> f32 {
        let hands = (0..TESTS).map(|_| self.tested.deal(chance));
        let fatal = hands.filter(|(hand, _)| hand.fitting(Occupancy::plain(filled)).is_none());
        fatal.map(|(_, ratio)| ratio).sum::<f32>() / TESTS as f32
    }
}

/// The best few boards that the hand can leave, each after its risk.
fn play(filled: Cells, hand: Hand, network: Network) -> Vec<(i32, Cells)> {
    let start = Position { board: Occupancy::plain(filled), hand, ..Position::default() };
    let mut ways = search(start, &WIDTHS, &Linear);
    if ways.is_empty() && hand.fitting(start.board).is_some() {
        ways = search(start, &WIDTHS_IF_STUCK, &Linear);
    }
    ways.iter().map(|way| way.position.board.taken).map(|end| (risk(end, network), end)).collect()
}

fn risk(filled: Cells, network: Network) -> i32 {
    linear_risk(filled) + network.correction(filled)
}
