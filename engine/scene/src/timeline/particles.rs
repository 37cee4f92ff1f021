//! Sparks and crumbs. Each one's place is a formula of its age, so a slow frame changes nothing.

use std::f32::consts::TAU;

use tilefair_core::Chance;

use super::Ms;
use crate::{Draw, Point, Sprite};

/// A handful of particles thrown from one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    pub sprite: Sprite,
    pub from: Point,
    pub count: u8,
    /// The fastest that one leaves, in cells a second.
    pub speed: f32,
    /// Added to every one's velocity.
    pub drift: Point,
    /// Cells a second squared.
    pub gravity: f32,
    /// The largest scale of one.
    pub size: f32,
    pub life: Ms,
}

impl Burst {
    /// Pieces of something, which jump up and fall.
    pub fn crumbs(sprite: Sprite, from: Point, count: u8) -> Burst {
        Burst { sprite, from, count, speed: 4.2, drift: Point::new(0.0, -3.0), gravity: 19.0, size: 0.42, life: 620.0 }
    }

    /// Points of light, which fly out and hang.
    pub fn sparks(sprite: Sprite, from: Point, count: u8) -> Burst {
        Burst { sprite, from, count, speed: 3.4, drift: Point::ZERO, gravity: 1.5, size: 0.55, life: 480.0 }
    }
}

#[derive(Clone, Copy)]
struct Particle {
    burst: Burst,
    born: f64,
    velocity: Point,
    spin: f32,
}

/// A fixed pool, in which the newest take the places of the oldest.
pub(crate) struct Particles {
    pool: Vec<Particle>,
    oldest: usize,
    dice: Chance,
}

impl Particles {
    const POOL: usize = 220;

    pub(crate) fn new() -> Particles {
        Particles { pool: Vec::with_capacity(Particles::POOL), oldest: 0, dice: Chance::imagined(0) }
    }

    pub(crate) fn throw(&mut self, burst: Burst, born: f64) {
        let first_angle = self.between(0.0, TAU);
        for index in 0..burst.count {
            let angle = first_angle + TAU * (f32::from(index) + self.between(-0.3, 0.3)) / f32::from(burst.count);
            let particle = Particle {
                burst: Burst {
                    size: burst.size * self.between(0.6, 1.0),
                    life: burst.life * self.between(0.7, 1.0),
                    ..burst
                },
                born,
                velocity: Point::towards(angle) * (burst.speed * self.between(0.4, 1.0)) + burst.drift,
                spin: self.between(-7.0, 7.0),
            };
            if self.pool.len() < Particles::POOL {
                self.pool.push(particle);
            } else {
                self.pool[self.oldest] = particle;
                self.oldest = (self.oldest + 1) % Particles::POOL;
            }
        }
    }

    /// Adds the living to a frame, and says whether there are any.
    pub(crate) fn paint(&self, now: f64, frame: &mut Vec<Draw>) -> bool {
        let before = frame.len();
        frame.extend(self.pool.iter().filter_map(|particle| particle.at(now)));
        frame.len() > before
    }

    fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.dice.below(1 << 16) as f32 / 65536.0
    }
}

impl Particle {
    fn at(&self, now: f64) -> Option<Draw> {
        let (Burst { sprite, from, gravity, size, life, .. }, age) = (self.burst, (now - self.born) as f32);
        (age < life).then(|| {
            let (seconds, spent) = (age / 1000.0, age / life);
            let at = from + self.velocity * seconds + Point::new(0.0, 0.5 * gravity * seconds * seconds);
            Draw::sprite(sprite, at).scaled(size * (1.0 - spent * spent * spent)).turned(self.spin * seconds)
        })
    }
}
