//! Where a booster can be aimed, and how its tool moves, so that those of all games behave alike.

use tilefair_core::Cell;

use super::flourish;
use crate::timeline::{Ease, Ms, Timeline};
use crate::{Draw, Layer, Point, Rect, Rgba, Sprite, Vibration};

/// One place that a booster can be pointed at. A booster that is not aimed has only one.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub at: Point,
    /// The move as text, unless the rules would refuse it.
    pub legal: Option<String>,
    /// What is lit while it is pointed at.
    pub marks: Vec<Draw>,
    /// What a screen reader hears of the place.
    pub words: String,
}

/// Lights the cells of a square grid that a booster would hit.
pub fn marks(cells: impl IntoIterator<Item = Cell> + Clone) -> Vec<Draw> {
    let lit = |grow, radius, fill| Draw::patch(cells.clone(), grow, radius, Rgba(fill));
    vec![lit(0.04, 0.26, 0xffff_ffff), lit(-0.03, 0.2, 0xffb0_20ff)]
}

/// A tool is drawn back and brought down on a point. Its working end is at the top left of its sprite. Gives the time
/// that it lands.
pub fn strike(timeline: &mut Timeline, tool: Sprite, at: Point, bounds: Rect) -> Ms {
    const RAISED: Ms = 260.0;
    const LANDS: Ms = 350.0;
    let size = 1.1 * flourish::lettering(bounds);
    // It comes from the side that has room for it.
    let side = if at.x > bounds.max.x - 1.5 * size { -1.0 } else { 1.0 };
    let beside = |right: f32, down: f32| at + Point::new(side * right, down) * size;
    let draw = Draw::sprite(tool, beside(0.9, -0.5)).stretched(Point::new(side * size, size)).on(Layer::Top);
    let clip = timeline.effect(0.0, draw);
    flourish::appear(clip, 0.0, 140.0);
    clip.turn_to(40.0, RAISED - 40.0, 0.3 * side, Ease::Out).move_to(40.0, RAISED - 40.0, beside(0.9, -0.8), Ease::Out);
    clip.turn_to(RAISED, LANDS - RAISED, -1.2 * side, Ease::In);
    clip.move_to(RAISED, LANDS - RAISED, beside(0.52, -0.4), Ease::In);
    clip.move_to(LANDS, 240.0, beside(0.8, -0.7), Ease::Out).turn_to(LANDS, 240.0, -0.7 * side, Ease::Out);
    clip.fade_to(LANDS + 90.0, 150.0, 0.0, Ease::In);
    flourish::bloom(timeline, LANDS, 240.0, Sprite::new("fx-flash"), at, [0.5, 1.3]);
    flourish::bloom(timeline, LANDS, 340.0, Sprite::new("fx-ring"), at, [0.3, 1.2]);
    timeline.vibrate(LANDS, Vibration::Power);
    timeline.shake(LANDS, 0.12);
    LANDS
}

/// A tool crosses the board from left to right at this height. Gives the time that it reaches each `x`.
pub fn sweep(timeline: &mut Timeline, tool: Sprite, y: f32, bounds: Rect) -> impl Fn(f32) -> Ms + use<> {
    const START: Ms = 180.0;
    const LENGTH: Ms = 420.0;
    let (from, to) = (Point::new(bounds.min.x, y), Point::new(bounds.max.x + 0.4, y));
    let row = Rect::around(Point::new(bounds.centre().x, y), Point::new(bounds.size().x, 1.0));
    let light = timeline.effect(0.0, Draw::panel(row, 0.3, Rgba(0xffe9_a0a0)).on(Layer::Marks));
    light.stretch_to(START + 0.6 * LENGTH, 0.7 * LENGTH, Point::new(1.0, 0.0), Ease::In);
    let clip = timeline.effect(0.0, Draw::sprite(tool, from).on(Layer::Top));
    flourish::appear(clip, 0.0, START);
    clip.move_to(START, LENGTH, to, Ease::Linear).fade_to(START + LENGTH - 40.0, 120.0, 0.0, Ease::In);
    timeline.vibrate(START, Vibration::Power);
    move |x| START + LENGTH * (x - from.x) / (to.x - from.x)
}

/// The picture of a booster that is not aimed swells over a point, turns and goes. Gives the time that it takes effect.
pub fn present(timeline: &mut Timeline, picture: Sprite, at: Point, bounds: Rect) -> Ms {
    const SHOWN: Ms = 320.0;
    let size = 1.3 * flourish::lettering(bounds);
    let clip = timeline.effect(0.0, Draw::sprite(picture, at).scaled(size).on(Layer::Top));
    flourish::appear(clip, 0.0, 220.0);
    clip.turn_to(0.0, SHOWN, 0.25, Ease::Wobble).scale_to(SHOWN, 200.0, 0.0, Ease::In);
    flourish::bloom(timeline, SHOWN, 380.0, Sprite::new("fx-ring"), at, [0.4 * size, 1.8 * size]);
    timeline.vibrate(SHOWN, Vibration::Power);
    SHOWN
}
