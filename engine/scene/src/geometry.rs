//! Points and rectangles, in board cells.

use std::ops::{Add, Mul, Sub};

use tilefair_core::{Cell, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const ZERO: Point = Point::both(0.0);

    pub const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    pub const fn both(value: f32) -> Point {
        Point::new(value, value)
    }

    /// The centre of a cell on a square grid whose top left corner is the origin.
    pub fn centre_of(cell: Cell) -> Point {
        Point::new(f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5)
    }

    /// The point at distance 1, so many radians clockwise from the right.
    pub fn towards(angle: f32) -> Point {
        Point::new(angle.cos(), angle.sin())
    }

    /// The cell of a square grid that holds this point.
    pub fn cell_in(self, size: Size) -> Option<Cell> {
        let cell = Cell::new(self.x as u8, self.y as u8);
        (self.x >= 0.0 && self.y >= 0.0 && size.contains(cell)).then_some(cell)
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn angle(self) -> f32 {
        self.y.atan2(self.x)
    }

    /// Exact at both ends, so that a finished tween leaves a piece just where the board at rest has it.
    pub fn lerp(self, other: Point, share: f32) -> Point {
        self * (1.0 - share) + other * share
    }
}

impl From<Size> for Point {
    fn from(size: Size) -> Point {
        Point::new(size.width.into(), size.height.into())
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn new(min: Point, size: Point) -> Rect {
        Rect { min, max: min + size }
    }

    pub fn around(centre: Point, size: Point) -> Rect {
        Rect::new(centre - size * 0.5, size)
    }

    /// The cells of a square grid.
    pub fn of(size: Size) -> Rect {
        Rect::new(Point::ZERO, size.into())
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn centre(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    pub fn grown(self, margin: f32) -> Rect {
        Rect { min: self.min - Point::both(margin), max: self.max + Point::both(margin) }
    }

    pub fn union(self, other: Rect) -> Rect {
        Rect {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    pub fn contains(self, point: Point) -> bool {
        (self.min.x..self.max.x).contains(&point.x) && (self.min.y..self.max.y).contains(&point.y)
    }

    /// The nearest point inside; the far edge wins in a rectangle that has been shrunk to less than nothing.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.max(self.min.x).min(self.max.x), point.y.max(self.min.y).min(self.max.y))
    }
}
