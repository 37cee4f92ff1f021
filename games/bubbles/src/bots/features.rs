//! What the expert notices about a board. The work that is left is a weighted sum of these.

use crate::rules::{Board, Bubble, COLOURS, Cells, Layout, Shot};
use arrayvec::ArrayVec;
use tilefair_core::Cell;

const FIELD_ROWS: usize = Layout::SAFE_ROWS as usize;
/// A weight for each number of colours on the board.
const PALETTE: usize = 0;
/// A weight for each headroom, at each of the three nearnesses of the next fall.
const HEADROOM: usize = PALETTE + COLOURS.len() + 1;
/// A weight for each bubble, by its row's distance from the deadline.
const DEPTH: usize = HEADROOM + 3 * FIELD_ROWS;
/// Three weights for each of the survey's amounts: as it is, for each colour on the board, and as the deadline nears.
const SURVEY: usize = DEPTH + FIELD_ROWS;
pub const COUNT: usize = SURVEY + 3 * AMOUNTS;

const AMOUNTS: usize = 17;

/// Reports each feature's place among the weights, and its amount, for a board with no bubble across the deadline.
/// `held` stays in the launcher, and the board comes down a row after `respite` more shots.
#[inline(always)]
pub fn each(board: &Board, held: Option<Shot>, respite: u32, mut report: impl FnMut(usize, i32)) {
    let survey = Survey::new(board);
    let headroom = (board.headroom().max(0) as usize).min(FIELD_ROWS - 1);
    report(PALETTE + survey.colours.len(), 1);
    report(HEADROOM + 3 * headroom + (respite.saturating_sub(1) as usize / 3).min(2), 1);
    let occupied = board.occupied();
    for (row, distance) in (0..usize::from(occupied.height())).rev().zip(headroom..FIELD_ROWS) {
        report(DEPTH + distance, occupied.row(row).count_ones() as i32);
    }
    let danger = 5 - headroom.min(5) as i32;
    for (kind, amount) in survey.amounts(board, held).into_iter().enumerate() {
        report(SURVEY + 3 * kind, amount);
        report(SURVEY + 3 * kind + 1, amount * survey.colours.len() as i32);
        report(SURVEY + 3 * kind + 2, amount * danger);
    }
}

/// The board's bubbles, sorted by how near they are to popping.
#[derive(Default)]
struct Survey {
    /// The cells of each colour that is on the board.
    colours: ArrayVec<Cells, { COLOURS.len() }>,
    /// About one bubble of each group: those that follow none of their own colour.
    firsts: Cells,
    /// In a group of two or more.
    paired: Cells,
    /// Beside the open space under the board.
    exposed: Cells,
    /// In a group that one shot of its colour could pop.
    ready: Cells,
    /// In a group that reaches the ceiling.
    anchored: Cells,
}

impl Survey {
    #[inline(always)]
    fn new(board: &Board) -> Survey {
        let (layout, occupied) = (board.layout(), board.occupied());
        let below = Cells::only(Cell::new(0, occupied.height()));
        let open = layout.joined(below, layout.rows(occupied.height() + 1) - occupied);
        let mut survey =
            Survey { exposed: layout.around(open) & occupied, anchored: layout.top_row(), ..Survey::default() };
        for colour in COLOURS {
            let cells = board.holding(Bubble::Coloured(colour));
            if cells.is_empty() {
                continue;
            }
            let paired = cells & layout.touching(cells);
            survey.colours.push(cells);
            survey.firsts = survey.firsts | (cells - layout.following(cells));
            survey.paired = survey.paired | paired;
            survey.ready = survey.ready | layout.joined(survey.exposed, paired);
            survey.anchored = survey.anchored | layout.joined(layout.top_row(), paired);
        }
        survey
    }

    #[inline(always)]
    fn amounts(&self, board: &Board, held: Option<Shot>) -> [i32; AMOUNTS] {
        let (layout, occupied) = (board.layout(), board.occupied());
        let (open, buried) = (self.firsts & (self.ready | self.exposed), self.firsts - self.ready - self.exposed);
        let (single, paired) = (occupied - self.paired, self.paired);
        let left_after_easy_pops = layout.joined(layout.top_row(), occupied - self.ready);
        let held_can_pop = match held {
            Some(Shot::Coloured(colour)) => !(board.holding(Bubble::Coloured(colour)) & self.ready).is_empty(),
            _ => false,
        };
        [
            ((buried - self.anchored) & single).count(),
            ((buried - self.anchored) & paired).count(),
            (buried & self.anchored & single).count(),
            (buried & self.anchored & paired).count(),
            ((open - self.anchored) & single).count(),
            ((open - self.anchored) & paired).count(),
            (open & self.anchored & single).count(),
            (open & self.anchored & paired).count(),
            self.colours_in(self.ready),
            self.colours_in(layout.top_row()),
            self.colours_in(self.exposed),
            (left_after_easy_pops & self.firsts).count(),
            (left_after_easy_pops & single).count(),
            left_after_easy_pops.height().into(),
            occupied.height().into(),
            (occupied & layout.top_row()).count(),
            held_can_pop.into(),
        ]
        .map(u32::cast_signed)
    }

    #[inline(always)]
    fn colours_in(&self, cells: Cells) -> u32 {
        self.colours.iter().filter(|&&colour| !(colour & cells).is_empty()).count() as u32
    }
}
