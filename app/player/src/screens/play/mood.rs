//! How the host takes what happens on the board.

use tilefair_core::Status;
use tilefair_scene::{CounterKind, Hud};

use crate::board::{Board, BoardEvent};
use crate::device::Device;
use crate::effect::Timer;
use crate::hosts::Pose;

const GLAD_MILLIS: u32 = 2200;
/// The last seconds of a countdown, which worry the host.
const LOW_SECONDS: u32 = 10;

#[derive(Default)]
pub(super) struct Mood {
    pub is_glad: bool,
    /// Each is `None` until it has been seen on this screen.
    score: Option<i64>,
    goals_met: Option<usize>,
}

impl Mood {
    /// The host is glad of a goal that is met, and of a move that scores twice the average of those before it.
    pub fn follow(&mut self, device: &mut Device, board: &Board, event: &BoardEvent) {
        let result = board.stage().result();
        let is_good = match event {
            BoardEvent::Moved(_) => self.score.zip(result.score).is_some_and(|(before, now)| {
                let earlier = i64::try_from(result.moves).unwrap_or(0) - 1;
                before > 0 && (now - before).saturating_mul(earlier) >= before.saturating_mul(2)
            }),
            BoardEvent::Changed | BoardEvent::Settled => {
                self.score = result.score;
                false
            }
            BoardEvent::HudChanged => {
                let counters = board.hud().counters.iter();
                let met = counters.filter(|counter| counter.kind == CounterKind::Goal && counter.value == 0).count();
                self.goals_met.replace(met).is_some_and(|before| met > before)
            }
        };
        if is_good {
            self.is_glad = true;
            device.set_timer(Timer::HostCalms, GLAD_MILLIS);
        }
    }

    pub fn pose(&self, board: &Board, is_teaching: bool, is_hopeless: bool) -> Pose {
        match board.final_result().map(|result| result.status) {
            Some(Status::Lost) => Pose::Sorry,
            Some(_) => Pose::Glad,
            None if is_hopeless => Pose::Sorry,
            None if self.is_glad => Pose::Glad,
            None if is_teaching => Pose::Teach,
            None if is_in_danger(board.hud()) => Pose::Worried,
            None => Pose::Idle,
        }
    }
}

fn is_in_danger(hud: &Hud) -> bool {
    hud.seconds_left.is_some_and(|left| left <= LOW_SECONDS)
        || hud.counters.iter().any(|counter| counter.kind == CounterKind::Limit { low: true })
}
