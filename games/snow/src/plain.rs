//! Snow on rows of characters, and two plain ways to find its par.

use std::collections::{HashMap, VecDeque};

use crate::rules::{Mode, Move, Snow};
use tilefair_core::{Cell, Game, Size};

const LANTERN: char = '*';

#[derive(Clone, Debug)]
pub struct PlainSnow {
    size: Size,
    mode: Mode,
    tiles: Vec<char>,
}

impl PlainSnow {
    pub fn copy_of(game: &Snow) -> PlainSnow {
        PlainSnow { size: game.size(), mode: game.mode(), tiles: game.rows().concat().chars().collect() }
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
        joined.len() == lanterns.len() && lanterns.iter().all(|&cell| is_inner(self.size, cell))
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.is_won() {
            return Vec::new();
        }
        let pairs = self.size.cells().flat_map(|from| self.size.cells().map(move |to| Move::new(from, to)));
        let legal = |&Move { from, to }: &Move| {
            from < to && self.tile(from) != self.tile(to) && swaps(self.mode, from, to) == 1
        };
        pairs.filter(legal).collect()
    }

    pub fn play(&mut self, swap: Move) {
        self.tiles.swap(self.size.index(swap.from), self.size.index(swap.to));
    }

    /// Par, given that `at_most` moves will do: grows every joined set of inner cells, and gives one up when assigning
    /// lanterns to its cells so far costs too much.
    pub fn par(&self, at_most: u32) -> u32 {
        let inner = inner_cells(self.size);
        let to_each_cell = |&lantern: &Cell| inner.iter().map(|&cell| swaps(self.mode, lantern, cell)).collect();
        let mut costs: Vec<Vec<u32>> = self.lanterns().iter().map(to_each_cell).collect();
        let mut unavoidable = 0;
        for row in &mut costs {
            let least = row.iter().copied().min().unwrap_or(0);
            row.iter_mut().for_each(|cost| *cost -= least);
            unavoidable += least;
        }
        let mut growth = Growth { inner, costs, best: at_most - unavoidable };
        for first in 0..growth.inner.len() {
            growth.grow(vec![first], (0..first).collect());
        }
        growth.best + unavoidable
    }

    fn tile(&self, cell: Cell) -> char {
        self.tiles[self.size.index(cell)]
    }

    fn lanterns(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.tile(cell) == LANTERN).collect()
    }
}

/// The par of every way to place so many lanterns, by breadth-first search outwards from the solved boards.
pub fn every_par(size: Size, mode: Mode, lanterns: usize) -> HashMap<Vec<Cell>, u32> {
    let solved = |cells: &Vec<Cell>| {
        let tiles = size.cells().map(|cell| if cells.contains(&cell) { LANTERN } else { 'A' }).collect();
        PlainSnow { size, mode, tiles }.is_won()
    };
    let mut queue: VecDeque<Vec<Cell>> = subsets(&inner_cells(size), lanterns).into_iter().filter(solved).collect();
    let mut pars: HashMap<Vec<Cell>, u32> = queue.iter().map(|cells| (cells.clone(), 0)).collect();
    while let Some(cells) = queue.pop_front() {
        let par = pars[&cells];
        for (index, &from) in cells.iter().enumerate() {
            for to in size.cells().filter(|&to| swaps(mode, from, to) == 1 && !cells.contains(&to)) {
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

/// Cells are named by their place in `inner`.
struct Growth {
    inner: Vec<Cell>,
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
            self.best = cost;
            return;
        }
        for next in 0..self.inner.len() {
            let touches = chosen.iter().any(|&cell| self.inner[cell].shares_side_with(self.inner[next]));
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

/// The swaps that take a lantern from one cell to another.
fn swaps(mode: Mode, from: Cell, to: Cell) -> u32 {
    match mode {
        Mode::Slide => from.steps_to(to),
        Mode::Leap => u32::from(from != to),
    }
}

fn is_inner(size: Size, cell: Cell) -> bool {
    size.neighbours(cell).count() == 4
}

fn inner_cells(size: Size) -> Vec<Cell> {
    size.cells().filter(|&cell| is_inner(size, cell)).collect()
}

/// Each keeps the order of `cells`.
fn subsets(cells: &[Cell], count: usize) -> Vec<Vec<Cell>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        subsets(&cells[..last], count - 1).into_iter().map(move |start| [&start[..], &[cells[last]]].concat())
    };
    (0..cells.len()).flat_map(ending_at).collect()
}
