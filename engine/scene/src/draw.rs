//! The few things that a scene can ask to have drawn.

use std::fmt;
use std::rc::Rc;

use tilefair_core::{Cell, Colour, CompactSort};

use crate::{Point, Rect};

/// A symbol in one of the sheets of `assets/art/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    stem: &'static str,
    colour: Option<Colour>,
}

impl Sprite {
    pub const fn new(id: &'static str) -> Sprite {
        Sprite { stem: id, colour: None }
    }

    /// The symbol whose id is the stem, a hyphen and the colour's letter.
    pub const fn coloured(stem: &'static str, colour: Colour) -> Sprite {
        Sprite { stem, colour: Some(colour) }
    }

    pub fn colour(self) -> Option<Colour> {
        self.colour
    }
}

/// Writes the symbol's id.
impl fmt::Display for Sprite {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.stem)?;
        self.colour.map_or(Ok(()), |colour| write!(out, "-{}", colour.letter().to_ascii_lowercase()))
    }
}

/// A colour as `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgba(pub u32);

impl Rgba {
    pub const CLEAR: Rgba = Rgba(0);
    pub const WHITE: Rgba = Rgba(0xffff_ffff);

    /// The main tone of the art for a colour.
    pub const fn of(colour: Colour) -> Rgba {
        const TONES: [u32; 9] =
            [0xff4757, 0x3ecf4a, 0x2f8bff, 0xffd52e, 0xa259ff, 0xff8f1f, 0x2fe0e0, 0xeef2ff, 0xff6ec7];
        Rgba(TONES[colour.index()] << 8 | 0xff)
    }

    pub const fn with_alpha(self, alpha: u8) -> Rgba {
        Rgba(self.0 & !0xff | alpha as u32)
    }
}

/// Writes it as CSS does.
impl fmt::Display for Rgba {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{:08x}", self.0)
    }
}

/// How lettering is filled. All of it has a dark outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    White,
    Gold,
    Of(Colour),
}

/// Every shape is centred on its draw's position, except a patch, whose grid has its top left corner there.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Sprite(Sprite),
    /// A rounded rectangle that shades from `top` to `bottom`, with a thin `rim` just inside its edge.
    Panel {
        size: Point,
        radius: f32,
        top: Rgba,
        bottom: Rgba,
        rim: Rgba,
    },
    /// Cells of a square grid, in reading order, each grown by `grow`, filled as one rounded area.
    Patch {
        cells: Rc<[Cell]>,
        grow: f32,
        radius: f32,
        fill: Rgba,
    },
    Text {
        text: Rc<str>,
        height: f32,
        ink: Ink,
    },
}

impl Shape {
    /// The width of a panel's rim.
    pub const RIM: f32 = 0.05;

    /// The rounded squares of a patch, then the plain rectangles that fill the notches between neighbours.
    pub fn patch_parts(cells: &[Cell], grow: f32, radius: f32) -> impl Iterator<Item = (Rect, f32)> {
        let side = 1.0 + 2.0 * grow;
        let squares = cells.iter().map(move |&cell| (Rect::around(Point::centre_of(cell), Point::both(side)), radius));
        let bridges = cells.iter().flat_map(move |&cell| {
            let right = (Cell::new(cell.col + 1, cell.row), Point::new(1.0, side));
            let below = (Cell::new(cell.col, cell.row + 1), Point::new(side, 1.0));
            [right, below].into_iter().filter(|(next, _)| cells.binary_search(next).is_ok()).map(move |(next, size)| {
                (Rect::around(Point::centre_of(cell).lerp(Point::centre_of(next), 0.5), size), 0.0)
            })
        });
        squares.chain(bridges)
    }
}

/// Depth, from the back. Draws of one layer keep their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    Floor,
    /// Highlights and ghosts, between the floor and the pieces.
    Marks,
    Pieces,
    Covers,
    /// Pieces that are lifted, or that live outside the well.
    Held,
    Effects,
    Top,
}

impl Layer {
    /// Whether it is cut off at the edge of the layout's well, so that pieces can enter from outside.
    pub fn is_in_well(self) -> bool {
        self <= Layer::Covers
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draw {
    pub shape: Shape,
    pub at: Point,
    pub scale: Point,
    /// Radians, clockwise.
    pub turn: f32,
    pub alpha: f32,
    pub layer: Layer,
    /// Whether it adds light rather than covering what is behind.
    pub glows: bool,
    /// The cell that this is a part of, by which a timeline or a highlight finds it.
    pub cell: Option<Cell>,
}

impl Draw {
    pub fn new(shape: Shape, at: Point, layer: Layer) -> Draw {
        Draw { shape, at, scale: Point::both(1.0), turn: 0.0, alpha: 1.0, layer, glows: false, cell: None }
    }

    /// A sprite on the effects layer.
    pub fn sprite(sprite: Sprite, at: Point) -> Draw {
        Draw::new(Shape::Sprite(sprite), at, Layer::Effects)
    }

    /// The piece in a cell of a square grid.
    pub fn piece(sprite: Sprite, cell: Cell) -> Draw {
        Draw::sprite(sprite, Point::centre_of(cell)).on(Layer::Pieces).of(cell)
    }

    /// A flat rounded rectangle on the floor.
    pub fn panel(area: Rect, radius: f32, fill: Rgba) -> Draw {
        Draw::shaded(area, radius, [fill, fill], Rgba::CLEAR)
    }

    pub fn shaded(area: Rect, radius: f32, [top, bottom]: [Rgba; 2], rim: Rgba) -> Draw {
        Draw::new(Shape::Panel { size: area.size(), radius, top, bottom, rim }, area.centre(), Layer::Floor)
    }

    pub fn patch(cells: impl IntoIterator<Item = Cell>, grow: f32, radius: f32, fill: Rgba) -> Draw {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.order();
        Draw::new(Shape::Patch { cells: cells.into(), grow, radius, fill }, Point::ZERO, Layer::Marks)
    }

    pub fn text(text: &str, at: Point, height: f32, ink: Ink) -> Draw {
        Draw::new(Shape::Text { text: text.into(), height, ink }, at, Layer::Top)
    }

    pub fn on(self, layer: Layer) -> Draw {
        Draw { layer, ..self }
    }

    pub fn of(self, cell: Cell) -> Draw {
        Draw { cell: Some(cell), ..self }
    }

    pub fn scaled(self, scale: f32) -> Draw {
        self.stretched(Point::both(scale))
    }

    pub fn stretched(self, scale: Point) -> Draw {
        Draw { scale, ..self }
    }

    pub fn turned(self, turn: f32) -> Draw {
        Draw { turn, ..self }
    }

    pub fn faded(self, alpha: f32) -> Draw {
        Draw { alpha, ..self }
    }

    pub fn glowing(self) -> Draw {
        Draw { glows: true, ..self }
    }

    /// Puts draws in the order that they are painted in.
    pub fn stack(draws: &mut [Draw]) {
        draws.order_by_key(|draw| draw.layer);
    }

    pub fn is_visible(&self) -> bool {
        self.alpha > 0.004 && self.scale.x != 0.0 && self.scale.y != 0.0
    }

    /// Whether the two would paint the same pixels.
    pub fn looks_like(&self, other: &Draw) -> bool {
        const UNSEEN: f32 = 1e-3;
        let differences = [
            (self.at - other.at).length(),
            (self.scale - other.scale).length(),
            self.turn - other.turn,
            self.alpha - other.alpha,
        ];
        differences.iter().all(|difference| difference.abs() < UNSEEN)
            && (self.layer, self.glows, &self.shape) == (other.layer, other.glows, &other.shape)
    }

    /// A rectangle that holds all it paints, given the size of its sprite or its text where it is one.
    pub fn bounds(&self, measure: impl FnOnce(&Shape) -> Point) -> Rect {
        let size = match &self.shape {
            Shape::Panel { size, .. } => *size,
            Shape::Patch { cells, grow, .. } => {
                let squares =
                    cells.iter().map(|&cell| Rect::around(self.at + Point::centre_of(cell), Point::both(1.0)));
                return squares.reduce(Rect::union).unwrap_or_default().grown(grow.max(0.0));
            }
            shape => measure(shape),
        };
        let (width, height) = ((size.x * self.scale.x).abs(), (size.y * self.scale.y).abs());
        let (cos, sin) = if self.turn == 0.0 { (1.0, 0.0) } else { (self.turn.cos().abs(), self.turn.sin().abs()) };
        Rect::around(self.at, Point::new(width * cos + height * sin, width * sin + height * cos))
    }
}
