//! The cheapest way to slide every lantern to a firm cell of its own, joined or not, kept up to date as cells are
//! required and banned.
//!
//! It is a minimum-cost flow on the grid. Lanterns only ever flow towards dearer cells; a cell that need not be filled
//! is filled if its price is below zero and empty if above. Those conditions prove the flow cheapest, and each change
//! restores them with one augmenting path, found by flooding bit sets.

use crate::rules::{Board, Mode, Move};
use tilefair_core::Cell;

use super::patch::{Axis, Patch};
use super::prices::Prices;
use super::word::Word;

/// What an augmenting path carries away from the cell where it starts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Surplus {
    Lantern,
    Vacancy,
}

/// The change cannot be made within the limit on cost. The transport is left half changed, and must be dropped.
pub struct TooDear;

#[derive(Clone, Copy)]
pub struct Transport<W: Word> {
    cost: u32,
    filled: Patch<W>,
    required: Patch<W>,
    allowed: Patch<W>,
    prices: Prices<W>,
    /// The lanterns that cross each link: positive to the right or down.
    flow: [W::PerCell<i8>; 2],
    /// The links where that is not zero.
    busy: [Patch<W>; 2],
}

/// The links that a surplus can cross at no extra cost, along each axis and against it.
struct FreeLinks<W: Word> {
    ahead: [Patch<W>; 2],
    behind: [Patch<W>; 2],
}

impl<W: Word> FreeLinks<W> {
    fn widen(&self, reached: Patch<W>) -> Patch<W> {
        Axis::BOTH.into_iter().fold(reached, |wider, axis| {
            let (ahead, behind) = (self.ahead[axis as usize], self.behind[axis as usize]);
            wider | (reached & ahead).ahead(axis) | (reached.behind(axis) & behind)
        })
    }

    /// A step into `cell` from one of `earlier`: its axis, and the cell that it leaves.
    fn step_into(&self, cell: Patch<W>, earlier: Patch<W>) -> (Axis, Patch<W>) {
        let origins = |axis: Axis| {
            let (ahead, behind) = (self.ahead[axis as usize], self.behind[axis as usize]);
            ((cell.behind(axis) & ahead) | (cell & behind).ahead(axis)) & earlier
        };
        let axis = if origins(Axis::Across).is_empty() { Axis::Down } else { Axis::Across };
        (axis, origins(axis).first())
    }
}

impl<W: Word> Transport<W> {
    /// Nothing is yet required or banned.
    pub fn new(board: &Board) -> Transport<W> {
        let area = if W::MARGIN == 0 { board.range(Mode::Slide) } else { board.inner() };
        let mut transport = Transport {
            cost: 0,
            filled: Patch::NONE,
            required: Patch::NONE,
            allowed: Patch::of(board.ground(Mode::Slide)),
            prices: Prices::zero(Patch::of(area)),
            flow: [W::per_cell(0); 2],
            busy: [Patch::NONE; 2],
        };
        for lantern in board.lanterns().iter() {
            let entry = Self::entry(board, lantern);
            transport.cost += lantern.steps_to(entry);
            let placed = transport.augment(Surplus::Lantern, Patch::only(entry), u32::MAX);
            debug_assert!(placed.is_ok(), "a board has a firm cell for each lantern");
        }
        transport
    }

    /// Where a lantern comes into the cells that the word holds.
    fn entry(board: &Board, lantern: Cell) -> Cell {
        if W::MARGIN == 0 { lantern } else { board.nearest_inner(lantern) }
    }

    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// Where the lanterns end up.
    pub fn filled(&self) -> Patch<W> {
        self.filled
    }

    pub fn required(&self) -> Patch<W> {
        self.required
    }

    pub fn allowed(&self) -> Patch<W> {
        self.allowed
    }

    /// Makes a lantern end on an allowed cell, at a total cost below `limit`.
    pub fn require(&mut self, cell: Patch<W>, limit: u32) -> Result<(), TooDear> {
        self.required = self.required | cell;
        if self.filled.meets(cell) {
            return Ok(());
        }
        self.filled = self.filled | cell;
        self.augment(Surplus::Vacancy, cell, limit)
    }

    /// Keeps every lantern from ending on these cells, at a total cost below `limit`.
    pub fn ban(&mut self, cells: Patch<W>, limit: u32) -> Result<(), TooDear> {
        if cells.meets(self.required) {
            return Err(TooDear);
        }
        let evicted = self.filled & cells;
        self.allowed = self.allowed - cells;
        self.filled = self.filled - cells;
        evicted.singles().try_for_each(|cell| self.augment(Surplus::Lantern, cell, limit))
    }

    /// Bans cells that no lantern ends on, which costs nothing.
    pub fn ban_empty(&mut self, cells: Patch<W>) {
        debug_assert!(!cells.meets(self.filled));
        self.allowed = self.allowed - cells;
    }

    /// Every step of every lantern, in no particular order.
    pub fn steps(&self, board: &Board) -> Vec<Move> {
        let mut steps = Vec::new();
        for lantern in board.unlit().iter() {
            let entry = Self::entry(board, lantern);
            let bend = Cell::new(entry.col, lantern.row);
            steps.extend([Move::new(lantern, bend), Move::new(bend, entry)].iter().filter(|step| step.from != step.to));
        }
        for axis in Axis::BOTH {
            for link in self.busy[axis as usize].singles() {
                let (flow, first, second) =
                    (self.flow[axis as usize].as_ref()[link.index()], link.cell(), link.ahead(axis).cell());
                let step = if flow > 0 { Move::new(first, second) } else { Move::new(second, first) };
                steps.extend(std::iter::repeat_n(step, flow.unsigned_abs().into()));
            }
        }
        steps
    }

    /// Carries a surplus from `start` to the nearest cell that can absorb it.
    #[inline(always)]
    fn augment(&mut self, surplus: Surplus, start: Patch<W>, limit: u32) -> Result<(), TooDear> {
        let absorbers = match surplus {
            Surplus::Lantern => self.allowed - self.filled,
            Surplus::Vacancy => self.filled - self.required,
        };
        self.cost += self.prices.magnitude(start);
        let mut floods = W::per_cell(Patch::NONE);
        let floods = floods.as_mut();
        let (mut reached, mut depth) = (start, 0);
        while self.cost < limit && !absorbers.is_empty() {
            let (free, goals) = (self.free_links(surplus), absorbers & self.prices.at_zero());
            while !reached.meets(goals) {
                let wider = free.widen(reached);
                if wider == reached {
                    break;
                }
                floods[depth] = reached;
                (reached, depth) = (wider, depth + 1);
            }
            if reached.meets(goals) {
                self.reroute(surplus, (reached & goals).first(), &floods[..depth], &free);
                return Ok(());
            }
            match surplus {
                Surplus::Lantern => self.prices.lower(reached),
                Surplus::Vacancy => self.prices.raise(reached),
            }
            self.cost += 1;
        }
        Err(TooDear)
    }

    /// A lantern may climb the prices, or undo another's step. A vacancy moves the opposite way.
    #[inline(always)]
    fn free_links(&self, surplus: Surplus) -> FreeLinks<W> {
        let up = Axis::BOTH.map(|axis| self.prices.rising(axis) | self.busy[axis as usize]);
        let down = Axis::BOTH.map(|axis| self.prices.falling(axis) | self.busy[axis as usize]);
        match surplus {
            Surplus::Lantern => FreeLinks { ahead: up, behind: down },
            Surplus::Vacancy => FreeLinks { ahead: down, behind: up },
        }
    }

    /// Walks back from `goal` through the ever smaller floods that led to it, moving the flow along the way.
    #[inline(always)]
    fn reroute(&mut self, surplus: Surplus, goal: Patch<W>, floods: &[Patch<W>], free: &FreeLinks<W>) {
        self.filled = self.filled ^ goal;
        let mut cell = goal;
        for &earlier in floods.iter().rev() {
            if earlier.meets(cell) {
                continue;
            }
            let (axis, origin) = free.step_into(cell, earlier);
            let link = (origin | cell).first();
            let flow = &mut self.flow[axis as usize].as_mut()[link.index()];
            *flow += if (link == origin) == (surplus == Surplus::Lantern) { 1 } else { -1 };
            self.busy[axis as usize].set(link, *flow != 0);
            cell = origin;
        }
    }
}
