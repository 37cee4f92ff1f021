//! Paints draws onto a canvas.

use tilefair_scene::{Draw, Point, Rect, Rgba, Shape};
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d as Pen, HtmlCanvasElement};

use super::atlas::Atlas;
use super::lettering::Lettering;
use super::sheet::AtlasRect;

#[derive(Default)]
pub(super) struct Painter {
    /// Whole pixels a cell, so that every piece at rest lies on the pixel grid.
    pub(super) unit: f32,
    /// The pixel of the scene's origin.
    pub(super) origin: Point,
    pub(super) atlases: Vec<Atlas>,
    pub(super) lettering: Lettering,
}

/// What the pen was last set to, as each setting is a call out of WebAssembly.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    alpha: f32,
    glows: bool,
}

impl Painter {
    pub(super) fn to_pixels(&self, area: Rect) -> Rect {
        Rect { min: self.origin + area.min * self.unit, max: self.origin + area.max * self.unit }
    }

    /// The pixels that a draw may touch.
    pub(super) fn bounds(&mut self, draw: &Draw) -> Rect {
        let in_cells = draw.bounds(|shape| self.picture(shape).map_or(Point::ZERO, |(_, _, size)| size));
        self.to_pixels(in_cells).grown(2.0)
    }

    /// A sprite's or a word's pixels, and its size in cells.
    fn picture(&mut self, shape: &Shape) -> Option<(&HtmlCanvasElement, AtlasRect, Point)> {
        match shape {
            Shape::Sprite(sprite) => self.atlases.iter().find_map(|atlas| atlas.find(*sprite)),
            Shape::Text { text, height, ink } => {
                let (canvas, area) = self.lettering.get(text, height * self.unit, *ink)?;
                Some((canvas, area, Point::new(area.width as f32, area.height as f32) * (1.0 / self.unit)))
            }
            Shape::Panel { .. } | Shape::Patch { .. } => None,
        }
    }

    /// Paints draws in order, inside a rectangle of pixels.
    pub(super) fn paint<'a>(&mut self, pen: &Pen, within: Rect, draws: impl Iterator<Item = &'a Draw>) {
        pen.save();
        pen.begin_path();
        rectangle(pen, within, 0.0);
        pen.clip();
        let mut set = Setting { alpha: 1.0, glows: false };
        for draw in draws {
            if draw.alpha != set.alpha {
                pen.set_global_alpha(draw.alpha.into());
            }
            if draw.glows != set.glows {
                pen.set_global_composite_operation(if draw.glows { "lighter" } else { "source-over" }).ok();
            }
            set = Setting { alpha: draw.alpha, glows: draw.glows };
            // A draw fails only for a number that is not finite, and the frame is better without it.
            self.paint_one(pen, draw).ok();
        }
        pen.restore();
    }

    fn paint_one(&mut self, pen: &Pen, draw: &Draw) -> Result<(), JsValue> {
        let (unit, mut centre) = (self.unit, self.origin + draw.at * self.unit);
        let scaled = |size: Point| Point::new(size.x * draw.scale.x.abs(), size.y * draw.scale.y.abs()) * unit;
        let transformed = draw.turn != 0.0 || draw.scale.x < 0.0 || draw.scale.y < 0.0;
        if transformed {
            let (across, flip) = (Point::towards(draw.turn), (draw.scale.x.signum(), draw.scale.y.signum()));
            let [a, b, c, d] =
                [across.x * flip.0, across.y * flip.0, -across.y * flip.1, across.x * flip.1].map(f64::from);
            pen.set_transform(a, b, c, d, centre.x.into(), centre.y.into())?;
            centre = Point::ZERO;
        }
        let painted = match &draw.shape {
            Shape::Panel { size, radius, top, bottom, rim } => {
                panel(pen, Rect::around(centre, scaled(*size)), radius * unit, [*top, *bottom, *rim], Shape::RIM * unit)
            }
            Shape::Patch { cells, grow, radius, fill } => {
                pen.begin_path();
                for (part, radius) in Shape::patch_parts(cells, *grow, *radius) {
                    rectangle(pen, Rect::new(centre + part.min * unit, part.size() * unit), radius * unit);
                }
                pen.set_fill_style_str(&fill.to_string());
                pen.fill();
                Ok(())
            }
            shape => match self.picture(shape) {
                Some((canvas, area, size)) => stamp(pen, canvas, area, centre, scaled(size)),
                None => Ok(()),
            },
        };
        if transformed {
            pen.reset_transform()?;
        }
        painted
    }
}

/// A picture at its own size goes on whole pixels: it stays sharp, and is copied rather than resampled.
fn stamp(pen: &Pen, canvas: &HtmlCanvasElement, from: AtlasRect, centre: Point, size: Point) -> Result<(), JsValue> {
    let (mut width, mut height) = (f64::from(size.x), f64::from(size.y));
    let (mut x, mut y) = (f64::from(centre.x) - width / 2.0, f64::from(centre.y) - height / 2.0);
    if (width - from.width).abs() < 0.75 && (height - from.height).abs() < 0.75 {
        (x, y, width, height) = (x.round(), y.round(), from.width, from.height);
    }
    pen.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
        canvas,
        from.x,
        from.y,
        from.width,
        from.height,
        x,
        y,
        width,
        height,
    )
}

fn panel(pen: &Pen, area: Rect, radius: f32, [top, bottom, rim]: [Rgba; 3], rim_width: f32) -> Result<(), JsValue> {
    if top == bottom {
        pen.set_fill_style_str(&top.to_string());
    } else {
        let shade = pen.create_linear_gradient(0.0, area.min.y.into(), 0.0, area.max.y.into());
        shade.add_color_stop(0.0, &top.to_string())?;
        shade.add_color_stop(1.0, &bottom.to_string())?;
        pen.set_fill_style_canvas_gradient(&shade);
    }
    pen.begin_path();
    rectangle(pen, area, radius);
    pen.fill();
    if rim != Rgba::CLEAR {
        pen.begin_path();
        rectangle(pen, area.grown(-rim_width / 2.0), radius - rim_width / 2.0);
        pen.set_line_width(rim_width.into());
        pen.set_stroke_style_str(&rim.to_string());
        pen.stroke();
    }
    Ok(())
}

fn rectangle(pen: &Pen, area: Rect, radius: f32) {
    let [x, y, width, height] = [area.min.x, area.min.y, area.size().x, area.size().y].map(f64::from);
    if radius <= 0.0 || pen.round_rect_with_f64(x, y, width, height, radius.into()).is_err() {
        pen.rect(x, y, width, height);
    }
}
