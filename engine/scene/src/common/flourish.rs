//! Small pieces of animation, so that all five games move alike.

use tilefair_core::{Cell, Colour};

use super::spacing::{Lettering, clear_of};
use crate::timeline::{Burst, Clip, Cue, Ease, Ms, Timeline};
use crate::{Draw, Ink, Layer, Point, Rect, Rgba, Sprite};

/// How long a piece takes to swell and vanish.
pub const POP_TIME: Ms = 190.0;
/// How long a landing takes to die away.
pub const BOUNCE_TIME: Ms = 130.0;

/// The time to fall so many cells from rest. Over a typical three cells it is about 80 ms a cell.
pub fn fall_time(cells: f32) -> Ms {
    135.0 * cells.abs().sqrt()
}

/// Drops a piece from rest, with one small bounce, and gives the time that it lands.
pub fn fall(clip: &mut Clip, start: Ms, from: Point, to: Point) -> Ms {
    let length = fall_time(to.y - from.y);
    clip.move_to(start, length, to, Ease::In);
    bounce(clip, start + length);
    start + length
}

pub fn bounce(clip: &mut Clip, landing: Ms) {
    clip.move_by(landing, BOUNCE_TIME, Point::new(0.0, -0.08), Ease::There);
}

/// Swells a piece and shrinks it to nothing.
pub fn pop(clip: &mut Clip, start: Ms) {
    let swell = POP_TIME * 0.35;
    clip.lift(start, Layer::Held).scale_to(start, swell, 1.25, Ease::Out);
    clip.scale_to(start + swell, POP_TIME - swell, 0.0, Ease::In).end(start + POP_TIME);
}

/// Grows a piece from nothing to its own size.
pub fn appear(clip: &mut Clip, start: Ms, length: Ms) {
    let scale = std::mem::replace(&mut clip.draw.scale, Point::ZERO);
    clip.stretch_to(start, length, scale, Ease::Back);
}

/// Shakes a piece's head.
pub fn wiggle(clip: &mut Clip, start: Ms, length: Ms) {
    clip.turn_to(start, length, 0.22, Ease::Wobble);
}

/// A sprite that grows from one scale to another as it fades: a ring, a flash or a glow.
pub fn bloom(timeline: &mut Timeline, start: Ms, length: Ms, sprite: Sprite, at: Point, [from, to]: [f32; 2]) {
    let clip = timeline.effect(start, Draw::sprite(sprite, at).scaled(from));
    clip.scale_to(start, length, to, Ease::Out).fade_to(start, length, 0.0, Ease::In);
}

/// The light and the sparks of one coloured piece going. `crowd` is how many go with it, and thins the sparks.
pub fn sparkle(timeline: &mut Timeline, start: Ms, at: Point, colour: Colour, crowd: usize) {
    if crowd <= 24 {
        bloom(timeline, start, 260.0, Sprite::coloured("fx-glow", colour), at, [0.6, 1.2]);
    }
    let count = (48 / crowd.max(1)).clamp(1, 5) as u8;
    timeline.burst(start, Burst::sparks(Sprite::coloured("fx-spark", colour), at, count));
}

/// Floats points up from where they were earned, inside `bounds`, and adds them to the shown score as they appear.
pub fn score(timeline: &mut Timeline, start: Ms, points: i64, at: Point, ink: Ink, bounds: Rect) {
    if points == 0 {
        return;
    }
    let height = lettering(bounds) * (0.62 + 0.09 * (points.abs() as f32).log10());
    let room = bounds.grown(-1.3 * height);
    let mut at = room.nearest(at);
    at.y = clear_of(Lettering::Words, timeline, start..start + 850.0, at.y, -1.6 * height..0.5 * height, room);
    let clip = timeline.effect(start, Draw::text(&super::words::signed(points), at, height, ink));
    clip.shows_points = true;
    appear(clip, start, 200.0);
    clip.move_by(start, 850.0, Point::new(0.0, -1.1 * height), Ease::Out).fade_to(start + 600.0, 250.0, 0.0, Ease::In);
    timeline.cue(start, Cue::Score(points));
}

/// A big word across the board, and perhaps a smaller gold line under it. Gives the time that it has gone.
pub fn banner(timeline: &mut Timeline, start: Ms, bounds: Rect, word: &str, ink: Ink, under: Option<&str>) -> Ms {
    const LENGTH: Ms = 1050.0;
    let width = bounds.size().x;
    let fitted = |text: &str, height: f32| height.min(1.6 * width / super::words::width(text).max(1) as f32);
    let (height, mut centre) = (fitted(word, 0.145 * width), bounds.centre() - Point::new(0.0, 0.12 * bounds.size().y));
    let extent = -0.5 * height - 0.05 * width..if under.is_some() { 1.4 } else { 0.5 } * height;
    centre.y =
        clear_of(Lettering::Points, timeline, start..start + LENGTH, centre.y, extent, bounds.grown(-1.2 * height));
    let second =
        under.map(|text| Draw::text(text, centre + Point::new(0.0, height), fitted(text, 0.085 * width), Ink::Gold));
    for (line, delay) in
        [Some(Draw::text(word, centre, height, ink).turned(-0.05)), second].into_iter().flatten().zip([0.0, 110.0])
    {
        let clip = timeline.effect(start + delay, line);
        appear(clip, start + delay, 260.0);
        clip.move_by(start, LENGTH, Point::new(0.0, -0.05 * width), Ease::In);
        clip.fade_to(start + LENGTH - 240.0, 240.0, 0.0, Ease::In);
    }
    start + LENGTH
}

/// Confetti from both bottom corners.
pub fn confetti(timeline: &mut Timeline, start: Ms, bounds: Rect) {
    let size = bounds.size();
    for (colour, delay) in Colour::ALL.into_iter().take(7).zip(0u8..) {
        for (x, lean) in [(bounds.min.x, 1.0), (bounds.max.x, -1.0)] {
            let burst = Burst {
                speed: 0.55 * size.x,
                drift: Point::new(0.45 * lean * size.x, -1.75 * size.y),
                gravity: 2.1 * size.y,
                size: 0.06 * size.x,
                life: 1700.0,
                ..Burst::crumbs(Sprite::coloured("fx-confetti", colour), Point::new(x, bounds.max.y), 6)
            };
            timeline.burst(start + 35.0 * f32::from(delay), burst);
        }
    }
}

/// The bright, rimmed area that marks cells in a hint.
pub fn marked(cells: impl IntoIterator<Item = Cell> + Clone) -> Vec<Draw> {
    vec![Draw::patch(cells.clone(), 0.03, 0.26, Rgba::WHITE), Draw::patch(cells, -0.04, 0.2, Rgba(0x5640_c0ff))]
}

/// A board's frame: a soft shadow, a bevelled border of this width, and the area inside.
pub fn frame(inside: Rect, border: f32, metal: [Rgba; 2], floor: [Rgba; 2]) -> Vec<Draw> {
    const RADIUS: f32 = 0.22;
    let outside = inside.grown(border);
    let shadow = |spread: f32| {
        let area = Rect::new(outside.min + Point::new(0.0, 0.1), outside.size()).grown(spread);
        Draw::panel(area, RADIUS + border + spread, Rgba(0x0000_1016))
    };
    let mut draws: Vec<Draw> = [0.16, 0.11, 0.06, 0.02].map(shadow).into();
    draws.push(Draw::shaded(outside, RADIUS + border, metal, Rgba(0xffff_ff50)));
    draws.push(Draw::shaded(inside, RADIUS, floor, Rgba(0x0000_0040)));
    draws
}

/// The height of ordinary lettering, which keeps its size on the screen however many cells the board has.
pub fn lettering(bounds: Rect) -> f32 {
    (bounds.size().x.max(0.7 * bounds.size().y) / 9.0).max(0.6)
}

/// A short remark beside a place, such as why a move was refused. A screen reader hears it too.
pub fn remark(timeline: &mut Timeline, words: &str, at: Point, bounds: Rect) {
    let height = 0.48 * lettering(bounds);
    let margin = Point::new(height * (0.25 * super::words::width(words) as f32 + 0.4), 0.85 * height);
    let at = Rect { min: bounds.min + margin, max: bounds.max - margin }.nearest(at - Point::new(0.0, 0.5 + height));
    let tones = [Rgba(0x3a23_88f4), Rgba(0x1c0f_4ef4)];
    let label = Draw::shaded(Rect::around(at, margin * 2.0), 0.6 * height, tones, Rgba(0x8f74_eaff));
    for draw in [label, Draw::text(words, at, height, Ink::White)] {
        let clip = timeline.effect(0.0, draw.on(Layer::Top));
        appear(clip, 0.0, 160.0);
        clip.fade_to(950.0, 200.0, 0.0, Ease::In);
    }
    timeline.say(words.to_owned());
}
