//! Trying out a table of weights, so that the `fit_stars` example can improve it.

use crate::rules::Stars;
use crate::rules::board::{Cells, Task};

use super::beam::Beam;
use super::budget::{Budget, WHOLE};
use super::features::{FEATURES, Hoard, describe};
use super::outlook::{Aim, Outlook};
use super::position::{Position, Puzzle};
pub use super::prices::{JUDGED, KNOTS, SHARES, STRIDE, Table};
use super::tactics;
use tilefair_bots::Effort;

/// A position's value, and then how much one more in each row of the table would add to it.
pub type Terms = [f64; 1 + SHARES + FEATURES];

const RIVALS: usize = 24;

/// One pass of the beam, with the likeliest tactic.
pub struct Trial {
    pub score: i64,
    pub contests: Vec<Contest>,
}

/// A position on the way to the best score, and others that the beam kept beside it.
pub struct Contest {
    pub stars: u16,
    pub winner: Terms,
    pub rivals: Vec<Terms>,
}

impl Trial {
    /// `None` if the board has no group, or its scoring does not reward a hoard.
    pub fn run(game: &Stars, table: &Table, nodes: u64) -> Option<Trial> {
        Pass { game, table, nodes }.run_fastest(game.size())
    }
}

struct Pass<'a> {
    game: &'a Stars,
    table: &'a Table,
    nodes: u64,
}

impl Task for Pass<'_> {
    type Output = Option<Trial>;

    #[inline(always)]
    fn run<C: Cells>(self) -> Option<Trial> {
        let (puzzle, start, effort) = (Puzzle::of(self.game), Position::<C>::of(self.game), Effort::nodes(self.nodes));
        let tactic = tactics::for_score(&puzzle, &start.tally)[0];
        let Aim::Hoard { first, second } = tactic.aim else { return None };
        let outlook = Outlook::weighed_by(self.table, puzzle, tactic, start.tally);
        let terms = |Position { board, tally }: &Position<C>| {
            let (links, hoards) = (board.links(), [first, second].map(|colour| Hoard::of(colour, board, tally)));
            let features = describe(board, &links, hoards, &tally.counts);
            std::array::from_fn(|term| match term {
                0 => outlook.value(board, &links, tally) as f64,
                1..=SHARES => outlook.worth(hoards[term - 1]) as f64,
                _ => -f64::from(features[term - 1 - SHARES]),
            })
        };
        let (outcome, contests) =
            Beam::search(start, &puzzle, &outlook, &mut Budget::new(&effort), WHOLE).contests(RIVALS)?;
        let contests = contests.iter().filter_map(|positions| {
            let (winner, rivals) = positions.split_first()?;
            Some(Contest {
                stars: winner.tally.stars,
                winner: terms(winner),
                rivals: rivals.iter().map(terms).collect(),
            })
        });
        Some(Trial { score: outcome.score, contests: contests.collect() })
    }
}
