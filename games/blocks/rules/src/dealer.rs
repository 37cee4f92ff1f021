//! Dealing hands. The dealer sees the board and nothing about the player.

use std::array;

use arrayvec::ArrayVec;
use tilefair_core::Chance;

use super::greedy::{CLEAR_RATING, FirstMoves};
use super::weights::{self, EVEN, Weights};
use super::{Family, Hand, Mode, Occupancy, Pose};

const CANDIDATES: usize = 60;
const FINALISTS: usize = 3;
/// A classic game's chance of a helpful hand falls evenly from certainty to nothing over this many hands.
const HANDS_OF_FAVOUR: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealer {
    /// One of the most useful hands among many that can be placed.
    Helpful,
    /// Any hand that can be placed.
    Fair,
    /// Any hand at all.
    Blind,
}

impl Dealer {
    /// Who deals the next hand of a game.
    pub(super) fn on_duty(mode: Mode, hands_dealt: u32, chance: &mut Chance) -> Dealer {
        match mode {
            Mode::Classic if chance.below(HANDS_OF_FAVOUR) >= hands_dealt => Dealer::Helpful,
            Mode::Classic | Mode::Hard | Mode::Puzzle => Dealer::Fair,
            Mode::Pure => Dealer::Blind,
        }
    }

    /// A hand for a board that has no full line.
    pub fn deal(self, board: Occupancy, chance: &mut Chance) -> [Pose; 3] {
        match self {
            Dealer::Helpful => {
                let weights = weights::helpful(board);
                most_useful(board, &weights, chance).unwrap_or_else(|| build(board, &weights, chance))
            }
            Dealer::Fair => first_that_fits(board, chance).unwrap_or_else(|| build(board, &EVEN, chance)),
            Dealer::Blind => Odds::new(&EVEN).draw(chance),
        }
    }
}

/// The running totals of some weights, so that many hands can be drawn without adding them up again.
struct Odds(Weights);

impl Odds {
    fn new(weights: &Weights) -> Odds {
        let mut total = 0;
        Odds(weights.map(|weight| {
            total += weight;
            total
        }))
    }

    /// For each slot, a family by its weight, as [`Chance::weighted`] draws it, and then one of its poses.
    #[inline]
    fn draw(&self, chance: &mut Chance) -> [Pose; 3] {
        let [earlier @ .., total] = &self.0;
        array::from_fn(|_| {
            let drawn = chance.below(*total);
            Family::ALL[earlier.iter().map(|&end| u32::from(end <= drawn)).sum::<u32>() as usize].draw_pose(chance)
        })
    }
}

fn first_that_fits(board: Occupancy, chance: &mut Chance) -> Option<[Pose; 3]> {
    (0..CANDIDATES).map(|_| Odds::new(&EVEN).draw(chance)).find(|&poses| Hand::from(poses).fitting(board).is_some())
}

fn most_useful(board: Occupancy, weights: &Weights, chance: &mut Chance) -> Option<[Pose; 3]> {
    let mut best: ArrayVec<(u32, [Pose; 3]), { FINALISTS + 1 }> = ArrayVec::new();
    let (mut first_moves, odds) = (FirstMoves::new(board), Odds::new(weights));
    for _ in 0..CANDIDATES {
        let poses = odds.draw(chance);
        let Some(rating) = rate(poses.into(), &mut first_moves) else { continue };
        if best.get(FINALISTS - 1).is_none_or(|&(last, _)| rating > last) {
            best.insert(best.partition_point(|&(earlier, _)| earlier >= rating), (rating, poses));
            best.truncate(FINALISTS);
        }
    }
    chance.pick(&best).map(|(_, poses)| poses)
}

/// How useful a hand is, or `None` if it cannot be placed.
///
/// It is judged by the way that a player would see at a glance, or by the first way there is if that one jams.
fn rate(hand: Hand, first_moves: &mut FirstMoves) -> Option<u32> {
    let end = first_moves.play_out(hand).or_else(|| first_moves.fit(hand))?;
    Some(CLEAR_RATING * end.cleared + end.counts.nearly_full_since(first_moves.start.counts))
}

/// Makes a hand by placing it. Some line has real cells and none is full, so the single cell always fits.
fn build(mut board: Occupancy, weights: &Weights, chance: &mut Chance) -> [Pose; 3] {
    let mut poses = array::from_fn(|_| {
        let odds =
            Pose::ALL.map(|pose| if pose.spots(board.taken).is_empty() { 0 } else { weights[pose.family() as usize] });
        let pose = chance.weighted(&odds).map_or(Pose::SINGLE, |index| Pose::ALL[index]);
        if let Some(corner) = pose.spots(board.taken).iter().next() {
            board = board.after_placing(pose.at(corner)).0;
        }
        pose
    });
    chance.shuffle(&mut poses);
    poses
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cells;

    #[test]
    fn a_built_hand_can_be_placed_where_only_single_cells_are_free() {
        let board = Occupancy::plain(!Cells(0x2008_0280_4010_0401));
        let mut chance = Chance::imagined(1);
        for _ in 0..200 {
            assert!(Hand::from(build(board, &EVEN, &mut chance)).fitting(board).is_some());
        }
    }

    #[test]
    fn favour_fades_until_a_classic_game_deals_as_a_hard_one() {
        let mut chance = Chance::imagined(1);
        let helpful = [0, 50, 100].map(|hands| {
            (0..1000).filter(|_| Dealer::on_duty(Mode::Classic, hands, &mut chance) == Dealer::Helpful).count()
        });
        assert!(matches!(helpful, [1000, 450..550, 0]), "{helpful:?}");
    }
}
