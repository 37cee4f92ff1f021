//! The starting board: read from a level's grids, settled, and completed by chance.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Chance, Fault, Grid, Keys, Size};

use super::classifier::Runs;
use super::moves::MoveSet;
use super::{Board, Cells, Cover, Obstacle, Occupant, Piece, Rules, refill, settling};

pub(super) const SIDES: RangeInclusive<u8> = 4..=Cells::SIDE;
const USUAL_SIDE: u8 = 8;
const TRIES: usize = 1_000;

pub(super) fn read(keys: &Keys, rules: &Rules, chance: &mut Chance) -> Result<Board, Fault> {
    let grids = [keys.grid("board")?, keys.grid("cover")?, keys.grid("floor")?];
    let size = size(keys, &grids)?;
    let [written, cover, floor] = &grids;
    let mut board = match written {
        Some(grid) => read_occupants(grid, size)?,
        None => all_random(size),
    };
    cover.iter().try_for_each(|grid| read_cover(grid, &mut board))?;
    floor.iter().try_for_each(|grid| read_floor(grid, &mut board))?;
    let as_written = board;
    settling::settle(&mut board, rules.refill, None);
    let matched = Runs::on(&board).cells();
    if let (Some(cell), Some(grid)) = (matched.first(), written) {
        let when = if board == as_written { "" } else { " once the board has settled" };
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

fn read_occupants(grid: &Grid, size: Size) -> Result<Board, Fault> {
    let meaning = |symbol| if symbol == '?' { Some(None) } else { Occupant::from_symbol(symbol).map(Some) };
    let cells: Vec<(Cell, Option<Occupant>)> = grid.read("R G B Y P O ? . # 1 2 3 % - | * @ +", meaning)?;
    let missing = cells.iter().filter(|(_, occupant)| *occupant == Some(Occupant::Missing));
    let mut board = Board::new(size, missing.map(|&(cell, _)| cell).collect());
    for (cell, occupant) in cells {
        match occupant {
            None => board.put_unpainted(Cells::of(cell)),
            Some(Occupant::Fruit(colour)) => board.put(cell, Piece::Fruit(colour)),
            Some(Occupant::Power(power)) => board.put(cell, Piece::Power(power)),
            Some(Occupant::Shell(hits)) => board.obstacles.add(Obstacle::Shell, cell, hits),
            Some(Occupant::Seaweed) => board.obstacles.add(Obstacle::Seaweed, cell, 1),
            Some(Occupant::Missing | Occupant::Empty) => {}
        }
    }
    Ok(board)
}

fn read_cover(grid: &Grid, board: &mut Board) -> Result<(), Fault> {
    for (cell, cover) in grid.read(". N 1 2", Cover::from_symbol)? {
        match cover {
            Cover::None => {}
            _ if !board.fruit().contains(cell) => return Err(grid.fault_at(cell, "is not over a fruit")),
            Cover::Net => board.obstacles.add(Obstacle::Net, cell, 1),
            Cover::Ice(layers) => board.obstacles.add(Obstacle::Ice, cell, layers),
        }
    }
    Ok(())
}

fn read_floor(grid: &Grid, board: &mut Board) -> Result<(), Fault> {
    for (cell, layers) in grid.read(". 1 2", |symbol| ".12".find(symbol))? {
        if layers > 0 && board.missing().contains(cell) {
            return Err(grid.fault_at(cell, "puts syrup where the board has no cell"));
        }
        board.obstacles.add(Obstacle::Syrup, cell, layers as u8);
    }
    Ok(())
}
