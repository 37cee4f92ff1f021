//! Writes draws as the list of numbers that `painter.js` reads, in pixels.

use tilefair_scene::{Draw, Point, Rect, Rgba, Shape};

use super::painter::AtlasRect;

const PICTURE: f32 = 0.0;
const PANEL: f32 = 1.0;
const PATCH: f32 = 2.0;

#[derive(Default)]
pub(super) struct Frame {
    /// Whole pixels a cell, so that every piece at rest lies on the pixel grid.
    pub unit: f32,
    /// The pixel of the scene's origin.
    pub origin: Point,
    pub numbers: Vec<f32>,
    has_well: bool,
}

impl Frame {
    pub fn to_pixels(&self, area: Rect) -> Rect {
        Rect { min: self.origin + area.min * self.unit, max: self.origin + area.max * self.unit }
    }

    /// Starts afresh, for a canvas of this size. Layers that are in the well are cut off at its edge.
    pub fn begin(&mut self, size: Point, well: Option<Rect>) {
        self.numbers.clear();
        self.has_well = well.is_some();
        self.put(&[size.x, size.y]);
        self.put(&edges(well.unwrap_or_default()));
    }

    /// Gives the pixels that the draw may touch. `picture` is that of its sprite or its text.
    pub fn add(&mut self, draw: &Draw, picture: Option<AtlasRect>) -> Rect {
        let bounds = self.to_pixels(draw.bounds(|_| picture.map_or(Point::ZERO, |picture| picture.size))).grown(2.0);
        let kind = match draw.shape {
            Shape::Panel { .. } => PANEL,
            Shape::Patch { .. } => PATCH,
            Shape::Sprite(_) | Shape::Text { .. } => PICTURE,
        };
        // A canvas throws at a gradient that is not finite, and the frame is better without it.
        if !edges(bounds).iter().all(|edge| edge.is_finite()) || (kind == PICTURE && picture.is_none()) {
            return Rect::default();
        }
        let (start, unit, mut centre) = (self.numbers.len(), self.unit, self.origin + draw.at * self.unit);
        self.put(&[0.0, kind, u8::from(self.has_well && draw.layer.is_in_well()).into()]);
        self.put(&edges(bounds));
        self.put(&[draw.alpha, u8::from(draw.glows).into()]);
        let (across, flip) = (Point::towards(draw.turn), Point::new(draw.scale.x.signum(), draw.scale.y.signum()));
        let matrix = [across.x * flip.x, across.y * flip.x, -across.y * flip.y, across.x * flip.y];
        self.put(&matrix);
        self.put(&[centre.x, centre.y]);
        if matrix != [1.0, 0.0, 0.0, 1.0] {
            centre = Point::ZERO;
        }

        let scaled = |size: Point| Point::new(size.x * draw.scale.x.abs(), size.y * draw.scale.y.abs()) * unit;
        match (&draw.shape, picture) {
            (Shape::Panel { size, radius, top, bottom, rim }, _) => {
                self.put_area(Rect::around(centre, scaled(*size)));
                self.put(&[radius * unit, if *rim == Rgba::CLEAR { 0.0 } else { Shape::RIM * unit }]);
                [top, bottom, rim].into_iter().for_each(|colour| self.put_colour(*colour));
            }
            (Shape::Patch { cells, grow, radius, fill }, _) => {
                self.put_colour(*fill);
                for (part, radius) in Shape::patch_parts(cells, *grow, *radius) {
                    self.put_area(Rect::new(centre + part.min * unit, part.size() * unit));
                    self.put(&[radius * unit]);
                }
            }
            (_, Some(AtlasRect { bitmap, area, size })) => {
                self.put(&[bitmap as f32]);
                self.put_area(area);
                self.put_area(stamped(Rect::around(centre, scaled(size)), area.size()));
            }
            (_, None) => {}
        }
        self.numbers[start] = (self.numbers.len() - start) as f32;
        bounds
    }

    fn put(&mut self, numbers: &[f32]) {
        self.numbers.extend_from_slice(numbers);
    }

    fn put_area(&mut self, area: Rect) {
        self.put(&[area.min.x, area.min.y, area.size().x, area.size().y]);
    }

    /// In two parts, because an `f32` holds only 24 bits.
    fn put_colour(&mut self, Rgba(colour): Rgba) {
        self.put(&[(colour >> 8) as f32, (colour & 0xff) as f32]);
    }
}

/// A picture at its own size goes on whole pixels: it stays sharp, and is copied rather than resampled.
fn stamped(area: Rect, own_size: Point) -> Rect {
    let difference = area.size() - own_size;
    if difference.x.abs().max(difference.y.abs()) < 0.75 { Rect::new(whole(area.min), own_size) } else { area }
}

pub(super) fn whole(point: Point) -> Point {
    Point::new(point.x.round(), point.y.round())
}

pub(super) fn edges(area: Rect) -> [f32; 4] {
    [area.min.x, area.min.y, area.max.x, area.max.y]
}
