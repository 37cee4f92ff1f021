//! Rearranging the loose fruit into a board with a move and no match.
//!
//! A stuck board holds no match, so it is stirred by exchanges that keep it so. That nearly always leaves a move.
//! Where it does not, a move is planted in each possible place in turn, and the other fruit are fitted round it.

use arrayvec::ArrayVec;
use tilefair_core::{Cell, Chance, Colour};

use crate::board::Board;
use crate::cells::Cells;
use crate::classifier::Runs;
use crate::event::Shuffled;
use crate::moves::MoveSet;
use crate::refill::paint_safely;
use crate::tile::COLOURS;

const STIRS: usize = 20;
const EXCHANGES_PER_FRUIT: usize = 3;
/// The fruit that may be tried round one planted move, and round all of them, before the search gives up.
const TRIES_PER_MOVE: u32 = 5_000;
const TRIES_IN_ALL: u32 = 500_000;

/// The shuffled board, if there is one.
#[cold]
pub(super) fn shuffled(stuck: &Board, chance: &mut Chance) -> Option<Board> {
    let mut board = *stuck;
    let fruit: ArrayVec<Cell, { Cells::MOST }> = board.loose_fruit().iter().collect();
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
/// third, which may be any loose piece.
fn openings(board: &Board) -> impl Iterator<Item = Cells> {
    let (loose, movers, matchable) = (board.loose(), board.loose_fruit(), board.matchable());
    let usable = loose | matchable;
    let line = |first: Cells, (right, down)| first | first.shifted(right, down) | first.shifted(2 * right, 2 * down);
    let lines = usable.iter().flat_map(move |cell| [(1, 0), (0, 1)].map(|way| line(Cells::of(cell), way) & usable));
    lines.filter(|line| line.len() == 3).flat_map(move |line| {
        let gaps = (line & loose).iter().map(Cells::of).filter(move |&gap| (line - gap - matchable).is_empty());
        gaps.flat_map(move |gap| {
            ((gap.beside() & movers) - line).iter().map(move |mover| (line - gap) | Cells::of(mover))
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
        board.put_unpainted(model.loose_fruit());
        Fitting {
            model,
            board,
            stock: COLOURS.map(|colour| (model.fruit_of(colour) & model.loose_fruit()).len()),
            tries_left,
        }
    }

    fn plant(&mut self, cells: Cells, colour: Colour) -> bool {
        let loose = self.model.loose_fruit();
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

#[cfg(test)]
mod tests {
    use tilefair_core::Size;

    use super::*;
    use crate::obstacles::{GridKey, Obstacle};
    use crate::refill;
    use crate::tile::{Piece, Stack};

    fn assert_is_a_shuffle_of(before: &Board, after: &Board) {
        assert!(MoveSet::on(after).any() && !Runs::on(after).any(), "{after:#?}");
        assert_eq!(before.obstructed(), after.obstructed());
        for colour in COLOURS {
            assert_eq!(before.fruit_of(colour).len(), after.fruit_of(colour).len());
            assert_eq!(before.fruit_of(colour) & before.fixed(), after.fruit_of(colour) & after.fixed());
        }
    }

    /// Fruit in no match, about one in `gaps` of the cells missing, and some obstacles of every kind.
    fn random_board(size: Size, colours: u8, gaps: u32, dice: &mut Chance) -> Board {
        let mut board = Board::new(size, size.cells().filter(|_| dice.below(gaps) == 0).collect());
        for cell in board.cells().iter() {
            let obstacle = Obstacle::ALL.get(dice.below(4 * Obstacle::ALL.len() as u32) as usize).copied();
            if obstacle.is_none_or(|obstacle| obstacle.spec().grid() != GridKey::Board) {
                board.put_unpainted(Cells::of(cell));
            }
            obstacle.inspect(|&obstacle| board.add(cell, Stack::thin(obstacle)));
        }
        assert!(refill::paint_apart(&mut board, colours, dice));
        board
    }

    fn any_arrangement_will_do(board: &Board, cells: &[Cell]) -> bool {
        let Some((&first, rest)) = cells.split_first() else {
            return MoveSet::on(board).any() && !Runs::on(board).any();
        };
        let mut tried = Vec::new();
        cells.iter().any(|&other| {
            if tried.contains(&board.colour(other)) {
                return false;
            }
            tried.push(board.colour(other));
            any_arrangement_will_do(&exchanged(*board, first, other), rest)
        })
    }

    fn exchanged(mut board: Board, one: Cell, other: Cell) -> Board {
        board.exchange(one, other);
        board
    }

    #[test]
    fn stirring_and_planting_each_give_a_move_and_no_match_even_with_three_colours() {
        let mut dice = Chance::imagined(1);
        for round in 0..120 {
            let size = Size::new(6 + dice.below(7) as u8, 6 + dice.below(7) as u8);
            let board = random_board(size, 3 + round % 4, 10, &mut dice);
            assert_is_a_shuffle_of(&board, &shuffled(&board, &mut dice).unwrap());
            assert_is_a_shuffle_of(&board, &construct(&board).unwrap());
        }
    }

    #[test]
    fn a_small_board_is_given_up_only_if_no_arrangement_has_a_move() {
        let (mut dice, mut outcomes) = (Chance::imagined(2), [0; 2]);
        for round in 0..400_u32 {
            let board = random_board(Size::new(4, 4), 3 + (round % 4) as u8, 2, &mut dice);
            let loose = board.loose_fruit().to_vec();
            if loose.len() <= 8 {
                let (possible, built) = (any_arrangement_will_do(&board, &loose), construct(&board));
                assert_eq!(built.is_some(), possible, "{board:#?}");
                built.inspect(|built| assert_is_a_shuffle_of(&board, built));
                outcomes[usize::from(possible)] += 1;
            }
        }
        assert!(outcomes.iter().all(|&count| count > 30), "{outcomes:?}");
    }

    #[test]
    fn a_board_that_is_two_thirds_one_colour_is_shuffled() {
        let size = Size::new(12, 12);
        let mut board = Board::new(size, Cells::NONE);
        for cell in size.cells() {
            let colour =
                if (cell.col + cell.row) % 3 == 0 { COLOURS[1 + usize::from(cell.row % 2)] } else { Colour::Red };
            board.put(cell, Piece::Fruit(colour));
        }
        assert_is_a_shuffle_of(&board, &shuffled(&board, &mut Chance::imagined(3)).unwrap());
    }
}
