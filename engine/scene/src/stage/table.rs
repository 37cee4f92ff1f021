//! The one implementation of [`Stage`], for any game.

use std::collections::VecDeque;

use tilefair_core::{Illegal, Quiet};
use tilefair_levels::Level;
use tilefair_runtime::{Millis, Origin, Outcome, Replay, Save, Session, Turn};
use tilefair_sound::Sound;

use super::Stage;
use super::hand::Hand;
use super::tally::Tally;
use crate::kit::flourish;
use crate::timeline::{Cue, Ease, Player, Timeline};
use crate::{Draw, Hud, Input, Key, Layer, Layout, Look, Moment, PointerId, Reply, Scene, Shown, Signal, ToolState};

/// The breath between the moves of a watched record.
const WATCH_GAP: f64 = 320.0;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// A new game is coming on. Its clock has not started.
    Opening,
    Playing,
    /// A record is being watched. Its clock follows its moves, and ends at `last_time`.
    Watching {
        rolling: bool,
        last_time: Millis,
    },
}

pub(super) struct Table<G: Shown> {
    session: Session<G>,
    scene: G::Scene,
    role: Role,
    look: Look,
    layout: Layout,
    paused: bool,
    last_tick: Option<f64>,
    /// Real time, the game's clock, and the animation's clock, which the speed setting scales.
    real: f64,
    clock: f64,
    shown: f64,
    player: Player,
    /// The clock's moves, waiting for the player's to finish showing.
    queued: VecDeque<Turn<G>>,
    /// Present while the picture trails the rules.
    tally: Option<Tally>,
    rested_at: f64,
    hand: Option<Hand>,
    pointer: Option<PointerId>,
    signals: Vec<Signal>,
}

impl<G: Shown> Table<G> {
    pub(super) fn new(session: Session<G>, look: &Look) -> Table<G> {
        let mut scene = G::Scene::new(session.game(), look);
        Table {
            layout: scene.lay_out(session.game(), 0.6),
            clock: session.now().into(),
            session,
            scene,
            role: Role::Playing,
            look: look.clone(),
            paused: false,
            last_tick: None,
            real: 0.0,
            shown: 0.0,
            player: Player::new(),
            queued: VecDeque::new(),
            tally: None,
            rested_at: 0.0,
            hand: None,
            pointer: None,
            signals: vec![Signal::Settled],
        }
    }

    pub(super) fn opening(session: Session<G>, look: &Look) -> Table<G> {
        Table { role: Role::Opening, signals: Vec::new(), ..Table::new(session, look) }
    }

    pub(super) fn watching(mut session: Session<G>, from: usize, look: &Look) -> Table<G> {
        let role = Role::Watching { rolling: false, last_time: session.now() };
        session.seek(from);
        Table { role, ..Table::new(session, look) }
    }

    fn still(&self, game: &G) -> Timeline {
        Timeline::new(self.scene.pieces(game))
    }

    /// Starts a timeline, finishing any other at once so that a fast player is never held up.
    fn run(&mut self, timeline: Timeline, tally: Option<Tally>) {
        self.player.play(timeline, self.shown);
        self.tally = tally;
        self.take_cues();
    }

    fn show(&mut self, turn: &Turn<G>) {
        let mut timeline = self.still(&turn.before);
        self.scene.animate(turn, &mut timeline);
        self.run(timeline, Some(Tally::new(turn.before.score(), self.scene.counters(&turn.before))));
    }

    fn take_cues(&mut self) {
        while let Some(cue) = self.player.next_cue(self.shown, self.look.effects) {
            match (cue, &mut self.tally) {
                (Cue::Signal(Signal::Shake(_)), _) if !self.look.shake => {}
                (Cue::Signal(signal), _) => self.signals.push(signal),
                (Cue::Score(points), Some(tally)) => tally.add_score(points),
                (Cue::Goal(label, count), Some(tally)) => tally.count_towards(label, count),
                _ => {}
            }
        }
    }

    /// Notes a change that the player made.
    fn changed(&mut self) {
        if self.role == Role::Opening {
            self.role = Role::Playing;
        }
        self.hand = None;
        self.queued.clear();
        self.signals.push(Signal::Changed);
    }

    /// Whether a legal move would turn out otherwise than the one that a tutorial insists on.
    fn strays(&self, attempt: G::Move) -> bool {
        let result = |made: G::Move| {
            let mut referee = self.session.referee().clone();
            referee.play(made, &mut Quiet).ok().map(|()| (referee.game().rows(), referee.game().score()))
        };
        let wanted = self.hand.as_ref().filter(|hand| hand.insists).and_then(|hand| result(hand.shown.parse().ok()?));
        wanted.is_some_and(|wanted| result(attempt).is_some_and(|result| result != wanted))
    }

    /// Turns the player back to the hand, which starts its show again.
    fn turn_back(&mut self) {
        self.let_go();
        let Some(hand) = &mut self.hand else { return };
        hand.since = self.real;
        let at = hand.gesture.stroke.map_or(self.layout.well.centre(), |(from, _)| from);
        let mut timeline = self.still(self.session.game());
        timeline.sound(0.0, Sound::Refuse);
        flourish::remark(&mut timeline, tilefair_text::campaign::FOLLOW, at, self.layout.well);
        self.run(timeline, None);
    }

    fn point(&mut self, move_text: &str, insists: bool) -> Option<String> {
        let gesture = self.scene.gesture(self.session.game(), self.legal(move_text)?);
        let words = gesture.words.clone();
        self.hand = Some(Hand { gesture, since: self.real, shown: move_text.to_owned(), insists });
        Some(words)
    }

    fn is_insisting(&self) -> bool {
        self.hand.as_ref().is_some_and(|hand| hand.insists)
    }

    fn attempt(&mut self, attempt: G::Move) {
        if self.strays(attempt) {
            return self.turn_back();
        }
        match self.session.play(attempt) {
            Ok(turn) => {
                self.signals.push(Signal::Feats(G::feats(&turn)));
                self.changed();
                self.show(&turn);
            }
            Err(Illegal::Rule(why)) => {
                let mut timeline = self.still(self.session.game());
                self.scene.refuse(self.session.game(), attempt, &why, &mut timeline);
                self.run(timeline, None);
            }
            Err(Illegal::Ended) => {}
        }
    }

    fn deliver(&mut self, input: Input) {
        let mut reply = Reply::at(self.real);
        self.scene.input(self.session.game(), input, &mut reply);
        self.signals.append(&mut reply.signals);
        if let Some(attempt) = reply.attempt {
            self.attempt(attempt);
        }
    }

    fn let_go(&mut self) {
        self.pointer = None;
        self.deliver(Input::Cancel);
    }

    fn run_clock(&mut self, to: Millis) {
        let turns = self.session.advance(to);
        if !turns.is_empty() {
            self.signals.push(Signal::Changed);
        }
        self.queued.extend(turns);
    }

    fn on_rest(&mut self) {
        (self.tally, self.rested_at) = (None, self.shown);
        match self.role {
            Role::Opening => self.role = Role::Playing,
            Role::Watching { last_time, .. } if !self.session.can_redo() => self.run_clock(last_time),
            _ => {}
        }
        if self.queued.is_empty() {
            self.signals.push(Signal::Settled);
        }
    }

    fn is_rolling(&self) -> bool {
        matches!(self.role, Role::Watching { rolling: true, .. }) && self.session.can_redo()
    }

    fn legal(&self, move_text: &str) -> Option<G::Move> {
        let candidate = move_text.parse().ok().filter(|_| !self.session.status().has_ended())?;
        self.session.game().check(candidate).is_ok().then_some(candidate)
    }

    /// Shows a jump in the game's history.
    fn dissolve_from(&mut self, before: &G) {
        self.let_go();
        self.changed();
        let mut timeline = self.still(before);
        timeline.dissolve_to(0.0, 160.0, self.scene.pieces(self.session.game()));
        self.run(timeline, None);
    }
}

impl<G: Shown> Stage for Table<G> {
    fn tick(&mut self, now: f64) {
        let last = self.last_tick.replace(self.last_tick.map_or(now, |last| last.max(now)));
        if last.is_none() && self.role == Role::Opening {
            let mut timeline = self.still(self.session.game());
            self.scene.open(self.session.game(), &mut timeline);
            self.run(timeline, None);
        }
        let passed = last.filter(|_| !self.paused).map_or(0.0, |last| (now - last).max(0.0));
        self.real += passed;
        self.shown += passed * f64::from(self.look.speed.max(10)) / 100.0;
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

    fn take_signals(&mut self) -> Vec<Signal> {
        std::mem::take(&mut self.signals)
    }

    fn lay_out(&mut self, aspect: f32) -> Layout {
        let layout = self.scene.lay_out(self.session.game(), aspect);
        if std::mem::replace(&mut self.layout, layout) != layout && self.last_tick.is_some() {
            self.let_go();
            if let Some(hand) = self.hand.take() {
                self.point(&hand.shown, hand.insists);
            }
            self.run(self.still(self.session.game()), None);
        }
        layout
    }

    fn restyle(&mut self, look: &Look) {
        self.look = look.clone();
        self.scene.restyle(look);
    }

    fn backdrop(&self) -> Vec<Draw> {
        self.scene.backdrop(self.session.game())
    }

    fn pieces(&self) -> Vec<Draw> {
        let mut pieces = self.scene.pieces(self.session.game());
        Draw::stack(&mut pieces);
        pieces
    }

    fn paint(&mut self, frame: &mut Vec<Draw>) -> bool {
        let game = self.session.game();
        frame.clear();
        match self.player.pieces(self.shown) {
            Some(pieces) => frame.extend(pieces),
            None => frame.extend(self.scene.pieces(game)),
        }
        let moment = Moment { now: self.real, at_rest: self.player.is_at_rest() };
        let mut moving = self.scene.decorate(game, moment, frame) || self.is_rolling();
        if let Some(hand) = self.hand.as_ref().filter(|_| moment.at_rest) {
            moving |= hand.paint(self.real, flourish::lettering(self.layout.bounds), frame);
        }
        moving |= self.player.paint_effects(self.shown, frame);
        frame.retain(Draw::is_visible);
        Draw::stack(frame);
        moving && !self.paused
    }

    fn hud(&self) -> Hud {
        let game = self.session.game();
        let (mut counters, mut tools) = (self.scene.counters(game), self.scene.tools(game));
        if let Some(tally) = &self.tally {
            tally.hold_back(&mut counters);
        }
        if let Some(tool) = self.hand.as_ref().and_then(|hand| tools.get_mut(hand.gesture.tool?)) {
            tool.state = if tool.state == ToolState::Ready { ToolState::Suggested } else { tool.state };
        }
        Hud {
            score: self.tally.as_ref().map_or(game.score(), |tally| tally.score),
            counters,
            tools,
            seconds_left: self.session.time_left().map(|left| left.div_ceil(1000)),
            chain_ends: self.chain().map(|(left, _)| self.session.now().saturating_add(left)),
            can_undo: self.session.can_undo(),
            can_redo: self.session.can_redo(),
            assisted: self.session.is_assisted(),
        }
    }

    fn chain(&self) -> Option<(u32, u32)> {
        let live =
            !self.session.status().has_ended() && !self.is_insisting() && !matches!(self.role, Role::Watching { .. });
        self.session.chain_left().zip(self.session.game().lapse_millis()).filter(|_| live)
    }

    fn input(&mut self, pointer: Option<PointerId>, input: Input) {
        if self.paused || self.session.status().has_ended() || matches!(self.role, Role::Watching { .. }) {
            return;
        }
        let owns = self.pointer.is_some() && self.pointer == pointer;
        match input {
            Input::Press { .. } if self.pointer.is_none() || owns => self.pointer = pointer,
            Input::Hover(_) | Input::Leave if self.pointer.is_none() => {}
            Input::Drag(_) if owns => {}
            Input::Release(_) if owns => self.pointer = None,
            Input::Cancel if owns || pointer.is_none() => self.pointer = None,
            Input::KeyDown { key: Key::Character(key), repeated } => {
                if let Some(tool) = self.scene.tools(self.session.game()).iter().position(|tool| tool.key == key) {
                    if !repeated {
                        self.deliver(Input::Tool(tool));
                    }
                    return;
                }
            }
            Input::KeyDown { .. } | Input::KeyUp(_) | Input::Tool(_) => {}
            _ => return,
        }
        self.deliver(input);
    }

    fn is_holding(&self) -> bool {
        self.pointer.is_some() || self.scene.is_holding()
    }

    fn is_at_rest(&self) -> bool {
        self.player.is_at_rest() && self.queued.is_empty()
    }

    fn set_paused(&mut self, paused: bool) {
        if paused && !self.paused {
            self.let_go();
        }
        self.paused = paused;
    }

    fn undo(&mut self) {
        let before = self.session.game().clone();
        if self.session.undo() {
            self.dissolve_from(&before);
            self.signals.push(Signal::Sound(Sound::Undo, 0));
        }
    }

    fn redo(&mut self) {
        if let Some(turn) = self.session.redo() {
            self.let_go();
            self.changed();
            self.show(&turn);
        }
    }

    fn seek(&mut self, moves: usize) {
        let before = self.session.game().clone();
        self.session.seek(moves);
        self.dissolve_from(&before);
    }

    fn set_rolling(&mut self, roll: bool) {
        if let Role::Watching { rolling, .. } = &mut self.role {
            *rolling = roll;
        }
    }

    fn place_in_line(&self) -> (usize, usize) {
        (self.session.moves_made(), self.session.line_length())
    }

    fn point_at(&mut self, move_text: &str) -> Option<String> {
        self.point(move_text, false)
    }

    fn insist_on(&mut self, move_text: &str) -> Option<String> {
        self.point(move_text, true)
    }

    fn stop_pointing(&mut self) {
        self.hand = None;
    }

    fn nudge(&mut self, move_text: &str) {
        let Some(legal) = self.legal(move_text).filter(|_| self.is_at_rest() && !self.is_holding()) else { return };
        let mut timeline = self.still(self.session.game());
        for cell in self.scene.nudged(self.session.game(), legal) {
            if let Some(actor) = timeline.find(Layer::Pieces, cell) {
                let clip = timeline.clip(actor);
                flourish::wiggle(clip.stretch_to(0.0, 900.0, clip.draw.scale * 1.16, Ease::There), 0.0, 900.0);
            }
        }
        self.run(timeline, None);
    }

    fn mark_assisted(&mut self) {
        self.session.mark_assisted();
        self.signals.push(Signal::Changed);
    }

    fn has_hidden_chance(&self) -> bool {
        self.session.game().has_hidden_chance()
    }

    fn lesson(&self) -> Option<(Replay, usize)> {
        let lesson = G::Scene::lesson(self.session.game())?;
        let keep = self.session.moves_made().checked_sub(lesson.take_back)?;
        Some((self.session.continued(keep, &lesson.moves), keep))
    }

    fn level(&self) -> &Level {
        self.session.level()
    }

    fn rows(&self) -> Vec<String> {
        self.session.game().rows()
    }

    fn outcome(&self) -> Outcome {
        self.session.outcome()
    }

    fn record(&self) -> Replay {
        self.session.record()
    }

    fn save(&self, origin: Origin) -> Save {
        self.session.save(origin)
    }
}
