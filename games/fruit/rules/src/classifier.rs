//! Which fruit match, and which power each match makes.

use tilefair_core::Cell;

use crate::board::Board;
use crate::cells::Cells;
use crate::event::Made;
use crate::tile::{Power, Powers};

/// Runs of three or more equal fruit, as the links between neighbours in a run.
#[derive(Clone, Copy)]
pub(super) struct Runs {
    /// Fruit in one run with the fruit to their right.
    across: Cells,
    /// Fruit in one run with the fruit below them.
    down: Cells,
}

impl Runs {
    #[inline]
    pub fn on(board: &Board) -> Runs {
        let (across, down) = (board.alike(1, 0), board.alike(0, 1));
        Runs {
            across: across & (across.shifted(-1, 0) | across.shifted(1, 0)),
            down: down & (down.shifted(0, -1) | down.shifted(0, 1)),
        }
    }

    #[inline]
    pub fn any(self) -> bool {
        (self.across | self.down).any()
    }

    #[inline]
    pub fn cells(self) -> Cells {
        self.in_rows() | self.in_columns()
    }

    /// Whether any group is more than a plain three. Most waves have none, and need not be split into groups.
    #[inline]
    pub fn may_make_power(self) -> bool {
        let long = (self.across & self.across.seen_at(2, 0) & self.across.seen_at(1, 0))
            | (self.down & self.down.seen_at(0, 2) & self.down.seen_at(0, 1));
        (long | self.junctions()).any()
    }

    /// The groups, in the reading order of their first cells. Runs that share a cell are one group.
    pub fn groups(mut self) -> impl Iterator<Item = Runs> {
        std::iter::from_fn(move || {
            let group = self.group_of((self.across | self.down).first()?);
            self = Runs { across: self.across - group.across, down: self.down - group.down };
            Some(group)
        })
    }

    fn group_of(self, cell: Cell) -> Runs {
        let mut cells = Cells::of(cell);
        loop {
            let across = self.across & (cells | cells.seen_at(1, 0));
            let group = Runs { across, down: self.down & (cells | cells.seen_at(0, 1)) };
            if group.cells() == cells {
                return group;
            }
            cells = group.cells();
        }
    }

    #[inline]
    fn in_rows(self) -> Cells {
        self.across | self.across.shifted(1, 0)
    }

    #[inline]
    fn in_columns(self) -> Cells {
        self.down | self.down.shifted(0, 1)
    }

    #[inline]
    fn junctions(self) -> Cells {
        self.in_rows() & self.in_columns()
    }
}

/// The power that a group makes, and where. `swapped` is empty after a move's first wave.
pub(super) fn classify(group: Runs, board: &Board, swapped: Cells, allowed: Powers) -> Option<Made> {
    let power = power_of(group).filter(|&power| allowed.contains(power))?;
    let uncovered = group.cells() - board.fixed();
    Some(Made { cell: uncovered.nearest(birthplace(group, swapped)?)?, power })
}

fn power_of(group: Runs) -> Option<Power> {
    match group.cells().len() {
        _ if group.junctions().any() => Some(Power::Volcano),
        6.. => Some(Power::Earth),
        5 => Some(Power::Solar),
        4 if group.across.any() => Some(Power::Wind),
        4 => Some(Power::Water),
        _ => None,
    }
}

fn birthplace(group: Runs, swapped: Cells) -> Option<Cell> {
    let (cells, junctions) = (group.cells(), group.junctions());
    if junctions.any() {
        (junctions & swapped).first().or(junctions.first())
    } else {
        (cells & swapped).first().or_else(|| cells.iter().nth((cells.len() as usize - 1) / 2))
    }
}
