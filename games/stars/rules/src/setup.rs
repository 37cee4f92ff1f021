//! A level's keys.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Chance, Colour, Fault, Grid, Keys, Mechanic, Named, Revision, Size, Value};

use super::board::{Cells, Large, Sky};
use super::{Mode, Move, Piece, Terms, clearable, deal, frost, galaxy, meteor, moon};

/// A checked level, with its board settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) sky: Sky<Large>,
    pub(super) terms: Terms,
}

impl Mode {
    pub fn default_size(self) -> Size {
        if self == Mode::Galaxy { galaxy::SIZE } else { Setup::DEFAULT_SIZE }
    }

    pub fn default_colours(self) -> u8 {
        if self == Mode::Galaxy { galaxy::COLOURS } else { Setup::DEFAULT_COLOURS }
    }
}

impl Setup {
    pub const SIDES: RangeInclusive<u8> = 1..=Cell::MAX_COLUMNS;
    pub const COLOURS: RangeInclusive<u8> = 1..=Colour::ALL.len() as u8;
    pub const TARGETS: RangeInclusive<i64> = 1..=1_000_000_000;
    pub const DEFAULT_SIZE: Size = Size::new(10, 14);
    pub const DEFAULT_COLOURS: u8 = 4;
    /// The small, medium and large boards of `clear`.
    pub const CLEAR_SIZES: [Size; 3] = [Size::new(6, 8), Size::new(8, 11), Setup::DEFAULT_SIZE];

    pub fn mode(&self) -> Mode {
        self.terms.mode
    }

    pub fn size(&self) -> Size {
        self.terms.size
    }

    /// Reads a level, and gives the line that empties its board if that was generated for `clear`.
    pub fn read_with_line(keys: &Keys, chance: &mut Chance) -> Result<(Setup, Option<Vec<Move>>), Fault> {
        let grid = keys.grid("board")?;
        let mut terms = read_terms(keys, read_size(keys, grid.as_ref())?)?;
        let Terms { size, colours, .. } = terms;
        if size.area() < 2 && (grid.is_none() || terms.mode.refills()) {
            let key = if grid.is_some() { "board" } else { "width" };
            return Err(keys.fault(key, "leaves one cell, but a group needs two"));
        }
        if grid.is_none() && keys.get(frost::KEY).is_some() {
            return Err(keys.fault(frost::KEY, "needs a written `board` to lie on"));
        }
        let (sky, taps) = match (&grid, terms.mode) {
            (Some(grid), _) => (read_board(keys, grid, &terms)?, None),
            (None, Mode::Clear) => {
                let (sky, taps) = clearable::generate(size, colours, chance);
                (sky, Some(taps))
            }
            (None, Mode::Moons) if size.area() < usize::from(size.width) + 2 => {
                return Err(keys.fault("height", "leaves no room for a group under the moons"));
            }
            (None, Mode::Moons) => (moon::generate(size, colours, chance), None),
            (None, Mode::Endless) => (deal::random(lower_half(size), colours, chance), None),
            (None, _) => (deal::random(size, colours, chance), None),
        };
        if terms.mode == Mode::Challenge {
            let moves = *terms.moves.get_or_insert_with(|| deal::fair_moves(&sky));
            terms.target.get_or_insert_with(|| deal::fair_target(sky, size, terms.scoring, moves));
        }
        let line = taps.map(|taps| taps.into_iter().map(|tap| Move::Pop(tap.cell(size))).collect());
        Ok((Setup { sky, terms }, line))
    }
}

impl tilefair_core::Setup for Setup {
    const KEYS: &[&str] =
        &["mode", "scoring", "board", "frost", "width", "height", "colours", "moves", "seconds", "target"];

    fn read(keys: &Keys, _: Revision, chance: &mut Chance) -> Result<Setup, Fault> {
        Setup::read_with_line(keys, chance).map(|(setup, _)| setup)
    }

    fn write(&self) -> Keys {
        let Terms { size, mode, scoring, colours, moves, seconds, target } = self.terms;
        let mut keys = Keys::default();
        keys.put("mode", mode.name());
        keys.put_some("scoring", (scoring != mode.default_scoring()).then(|| scoring.name()));
        keys.put_some("colours", (colours != mode.default_colours()).then_some(colours));
        keys.put_some("target", target);
        keys.put_some("moves", moves);
        keys.put_some("seconds", seconds.filter(|_| seconds != mode.default_seconds()));
        keys.put("board", Value::grid(&self.sky.draw(size)));
        keys.put_some(frost::KEY, frost::draw(&self.sky, size).map(|rows| Value::grid(&rows)));
        keys
    }

    fn mechanics(&self) -> Vec<Mechanic> {
        let mut used = vec![Mechanic(self.mode().name())];
        used.extend((!self.sky.meteors().is_empty()).then_some(meteor::MECHANIC));
        used.extend((!self.sky.frosted().is_empty()).then_some(frost::MECHANIC));
        used
    }

    fn generation_cost(keys: &Keys) -> Result<u64, Fault> {
        let area = || written_area(keys, Setup::DEFAULT_SIZE);
        Ok(match keys.choice("mode")? {
            Some(Mode::Clear | Mode::Moons) if keys.get("board").is_none() => area()?.pow(2) / 80,
            Some(Mode::Challenge) if keys.get("target").is_none() => area()?.pow(2) / 25,
            _ => 0,
        })
    }
}

/// Rounded up, and never a single cell.
fn lower_half(size: Size) -> Size {
    Size::new(size.width, size.height.div_ceil(2).max(if size.width == 1 { 2 } else { 1 }))
}

fn read_size(keys: &Keys, grid: Option<&Grid>) -> Result<Size, Fault> {
    let written = grid.map(|grid| grid.rectangle(Setup::SIDES, Setup::SIDES)).transpose()?;
    // A bad `mode` is reported after a bad size.
    let usual = keys.choice::<Mode>("mode").ok().flatten().unwrap_or_default().default_size();
    let side = |name, unit, of: fn(Size) -> u8| match (keys.number(name, Setup::SIDES)?, written.map(of)) {
        (Some(asked), Some(found)) if asked != found => {
            Err(keys.fault(name, &format!("is {asked}, but `board` has {found} {unit}")))
        }
        (asked, found) => Ok(asked.or(found).unwrap_or(of(usual))),
    };
    Ok(Size::new(side("width", "columns", |size| size.width)?, side("height", "rows", |size| size.height)?))
}

fn read_terms(keys: &Keys, size: Size) -> Result<Terms, Fault> {
    let mode: Mode = keys.choice("mode")?.unwrap_or_default();
    let target = keys.number("target", Setup::TARGETS)?;
    if target.is_some() && mode != Mode::Challenge {
        return Err(keys.fault("target", &format!("needs `mode = \"challenge\"`, but the mode is {}", mode.name())));
    }
    Ok(Terms {
        size,
        mode,
        scoring: keys.choice("scoring")?.unwrap_or(mode.default_scoring()),
        colours: keys.number("colours", Setup::COLOURS)?.unwrap_or(mode.default_colours()),
        moves: keys.number("moves", Keys::MOVES)?,
        seconds: keys.number("seconds", Keys::SECONDS)?.or(mode.default_seconds()),
        target,
    })
}

fn read_board(keys: &Keys, grid: &Grid, terms: &Terms) -> Result<Sky<Large>, Fault> {
    let meaning = |symbol| if symbol == '.' { Some(None) } else { Piece::from_symbol(symbol).map(Some) };
    let mut pieces = grid.read("R G B Y P O C W M . # @", meaning)?;
    // Where no star is ever drawn, `colours` can only be a claim about the board.
    if keys.get("colours").is_some() && !terms.mode.refills() {
        let is_beyond = |colour: Colour| colour.index() >= usize::from(terms.colours);
        let beyond = pieces.iter().find(|(_, piece)| piece.and_then(Piece::colour).is_some_and(is_beyond));
        if let Some(&(cell, Some(star))) = beyond {
            let complaint = format!("is {}, but `colours` allows only the first {}", star.symbol(), terms.colours);
            return Err(grid.fault_at(cell, &complaint));
        }
    }
    frost::read(keys, terms.size, &mut pieces)?;
    moon::check(grid, &pieces, terms.mode)?;
    let sky = Sky::settled(terms.size, &mut |spot| pieces[terms.size.index(spot.cell(terms.size))].1);
    if sky.stars().is_empty() {
        return Err(grid.fault("has no stars"));
    }
    let obstacle = pieces.iter().find(|(_, piece)| piece.is_some_and(|piece| !piece.is_free()));
    match obstacle.filter(|_| terms.mode != Mode::Endless && !sky.all_links().has_group()) {
        Some(&(cell, _)) => Err(grid.fault_at(cell, "can never be freed, because there is no group to pop")),
        None => Ok(sky),
    }
}

/// The cells of the board that the keys hold or ask for.
fn written_area(keys: &Keys, usual: Size) -> Result<u64, Fault> {
    let side = |name, usual| keys.number(name, Setup::SIDES).map(|side| side.unwrap_or(usual));
    let size = match keys.grid("board")? {
        Some(board) => board.rectangle(Setup::SIDES, Setup::SIDES)?,
        None => Size::new(side("width", usual.width)?, side("height", usual.height)?),
    };
    Ok(size.area() as u64)
}
