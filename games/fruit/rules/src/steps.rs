//! Settling retold piece by piece, and timed so that it can be shown.

use tilefair_core::Cell;

use crate::board::Board;
use crate::cells::Cells;
use crate::event::{Motion, Step};

/// The motions of one settling, each with where it began and ended.
#[derive(Default)]
pub(super) struct Journal(Vec<(Motion, Cell, Cell)>);

impl Journal {
    /// Notes the falls that took the loose pieces from `before` to `after`. Within a column they keep their order.
    pub fn fell(&mut self, before: Cells, after: Cells) {
        for col in 0..Cells::SIDE {
            let falls = upwards(before, col).zip(upwards(after, col)).filter(|(from, to)| from != to);
            self.0.extend(falls.map(|(from, to)| (Motion::Fall, from, to)));
        }
    }

    pub fn entered(&mut self, filled: Cells, cells: Cells) {
        for col in 0..Cells::SIDE {
            let entry = |to| Some((Motion::Enter, upwards(cells, col).last()?, to));
            self.0.extend(upwards(filled, col).filter_map(entry));
        }
    }

    pub fn slid(&mut self, from: Cell, to: Cell) {
        self.0.push((Motion::Slide, from, to));
    }

    /// The steps that led to this board. Undoing them from the last tells which piece made each.
    pub fn into_steps(self, settled: &Board) -> Vec<Step> {
        let mut board = *settled;
        let undo = |(motion, from, to): (Motion, Cell, Cell)| {
            let piece = board.piece(to)?;
            match motion {
                Motion::Enter => board.remove_pieces(Cells::of(to)),
                Motion::Fall | Motion::Slide => board.exchange(from, to),
            }
            let ticks = u32::from(to.row - from.row) + u32::from(motion == Motion::Enter);
            Some(Step { piece, motion, from, to, start: 0, ticks })
        };
        let mut steps: Vec<Step> = self.0.into_iter().rev().filter_map(undo).collect();
        steps.reverse();
        schedule(&mut steps);
        steps
    }
}

fn upwards(cells: Cells, col: u8) -> impl Iterator<Item = Cell> {
    (0..Cells::SIDE).rev().map(move |row| Cell::new(col, row)).filter(move |&cell| cells.contains(cell))
}

/// Starts each step as soon as its piece has arrived, and will enter no cell before the piece ahead starts to leave.
fn schedule(steps: &mut [Step]) {
    const SIDE: usize = Cells::SIDE as usize;
    let place = |cell: Cell| usize::from(cell.row) * SIDE + usize::from(cell.col);
    // For an occupied cell, when its piece arrived; for an empty one, when its last piece began to leave.
    let mut ready = [0_u32; SIDE * SIDE];
    for step in steps {
        let first_row = step.to.row + 1 - step.ticks as u8;
        let path = (first_row..=step.to.row).map(|row| place(Cell::new(step.to.col, row))).zip(0..);
        step.start = path.clone().map(|(cell, tick)| ready[cell].saturating_sub(tick)).max().unwrap_or(0);
        if step.motion != Motion::Enter {
            step.start = step.start.max(ready[place(step.from)]);
            ready[place(step.from)] = step.start;
        }
        path.for_each(|(cell, tick)| ready[cell] = step.start + tick + 1);
    }
}
