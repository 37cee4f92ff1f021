//! The 15 families of pieces and their 41 poses.

use std::fmt;

use tilefair_core::{Cell, Chance, Colour, Size};

use super::{Cells, SIZE};

/// The poses that are turns or reflections of one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    Single,
    Line2,
    Line3,
    Line4,
    Line5,
    Square2,
    Square3,
    Rectangle,
    Corner3,
    Corner5,
    Ell,
    Ess,
    Tee,
    Diagonal2,
    Diagonal3,
}

/// Each family with its colour and its poses. The order is part of the rules, as chance picks by it.
const FAMILIES: [(Family, Colour, &[&str]); 15] = [
    (Family::Single, Colour::Yellow, &["#"]),
    (Family::Line2, Colour::Green, &["##", "#/#"]),
    (Family::Line3, Colour::Orange, &["###", "#/#/#"]),
    (Family::Line4, Colour::Cyan, &["####", "#/#/#/#"]),
    (Family::Line5, Colour::Red, &["#####", "#/#/#/#/#"]),
    (Family::Square2, Colour::Yellow, &["##/##"]),
    (Family::Square3, Colour::Purple, &["###/###/###"]),
    (Family::Rectangle, Colour::Blue, &["###/###", "##/##/##"]),
    (Family::Corner3, Colour::Cyan, &["##/#.", "##/.#", "#./##", ".#/##"]),
    (Family::Corner5, Colour::Blue, &["###/#../#..", "###/..#/..#", "#../#../###", "..#/..#/###"]),
    (
        Family::Ell,
        Colour::Orange,
        &["#./#./##", "###/#..", "##/.#/.#", "..#/###", ".#/.#/##", "#../###", "##/#./#.", "###/..#"],
    ),
    (Family::Ess, Colour::Green, &[".##/##.", "#./##/.#", "##./.##", ".#/##/#."]),
    (Family::Tee, Colour::Purple, &["###/.#.", ".#/##/.#", ".#./###", "#./##/#."]),
    (Family::Diagonal2, Colour::Red, &["#./.#", ".#/#."]),
    (Family::Diagonal3, Colour::Red, &["#../.#./..#", "..#/.#./#.."]),
];

impl Family {
    pub const ALL: [Family; 15] = {
        let (mut all, mut index) = ([Family::Single; 15], 0);
        while index < all.len() {
            all[index] = FAMILIES[index].0;
            index += 1;
        }
        all
    };

    pub const fn colour(self) -> Colour {
        FAMILIES[self as usize].1
    }

    #[inline]
    pub fn poses(self) -> &'static [Pose] {
        const FIRSTS: [usize; FAMILIES.len() + 1] = {
            let (mut firsts, mut index) = ([0; FAMILIES.len() + 1], 0);
            while index < FAMILIES.len() {
                firsts[index + 1] = firsts[index] + FAMILIES[index].2.len();
                index += 1;
            }
            firsts
        };
        let all: &[Pose] = &Pose::ALL;
        &all[FIRSTS[self as usize]..FIRSTS[self as usize + 1]]
    }

    /// One of its poses, each equally likely.
    #[inline]
    pub(super) fn draw_pose(self, chance: &mut Chance) -> Pose {
        chance.pick(self.poses()).unwrap_or(Pose::SINGLE)
    }
}

/// A piece as it lies in the hand. It is never turned.
///
/// ```
/// use tilefair_blocks_rules::{Family, Pose};
/// let pose = Pose::parse("##/#.").unwrap();
/// assert_eq!((pose.family(), pose.cells().count()), (Family::Corner3, 3));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pose(u8);

impl Pose {
    pub const SINGLE: Pose = Pose(0);
    pub const ALL: [Pose; 41] = {
        let (mut all, mut index) = ([Pose::SINGLE; 41], 0);
        while index < all.len() {
            all[index] = Pose(index as u8);
            index += 1;
        }
        all
    };

    /// Reads a piece written row by row, such as `##/#.`. Blanks mean nothing.
    pub fn parse(text: &str) -> Option<Pose> {
        let letters = text.chars().filter(|letter| !letter.is_whitespace());
        Pose::ALL.into_iter().find(|pose| pose.shape().text.chars().eq(letters.clone()))
    }

    /// Its place in [`Pose::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn family(self) -> Family {
        self.shape().family
    }

    pub const fn colour(self) -> Colour {
        self.family().colour()
    }

    /// Its bounding box.
    pub const fn size(self) -> Size {
        self.shape().size
    }

    /// Its cells when its bounding box starts at `a1`.
    #[inline]
    pub const fn cells(self) -> Cells {
        self.shape().cells
    }

    /// Its cells when its bounding box starts at one of its [`Pose::corners`].
    #[inline]
    pub const fn at(self, corner: Cell) -> Cells {
        Cells(self.cells().0.wrapping_shl(SIZE.index(corner) as u32))
    }

    /// The cells where its bounding box can start and stay on the board.
    #[inline]
    pub const fn corners(self) -> Cells {
        self.shape().corners
    }

    /// The corners at which it lies wholly on empty cells.
    #[inline]
    pub fn spots(self, taken: Cells) -> Cells {
        let blocked = self.cells().iter().fold(0, |blocked, cell| blocked | taken.0 >> SIZE.index(cell));
        self.corners() - Cells(blocked)
    }

    #[inline]
    const fn shape(self) -> &'static Shape {
        &SHAPES[self.index()]
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.shape().text)
    }
}

impl fmt::Debug for Pose {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

#[derive(Clone, Copy)]
struct Shape {
    family: Family,
    text: &'static str,
    size: Size,
    cells: Cells,
    corners: Cells,
}

static SHAPES: [Shape; Pose::ALL.len()] = {
    let mut shapes = [Shape::read(Family::Single, "#"); Pose::ALL.len()];
    let (mut index, mut family, mut pose) = (0, 0, 0);
    while index < shapes.len() {
        let (name, _, poses) = FAMILIES[family];
        shapes[index] = Shape::read(name, poses[pose]);
        (family, pose) = if pose + 1 < poses.len() { (family, pose + 1) } else { (family + 1, 0) };
        index += 1;
    }
    shapes
};

impl Shape {
    const fn read(family: Family, text: &'static str) -> Shape {
        let (mut letters, mut cells, mut cursor) = (text.as_bytes(), 0, Cell::new(0, 0));
        while let [letter, rest @ ..] = letters {
            if *letter == b'#' {
                cells |= Cells::only(cursor).0;
            }
            cursor = if *letter == b'/' { Cell::new(0, cursor.row + 1) } else { Cell::new(cursor.col + 1, cursor.row) };
            letters = rest;
        }
        let size = Size::new(cursor.col, cursor.row + 1);
        let columns = Cells::TOP_ROW.0 >> (size.width - 1);
        let rows = Cells::LEFT_COLUMN.0 >> (SIZE.width * (size.height - 1));
        Shape { family, text, size, cells: Cells(cells), corners: Cells(columns * rows) }
    }
}
