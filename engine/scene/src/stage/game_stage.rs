//! A stage's state, and how it shows a turn. Its other jobs have a file each.

use std::collections::VecDeque;

use tilefair_core::Game;
use tilefair_session::{Millis, Session, Turn};

use super::hand::Hand;
use super::shown_counters::ShownCounters;
use crate::timeline::{Cue, Player, Timeline};
use crate::{DisplayOptions, Draw, Flight, Layout, PointerId, Presentation, StageEvent};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A new game is coming on. Its clock has not started.
    Opening,
    Playing,
    /// A record is being watched. Its clock follows its moves, and ends at `last_time`.
    Watching {
        rolling: bool,
        last_time: Millis,
    },
}

pub(crate) struct GameStage<P: Presentation> {
    pub(super) session: Session<P::Game>,
    pub(super) scene: P,
    pub(super) role: Role,
    pub(super) options: DisplayOptions,
    pub(super) layout: Layout,
    pub(super) paused: bool,
    pub(super) last_tick: Option<f64>,
    /// Real time, the game's clock, and the animation's clock, which the speed setting scales.
    pub(super) real: f64,
    pub(super) clock: f64,
    pub(super) shown: f64,
    pub(super) player: Player,
    /// The clock's moves, waiting for the player's to finish showing.
    pub(super) queued: VecDeque<Turn<P::Game>>,
    /// Present while the picture trails the rules.
    pub(super) counted: Option<ShownCounters>,
    pub(super) rested_at: f64,
    pub(super) hand: Option<Hand>,
    /// The marks of a booster that is being aimed.
    pub(super) aim: Vec<Draw>,
    pub(super) pointer: Option<PointerId>,
    pub(super) events: Vec<StageEvent>,
}

impl<P: Presentation> GameStage<P> {
    pub(crate) fn new(session: Session<P::Game>, options: &DisplayOptions) -> GameStage<P> {
        let mut scene = P::new(session.game(), options);
        GameStage {
            layout: scene.lay_out(session.game(), 0.6),
            clock: session.now().into(),
            session,
            scene,
            role: Role::Playing,
            options: options.clone(),
            paused: false,
            last_tick: None,
            real: 0.0,
            shown: 0.0,
            player: Player::new(),
            queued: VecDeque::new(),
            counted: None,
            rested_at: 0.0,
            hand: None,
            aim: Vec::new(),
            pointer: None,
            events: vec![StageEvent::Settled],
        }
    }

    pub(crate) fn opening(session: Session<P::Game>, options: &DisplayOptions) -> GameStage<P> {
        GameStage { role: Role::Opening, events: Vec::new(), ..GameStage::new(session, options) }
    }

    pub(crate) fn watching(mut session: Session<P::Game>, from: usize, options: &DisplayOptions) -> GameStage<P> {
        let role = Role::Watching { rolling: false, last_time: session.now() };
        session.seek(from);
        GameStage { role, ..GameStage::new(session, options) }
    }

    pub(super) fn rest_timeline(&self, game: &P::Game) -> Timeline {
        Timeline::new(self.scene.pieces(game))
    }

    /// Starts a timeline, finishing any other at once so that a fast player is never held up.
    pub(super) fn run(&mut self, timeline: Timeline, counted: Option<ShownCounters>) {
        self.player.play(timeline, self.shown);
        self.counted = counted;
        self.take_cues();
    }

    pub(super) fn show(&mut self, turn: &Turn<P::Game>) {
        let mut timeline = self.rest_timeline(&turn.before);
        self.scene.animate(turn, &mut timeline);
        self.run(timeline, Some(ShownCounters::new(turn.before.score(), self.scene.counters(&turn.before))));
    }

    pub(super) fn take_cues(&mut self) {
        while let Some(cue) = self.player.next_cue(self.shown, self.options.effects) {
            match (cue, &mut self.counted) {
                (Cue::Event(StageEvent::Shake(_)), _) if !self.options.shake => {}
                (Cue::Event(StageEvent::Fly(flight)), _) => {
                    let millis = flight.millis * 100 / u32::from(self.options.speed.max(10));
                    self.events.push(StageEvent::Fly(Flight { millis, ..flight }));
                }
                (Cue::Event(signal), _) => self.events.push(signal),
                (Cue::Score(points), Some(counted)) => counted.add_score(points),
                (Cue::Goal(label, count), Some(counted)) => counted.count_towards(label, count),
                _ => {}
            }
        }
    }

    /// Notes a change that the player made.
    pub(super) fn changed(&mut self) {
        if self.role == Role::Opening {
            self.role = Role::Playing;
        }
        self.hand = None;
        self.queued.clear();
        self.events.push(StageEvent::Changed);
    }
}
