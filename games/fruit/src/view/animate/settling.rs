//! The board coming to rest: falls, slides and shuffles.

use crate::sound;
use std::collections::BTreeMap;

use crate::rules::{Booster, Motion, Move, Shuffled, Step};
use crate::text;

use super::Director;
use crate::view::picture;
use tilefair_scene::common::flourish::{self, BOUNCE_TIME};
use tilefair_scene::timeline::{Actor, Ease, Ms};
use tilefair_scene::{Draw, Ink, Layer, Point};

/// The first ticks of a settling, which quicken, and then every other. All pieces share this clock, so they keep the
/// distances that the rules' schedule gives them.
const FIRST_TICKS: [Ms; 3] = [135.0, 68.0, 58.0];
const TICK: Ms = 52.0;

impl Director<'_> {
    pub(super) fn settle(&mut self, steps: &[Step]) {
        let mut landings = BTreeMap::new();
        for step in steps {
            let Some(actor) = self.travel(step) else { continue };
            if step.motion != Motion::Enter {
                landings.remove(&step.from);
            }
            landings.insert(step.to, (actor, self.tick_time(step.start + step.ticks)));
        }
        for &(actor, at) in landings.values() {
            let clip = self.timeline.clip(actor);
            flourish::bounce(clip, at);
            clip.stretch_to(at, 0.6 * BOUNCE_TIME, Point::new(1.07, 0.9), Ease::There);
        }
        if !landings.is_empty() {
            let landed = self.tick_time(Step::ticks_of_all(steps));
            self.timeline.sound(landed, sound::LAND);
            self.now = landed + 0.7 * BOUNCE_TIME * self.tempo;
        }
    }

    fn tick_time(&self, tick: u32) -> Ms {
        let early: Ms = FIRST_TICKS.iter().take(tick as usize).sum();
        self.now + self.tempo * (early + TICK * tick.saturating_sub(FIRST_TICKS.len() as u32) as f32)
    }

    fn travel(&mut self, step: &Step) -> Option<Actor> {
        let (mut from, to) = (Point::centre_of(step.from), Point::centre_of(step.to));
        let actor = if step.motion == Motion::Enter {
            from.y -= 1.0;
            self.bring_on(step, from)
        } else {
            self.timeline.take(Layer::Pieces, step.from)?
        };
        for done in 0..step.ticks {
            let tick = step.start + done;
            let (start, end) = (self.tick_time(tick), self.tick_time(tick + 1));
            let next = from.lerp(to, (done + 1) as f32 / step.ticks as f32);
            let ease = if tick == 0 { Ease::In } else { Ease::Linear };
            self.timeline.clip(actor).move_to(start, end - start, next, ease);
        }
        self.timeline.put(Layer::Pieces, step.to, actor);
        Some(actor)
    }

    /// The well hides a new fruit above the top row. Above a lower cell nothing does, so it fades in.
    fn bring_on(&mut self, step: &Step, at: Point) -> Actor {
        let (start, inside) = (self.tick_time(step.start), self.tick_time(step.start + 1));
        let draw = Draw::sprite(picture::piece(step.piece), at).on(Layer::Pieces);
        let actor = self.timeline.enter(start, draw.faded(if step.from.row == 0 { 1.0 } else { 0.0 }));
        self.timeline.clip(actor).fade_to(start, inside - start, 1.0, Ease::In);
        actor
    }

    /// The fruit whirl about the middle of the board to their new cells.
    pub(super) fn shuffle(&mut self, shifts: &[Shuffled]) {
        const NOTICE: Ms = 200.0;
        const LENGTH: Ms = 600.0;
        let (mut start, centre) = (self.now, self.bounds.centre());
        if self.turn.made != Move::Boost(Booster::Shuffle) {
            flourish::banner(self.timeline, start, self.bounds, text::shuffling(), Ink::White, Some(text::no_moves()));
            self.timeline.say(text::shuffled().to_owned());
            start += NOTICE;
        }
        let actors: Vec<_> = shifts.iter().map(|shift| self.timeline.take(Layer::Pieces, shift.from)).collect();
        for (shift, actor) in shifts.iter().zip(actors) {
            let Some(actor) = actor else { continue };
            let outward = Point::centre_of(shift.from) - centre;
            let clip = self.timeline.clip(actor).lift(start, Layer::Held).lift(start + LENGTH, Layer::Pieces);
            clip.move_to(start, LENGTH, Point::centre_of(shift.to), Ease::InOut);
            clip.move_by(start, LENGTH, Point::new(-outward.y, outward.x) * 0.45, Ease::There);
            clip.scale_to(start, LENGTH, 0.7, Ease::There).turn_to(start, LENGTH, 2.5, Ease::There);
            self.timeline.put(Layer::Pieces, shift.to, actor);
        }
        self.timeline.sound(start, sound::SHUFFLE);
        self.now = start + LENGTH;
    }
}
