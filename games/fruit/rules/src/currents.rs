//! Currents: closed loops of cells that carry their loose pieces one step after each move.

use tilefair_core::{Cell, Fault, Grid};

use crate::cells::Cells;
use crate::direction::Direction;
use crate::event::Shift;

/// The cells that flow each way. Each flows into another, and exactly one flows into each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Currents([Cells; Direction::ALL.len()]);

impl Currents {
    #[inline]
    pub fn cells(&self) -> Cells {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    pub fn at(&self, cell: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.0[way as usize].contains(cell))
    }

    /// The cell that this one flows into.
    pub fn after(&self, cell: Cell) -> Option<Cell> {
        self.at(cell).map(|way| way.next_to(cell))
    }

    #[inline(always)]
    fn downstream(&self, cells: Cells) -> Cells {
        let [left, right, up, down] = self.0;
        (cells & left).shifted(-1, 0)
            | (cells & right).shifted(1, 0)
            | (cells & up).shifted(0, -1)
            | (cells & down).shifted(0, 1)
    }

    /// Every cell that flows, sooner or later, into one of these.
    pub(super) fn upstream(&self, cells: Cells) -> Cells {
        let mut reached = cells & self.cells();
        // A loop is closed, so going downstream comes to the same cells.
        while (self.downstream(reached) - reached).any() {
            reached |= self.downstream(reached);
        }
        reached
    }

    /// The next cell of the loop that is not fixed, for each of these, which are not fixed either.
    #[inline(always)]
    fn carried(&self, mut cells: Cells, fixed: Cells) -> Cells {
        let mut landed = Cells::NONE;
        while cells.any() {
            cells = self.downstream(cells);
            landed |= cells - fixed;
            cells = cells & fixed;
        }
        landed
    }

    /// Where each loose piece on a current is about to go.
    pub(super) fn shifts(&self, loose: Cells, fixed: Cells) -> Vec<Shift> {
        let shift = |from| Some(Shift { from, to: self.carried(Cells::of(from), fixed).first()? });
        (self.cells() & loose).iter().filter_map(shift).collect()
    }

    /// A plane of the board once every loose piece on a current has moved to the next cell of its loop, passing under
    /// whatever is fixed.
    #[inline(always)]
    pub(super) fn carry(&self, plane: Cells, fixed: Cells) -> Cells {
        let afloat = self.cells() - fixed;
        let carried = plane & afloat;
        // Where all are alike, as when a loop holds only fruit, a step changes nothing.
        if carried.is_empty() || carried == afloat { plane } else { (plane - afloat) | self.carried(carried, fixed) }
    }

    /// Takes each arrow of the `current` grid, and refuses any that is not part of a closed loop.
    pub(super) fn from_arrows(arrows: &[(Cell, Direction)], grid: &Grid, cells: Cells) -> Result<Currents, Fault> {
        let (mut currents, mut fed) = (Currents::default(), Cells::NONE);
        for &(cell, way) in arrows {
            if !cells.contains(cell) {
                return Err(grid.fault_at(cell, "puts a current where the board has no cell"));
            }
            currents.0[way as usize] |= Cells::of(cell);
        }
        if let Some(&(cell, _)) = arrows.iter().find(|&&(cell, way)| !currents.cells().contains(way.next_to(cell))) {
            return Err(grid.fault_at(cell, "flows into no current; a current must be a closed loop"));
        }
        for next in arrows.iter().map(|&(cell, way)| way.next_to(cell)) {
            if fed.contains(next) {
                return Err(grid.fault_at(next, "has two currents flowing into it; a current must be a closed loop"));
            }
            fed |= Cells::of(next);
        }
        Ok(currents)
    }
}
