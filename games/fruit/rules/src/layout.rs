//! The starting board: read from a level's grids, settled, and completed by chance.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Chance, Fault, Grid, Keys, Size};

use crate::board::Board;
use crate::cells::Cells;
use crate::classifier::Runs;
use crate::currents::Currents;
use crate::direction::Direction;
use crate::landing::{self, CARGO};
use crate::level_rules::Rules;
use crate::moves::MoveSet;
use crate::obstacles::GridKey;
use crate::tile::{COLOURS, Occupant, Piece, Power, Stack};
use crate::{refill, settling};

pub(super) const SIDES: RangeInclusive<u8> = 4..=Cells::SIDE;
const USUAL_SIDE: u8 = 8;
const TRIES: usize = 1_000;

pub(super) fn read(keys: &Keys, rules: &Rules, chest_hits: u8, chance: &mut Chance) -> Result<Board, Fault> {
    let grids = [keys.grid("board")?, keys.grid("cover")?, keys.grid("floor")?, keys.grid("current")?];
    let size = size(keys, &grids)?;
    let [written, cover, floor, current] = &grids;
    let mut board = match written {
        Some(grid) => read_occupants(grid, size, chest_hits)?,
        None => all_random(size),
    };
    cover.iter().try_for_each(|grid| read_cover(grid, &mut board))?;
    floor.iter().try_for_each(|grid| read_floor(grid, &mut board))?;
    if let Some(grid) = current {
        board.currents = read_currents(grid, &board)?;
    }
    let as_written = board;
    settling::settle(&mut board, rules.refill, None);
    let when = if board == as_written { "" } else { " once the board has settled" };
    written.iter().try_for_each(|grid| check_cargo(grid, &board, when))?;
    let matched = Runs::on(&board).cells();
    if let (Some(cell), Some(grid)) = (matched.first(), written) {
        let complaint = format!("is in a match{when}; a level must start with none");
        return Err(grid.fault_at(cell, &complaint).on_cells(matched.iter()));
    }
    complete(&board, rules.colours, chance).ok_or_else(|| {
        let complaint = if board.unpainted().any() {
            "could not be filled so that it has a move and no match, in 1,000 tries"
        } else {
            "has no move; a level must start with one"
        };
        let line = ["board", "cover"].into_iter().find_map(|name| keys.get(name)?.line);
        Fault::new(line, format!("`board` {complaint}"))
    })
}

/// A coconut must be able to reach the bottom, and not be there already.
fn check_cargo(grid: &Grid, settled: &Board, when: &str) -> Result<(), Fault> {
    let (name, cargo) = (CARGO.spec().name, settled.holding(CARGO));
    if let Some(cell) = landing::landed(settled).first() {
        return Err(
            grid.fault_at(cell, &format!("has a {name} at the bottom of its column{when}; it must start higher"))
        );
    }
    match cargo.any().then(|| (cargo - landing::with_way_down(settled)).first()).flatten() {
        Some(cell) => {
            Err(grid.fault_at(cell, &format!("has a {name} with no way down{when}; clams and gaps shut it in")))
        }
        None => Ok(()),
    }
}

/// Colours each `?`, and each fruit that settling let in.
fn complete(settled: &Board, colours: u8, chance: &mut Chance) -> Option<Board> {
    let tries = if settled.unpainted().any() { TRIES } else { 1 };
    (0..tries).find_map(|_| {
        let mut board = *settled;
        (refill::paint_apart(&mut board, colours, chance) && MoveSet::on(&board).any()).then_some(board)
    })
}

/// The size on which the grids, `width` and `height` must all agree.
fn size(keys: &Keys, grids: &[Option<Grid>]) -> Result<Size, Fault> {
    let (width, height) = (keys.number("width", SIDES)?, keys.number("height", SIDES)?);
    let mut grids = grids.iter().flatten();
    let Some(first) = grids.next() else {
        return Ok(Size::new(width.unwrap_or(USUAL_SIDE), height.unwrap_or(USUAL_SIDE)));
    };
    let size = first.rectangle(SIDES, SIDES)?;
    for grid in grids {
        grid.rectangle(size.width..=size.width, size.height..=size.height)?;
    }
    for (name, given, drawn, unit) in [("width", width, size.width, "columns"), ("height", height, size.height, "rows")]
    {
        if let Some(given) = given.filter(|&given| given != drawn) {
            return Err(keys.fault(name, &format!("is {given}, but the board is drawn with {drawn} {unit}")));
        }
    }
    Ok(size)
}

fn all_random(size: Size) -> Board {
    let mut board = Board::new(size, Cells::NONE);
    board.put_unpainted(board.cells());
    board
}

/// What each character of a grid means, in the order that an error lists them.
type Legend<T> = Vec<(char, T)>;

fn read_cells<T: Copy>(grid: &Grid, legend: &Legend<T>) -> Result<Vec<(Cell, T)>, Fault> {
    let allowed: Vec<String> = legend.iter().map(|(symbol, _)| symbol.to_string()).collect();
    grid.read(&allowed.join(" "), |found| legend.iter().find(|(symbol, _)| *symbol == found).map(|&(_, value)| value))
}

/// `None` is a random fruit.
fn board_legend() -> Legend<Option<Occupant>> {
    let entry = |occupant: Occupant| (occupant.symbol(), Some(occupant));
    let mut legend = COLOURS.map(Occupant::Fruit).map(entry).to_vec();
    legend.extend([('?', None), entry(Occupant::Empty), entry(Occupant::Missing)]);
    legend.extend(Stack::all_in(GridKey::Board).map(Occupant::Obstacle).map(entry));
    legend.extend(Power::ALL.map(Occupant::Power).map(entry));
    legend
}

fn stack_legend(key: GridKey) -> Legend<Option<Stack>> {
    [('.', None)].into_iter().chain(Stack::all_in(key).map(|stack| (stack.symbol(), Some(stack)))).collect()
}

fn read_occupants(grid: &Grid, size: Size, chest_hits: u8) -> Result<Board, Fault> {
    let cells = read_cells(grid, &board_legend())?;
    let missing = cells.iter().filter(|(_, occupant)| *occupant == Some(Occupant::Missing));
    let mut board = Board::new(size, missing.map(|&(cell, _)| cell).collect());
    for &(cell, occupant) in &cells {
        match occupant {
            Some(Occupant::Obstacle(stack)) if stack.obstacle.spec().is_square() => {
                let drawn = cells.iter().filter(|(_, other)| *other == occupant).map(|&(cell, _)| cell).collect();
                add_square(grid, &mut board, cell, drawn, Stack { layers: chest_hits, ..stack })?;
            }
            None => board.put_unpainted(Cells::of(cell)),
            Some(Occupant::Fruit(colour)) => board.put(cell, Piece::Fruit(colour)),
            Some(Occupant::Power(power)) => board.put(cell, Piece::Power(power)),
            Some(Occupant::Obstacle(stack)) => board.add(cell, stack),
            Some(Occupant::Missing | Occupant::Empty) => {}
        }
    }
    Ok(board)
}

/// In reading order, a drawn cell that is not yet part of a square is the top left of the next.
fn add_square(grid: &Grid, board: &mut Board, corner: Cell, drawn: Cells, stack: Stack) -> Result<(), Fault> {
    if board.fixed().contains(corner) {
        return Ok(());
    }
    let square = Cells::square(corner) & (drawn - board.fixed());
    if square.len() < 4 {
        let (name, symbol) = (stack.obstacle.spec().name, stack.symbol());
        return Err(
            grid.fault_at(corner, &format!("is part of a broken {name}; a {name} is 2 by 2 cells of `{symbol}`"))
        );
    }
    square.iter().zip(0..).for_each(|(cell, variant)| board.add(cell, Stack { variant, ..stack }));
    Ok(())
}

fn read_currents(grid: &Grid, board: &Board) -> Result<Currents, Fault> {
    let legend = [('.', None)].into_iter().chain(Direction::ALL.map(|way| (way.symbol(), Some(way)))).collect();
    let arrows: Vec<_> = read_cells(grid, &legend)?.into_iter().filter_map(|(cell, way)| Some((cell, way?))).collect();
    Currents::from_arrows(&arrows, grid, board.cells())
}

fn read_stacks(grid: &Grid, key: GridKey) -> Result<impl Iterator<Item = (Cell, Stack)>, Fault> {
    Ok(read_cells(grid, &stack_legend(key))?.into_iter().filter_map(|(cell, stack)| Some((cell, stack?))))
}

fn read_cover(grid: &Grid, board: &mut Board) -> Result<(), Fault> {
    for (cell, stack) in read_stacks(grid, GridKey::Cover)? {
        if !board.fruit().contains(cell) {
            return Err(grid.fault_at(cell, "is not over a fruit"));
        }
        board.add(cell, stack);
    }
    Ok(())
}

fn read_floor(grid: &Grid, board: &mut Board) -> Result<(), Fault> {
    for (cell, stack) in read_stacks(grid, GridKey::Floor)? {
        if board.missing().contains(cell) {
            let name = stack.obstacle.spec().name;
            return Err(grid.fault_at(cell, &format!("puts {name} where the board has no cell")));
        }
        board.add(cell, stack);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn assert_is_readable<T>(legend: Legend<T>) {
        let symbols: Vec<char> = legend.into_iter().map(|(symbol, _)| symbol).collect();
        assert_eq!(symbols.iter().collect::<BTreeSet<_>>().len(), symbols.len(), "{symbols:?}");
        assert!(!symbols.iter().any(|symbol| symbol.is_lowercase() || symbol.is_whitespace()), "{symbols:?}");
    }

    #[test]
    fn each_character_of_a_grid_has_one_meaning_and_survives_reading() {
        assert_is_readable(board_legend());
        assert_is_readable(stack_legend(GridKey::Cover));
        assert_is_readable(stack_legend(GridKey::Floor));
    }
}
