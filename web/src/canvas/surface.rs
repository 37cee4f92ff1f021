//! The two canvases of a board: a backdrop that is painted once, and a front that is repainted only where it changed.

use tilefair_scene::{Damage, Draw, Layout, Point, Rect};
use web_sys::HtmlElement;

use super::atlas::Atlas;
use super::painter::Painter;
use super::sheet::Sheet;
use crate::art::Art;
use crate::dom::{self, window};

/// How far effects may spill outside the board, in cells and at least in CSS pixels.
const BLEED: f32 = 1.5;
const LEAST_BLEED: f32 = 56.0;
/// A small board on a large screen stops growing at this many CSS pixels a cell.
const LARGEST_CELL: f32 = 132.0;
/// Effects are soft and are often drawn enlarged, so their sheet has a size of its own.
const LARGEST_EFFECTS_UNIT: f32 = 168.0;

pub struct Surface {
    /// Holds both canvases, and is what shakes.
    pub holder: HtmlElement,
    back: Sheet,
    front: Sheet,
    painter: Painter,
    ratio: f32,
    well: Rect,
    /// The canvases' corner within the field, in CSS pixels.
    corner: Point,
    damage: Damage,
    bounds: Vec<Rect>,
}

/// Sprites rasterised for one size of cell.
pub struct Sprites(Vec<Atlas>);

impl Surface {
    pub fn new(field: &HtmlElement) -> Option<Surface> {
        let (holder, back, front) = (dom::create::<HtmlElement>("div"), Sheet::new(1, 1)?, Sheet::new(1, 1)?);
        holder.set_class_name("canvases");
        holder.append_with_node_2(&back.canvas, &front.canvas).ok()?;
        field.append_child(&holder).ok()?;
        let (painter, damage, well, corner) = Default::default();
        Some(Surface { holder, back, front, painter, ratio: 1.0, well, corner, damage, bounds: Vec::new() })
    }

    /// Canvas pixels to a CSS pixel.
    pub fn ratio(&self) -> f32 {
        self.ratio
    }

    /// Pixels a cell.
    pub fn unit(&self) -> f32 {
        self.painter.unit
    }

    /// Centres a layout in the field, as large as it fits, and clears both canvases.
    pub fn fit(&mut self, field: &HtmlElement, layout: Layout, max_ratio: f32) {
        let ratio = (window().device_pixel_ratio() as f32).min(max_ratio);
        let place = field.get_bounding_client_rect();
        let point = |x: f64, y: f64| Point::new(x as f32, y as f32) * ratio;
        let room = Rect::new(point(place.x(), place.y()), point(place.width(), place.height()));
        let screen = Rect::new(Point::ZERO, viewport() * ratio);

        let needed = layout.bounds.size();
        let unit = (room.size().x / needed.x).min(room.size().y / needed.y).min(LARGEST_CELL * ratio).floor().max(1.0);
        let origin = whole(room.centre() - layout.bounds.centre() * unit);
        let board = Rect::new(origin + layout.bounds.min * unit, needed * unit);
        let spill = board.grown((BLEED * unit).max(LEAST_BLEED * ratio));
        let (min, max) = (whole(screen.nearest(spill.min)), whole(screen.nearest(spill.max)));
        for sheet in [&self.back, &self.front] {
            sheet.canvas.set_width((max.x - min.x).max(1.0) as u32);
            sheet.canvas.set_height((max.y - min.y).max(1.0) as u32);
        }

        (self.painter.unit, self.painter.origin) = (unit, origin - min);
        (self.ratio, self.damage, self.corner) = (ratio, Damage::default(), (min - room.min) * (1.0 / ratio));
        self.well = self.painter.to_pixels(layout.well);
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

    /// Rasterises a game's sheet and the shared effects for cells of `unit` pixels.
    pub async fn rasterise(art: Art, sheet: &'static str, unit: f32) -> Option<Sprites> {
        let effects = Atlas::build(art, Art::EFFECTS, (1.5 * unit).min(LARGEST_EFFECTS_UNIT)).await.ok()?;
        Some(Sprites(vec![Atlas::build(art, sheet, unit).await.ok()?, effects]))
    }

    /// Until this is called again, sprites of another size are stretched to fit.
    pub fn use_sprites(&mut self, sprites: Sprites) {
        self.painter.atlases = sprites.0;
        self.painter.lettering.warm_up();
        self.damage = Damage::default();
        clear(&self.front, self.all());
    }

    pub fn has_sprites(&self) -> bool {
        !self.painter.atlases.is_empty()
    }

    pub fn paint_backdrop(&mut self, draws: &[Draw]) {
        let all = self.all();
        clear(&self.back, all);
        self.painter.paint(&self.back.pen, all, draws.iter());
    }

    /// Paints a frame, whose draws are in order of layer.
    pub fn paint(&mut self, frame: &[Draw]) {
        self.bounds.clear();
        self.bounds.extend(frame.iter().map(|draw| self.painter.bounds(draw)));
        let Some(changed) = self.damage.since_last(frame, &self.bounds) else { return };
        let changed = Rect { min: whole(changed.min), max: whole(changed.max) };
        clear(&self.front, changed);
        let in_well = Rect { min: whole(self.well.nearest(changed.min)), max: whole(self.well.nearest(changed.max)) };
        for (area, well_layers) in [(in_well, true), (changed, false)] {
            let touched =
                |(draw, bounds): &(&Draw, &Rect)| draw.layer.is_in_well() == well_layers && bounds.overlaps(area);
            self.painter.paint(
                &self.front.pen,
                area,
                frame.iter().zip(&self.bounds).filter(touched).map(|(draw, _)| draw),
            );
        }
    }

    /// The place in the scene of a point in the field, given in CSS pixels.
    pub fn to_scene(&self, in_field: Point) -> Point {
        ((in_field - self.corner) * self.ratio - self.painter.origin) * (1.0 / self.painter.unit.max(1.0))
    }

    fn all(&self) -> Rect {
        Rect::new(Point::ZERO, Point::new(self.front.canvas.width() as f32, self.front.canvas.height() as f32))
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        self.holder.remove();
        self.back.release();
        self.front.release();
    }
}

/// The window's size in CSS pixels.
pub fn viewport() -> Point {
    let length =
        |value: Result<wasm_bindgen::JsValue, _>| value.ok().and_then(|value| value.as_f64()).unwrap_or(1.0) as f32;
    Point::new(length(window().inner_width()), length(window().inner_height()).max(1.0))
}

fn whole(point: Point) -> Point {
    Point::new(point.x.round(), point.y.round())
}

fn clear(sheet: &Sheet, area: Rect) {
    sheet.pen.clear_rect(area.min.x.into(), area.min.y.into(), area.size().x.into(), area.size().y.into());
}
