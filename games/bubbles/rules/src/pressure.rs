//! The endless game's rising pressure: new rows, more colours and fresh boards.

use tilefair_core::{Chance, Sink};

use super::generate::{DEFAULT_HEIGHT, generate};
use super::{Board, Bubble, COLOURS, Event};

const SHOTS_FOR_EACH_NEW_COLOUR: u32 = 50;
const SHOTS_FOR_EACH_QUICKENING: u32 = 120;
const MISSES_A_ROW_AT_FIRST: u32 = 5;
const MISSES_A_ROW_AT_LAST: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tide {
    first_colours: u8,
    misses_left: u32,
}

impl Tide {
    pub fn new(first_colours: u8) -> Tide {
        Tide { first_colours, misses_left: misses_a_row(0) }
    }

    pub fn misses_left(&self) -> u32 {
        self.misses_left
    }

    /// How many colours new bubbles are drawn from, after this many shots.
    pub fn colours(&self, shots: u32) -> u8 {
        (u32::from(self.first_colours) + shots / SHOTS_FOR_EACH_NEW_COLOUR).min(COLOURS.len() as u32) as u8
    }

    /// Counts a shot that popped nothing, and pushes in a row if one is due.
    pub fn miss(&mut self, board: &mut Board, shots: u32, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        self.misses_left -= 1;
        if self.misses_left > 0 {
            return;
        }
        self.misses_left = misses_a_row(shots);
        board.make_room_at_top();
        let layout = board.layout();
        let row: arrayvec::ArrayVec<_, 16> = layout.row(0).map(|_| chance.colour(self.colours(shots))).collect();
        for (cell, &colour) in layout.row(0).zip(&row) {
            board.put(cell, Bubble::Coloured(colour));
        }
        sink.emit(|| Event::RowPushed { layout, row: row.to_vec() });
    }

    /// Replaces a board that has no coloured bubble left.
    pub fn refill(&mut self, board: &mut Board, shots: u32, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        let fresh = generate(board.layout().width, DEFAULT_HEIGHT, self.colours(shots), chance);
        sink.emit(|| Event::Refilled { swept: board.bubbles(), layout: fresh.layout(), bubbles: fresh.bubbles() });
        *board = fresh;
        self.misses_left = misses_a_row(shots);
    }
}

fn misses_a_row(shots: u32) -> u32 {
    MISSES_A_ROW_AT_FIRST.saturating_sub(shots / SHOTS_FOR_EACH_QUICKENING).max(MISSES_A_ROW_AT_LAST)
}
