//! One thing on a timeline, and how it changes.

use super::{Ease, Ms};
use crate::{Draw, Layer, Point, Shape, Sprite};

/// A draw, the time for which it is shown, and its changes.
///
/// Each change starts from wherever those added before it leave the draw at that instant, so changes may overlap.
#[derive(Clone, Debug)]
pub struct Clip {
    pub draw: Draw,
    pub from: Ms,
    /// `None` for a piece that stays on the board, and for an effect that ends with its last change.
    pub until: Option<Ms>,
    /// Whether it is points that float up, which words keep clear of.
    pub(crate) shows_points: bool,
    tweens: Vec<Tween>,
}

#[derive(Clone, Debug)]
struct Tween {
    start: Ms,
    length: Ms,
    ease: Ease,
    change: Change,
}

#[derive(Clone, Debug)]
enum Change {
    MoveTo(Point),
    MoveBy(Point),
    Scale(Point),
    Turn(f32),
    Fade(f32),
    Become(Sprite),
    Lift(Layer),
}

impl Clip {
    pub(super) fn new(draw: Draw, from: Ms) -> Clip {
        Clip { draw, from, until: None, shows_points: false, tweens: Vec::new() }
    }

    fn tween(&mut self, start: Ms, length: Ms, ease: Ease, change: Change) -> &mut Clip {
        self.tweens.push(Tween { start, length, ease, change });
        self
    }

    pub fn move_to(&mut self, start: Ms, length: Ms, to: Point, ease: Ease) -> &mut Clip {
        self.tween(start, length, ease, Change::MoveTo(to))
    }

    pub fn move_by(&mut self, start: Ms, length: Ms, by: Point, ease: Ease) -> &mut Clip {
        self.tween(start, length, ease, Change::MoveBy(by))
    }

    pub fn scale_to(&mut self, start: Ms, length: Ms, to: f32, ease: Ease) -> &mut Clip {
        self.stretch_to(start, length, Point::both(to), ease)
    }

    pub fn stretch_to(&mut self, start: Ms, length: Ms, to: Point, ease: Ease) -> &mut Clip {
        self.tween(start, length, ease, Change::Scale(to))
    }

    pub fn turn_to(&mut self, start: Ms, length: Ms, to: f32, ease: Ease) -> &mut Clip {
        self.tween(start, length, ease, Change::Turn(to))
    }

    pub fn fade_to(&mut self, start: Ms, length: Ms, to: f32, ease: Ease) -> &mut Clip {
        self.tween(start, length, ease, Change::Fade(to))
    }

    /// Shows another sprite from this time on.
    pub fn become_(&mut self, at: Ms, sprite: Sprite) -> &mut Clip {
        self.tween(at, 0.0, Ease::Linear, Change::Become(sprite))
    }

    /// Moves it to another layer from this time on.
    pub fn lift(&mut self, at: Ms, layer: Layer) -> &mut Clip {
        self.tween(at, 0.0, Ease::Linear, Change::Lift(layer))
    }

    pub fn end(&mut self, at: Ms) -> &mut Clip {
        self.until = Some(at);
        self
    }

    /// When it ends, or else when it last changes.
    pub fn last_change(&self) -> Ms {
        self.until
            .unwrap_or_else(|| self.tweens.iter().map(|tween| tween.start + tween.length).fold(self.from, Ms::max))
    }

    /// How it looks at this time, if it is shown then.
    pub fn at(&self, time: Ms) -> Option<Draw> {
        if time < self.from || self.until.is_some_and(|until| time >= until) {
            return None;
        }
        let mut draw = self.draw.clone();
        for tween in self.tweens.iter().filter(|tween| tween.start <= time) {
            let done = time >= tween.start + tween.length;
            let share = tween.ease.at(if done { 1.0 } else { (time - tween.start) / tween.length });
            let lerp = |from: f32, to: f32| from * (1.0 - share) + to * share;
            match tween.change {
                Change::MoveTo(to) => draw.at = draw.at.lerp(to, share),
                Change::MoveBy(by) => draw.at = draw.at + by * share,
                Change::Scale(to) => draw.scale = draw.scale.lerp(to, share),
                Change::Turn(to) => draw.turn = lerp(draw.turn, to),
                Change::Fade(to) => draw.alpha = lerp(draw.alpha, to).clamp(0.0, 1.0),
                Change::Become(sprite) => draw.shape = Shape::Sprite(sprite),
                Change::Lift(layer) => draw.layer = layer,
            }
        }
        Some(draw).filter(Draw::is_visible)
    }
}
