//! A tall board has more rows than the field. Its view starts at the bottom and follows the lowest bubble upward.
//!
//! Shots fly, and bots think, in the view alone, which is an ordinary [`Board`]. What a shot pops and drops is worked
//! out on the whole board.

use tilefair_core::{Cell, Sink};

use super::{Board, Bubble, Event, Layout, Top};

/// A board of any height.
pub type WholeBoard = Board<4>;

pub(super) const MOST_ROWS: u8 = 60;
/// The view rises until it shows this many rows, down to the lowest bubble.
const ROWS_SHOWN: u8 = 9;

impl WholeBoard {
    /// Whether a level with this board is a tall one.
    pub fn is_tall(&self) -> bool {
        self.occupied().height() > Layout::SAFE_ROWS
    }

    /// The rows in view, counted from the first of them.
    #[inline]
    pub fn view(&self) -> Board {
        let (whole, hidden) = (self.layout(), self.layout().hidden_rows());
        let top = if hidden > 0 { Top::Wall } else { Top::Ceiling };
        self.page_from(hidden, Layout { short_top: whole.is_short(hidden), depth: 0, top, ..whole })
    }

    /// The same board, as its level starts.
    pub(super) fn seen_from_the_bottom(mut self) -> WholeBoard {
        self.layout.depth = self.depth_that_shows_the_lowest();
        self
    }

    /// The view never goes back down, so shots that pile up still reach the deadline.
    pub(super) fn raise_view(&mut self, sink: &mut impl Sink<Event>) {
        let depth = self.depth_that_shows_the_lowest();
        if depth > self.layout.depth {
            self.layout.depth = depth;
            sink.emit(|| Event::ViewRaised { layout: self.layout });
        }
    }

    fn depth_that_shows_the_lowest(&self) -> i8 {
        -self.occupied().height().saturating_sub(ROWS_SHOWN).cast_signed()
    }

    /// A stone that nothing can remove, and that hangs so low that the view could never reach the ceiling.
    pub(super) fn stone_that_pins_the_view(&self) -> Option<Cell> {
        let fixed = self.layout.joined(self.layout.top_row(), self.holding(Bubble::Stone));
        (fixed - self.layout.rows(ROWS_SHOWN)).first().filter(|_| self.holding(Bubble::Bomb).is_empty())
    }
}
