//! Where the launcher points. A held key turns it by the clock, so frames have no part in it.

use crate::rules::Angle;

use tilefair_scene::Key;

/// A key held no longer than this makes only its first, fine step.
const HOLD_DELAY: f64 = 180.0;
const HALF_DEGREES_A_SECOND: f64 = 240.0;

pub(super) struct Aim {
    limit: Angle,
    /// Where it pointed at `since`.
    angle: Angle,
    since: f64,
    /// The turning keys that are down. The last one steers.
    held: Vec<Key>,
}

/// The step that a key makes, in half degrees, if it turns the launcher.
pub(super) fn step_of(key: Key) -> Option<i16> {
    match key {
        Key::Left | Key::Character('a') => Some(-1),
        Key::Right | Key::Character('d') => Some(1),
        _ => None,
    }
}

impl Aim {
    pub(super) fn new(limit: Angle) -> Aim {
        Aim { limit, angle: Angle::UP, since: 0.0, held: Vec::new() }
    }

    pub(super) fn at(&self, now: f64) -> Angle {
        let steps = ((now - self.since - HOLD_DELAY).max(0.0) * HALF_DEGREES_A_SECOND / 1000.0) as i16;
        self.turned(self.angle, self.step() * steps)
    }

    /// Where it points, unless a key is turning it.
    pub(super) fn resting(&self) -> Option<Angle> {
        self.held.is_empty().then_some(self.angle)
    }

    /// Whether it has further to turn.
    pub(super) fn is_turning(&self, now: f64) -> bool {
        let angle = self.at(now);
        self.turned(angle, self.step()) != angle
    }

    pub(super) fn point(&mut self, angle: Angle) {
        self.angle = angle.within(self.limit);
        self.held.clear();
    }

    pub(super) fn press(&mut self, key: Key, now: f64) {
        (self.angle, self.since) = (self.at(now), now);
        self.held.retain(|&held| held != key);
        self.held.push(key);
        self.angle = self.turned(self.angle, self.step());
    }

    pub(super) fn release(&mut self, key: Key, now: f64) {
        if self.held.last() == Some(&key) {
            (self.angle, self.since) = (self.at(now), now);
        }
        self.held.retain(|&held| held != key);
    }

    fn step(&self) -> i16 {
        self.held.last().copied().and_then(step_of).unwrap_or(0)
    }

    fn turned(&self, from: Angle, half_degrees: i16) -> Angle {
        Angle::from_half_degrees(from.half_degrees().saturating_add(half_degrees)).within(self.limit)
    }
}
