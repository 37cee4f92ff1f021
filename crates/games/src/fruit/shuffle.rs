//! Rearranging the loose fruit into a board with a move and no match.
//!
//! A stuck board holds no match, so it is stirred by exchanges that keep it so. That nearly always leaves a move.
//! Where it does not, a move is planted in each possible place in turn, and the other fruit are fitted round it.

use arrayvec::ArrayVec;
use tilefair_core::{Cell, Chance, Colour};

use super::classifier::Runs;
use super::moves::MoveSet;
use super::refill::paint_safely;
use super::{Board, COLOURS, Cells, Obstacle, Shuffled};

const STIRS: usize = 20;
const EXCHANGES_PER_FRUIT: usize = 3;
/// The fruit that may be tried round one planted move, and round all of them, before the search gives up.
const TRIES_PER_MOVE: u32 = 5_000;
const TRIES_IN_ALL: u32 = 500_000;

/// The shuffled board, if there is one.
#[cold]
pub(super) fn shuffled(stuck: &Board, chance: &mut Chance) -> Option<Board> {
    let mut board = *stuck;
    let fruit: ArrayVec<Cell, { Cells::MOST }> = board.loose().iter().collect();
    for _ in 0..STIRS {
        stir(&mut board, &fruit, chance);
        if MoveSet::on(&board).any() {
            return Some(board);
        }
    }
    construct(&board)
}

/// Where each loose fruit went. Those of one colour keep their reading order.
pub(super) fn describe(before: &Board, after: &Board) -> Vec<Shuffled> {
    let journeys = |colour| {
        let places = |board: &Board| (board.fruit_of(colour) & board.loose()).iter();
        places(before).zip(places(after)).map(move |(from, to)| Shuffled { from, to, colour })
    };
    COLOURS.into_iter().flat_map(journeys).collect()
}

fn stir(board: &mut Board, fruit: &[Cell], chance: &mut Chance) {
    for _ in 0..EXCHANGES_PER_FRUIT * fruit.len() {
        let (Some(one), Some(other)) = (chance.pick(fruit), chance.pick(fruit)) else { return };
        board.exchange(one, other);
        if Runs::on(board).any() {
            board.exchange(one, other);
        }
    }
}

fn construct(model: &Board) -> Option<Board> {
    let mut tries_left = TRIES_IN_ALL;
    let plans = openings(model).flat_map(|cells| COLOURS.map(|colour| (cells, colour)));
    for (cells, colour) in plans {
        let allowed = TRIES_PER_MOVE.min(tries_left);
        let mut fitting = Fitting::new(model, allowed);
        if fitting.plant(cells, colour) && fitting.fill() {
            return Some(fitting.board);
        }
        tries_left -= allowed - fitting.tries_left;
    }
    None
}

/// Every three cells that would give a move if they held one colour: two of a line, and a loose fruit beside its
/// loose third.
fn openings(board: &Board) -> impl Iterator<Item = Cells> {
    let (loose, matchable) = (board.loose(), board.fruit() - board.holding(Obstacle::Ice));
    let line = |first: Cells, (right, down)| first | first.shifted(right, down) | first.shifted(2 * right, 2 * down);
    let lines =
        matchable.iter().flat_map(move |cell| [(1, 0), (0, 1)].map(|way| line(Cells::of(cell), way) & matchable));
    lines.filter(|line| line.len() == 3).flat_map(move |line| {
        (line & loose).iter().map(Cells::of).flat_map(move |gap| {
            ((gap.beside() & loose) - line).iter().map(move |mover| (line - gap) | Cells::of(mover))
        })
    })
}

/// A search for places for the loose fruit. It keeps close to `model`, which is known to hold no match.
struct Fitting<'a> {
    model: &'a Board,
    board: Board,
    stock: [u32; COLOURS.len()],
    tries_left: u32,
}

impl Fitting<'_> {
    fn new(model: &Board, tries_left: u32) -> Fitting<'_> {
        let mut board = *model;
        board.put_unpainted(model.loose());
        Fitting {
            model,
            board,
            stock: COLOURS.map(|colour| (model.fruit_of(colour) & model.loose()).len()),
            tries_left,
        }
    }

    fn plant(&mut self, cells: Cells, colour: Colour) -> bool {
        let loose = self.model.loose();
        (cells - loose - self.model.fruit_of(colour)).is_empty()
            && (cells & loose).iter().all(|cell| self.place(cell, colour))
    }

    fn fill(&mut self) -> bool {
        let Some(cell) = self.board.unpainted().first() else { return true };
        let usual = self.model.colour(cell);
        for colour in usual.into_iter().chain(COLOURS.into_iter().filter(|&colour| Some(colour) != usual)) {
            if self.tries_left > 0 && self.place(cell, colour) {
                self.tries_left -= 1;
                if self.fill() {
                    return true;
                }
                self.stock[colour.index()] += 1;
            }
        }
        self.board.put_unpainted(Cells::of(cell));
        false
    }

    fn place(&mut self, cell: Cell, colour: Colour) -> bool {
        let fits = self.stock[colour.index()] > 0 && paint_safely(&mut self.board, cell, colour);
        self.stock[colour.index()] -= u32::from(fits);
        fits
    }
}
