//! Plays timelines against a clock.

use tilefair_core::CompactSort;

use super::particles::Particles;
use super::{Clip, Cue, Ms, Timeline};
use crate::Draw;

/// The pieces of the timeline now playing, and whatever outlasts earlier ones. Its clock is already scaled by speed.
pub(crate) struct Player {
    board: Option<Board>,
    /// Each with the time at which its timeline began.
    effects: Vec<(f64, Clip)>,
    /// The soonest is last.
    cues: Vec<(f64, Cue)>,
    particles: Particles,
}

struct Board {
    began: f64,
    length: Ms,
    pieces: Vec<Clip>,
}

impl Player {
    pub(crate) fn new() -> Player {
        Player { board: None, effects: Vec::new(), cues: Vec::new(), particles: Particles::new() }
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.board.is_none()
    }

    pub(crate) fn play(&mut self, timeline: Timeline, now: f64) {
        self.finish(now);
        let length = timeline.length();
        let Timeline { pieces, effects, cues, .. } = timeline;
        self.board = Some(Board { began: now, length, pieces });
        self.effects.extend(effects.into_iter().map(|mut clip| {
            clip.until = Some(clip.last_change());
            (now, clip)
        }));
        self.cues.extend(cues.into_iter().rev().map(|(at, cue)| (now + f64::from(at), cue)));
        self.cues.order_by(|a, b| b.0.total_cmp(&a.0));
    }

    /// Jumps the pieces to their end. Effects in the air play out, and those not yet begun never are.
    pub(crate) fn finish(&mut self, now: f64) {
        if self.board.take().is_some() {
            self.effects.retain(|(began, clip)| began + f64::from(clip.from) <= now);
            self.cues.clear();
        }
    }

    /// The next cue that is due, other than a burst, which is thrown here if `particles` are wanted.
    pub(crate) fn next_cue(&mut self, now: f64, particles: bool) -> Option<Cue> {
        loop {
            match self.cues.pop_if(|(at, _)| *at <= now)? {
                (at, Cue::Burst(burst)) if particles => self.particles.throw(burst, at),
                (_, Cue::Burst(_)) => {}
                (_, cue) => return Some(cue),
            }
        }
    }

    /// Drops what is over, and says whether the board has just come to rest.
    pub(crate) fn settle(&mut self, now: f64) -> bool {
        self.effects.retain(|(began, clip)| now < began + f64::from(clip.last_change()));
        self.board.take_if(|board| now >= board.began + f64::from(board.length)).is_some()
    }

    /// The moving pieces, or `None` when the board is at rest.
    pub(crate) fn pieces(&self, now: f64) -> Option<impl Iterator<Item = Draw>> {
        let board = self.board.as_ref()?;
        Some(board.pieces.iter().filter_map(move |clip| clip.at((now - board.began) as Ms)))
    }

    /// Adds effects and particles to a frame, and says whether anything is still to come.
    pub(crate) fn paint_effects(&self, now: f64, frame: &mut Vec<Draw>) -> bool {
        frame.extend(self.effects.iter().filter_map(|(began, clip)| clip.at((now - began) as Ms)));
        self.particles.paint(now, frame) || self.board.is_some() || !self.effects.is_empty() || !self.cues.is_empty()
    }
}
