//! Scatters the lanterns of a solved board.
//!
//! Swaps made at random soon leave a shortcut to some other solution, and the true par falls far below their count.
//! So each swap is the one that scatters most, by the measures in [`Leanings`].

use arrayvec::ArrayVec;
use tilefair_core::{Cell, Chance};

use super::{Board, Cells, Mode};

const NOISE: u32 = 10;
/// Slides beyond this many for each lantern mostly open shortcuts.
const SLIDES_PER_LANTERN: u32 = 2;

/// The points that a swap earns. They were fitted so that the true par stays close to the count of swaps.
struct Leanings {
    /// For each step of the shortest tree that would link all the lanterns.
    tree: i32,
    /// For each step nearer to the trail's nearer end.
    outward: i32,
    /// For each step deeper into the outer ring.
    ring: i32,
    /// For each further lantern that is then 1, 2 or 3 steps away.
    company: [i32; 3],
    /// For moving a lantern that was an end of the trail.
    end: i32,
}

const SLIDE: Leanings = Leanings { tree: 14, outward: 6, ring: 24, company: [-9, -5, -5], end: 2 };
const LEAP: Leanings = Leanings { tree: 20, outward: 12, ring: -10, company: [-4, -24, -4], end: -14 };

#[derive(Clone, Copy)]
struct Lantern {
    home: Cell,
    now: Cell,
}

struct Scramble {
    board: Board,
    mode: Mode,
    trail: Cells,
    ends: [Cell; 2],
    lanterns: Vec<Lantern>,
    /// How many leaps may land inside the ring. With many leaps to spend, a player can join any inner lanterns.
    inner_leaps: u32,
}

/// Makes `par` swaps, or as many as it can, and gives the board and their count. The board is never left solved.
pub(super) fn scramble(board: Board, ends: [Cell; 2], mode: Mode, par: u32, chance: &mut Chance) -> (Board, u32) {
    let trail = board.lanterns();
    let lanterns = trail.iter().map(|home| Lantern { home, now: home }).collect();
    let inner_leaps = (2 * trail.len()).saturating_sub(3 * par);
    let mut scramble = Scramble { board, mode, trail, ends, lanterns, inner_leaps };
    let mut swaps = 0;
    while swaps < par.min(SLIDES_PER_LANTERN * trail.len()) {
        let Some((index, to)) = scramble.choose(chance) else { break };
        let from = std::mem::replace(&mut scramble.lanterns[index].now, to);
        scramble.board = scramble.board.swapped(from, to);
        swaps += 1;
    }
    (scramble.board, swaps)
}

impl Scramble {
    /// Which lantern goes where. Of swaps that earn the same, the last is made.
    fn choose(&self, chance: &mut Chance) -> Option<(usize, Cell)> {
        let lanterns = self.lanterns.iter().enumerate();
        let swaps = lanterns.flat_map(|(index, &lantern)| self.onward(lantern).map(move |to| (index, to)));
        let earning =
            swaps.map(|(index, to)| (self.points(self.lanterns[index], to) + chance.below(NOISE) as i32, index, to));
        earning.max().map(|(_, index, to)| (index, to))
    }

    /// Where a lantern may go next: a slide leads further from its home, and it leaps only once, off the trail.
    fn onward(&self, Lantern { home, now }: Lantern) -> impl Iterator<Item = Cell> {
        let inner_leaps_made = ((self.board.lanterns() & self.board.inner()) - self.trail).len();
        let leads_on = move |to: Cell| match self.mode {
            Mode::Slide => home.steps_to(to) > home.steps_to(now),
            Mode::Leap if now != home || self.trail.contains(to) => false,
            Mode::Leap => inner_leaps_made < self.inner_leaps || !self.board.inner().contains(to),
        };
        let partners = self.mode.partners(&self.board, now).iter();
        partners.filter(move |&to| leads_on(to) && !self.board.swapped(now, to).is_solved())
    }

    /// Distances are between nearest inner cells, because a lantern on the ring must pass through its own.
    fn points(&self, Lantern { home, now }: Lantern, to: Cell) -> i32 {
        let leanings = if self.mode == Mode::Slide { &SLIDE } else { &LEAP };
        let others = self.lanterns.iter().filter(|other| other.now != now);
        let others: ArrayVec<Cell, 64> = others.map(|other| self.board.nearest_inner(other.now)).collect();
        let standing = |cell: Cell| {
            let inner = self.board.nearest_inner(cell);
            let company = others.iter().filter_map(|&other| leanings.company.get(apart(inner, other) as usize - 1));
            let to_an_end = inner.steps_to(self.ends[0]).min(inner.steps_to(self.ends[1]));
            company.sum::<i32>() + leanings.ring * cell.steps_to(inner) as i32 - leanings.outward * to_an_end as i32
        };
        standing(to) - standing(now)
            + leanings.tree * tree_length(self.board.nearest_inner(to), &others) as i32
            + leanings.end * i32::from(self.ends.contains(&home))
    }
}

/// Two lanterns that share a nearest inner cell count as neighbours.
fn apart(one: Cell, other: Cell) -> u32 {
    one.steps_to(other).max(1)
}

/// The length of a minimum spanning tree, by Prim's method.
fn tree_length(root: Cell, others: &[Cell]) -> u32 {
    let mut outside: ArrayVec<(u32, Cell), 64> = others.iter().map(|&cell| (apart(root, cell), cell)).collect();
    let mut length = 0;
    while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
        let (gap, joined) = outside.swap_remove(nearest);
        length += gap;
        for (gap, cell) in &mut outside {
            *gap = apart(joined, *cell).min(*gap);
        }
    }
    length
}
