//! Time passing. Call [`Clock::tick`] before anything else at each new moment.

use tilefair_session::Millis;

use super::Playback;
use super::game_stage::{GameStage, Role};
use crate::{Presentation, StageEvent};

/// The breath between the moves of a watched record.
const WATCH_GAP: f64 = 320.0;

pub trait Clock {
    /// Brings the clocks and the animation up to this reading of a steady clock, in milliseconds.
    fn tick(&mut self, now: f64);
    /// How long the shell may sleep, when no frames are wanted, before it must tick again.
    fn wake_in(&self) -> Option<f64>;
    /// Stops the clocks and the animation, or lets them run again.
    fn set_paused(&mut self, paused: bool);
    fn take_events(&mut self) -> Vec<StageEvent>;
}

impl<P: Presentation> Clock for GameStage<P> {
    fn tick(&mut self, now: f64) {
        let last = self.last_tick.replace(self.last_tick.map_or(now, |last| last.max(now)));
        if last.is_none() && self.role == Role::Opening {
            let mut timeline = self.rest_timeline(self.session.game());
            self.scene.open(self.session.game(), &mut timeline);
            self.run(timeline, None);
        }
        let passed = last.filter(|_| !self.paused).map_or(0.0, |last| (now - last).max(0.0));
        self.real += passed;
        self.shown += passed * f64::from(self.options.speed.max(10)) / 100.0;
        if self.role == Role::Playing && !self.session.status().has_ended() && !self.is_insisting() {
            self.clock += passed;
            self.run_clock(self.clock as Millis);
        }
        self.take_cues();
        if self.player.settle(self.shown) {
            self.on_rest();
        }
        if self.player.is_at_rest() {
            if let Some(turn) = self.queued.pop_front() {
                self.show(&turn);
            } else if self.is_rolling() && self.shown >= self.rested_at + WATCH_GAP {
                self.redo();
            }
        }
    }

    fn wake_in(&self) -> Option<f64> {
        if self.paused || self.role != Role::Playing || self.is_insisting() {
            return None;
        }
        let next_second = self.session.time_left().map(|left| left.saturating_sub(1) % 1000 + 1);
        let due = self.session.until_clock_moves()?;
        Some(next_second.map_or(due, |second| second.min(due)).into())
    }

    fn set_paused(&mut self, paused: bool) {
        if paused && !self.paused {
            self.let_go();
        }
        self.paused = paused;
    }

    fn take_events(&mut self) -> Vec<StageEvent> {
        std::mem::take(&mut self.events)
    }
}

impl<P: Presentation> GameStage<P> {
    fn run_clock(&mut self, to: Millis) {
        let turns = self.session.advance(to);
        if !turns.is_empty() {
            self.events.push(StageEvent::Changed);
        }
        self.queued.extend(turns);
    }

    fn on_rest(&mut self) {
        (self.counted, self.rested_at) = (None, self.shown);
        match self.role {
            Role::Opening => self.role = Role::Playing,
            Role::Watching { last_time, .. } if !self.session.can_redo() => self.run_clock(last_time),
            _ => {}
        }
        if self.queued.is_empty() {
            self.events.push(StageEvent::Settled);
        }
    }
}
