//! Showing the player a move: hints, tutorials and nudges.

use tilefair_core::{Game, Quiet};
use tilefair_sound::Sound;

use super::game_stage::GameStage;
use super::hand::Hand;
use super::{Controls, Picture};
use crate::common::flourish;
use crate::timeline::Ease;
use crate::{Layer, Presentation, text};

pub trait Guide {
    /// Points at a move until the player makes one, and says it in words. `None` if it is not legal.
    fn point_at(&mut self, move_text: &str) -> Option<String>;
    /// Points at a move as a tutorial does: the clock waits, and only a move with the same result is taken.
    fn insist_on(&mut self, move_text: &str) -> Option<String>;
    /// How to make the move that is being pointed at.
    fn instruction(&self) -> Option<&'static str>;
    fn stop_pointing(&mut self);
    /// Gives the pieces of a legal move one gentle wiggle.
    fn nudge(&mut self, move_text: &str);
}

impl<P: Presentation> Guide for GameStage<P> {
    fn point_at(&mut self, move_text: &str) -> Option<String> {
        self.point(move_text, false)
    }

    fn insist_on(&mut self, move_text: &str) -> Option<String> {
        self.point(move_text, true)
    }

    fn instruction(&self) -> Option<&'static str> {
        Some(self.hand.as_ref()?.gesture.instruction)
    }

    fn stop_pointing(&mut self) {
        self.hand = None;
    }

    fn nudge(&mut self, move_text: &str) {
        let Some(legal) = self.legal(move_text).filter(|_| self.is_at_rest() && !self.is_holding()) else { return };
        let mut timeline = self.rest_timeline(self.session.game());
        for cell in self.scene.nudged(self.session.game(), legal) {
            if let Some(actor) = timeline.find(Layer::Pieces, cell) {
                let clip = timeline.clip(actor);
                flourish::wiggle(clip.stretch_to(0.0, 900.0, clip.draw.scale * 1.16, Ease::There), 0.0, 900.0);
            }
        }
        self.run(timeline, None);
    }
}

impl<P: Presentation> GameStage<P> {
    /// Whether a legal move would turn out otherwise than the one that a tutorial insists on.
    pub(super) fn strays(&self, attempt: <P::Game as Game>::Move) -> bool {
        let result = |made: <P::Game as Game>::Move| {
            let mut referee = self.session.referee().clone();
            referee.play(made, &mut Quiet).ok().map(|()| (referee.game().rows(), referee.game().score()))
        };
        let wanted = self.hand.as_ref().filter(|hand| hand.insists).and_then(|hand| result(hand.shown.parse().ok()?));
        wanted.is_some_and(|wanted| result(attempt).is_some_and(|result| result != wanted))
    }

    /// Turns the player back to the hand, which starts its show again.
    pub(super) fn turn_back(&mut self) {
        self.let_go();
        let Some(hand) = &mut self.hand else { return };
        hand.since = self.real;
        let at = hand.gesture.stroke.map_or(self.layout.well.centre(), |(from, _)| from);
        let mut timeline = self.rest_timeline(self.session.game());
        timeline.sound(0.0, Sound::REFUSE);
        flourish::remark(&mut timeline, text::follow(), at, self.layout.well);
        self.run(timeline, None);
    }

    pub(super) fn point(&mut self, move_text: &str, insists: bool) -> Option<String> {
        let gesture = self.scene.gesture(self.session.game(), self.legal(move_text)?);
        let words = gesture.words.clone();
        self.hand = Some(Hand { gesture, since: self.real, shown: move_text.to_owned(), insists });
        Some(words)
    }

    pub(super) fn is_insisting(&self) -> bool {
        self.hand.as_ref().is_some_and(|hand| hand.insists)
    }

    fn legal(&self, move_text: &str) -> Option<<P::Game as Game>::Move> {
        let candidate = move_text.parse().ok().filter(|_| !self.session.status().has_ended())?;
        self.session.game().check(candidate).is_ok().then_some(candidate)
    }
}
