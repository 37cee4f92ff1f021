//! What a position promises: the evaluation that steers the beam.

use tilefair_core::Colour;
use tilefair_games::stars::board::{Board, Cells, Links};
use tilefair_games::stars::{Mode, Scoring};

use super::features::{describe, ripeness};
use super::position::{Puzzle, Tally};
use super::weights::{POINT, Weights};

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
    /// How much the lie of the stars counts against points, as a percentage of the usual.
    pub caution: i64,
}

/// A tactic's values for the positions that follow one start.
pub struct Outlook {
    puzzle: Puzzle,
    tactic: Tactic,
    start: Tally,
    /// By the number of stars left.
    weights: Vec<Weights>,
    /// What one pop of so many stars would score.
    worth: Vec<i64>,
    cost_of_last_star: i64,
}

impl Outlook {
    pub fn new(puzzle: Puzzle, tactic: Tactic, start: Tally) -> Outlook {
        let worth = |stars: u16| if stars < 2 { 0 } else { puzzle.scoring.pop(stars.into(), 0) };
        let cost_of_last_star = match (puzzle.mode, puzzle.scoring) {
            (Mode::Clear, _) => 10_000_000,
            (_, Scoring::SameGame) => Scoring::EMPTY_BOARD_BONUS,
            _ => 0,
        };
        let (weights, worth) = (0..=start.stars).map(|stars| (Weights::at(stars), worth(stars))).unzip();
        Outlook { puzzle, tactic, start, weights, worth, cost_of_last_star }
    }

    /// Positions are compared with others as far along as they are: by pops in a sprint, otherwise by stars gone.
    #[inline(always)]
    pub fn progress(&self, tally: &Tally) -> usize {
        match self.tactic.aim {
            Aim::Sprint => (tally.pops - self.start.pops).into(),
            _ => (self.start.stars - tally.stars).into(),
        }
    }

    /// More than the progress of any game that is still going.
    pub fn layers(&self) -> usize {
        let stars = u32::from(self.start.stars);
        match (self.tactic.aim, self.puzzle.moves) {
            (Aim::Sprint, Some(moves)) => (moves - u32::from(self.start.pops)).min(stars / 2) as usize,
            _ => stars as usize,
        }
    }

    /// Only differences between positions of equal progress mean anything.
    #[inline(always)]
    pub fn value<C: Cells>(&self, board: &Board<C>, links: &Links<C>, tally: &Tally) -> i64 {
        let weights = &self.weights[usize::from(tally.stars)];
        let (pops, mut hoards) = (i64::from(tally.pops), [C::none(); 2]);
        let promise = match self.tactic.aim {
            Aim::Sprint => {
                return POINT * tally.score + POINT * ripeness(links, self.puzzle.scoring) * self.tactic.caution / 100;
            }
            Aim::Hoard { first, second } => {
                hoards = [board.stars_of(first), board.stars_of(second)];
                let worth = |colour: Colour| self.worth[usize::from(tally.counts[colour.index()])];
                POINT * tally.score + weights.first * worth(first) + weights.second * worth(second)
            }
            // One more pop now raises the combo that every star still to pop is paid for.
            Aim::Chain => POINT * (tally.score + self.puzzle.scoring.pop(tally.stars.into(), tally.pops.into())),
            // The score only settles ties, so that of two ways to one board the better is kept.
            Aim::Empty if self.puzzle.moves.is_some() => tally.score - 30 * POINT * pops,
            Aim::Empty => tally.score,
        };
        let drag = weights.drag(&describe(board, links, hoards[0], hoards[1]));
        promise - drag * self.tactic.caution / 100 - POINT * self.cost_of_last_star * i64::from(tally.has_last_star())
    }
}
