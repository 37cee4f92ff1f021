//! The two canvases of a board: a backdrop that is painted once, and a front that is repainted only where it changed.

use tilefair_scene::{Damage, Draw, Layout, Point, Rect, Shape};
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::frame::{Frame, edges, whole};
use super::lettering::Lettering;
use super::painter;
use super::sprites::Sprites;
use crate::dom::{self, window};

/// How far effects may spill outside the board, in cells and at least in CSS pixels.
const BLEED: f32 = 1.5;
const LEAST_BLEED: f32 = 56.0;
/// A small board on a large screen stops growing at this many CSS pixels a cell.
const LARGEST_CELL: f32 = 132.0;

pub struct Surface {
    /// Holds both canvases, and is what shakes.
    pub holder: HtmlElement,
    back: HtmlCanvasElement,
    front: HtmlCanvasElement,
    sprites: Option<Sprites>,
    lettering: Lettering,
    frame: Frame,
    ratio: f32,
    /// The whole of either canvas, in its pixels.
    all: Rect,
    well: Rect,
    /// The canvases' corner within the field, in CSS pixels.
    corner: Point,
    /// `None` when the whole front is to be painted.
    damage: Option<Damage>,
    bounds: Vec<Rect>,
}

impl Surface {
    pub fn new(field: &HtmlElement) -> Option<Surface> {
        let (holder, lettering) = (dom::create::<HtmlElement>("div"), Lettering::new()?);
        let (back, front): (HtmlCanvasElement, HtmlCanvasElement) = (dom::create("canvas"), dom::create("canvas"));
        holder.set_class_name("canvases");
        holder.append_with_node_2(&back, &front).ok()?;
        field.append_child(&holder).ok()?;
        let (sprites, frame, all, well, corner, damage, bounds) = Default::default();
        Some(Surface { holder, back, front, sprites, lettering, frame, ratio: 1.0, all, well, corner, damage, bounds })
    }

    /// Canvas pixels to a CSS pixel.
    pub fn ratio(&self) -> f32 {
        self.ratio
    }

    /// Pixels a cell.
    pub fn unit(&self) -> f32 {
        self.frame.unit
    }

    /// Centres a layout in the field, as large as it fits. Both canvases must then be painted again.
    pub fn fit(&mut self, field: &HtmlElement, layout: Layout, max_ratio: f32) {
        let ratio = (window().device_pixel_ratio() as f32).min(max_ratio);
        let place = field.get_bounding_client_rect();
        let point = |x: f64, y: f64| Point::new(x as f32, y as f32) * ratio;
        let room = Rect::new(point(place.x(), place.y()), point(place.width(), place.height()));
        // A field in a page that scrolls may be out of view.
        let screen = Rect::new(Point::ZERO, viewport() * ratio).union(room);

        let needed = layout.bounds.size();
        let unit = (room.size().x / needed.x).min(room.size().y / needed.y).min(LARGEST_CELL * ratio).floor().max(1.0);
        let origin = whole(room.centre() - layout.bounds.centre() * unit);
        let board = Rect::new(origin + layout.bounds.min * unit, needed * unit);
        let spill = board.grown((BLEED * unit).max(LEAST_BLEED * ratio));
        let (min, max) = (whole(screen.nearest(spill.min)), whole(screen.nearest(spill.max)));

        self.all = Rect::new(Point::ZERO, Point::new((max.x - min.x).max(1.0), (max.y - min.y).max(1.0)));
        (self.frame.unit, self.frame.origin) = (unit, origin - min);
        (self.ratio, self.damage, self.corner) = (ratio, None, (min - room.min) * (1.0 / ratio));
        let well = self.frame.to_pixels(layout.well);
        self.well = Rect { min: whole(well.min), max: whole(well.max) };
        let size = (max - min) * (1.0 / ratio);
        let in_field = (origin - room.min) * (1.0 / ratio);
        let styles = [("left", self.corner.x), ("top", self.corner.y), ("width", size.x), ("height", size.y)];
        for (property, length) in styles {
            dom::set_style(&self.holder, property, &dom::pixels(length.into()));
        }
        // Where the scene's origin is in the field and how large a cell is, for whatever lays HTML over the board.
        for (property, length) in [("--origin-x", in_field.x), ("--origin-y", in_field.y), ("--cell", unit / ratio)] {
            dom::set_style(field, property, &dom::pixels(length.into()));
        }
    }

    /// Until this is called again, sprites of another size are stretched to fit.
    pub fn use_sprites(&mut self, sprites: Sprites) {
        (self.sprites, self.damage) = (Some(sprites), None);
        self.lettering.warm_up();
    }

    pub fn has_sprites(&self) -> bool {
        self.sprites.is_some()
    }

    pub fn paint_backdrop(&mut self, draws: &[Draw]) {
        self.write(draws, None);
        painter::paint(&self.back, &self.frame.numbers, &edges(self.all));
    }

    /// Paints a frame, whose draws are in order of layer: where it has changed, or else everywhere.
    pub fn paint(&mut self, draws: &[Draw], everywhere: bool) {
        self.write(draws, Some(self.well));
        let (all, everywhere) = (self.all, everywhere || self.damage.is_none());
        let changed = self.damage.get_or_insert_default().since_last(draws, &self.bounds);
        let mut areas = Vec::new();
        for area in if everywhere { std::slice::from_ref(&all) } else { changed } {
            areas.extend_from_slice(&edges(Rect { min: whole(area.min), max: whole(area.max) }));
        }
        if !areas.is_empty() {
            painter::paint(&self.front, &self.frame.numbers, &areas);
        }
    }

    fn write(&mut self, draws: &[Draw], well: Option<Rect>) {
        self.frame.begin(self.all.size(), well);
        self.bounds.clear();
        for draw in draws {
            let picture = match &draw.shape {
                Shape::Sprite(sprite) => self.sprites.as_mut().and_then(|sprites| sprites.find(*sprite)),
                Shape::Text { text, height, ink } => self.lettering.get(text, *height, self.frame.unit, *ink),
                Shape::Panel { .. } | Shape::Patch { .. } => None,
            };
            self.bounds.push(self.frame.add(draw, picture));
        }
    }

    /// The place in the scene of a point in the field, given in CSS pixels.
    pub fn to_scene(&self, in_field: Point) -> Point {
        ((in_field - self.corner) * self.ratio - self.frame.origin) * (1.0 / self.frame.unit.max(1.0))
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        self.holder.remove();
        painter::drop_canvas(&self.back);
        painter::drop_canvas(&self.front);
    }
}

/// The window's size in CSS pixels.
pub fn viewport() -> Point {
    let length =
        |value: Result<wasm_bindgen::JsValue, _>| value.ok().and_then(|value| value.as_f64()).unwrap_or(1.0) as f32;
    Point::new(length(window().inner_width()), length(window().inner_height()).max(1.0))
}
