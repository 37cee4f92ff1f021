//! A board at rest as SVG, for cards, maps and help pages.

use tilefair_core::{Fault, Keys};
use tilefair_levels::{Level, Referee};

use crate::{DisplayOptions, Draw, Layer, Point, Rect, Scene, Shape, Sheets, Sprite};

/// A picture that does not move.
#[derive(Clone, Debug, Default)]
pub struct StaticPicture {
    pub bounds: Rect,
    /// From the back.
    pub draws: Vec<Draw>,
}

impl StaticPicture {
    /// A level's opening position, laid out for an area of this width over height.
    pub fn of<S: Scene>(level: &Level, options: &DisplayOptions, aspect: f32) -> Result<StaticPicture, Fault> {
        let start = Referee::start(level)?;
        let mut scene = S::new(start.game(), options);
        let bounds = scene.lay_out(start.game(), aspect).bounds;
        Ok(StaticPicture::of_position(&scene, start.game(), bounds, Vec::new()))
    }

    /// The opening position of the level with these keys; nothing, if they are refused.
    pub fn showing<S: Scene>(keys: Keys, options: &DisplayOptions) -> StaticPicture {
        Level::of::<S::Game>(keys).and_then(|level| StaticPicture::of::<S>(&level, options, 1.0)).unwrap_or_default()
    }

    /// A level before a move, with the hand that makes it, and after. The rules play the move, so it cannot lie.
    pub fn around_move<S: Scene>(keys: Keys, made: &str, options: &DisplayOptions) -> Option<[StaticPicture; 2]> {
        let before = Referee::<S::Game>::start(&Level::of::<S::Game>(keys).ok()?).ok()?;
        let mut after = before.clone();
        after.play_line(made).ok()?;
        let mut scene = S::new(before.game(), options);
        let bounds = scene.lay_out(before.game(), 0.6).bounds;
        let gesture = scene.gesture(before.game(), made.parse().ok()?);
        let marks = gesture.marks.into_iter().chain(gesture.stroke.map(|(from, _)| hand(from, bounds))).collect();
        Some(
            [(before, marks), (after, Vec::new())]
                .map(|(referee, marks)| StaticPicture::of_position(&scene, referee.game(), bounds, marks)),
        )
    }

    fn of_position<S: Scene>(scene: &S, game: &S::Game, bounds: Rect, marks: Vec<Draw>) -> StaticPicture {
        let mut pieces = [scene.pieces(game), marks].concat();
        Draw::stack(&mut pieces);
        StaticPicture { bounds, draws: [scene.backdrop(game), pieces].concat() }
    }

    pub fn sprites(&self) -> impl Iterator<Item = Sprite> {
        self.draws.iter().filter_map(|draw| if let Shape::Sprite(sprite) = draw.shape { Some(sprite) } else { None })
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

fn hand(at: Point, bounds: Rect) -> Draw {
    let size = bounds.size().x / 5.0;
    Draw::sprite(Sprite::new("fx-hand"), at + Point::new(0.1, 0.2)).scaled(size).on(Layer::Top)
}
