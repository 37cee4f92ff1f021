//! The glove that shows a move.

use crate::timeline::Ease;
use crate::{Draw, Gesture, Layer, Point, Sprite};

const CYCLE: f64 = 1300.0;
/// It then rests, so that a hint left on screen asks for no frames.
const CYCLES: f64 = 3.0;

pub(super) struct Hand {
    pub(super) gesture: Gesture,
    pub(super) since: f64,
    /// The move shown, as text.
    pub(super) shown: String,
    /// Whether no other move will do.
    pub(super) insists: bool,
}

impl Hand {
    /// Adds the glove and its marks to a frame, and says whether it is still moving.
    pub(super) fn paint(&self, now: f64, scale: f32, frame: &mut Vec<Draw>) -> bool {
        frame.extend(self.gesture.marks.iter().cloned());
        let Some((from, to)) = self.gesture.stroke else { return false };
        let cycles = (now - self.since) / CYCLE;
        let phase = if cycles < CYCLES { cycles.fract() as f32 } else { 0.0 };
        let part = |start: f32, end: f32| ((phase - start) / (end - start)).clamp(0.0, 1.0);
        let pressed = Ease::Out.at(part(0.08, 0.22)) - Ease::Out.at(part(0.68, 0.8));
        let at = from.lerp(to, Ease::InOut.at(part(0.25, 0.65)) - Ease::InOut.at(part(0.82, 1.0)));
        let ripple = part(0.18, 0.55);
        frame.push(Draw::sprite(Sprite::new("fx-ring"), from).scaled(ripple * scale * 0.8).faded(1.0 - ripple));
        let carry = |draw: &Draw| Draw { at: draw.at + (at - to), ..draw.clone() }.faded(0.8 * pressed).on(Layer::Held);
        frame.extend(self.gesture.carried.iter().map(carry));
        let hover = Point::new(0.14, 0.2) * (1.0 - pressed);
        frame.push(
            Draw::sprite(Sprite::new("fx-hand"), at + hover).scaled(scale * (1.3 - 0.15 * pressed)).on(Layer::Top),
        );
        cycles < CYCLES
    }
}
