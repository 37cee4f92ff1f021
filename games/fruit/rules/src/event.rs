//! What a move tells the screen.

use tilefair_core::{Cell, Colour, Status};

use crate::booster::Booster;
use crate::geometry::{Firing, Shape};
use crate::obstacles::Obstacle;
use crate::tile::{Piece, Power, Stack, Tile};

const SWAP_MILLIS: u32 = 150;
const CLEAR_MILLIS: u32 = 300;
const POWER_MILLIS: u32 = 500;
const TICK_MILLIS: u32 = 80;
const ACTION_MILLIS: u32 = 300;
const SHUFFLE_MILLIS: u32 = 700;

/// A move's events come in the order of these variants, and all are optional. Waves repeat, and more of them may
/// follow currents and crabs, after a settling if nothing matched at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Two pieces changed places, named as the player named them. A power fired where it stands has no swap.
    Swapped {
        from: Cell,
        to: Cell,
    },
    /// A booster was used. Its hits are in the first wave.
    Boosted(Booster),
    Wave(Wave),
    /// Currents moved all of these pieces at once.
    Carried(Vec<Shift>),
    /// One at a time, in this order.
    Walked(Vec<Walk>),
    /// Pieces that a current or a crab left unsupported came to rest.
    Settled(Vec<Step>),
    /// The obstacle at `from` grew over the fruit of this colour at `to`.
    Spread {
        obstacle: Obstacle,
        from: Cell,
        to: Cell,
        colour: Colour,
    },
    /// No move was left, or a booster was used, so every loose fruit moved at once; some may have stayed where they were.
    Shuffled(Vec<Shuffled>),
    /// A win's reward for the moves that were not needed.
    Bonus {
        spare_moves: u32,
        points: i64,
    },
    Ended(Status),
}

/// One round of matching, firing and settling. Its fields are in the order in which things happen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wave {
    /// Counted from 1 within the move.
    pub number: u32,
    pub groups: Vec<Group>,
    /// The cells that a booster hit, in reading order.
    pub boosted: Vec<Cell>,
    /// In trigger order: the player's first, and each other after the one that struck it.
    pub blasts: Vec<Blast>,
    /// One for each hit cell, in reading order.
    pub hits: Vec<Hit>,
    /// The powers that appear once the hits have landed, in reading order.
    pub made: Vec<Made>,
    /// The top left cell of each chest that opened. Its power is among those made.
    pub opened: Vec<Cell>,
    /// Made one at a time in this order, each step finds its way clear. [`Step::start`] lets them run together.
    pub steps: Vec<Step>,
    /// The sum of the hits' points.
    pub points: i64,
}

/// Runs of one colour that share cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub colour: Colour,
    pub made: Option<Made>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Made {
    pub cell: Cell,
    pub power: Power,
}

/// A power or a combo going off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blast {
    pub firing: Firing,
    /// The power's cell after any swap, or a combo's anchor.
    pub origin: Cell,
    /// A combo's other cell.
    pub partner: Option<Cell>,
    /// The colour that Solar took, if there was one to take.
    pub colour: Option<Colour>,
    /// The place in [`Wave::blasts`] of the first blast to reach this power; `None` for the player's own, and
    /// for one that a booster hit.
    pub struck_by: Option<usize>,
    /// The figures of its reach, which may overlap. Solar's targets come first.
    pub parts: Vec<Part>,
    /// The whole reach in reading order: the cells of its parts, with `origin` and `partner`.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub shape: Shape,
    /// The cells of the shape that exist, in reading order.
    pub cells: Vec<Cell>,
}

/// The one hit that a cell takes in a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub cell: Cell,
    pub cause: Cause,
    /// What came off the top; `None` on an empty cell.
    pub took: Option<Taken>,
    /// The floor that lost a layer as well.
    pub floor: Option<Obstacle>,
    /// What was there as the wave began.
    pub found: Tile,
    /// What the wave's hits left, before any new power appears.
    pub left: Tile,
    pub points: i64,
}

/// The first thing to reach a cell, as a place in [`Wave::groups`] or [`Wave::blasts`]. Groups come before blasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The cell is in this group.
    Group(usize),
    /// The cell is an obstacle next to this group.
    Beside(usize),
    Blast(usize),
    Booster,
    /// The cell is the lowest of its column, and a coconut leaves it.
    Landed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    /// A fruit, which counts towards `collect`, or a spent power.
    Piece(Piece),
    /// One layer of an obstacle above the floor, which may be its last.
    Layer(Obstacle),
}

/// One straight stretch of one piece's way down. A piece may make several in a wave.
///
/// Time is in ticks, in each of which a moving piece drops one row. Pieces that keep to `start` and `ticks` never
/// run into one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub piece: Piece,
    pub motion: Motion,
    /// Where it was. A new fruit starts one row above this cell, which is the highest of its column.
    pub from: Cell,
    pub to: Cell,
    pub start: u32,
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Straight down, perhaps over missing cells.
    Fall,
    /// One cell diagonally, into shelter.
    Slide,
    /// A new fruit, straight down from above the board.
    Enter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shuffled {
    pub from: Cell,
    pub to: Cell,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub from: Cell,
    pub to: Cell,
}

/// A crab traded places with the fruit at `to` or, if that is `from`, turned round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    pub from: Cell,
    pub to: Cell,
    /// The crab as it then is.
    pub walker: Stack,
}

impl Step {
    /// The ticks that a settling takes.
    pub fn ticks_of_all(steps: &[Step]) -> u32 {
        steps.iter().map(|step| step.start + step.ticks).max().unwrap_or(0)
    }
}

impl Wave {
    pub fn settle_ticks(&self) -> u32 {
        Step::ticks_of_all(&self.steps)
    }
}

impl Event {
    /// The time that a level's clock allows for showing it.
    pub fn nominal_millis(&self) -> u32 {
        match self {
            Event::Swapped { .. } => SWAP_MILLIS,
            Event::Wave(wave) => {
                let powers = if wave.blasts.is_empty() { 0 } else { POWER_MILLIS };
                powers + CLEAR_MILLIS + TICK_MILLIS * wave.settle_ticks()
            }
            Event::Settled(steps) => TICK_MILLIS * Step::ticks_of_all(steps),
            Event::Boosted(_) | Event::Carried(_) | Event::Walked(_) | Event::Spread { .. } => ACTION_MILLIS,
            Event::Shuffled(_) => SHUFFLE_MILLIS,
            Event::Bonus { .. } | Event::Ended(_) => 0,
        }
    }
}
