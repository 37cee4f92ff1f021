//! Where the launcher points. A held key turns it by the clock, so frames have no part in it.

use crate::rules::Angle;

use tilefair_scene::Key;

/// A key held no longer than this makes only its first, fine step.
const HOLD_DELAY: f64 = 180.0;
const HALF_DEGREES_A_SECOND: f64 = 240.0;

pub(super) struct Aim {
    limit: Angle,
    /// Where it points at `since`, which is when a held key begins to turn it, or last changed its speed.
    angle: Angle,
    since: f64,
    /// The part of a step that it had also turned by then.
    carried: f64,
    /// The share of its full speed at which it turns.
    strength: f64,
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
        Aim { limit, angle: Angle::UP, since: 0.0, carried: 0.0, strength: 1.0, held: Vec::new() }
    }

    pub(super) fn at(&self, now: f64) -> Angle {
        self.turned(self.angle, self.step() * self.steps_by(now) as i16)
    }

    fn steps_by(&self, now: f64) -> f64 {
        self.carried + (now - self.since).max(0.0) * self.strength * HALF_DEGREES_A_SECOND / 1000.0
    }

    /// Until the next key goes down or up, it turns at this share of its full speed.
    pub(super) fn tilt(&mut self, strength: f32, now: f64) {
        (self.angle, self.carried) = (self.at(now), self.steps_by(now).fract());
        (self.since, self.strength) = (self.since.max(now), strength.into());
    }

    fn change_key(&mut self, now: f64) {
        self.angle = self.at(now);
        (self.since, self.carried, self.strength) = (now + HOLD_DELAY, 0.0, 1.0);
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
        self.change_key(now);
        self.held.retain(|&held| held != key);
        self.held.push(key);
        self.angle = self.turned(self.angle, self.step());
    }

    pub(super) fn release(&mut self, key: Key, now: f64) {
        if self.held.last() == Some(&key) {
            self.change_key(now);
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
