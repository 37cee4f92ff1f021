//! The game as data: its level, its result and its save.

use tilefair_core::Game;
use tilefair_levels::Level;
use tilefair_session::{GameResult, MoveLog, Origin, Save};

use super::game_stage::GameStage;
use crate::{Presentation, StageEvent};

pub trait Record {
    fn mark_assisted(&mut self);
    /// Whether an undo would show the player the future, and so make the game assisted.
    fn has_hidden_chance(&self) -> bool;
    /// A record of how a game that has ended could have gone on, and the move at which it parts from what was played.
    fn lesson(&self) -> Option<(MoveLog, usize)>;
    /// See [`Presentation::help_topics`].
    fn help_topics(&self) -> Vec<&'static str>;
    fn level(&self) -> &Level;
    fn rows(&self) -> Vec<String>;
    fn result(&self) -> GameResult;
    fn log(&self) -> MoveLog;
    fn save(&self, origin: Origin) -> Save;
}

impl<P: Presentation> Record for GameStage<P> {
    fn mark_assisted(&mut self) {
        self.session.mark_assisted();
        self.events.push(StageEvent::Changed);
    }

    fn has_hidden_chance(&self) -> bool {
        self.session.game().has_hidden_chance()
    }

    fn lesson(&self) -> Option<(MoveLog, usize)> {
        let lesson = P::lesson(self.session.game())?;
        let keep = self.session.moves_made().checked_sub(lesson.take_back)?;
        Some((self.session.continued(keep, &lesson.moves), keep))
    }

    fn help_topics(&self) -> Vec<&'static str> {
        P::help_topics(self.session.game())
    }

    fn level(&self) -> &Level {
        self.session.level()
    }

    fn rows(&self) -> Vec<String> {
        self.session.game().rows()
    }

    fn result(&self) -> GameResult {
        self.session.result()
    }

    fn log(&self) -> MoveLog {
        self.session.log()
    }

    fn save(&self, origin: Origin) -> Save {
        self.session.save(origin)
    }
}
