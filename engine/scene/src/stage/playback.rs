//! Moving along the line of moves: redo, and watching a game.

use super::game_stage::{GameStage, Role};
use crate::Presentation;

pub trait Playback {
    fn redo(&mut self);
    /// Winds a watched record to just after so many moves.
    fn seek(&mut self, moves: usize);
    /// Starts or stops a watched record playing by itself.
    fn set_rolling(&mut self, rolling: bool);
    /// How many moves stand, and how many there are with those that could be redone.
    fn place_in_line(&self) -> (usize, usize);
}

impl<P: Presentation> Playback for GameStage<P> {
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
}

impl<P: Presentation> GameStage<P> {
    pub(super) fn is_rolling(&self) -> bool {
        matches!(self.role, Role::Watching { rolling: true, .. }) && self.session.can_redo()
    }
}
