//! A board at rest as SVG, for cards, maps and help pages.

use tilefair_core::{Fault, Game};
use tilefair_levels::Level;

use crate::{Draw, Look, Point, Rect, Shape, Sheets};

/// A picture that does not move.
#[derive(Clone, Debug, Default)]
pub struct Still {
    pub bounds: Rect,
    /// From the back.
    pub draws: Vec<Draw>,
}

impl Still {
    /// A level's opening position, laid out for an area of this width over height.
    pub fn of(level: &Level, look: &Look, aspect: f32) -> Result<Still, Fault> {
        let mut stage = crate::start(level.clone(), look)?;
        let bounds = stage.lay_out(aspect).bounds;
        let mut draws = stage.backdrop();
        draws.extend(stage.pieces());
        Ok(Still { bounds, draws })
    }

    /// The opening position of the level with these keys; nothing, if they are refused.
    pub fn showing<G: Game>(keys: &str, look: &Look) -> Still {
        let level = Level::parse(&format!("format = 1\ngame = \"{}\"\n{keys}", G::NAME));
        level.and_then(|level| Still::of(&level, look, 1.0)).unwrap_or_default()
    }

    /// Markup that refers to the sprite sheets by id, so they must be in the same document. Lettering is left out.
    pub fn to_svg(&self, sheets: &Sheets) -> String {
        let (min, size) = (units(self.bounds.min), units(self.bounds.size()));
        let body: String = self.draws.iter().filter_map(|draw| element(draw, sheets)).collect();
        format!(r#"<svg viewBox="{} {} {} {}" aria-hidden="true">{body}</svg>"#, min.0, min.1, size.0, size.1)
    }
}

/// Hundredths of a cell. Whole numbers keep the code that prints floats out of the WebAssembly.
fn units(point: Point) -> (i32, i32) {
    (hundredths(point.x), hundredths(point.y))
}

fn hundredths(value: f32) -> i32 {
    (value * 100.0).round() as i32
}

fn element(draw: &Draw, sheets: &Sheets) -> Option<String> {
    let placed = |size: Point| area(Rect::around(draw.at, Point::new(size.x * draw.scale.x, size.y * draw.scale.y)));
    let inner = match &draw.shape {
        Shape::Sprite(sprite) => {
            format!(r##"<use href="#{sprite}" preserveAspectRatio="none" {}/>"##, placed(sheets.size(*sprite)?))
        }
        Shape::Panel { size, radius, top, rim, .. } => {
            let (radius, width) = (hundredths(*radius), hundredths(Shape::RIM));
            format!(r#"<rect {} rx="{radius}" fill="{top}" stroke="{rim}" stroke-width="{width}"/>"#, placed(*size))
        }
        Shape::Patch { cells, grow, radius, fill } => {
            let part = |(rect, radius): (Rect, f32)| {
                format!(r#"<rect {} rx="{}"/>"#, area(Rect::new(rect.min + draw.at, rect.size())), hundredths(radius))
            };
            let parts: String = Shape::patch_parts(cells, *grow, *radius).map(part).collect();
            format!(r#"<g fill="{}" opacity="{}%">{parts}</g>"#, fill.with_alpha(0xff), (fill.0 & 0xff) * 100 / 255)
        }
        Shape::Text { .. } => return None,
    };
    if draw.turn == 0.0 && draw.alpha == 1.0 {
        return Some(inner);
    }
    let (degrees, (x, y), opacity) = (draw.turn.to_degrees() as i32, units(draw.at), hundredths(draw.alpha));
    Some(format!(r#"<g transform="rotate({degrees} {x} {y})" opacity="{opacity}%">{inner}</g>"#))
}

fn area(rect: Rect) -> String {
    let ((x, y), (width, height)) = (units(rect.min), units(rect.size()));
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}
