//! Snow on rows of characters, and two plain ways to find its par.

use std::collections::{HashMap, VecDeque};

use crate::rules::{Mode, Move, Snow};
use tilefair_core::{Cell, Game, Size};

const LANTERN: char = '*';
const BOULDER: char = '#';
const CABIN: char = 'H';
/// The cost of a walk that cannot be made.
const NO_WAY: u32 = 1000;

#[derive(Clone, Debug)]
pub struct PlainSnow {
    size: Size,
    mode: Mode,
    tiles: Vec<char>,
    thin_ice: Vec<Cell>,
}

impl PlainSnow {
    pub fn copy_of(game: &Snow) -> PlainSnow {
        let (tiles, thin_ice) = (game.rows().concat().chars().collect(), game.board().thin_ice().iter().collect());
        PlainSnow { size: game.size(), mode: game.mode(), tiles, thin_ice }
    }

    pub fn rows(&self) -> Vec<String> {
        self.size.draw(|cell| self.tile(cell))
    }

    pub fn is_won(&self) -> bool {
        let lanterns = self.lanterns();
        let mut joined = vec![lanterns[0]];
        let touches = |joined: &[Cell], cell: Cell| joined.iter().any(|other| other.shares_side_with(cell));
        while let Some(&next) = lanterns.iter().find(|&&cell| !joined.contains(&cell) && touches(&joined, cell)) {
            joined.push(next);
        }
        joined.len() == lanterns.len()
            && lanterns.iter().all(|&cell| self.is_firm(cell))
            && self.cells_of(CABIN).into_iter().all(|cabin| touches(&joined, cabin))
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.is_won() {
            return Vec::new();
        }
        let pairs = self.size.cells().flat_map(|from| self.size.cells().map(move |to| Move::new(from, to)));
        let legal =
            |&Move { from, to }: &Move| from < to && self.tile(from) != self.tile(to) && self.could_swap(from, to);
        pairs.filter(legal).collect()
    }

    pub fn play(&mut self, swap: Move) {
        self.tiles.swap(self.size.index(swap.from), self.size.index(swap.to));
    }

    /// Par, given that `at_most` moves will do: grows every joined set of firm cells, and gives one up when assigning
    /// lanterns to its cells so far costs too much.
    pub fn par(&self, at_most: u32) -> u32 {
        let firm: Vec<Cell> = self.size.cells().filter(|&cell| self.is_firm(cell)).collect();
        let to_each_cell = |&lantern: &Cell| {
            let swaps = self.swaps_from(lantern);
            firm.iter().map(|cell| swaps.get(cell).copied().unwrap_or(NO_WAY)).collect()
        };
        let mut costs: Vec<Vec<u32>> = self.lanterns().iter().map(to_each_cell).collect();
        let mut unavoidable = 0;
        for row in &mut costs {
            let least = row.iter().copied().min().unwrap_or(0);
            row.iter_mut().for_each(|cost| *cost -= least);
            unavoidable += least;
        }
        let mut growth =
            Growth { firm, cabins: self.cells_of(CABIN), costs, best: at_most.saturating_sub(unavoidable) };
        for first in 0..growth.firm.len() {
            growth.grow(vec![first], (0..first).collect());
        }
        growth.best + unavoidable
    }

    fn tile(&self, cell: Cell) -> char {
        self.tiles[self.size.index(cell)]
    }

    fn lanterns(&self) -> Vec<Cell> {
        self.cells_of(LANTERN)
    }

    fn cells_of(&self, tile: char) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.tile(cell) == tile).collect()
    }

    fn is_fixed(&self, cell: Cell) -> bool {
        [BOULDER, CABIN].contains(&self.tile(cell))
    }

    fn is_firm(&self, cell: Cell) -> bool {
        self.size.neighbours(cell).count() == 4 && !self.is_fixed(cell) && !self.thin_ice.contains(&cell)
    }

    /// Were their tiles unlike.
    fn could_swap(&self, from: Cell, to: Cell) -> bool {
        let is_near = if self.mode == Mode::Slide { from.shares_side_with(to) } else { from != to };
        is_near && !self.is_fixed(from) && !self.is_fixed(to)
    }

    /// The swaps that take a lantern from here to each cell that it can get to.
    fn swaps_from(&self, start: Cell) -> HashMap<Cell, u32> {
        let (mut swaps, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
        while let Some(from) = queue.pop_front() {
            for to in self.size.cells().filter(|&to| self.could_swap(from, to)) {
                if !swaps.contains_key(&to) {
                    swaps.insert(to, swaps[&from] + 1);
                    queue.push_back(to);
                }
            }
        }
        swaps
    }
}

/// The par of every way to place so many lanterns that can be won, by breadth-first search outwards from the solved
/// boards. `field` is rows of scenery, fixed tiles and `~` for thin ice.
pub fn every_par(field: &[String], mode: Mode, lanterns: usize) -> HashMap<Vec<Cell>, u32> {
    let (size, tiles) = (Size::new(field[0].len() as u8, field.len() as u8), field.concat().chars().collect());
    let mut field = PlainSnow { size, mode, tiles, thin_ice: Vec::new() };
    field.thin_ice = field.cells_of('~');
    let solved = |cells: &Vec<Cell>| {
        let tiles = size.cells().map(|cell| if cells.contains(&cell) { LANTERN } else { field.tile(cell) }).collect();
        PlainSnow { tiles, ..field.clone() }.is_won()
    };
    let firm: Vec<Cell> = size.cells().filter(|&cell| field.is_firm(cell)).collect();
    let mut queue: VecDeque<Vec<Cell>> = subsets(&firm, lanterns).into_iter().filter(solved).collect();
    let mut pars: HashMap<Vec<Cell>, u32> = queue.iter().map(|cells| (cells.clone(), 0)).collect();
    while let Some(cells) = queue.pop_front() {
        let par = pars[&cells];
        for (index, &from) in cells.iter().enumerate() {
            for to in size.cells().filter(|&to| field.could_swap(from, to) && !cells.contains(&to)) {
                let mut next = cells.clone();
                next[index] = to;
                next.sort();
                if !pars.contains_key(&next) {
                    pars.insert(next.clone(), par + 1);
                    queue.push_back(next);
                }
            }
        }
    }
    pars
}

/// Cells are named by their place in `firm`.
struct Growth {
    firm: Vec<Cell>,
    cabins: Vec<Cell>,
    /// For each lantern, the cost of each cell over that of its cheapest.
    costs: Vec<Vec<u32>>,
    best: u32,
}

impl Growth {
    fn grow(&mut self, chosen: Vec<usize>, mut refused: Vec<usize>) {
        let cost = cheapest_assignment(chosen.len(), self.costs.len(), |at, lantern| self.costs[lantern][chosen[at]]);
        if cost >= self.best {
            return;
        }
        if chosen.len() == self.costs.len() {
            let is_lit = |cabin: &Cell| chosen.iter().any(|&cell| self.firm[cell].shares_side_with(*cabin));
            if self.cabins.iter().all(is_lit) {
                self.best = cost;
            }
            return;
        }
        for next in 0..self.firm.len() {
            let touches = chosen.iter().any(|&cell| self.firm[cell].shares_side_with(self.firm[next]));
            if touches && !chosen.contains(&next) && !refused.contains(&next) {
                self.grow([&chosen[..], &[next]].concat(), refused.clone());
                refused.push(next);
            }
        }
    }
}

/// The Hungarian method: the least cost of giving each row a column of its own.
fn cheapest_assignment(rows: usize, columns: usize, cost: impl Fn(usize, usize) -> u32) -> u32 {
    // One spare column holds each new row while a place is found for it.
    let spare = columns;
    let mut owner: Vec<Option<usize>> = vec![None; columns + 1];
    let (mut row_price, mut column_price) = (vec![0; rows], vec![0; columns + 1]);
    for new_row in 0..rows {
        owner[spare] = Some(new_row);
        let (mut slack, mut came_from) = (vec![i64::MAX; columns], vec![spare; columns]);
        let (mut visited, mut at) = (vec![false; columns + 1], spare);
        while let Some(row) = owner[at] {
            visited[at] = true;
            for column in (0..columns).filter(|&column| !visited[column]) {
                let reduced = i64::from(cost(row, column)) - row_price[row] - column_price[column];
                if reduced < slack[column] {
                    (slack[column], came_from[column]) = (reduced, at);
                }
            }
            let open = (0..columns).filter(|&column| !visited[column]);
            at = open.min_by_key(|&column| slack[column]).expect("there are no more rows than columns");
            let step = slack[at];
            for column in 0..=columns {
                match owner[column].filter(|_| visited[column]) {
                    Some(row) => {
                        (row_price[row], column_price[column]) = (row_price[row] + step, column_price[column] - step)
                    }
                    None => slack[column] -= step,
                }
            }
        }
        while at != spare {
            owner[at] = owner[came_from[at]];
            at = came_from[at];
        }
    }
    (0..columns).filter_map(|column| Some(cost(owner[column]?, column))).sum()
}

/// Each keeps the order of `cells`.
pub fn subsets(cells: &[Cell], count: usize) -> Vec<Vec<Cell>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        subsets(&cells[..last], count - 1).into_iter().map(move |start| [&start[..], &[cells[last]]].concat())
    };
    (0..cells.len()).flat_map(ending_at).collect()
}
