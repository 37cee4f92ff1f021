//! What a position promises: the evaluation that steers the beam.

use crate::rules::board::{Board, Cells, Links};
use crate::rules::{Mode, Scoring};
use tilefair_core::Colour;

use super::features::{Hoard, describe, ripeness};
use super::position::{Puzzle, Tally};
use super::prices::{POINT, Prices, Table};

pub const NICHES: usize = 7;
/// In the order of [`Outlook::niches`].
const CROWDING_POINTS: [i64; NICHES] = [10, 11, 11, 11, 7, 7, 13];
/// A hoard is made or broken with about this many stars left, give or take the second number.
const MIDDLE_GAME: (usize, usize) = (135, 65);

/// What a pass of the beam is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Save up two colours for two huge pops, and clear the rest away.
    Hoard { first: Colour, second: Colour },
    /// Make as many pops as possible, for the combo.
    Chain,
    /// Score the most in a few pops.
    Sprint,
    /// Empty the board, whatever it scores.
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub aim: Aim,
    pub weights: &'static Table,
    /// How much the lie of the stars counts against points, as a percentage of the usual.
    pub caution: i64,
}

/// A tactic's values for the positions that follow one start.
pub struct Outlook {
    puzzle: Puzzle,
    tactic: Tactic,
    start: Tally,
    /// By the number of stars left.
    prices: Vec<Prices>,
    /// What one pop of so many stars would score.
    worth: Vec<i64>,
    cost_of_last_star: i64,
}

impl Outlook {
    pub fn new(puzzle: Puzzle, tactic: Tactic, start: Tally) -> Outlook {
        Outlook::weighed_by(tactic.weights, puzzle, tactic, start)
    }

    pub fn weighed_by(table: &Table, puzzle: Puzzle, tactic: Tactic, start: Tally) -> Outlook {
        let worth = |stars: u16| if stars < 2 { 0 } else { puzzle.scoring.pop(stars.into(), 0) };
        let cost_of_last_star = match (puzzle.mode, puzzle.scoring) {
            (Mode::Clear, _) => 10_000_000,
            (_, Scoring::SameGame) => Scoring::EMPTY_BOARD_BONUS,
            _ => 0,
        };
        let (prices, worth) = (0..=start.stars).map(|stars| (Prices::at(table, stars), worth(stars))).unzip();
        Outlook { puzzle, tactic, start, prices, worth, cost_of_last_star }
    }

    /// Positions are compared with others as far along as they are: by pops in a sprint, otherwise by stars gone.
    #[inline(always)]
    pub fn progress(&self, tally: &Tally) -> usize {
        match self.tactic.aim {
            Aim::Sprint => (tally.pops - self.start.pops).into(),
            _ => (self.start.stars - tally.stars).into(),
        }
    }

    /// A pop takes at least two stars.
    pub fn can_reach_next_layer(&self) -> bool {
        self.tactic.aim == Aim::Sprint
    }

    /// More than the progress of any game that is still going.
    pub fn layers(&self) -> usize {
        let stars = u32::from(self.start.stars);
        match (self.tactic.aim, self.puzzle.moves) {
            (Aim::Sprint, Some(moves)) => (moves - u32::from(self.start.pops)).min(stars / 2) as usize,
            _ => stars as usize,
        }
    }

    /// The parts of a board that change seldom and decide much: the first hoard's foot, whole and by thirds, and its
    /// halves; then the other stars that are alone near the bottom.
    #[inline(always)]
    pub fn niches<C: Cells>(&self, board: &Board<C>, links: &Links<C>) -> [u16; NICHES] {
        let colour = if let Aim::Hoard { first, .. } = self.tactic.aim { first } else { Colour::ALL[0] };
        let (stars, hoard) = (board.stars(), board.stars_of(colour));
        let width = stars.used_columns().count_ones() as u8;
        let (third, half, two_thirds) = (C::left_of(width / 3), C::left_of(width / 2), C::left_of(2 * width / 3));
        let four_rows = C::from_columns(|_| 0b1111);
        let foot = hoard & four_rows;
        [
            niche(hoard & C::from_columns(|_| 0b111)),
            niche(foot & third),
            niche((foot & two_thirds) - third),
            niche(foot - two_thirds),
            niche(hoard & half),
            niche(hoard - half),
            niche((four_rows & stars) - links.grouped() - hoard),
        ]
    }

    /// What a position loses each time that the better ones in a niche double.
    pub fn crowding(&self, layer: usize) -> [u32; NICHES] {
        let caution = if self.tactic.aim == Aim::Sprint { 0 } else { self.tactic.caution };
        CROWDING_POINTS.map(|points| (points * POINT * caution * self.stake(layer) as i64 / 10_000) as u32)
    }

    /// How much a layer matters, from 100 to 200. Its work and its variety are in proportion.
    pub fn stake(&self, layer: usize) -> usize {
        let (middle, reach) = MIDDLE_GAME;
        let Aim::Hoard { .. } = self.tactic.aim else { return 100 };
        100 + 100 * reach.saturating_sub((usize::from(self.start.stars) - layer).abs_diff(middle)) / reach
    }

    /// What one pop of a whole hoard would score.
    #[inline(always)]
    pub fn worth<C>(&self, hoard: Hoard<C>) -> i64 {
        self.worth[hoard.count as usize]
    }

    /// Only differences between positions of equal progress mean anything.
    #[inline(always)]
    pub fn value<C: Cells>(&self, board: &Board<C>, links: &Links<C>, tally: &Tally) -> i64 {
        let prices = &self.prices[usize::from(tally.stars)];
        let (pops, mut hoards) = (i64::from(tally.pops), [Hoard { cells: C::none(), count: 0 }; 2]);
        let promise = match self.tactic.aim {
            Aim::Sprint => {
                return POINT * tally.score + POINT * ripeness(links, self.puzzle.scoring) * self.tactic.caution / 100;
            }
            Aim::Hoard { first, second } => {
                hoards = [Hoard::of(first, board, tally), Hoard::of(second, board, tally)];
                POINT * tally.score + prices.first * self.worth(hoards[0]) + prices.second * self.worth(hoards[1])
            }
            // One more pop now raises the combo that every star still to pop is paid for.
            Aim::Chain => POINT * (tally.score + self.puzzle.scoring.pop(tally.stars.into(), tally.pops.into())),
            // The score only settles ties, so that of two ways to one board the better is kept.
            Aim::Empty if self.puzzle.moves.is_some() => tally.score - 30 * POINT * pops,
            Aim::Empty => tally.score,
        };
        let drag = prices.drag(&describe(board, links, hoards, &tally.counts));
        promise - drag * self.tactic.caution / 100 - POINT * self.cost_of_last_star * i64::from(tally.has_last_star())
    }
}

/// A rougher hash than a fingerprint, and several times quicker.
#[inline(always)]
fn niche<C: Cells>(set: C) -> u16 {
    let folded = set.words().fold(0_u64, |folded, word| folded.rotate_left(4) ^ word);
    ((folded ^ folded >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16
}
