//! The player's input.

use tilefair_core::{Game, Illegal};
use tilefair_sound::Sound;

use super::game_stage::{GameStage, Role};
use crate::{Input, Key, PointerId, Presentation, Reply, StageEvent};

pub trait Controls {
    /// Takes input. A drag belongs to the pointer that began it, and others are ignored until it ends.
    fn input(&mut self, pointer: Option<PointerId>, input: Input);
    /// Tries a move written as text, as if the player had made it by hand.
    fn play(&mut self, move_text: &str);
    fn is_holding(&self) -> bool;
    fn undo(&mut self);
}

impl<P: Presentation> Controls for GameStage<P> {
    fn input(&mut self, pointer: Option<PointerId>, input: Input) {
        if !self.takes_input() {
            return self.skip_ending(input);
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
            Input::KeyDown { .. } | Input::KeyUp(_) | Input::Tilt(_) | Input::Tool(_) => {}
            _ => return,
        }
        self.deliver(input);
    }

    fn play(&mut self, move_text: &str) {
        if let Some(attempt) = move_text.parse().ok().filter(|_| self.takes_input()) {
            self.attempt(attempt);
        }
    }

    fn is_holding(&self) -> bool {
        self.pointer.is_some() || self.scene.is_holding()
    }

    fn undo(&mut self) {
        let before = self.session.game().clone();
        if self.session.undo() {
            self.dissolve_from(&before);
            self.events.push(StageEvent::Sound(Sound::UNDO, 0));
        }
    }
}

impl<P: Presentation> GameStage<P> {
    fn takes_input(&self) -> bool {
        !self.paused && !self.session.status().has_ended() && !matches!(self.role, Role::Watching { .. })
    }

    /// Once the game is over, a press or a key cuts short whatever is still being shown.
    fn skip_ending(&mut self, input: Input) {
        let is_press = matches!(input, Input::Press { .. } | Input::KeyDown { key: Key::Act, repeated: false });
        if is_press && !self.paused && self.role == Role::Playing && !self.player.is_at_rest() {
            self.run(self.rest_timeline(self.session.game()), None);
        }
    }

    fn attempt(&mut self, attempt: <P::Game as Game>::Move) {
        if self.strays(attempt) {
            return self.turn_back();
        }
        match self.session.play(attempt) {
            Ok(turn) => {
                self.events.push(StageEvent::Stats(P::stat_events(&turn)));
                self.changed();
                self.show(&turn);
            }
            Err(Illegal::Rule(why)) => {
                let mut timeline = self.rest_timeline(self.session.game());
                self.scene.refuse(self.session.game(), attempt, &why, &mut timeline);
                self.run(timeline, None);
            }
            Err(Illegal::Ended) => {}
        }
    }

    pub(super) fn deliver(&mut self, input: Input) {
        let mut reply = Reply::at(self.real);
        self.scene.input(self.session.game(), input, &mut reply);
        self.events.append(&mut reply.events);
        if let Some(attempt) = reply.attempt {
            self.attempt(attempt);
        }
    }

    pub(super) fn let_go(&mut self) {
        self.pointer = None;
        self.deliver(Input::Cancel);
    }

    /// Shows a jump in the game's history.
    pub(super) fn dissolve_from(&mut self, before: &P::Game) {
        self.let_go();
        self.changed();
        let mut timeline = self.rest_timeline(before);
        timeline.dissolve_to(0.0, 160.0, self.scene.pieces(self.session.game()));
        self.run(timeline, None);
    }
}
