//! Which cells a power or a combo reaches. Nothing here knows of obstacles.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use tilefair_core::{Cell, Size};

use crate::cells::Cells;
use crate::tile::Power;

const MOST_ERUPTIONS: usize = 4;
const WHOLE_LINE: RangeInclusive<i32> = 0..=Cells::SIDE as i32;

/// What goes off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Firing {
    Single(Power),
    /// In events, the pair is in the order of [`Power::ALL`], whichever way round it lay.
    Combo(Power, Power),
}

/// One of the figures that a reach is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The row of `origin`, spreading both ways from it.
    Row {
        origin: Cell,
    },
    /// The column of `origin`, spreading both ways from it.
    Column {
        origin: Cell,
    },
    /// A square from `before` cells above and left of `centre` to `after` cells below and right of it.
    Block {
        centre: Cell,
        before: u8,
        after: u8,
    },
    /// `origin` and the eight straight and diagonal rays from it.
    Rays {
        origin: Cell,
    },
    /// The same rays, three cells wide.
    WideRays {
        origin: Cell,
    },
    /// Every fruit of Solar's colour.
    Targets,
    Everything,
}

impl Firing {
    pub fn combo(one: Power, other: Power) -> Firing {
        Firing::Combo(one.min(other), one.max(other))
    }

    /// Whether it needs Solar's colour. Two Solars reach every cell, and need none.
    pub fn takes_colour(self) -> bool {
        match self {
            Firing::Single(power) => power == Power::Solar,
            Firing::Combo(one, other) => (one == Power::Solar) != (other == Power::Solar),
        }
    }

    /// Visits each shape of the reach from `origin` (a combo's anchor), where `targets` are the fruit of Solar's
    /// colour. Solar's targets come first, as other shapes start from them.
    pub fn shapes(self, origin: Cell, targets: Cells, size: Size, visit: &mut dyn FnMut(Shape)) {
        let mut pen = Pen { origin, size, visit };
        if self.takes_colour() {
            pen.draw(Shape::Targets);
        }
        match self {
            Firing::Single(power) => single(power, &mut pen),
            Firing::Combo(one, other) => combo(one, other, targets, &mut pen),
        }
    }
}

fn single(power: Power, pen: &mut Pen<'_>) {
    match power {
        Power::Wind => pen.rows(0..=0),
        Power::Water => pen.columns(0..=0),
        Power::Solar => pen,
        Power::Volcano => pen.draw(eruption(pen.origin)),
        Power::Earth => pen.rays(),
    };
}

fn combo(one: Power, other: Power, targets: Cells, pen: &mut Pen<'_>) {
    use Power::{Earth, Solar, Volcano, Water, Wind};
    let anchor = pen.origin;
    match (one, other) {
        (Wind, Wind) => pen.rows(-1..=1),
        (Wind, Water) | (Water, Wind) => pen.rows(-1..=1).columns(-1..=1),
        (Wind, Solar) | (Solar, Wind) => pen.each(targets.iter(), |origin| Shape::Row { origin }),
        (Wind, Volcano) | (Volcano, Wind) => pen.rows(-1..=2),
        (Wind, Earth) | (Earth, Wind) => pen.rows(-1..=1).rays(),
        (Water, Water) => pen.columns(-1..=1),
        (Water, Solar) | (Solar, Water) => pen.each(targets.iter(), |origin| Shape::Column { origin }),
        (Water, Volcano) | (Volcano, Water) => pen.columns(-1..=2),
        (Water, Earth) | (Earth, Water) => pen.columns(-1..=1).rays(),
        (Solar, Solar) => pen.draw(Shape::Everything),
        (Solar, Volcano) | (Volcano, Solar) => pen.each(spread_out(targets, anchor), eruption),
        (Solar, Earth) | (Earth, Solar) => {
            pen.rays().each(farthest(targets, &[anchor]), |origin| Shape::Rays { origin })
        }
        (Volcano, Volcano) => pen.draw(Shape::Block { centre: anchor, before: 2, after: 3 }),
        (Volcano, Earth) | (Earth, Volcano) => pen.draw(Shape::Block { centre: anchor, before: 2, after: 2 }).rays(),
        (Earth, Earth) => pen.draw(Shape::WideRays { origin: anchor }),
    };
}

fn eruption(centre: Cell) -> Shape {
    Shape::Block { centre, before: 1, after: 2 }
}

/// The centres of Solar + Volcano: the target nearest the anchor, then each time the one farthest from those so far.
fn spread_out(mut targets: Cells, anchor: Cell) -> ArrayVec<Cell, MOST_ERUPTIONS> {
    let mut centres = ArrayVec::new();
    let mut next = targets.nearest(anchor);
    while let Some(centre) = next.filter(|_| !centres.is_full()) {
        centres.push(centre);
        targets -= Cells::of(centre);
        next = farthest(targets, &centres);
    }
    centres
}

/// The cell that is farthest from the nearest of `places`; reading order breaks ties.
fn farthest(cells: Cells, places: &[Cell]) -> Option<Cell> {
    cells.iter().min_by_key(|cell| Reverse(places.iter().map(|&place| cell.squared_distance(place)).min()))
}

/// Draws shapes about one origin.
struct Pen<'a> {
    origin: Cell,
    size: Size,
    visit: &'a mut dyn FnMut(Shape),
}

impl Pen<'_> {
    fn draw(&mut self, shape: Shape) -> &mut Self {
        (self.visit)(shape);
        self
    }

    fn each(&mut self, cells: impl IntoIterator<Item = Cell>, shape: fn(Cell) -> Shape) -> &mut Self {
        cells.into_iter().fold(self, |pen, cell| pen.draw(shape(cell)))
    }

    fn rows(&mut self, offsets: RangeInclusive<i8>) -> &mut Self {
        let (size, origin) = (self.size, self.origin);
        self.each(offsets.filter_map(|down| size.step(origin, 0, down)), |origin| Shape::Row { origin })
    }

    fn columns(&mut self, offsets: RangeInclusive<i8>) -> &mut Self {
        let (size, origin) = (self.size, self.origin);
        self.each(offsets.filter_map(|right| size.step(origin, right, 0)), |origin| Shape::Column { origin })
    }

    fn rays(&mut self) -> &mut Self {
        self.draw(Shape::Rays { origin: self.origin })
    }
}

impl Shape {
    /// Its cells on the largest board, to be clipped to the real one.
    pub fn cells(self, targets: Cells) -> Cells {
        let around = |middle: u8, before: u8, after: u8| {
            i32::from(middle) - i32::from(before)..=i32::from(middle) + i32::from(after)
        };
        match self {
            Shape::Row { origin } => Cells::rectangle(WHOLE_LINE, around(origin.row, 0, 0)),
            Shape::Column { origin } => Cells::rectangle(around(origin.col, 0, 0), WHOLE_LINE),
            Shape::Block { centre, before, after } => {
                Cells::rectangle(around(centre.col, before, after), around(centre.row, before, after))
            }
            Shape::Rays { origin } => rays(origin, 0),
            Shape::WideRays { origin } => rays(origin, 1),
            Shape::Targets => targets,
            Shape::Everything => Cells::rectangle(WHOLE_LINE, WHOLE_LINE),
        }
    }
}

/// The cells within `margin` of the row, the column or a diagonal of `origin`.
fn rays(origin: Cell, margin: i32) -> Cells {
    let band = |middle: i32| Cells::span(middle - margin..=middle + margin);
    let col = i32::from(origin.col);
    Cells::by_row(|row| match (row - i32::from(origin.row)).abs() {
        away if away <= margin => Cells::span(WHOLE_LINE),
        away => band(col - away) | band(col) | band(col + away),
    })
}
