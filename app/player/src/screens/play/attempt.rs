//! One go at one level.

use tilefair_contest::Contest;
use tilefair_core::GameId;
use tilefair_levels::Level;
use tilefair_session::{GameResult, Origin};

use crate::board::Board;
use crate::context::Context;
use crate::message::Message;
use crate::progress::LevelProgress;
use crate::records::{is_ranked, progress_key};
use crate::saves::GameNotes;
use crate::text::play;

/// A game of fewer moves is given up without a question.
const WORTH_ASKING: usize = 5;

pub(super) struct Attempt {
    pub board: Board,
    pub origin: Origin,
    pub title: String,
    pub notes: GameNotes,
}

impl Attempt {
    pub fn level(&self) -> &Level {
        self.board.stage().level()
    }

    pub fn game(&self) -> GameId {
        self.level().game()
    }

    pub fn result(&self) -> GameResult {
        self.board.stage().result()
    }

    pub fn progress_key(&self) -> Option<String> {
        progress_key(self.game(), &self.origin)
    }

    /// How the player has done at this level so far.
    pub fn progress(&self, context: &Context) -> LevelProgress {
        self.progress_key().map(|key| context.progress().level(&key)).unwrap_or_default()
    }

    pub fn contest(&self, context: &Context) -> Option<Contest> {
        Contest::of(context.games, self.game(), &self.origin)
    }

    /// Marks a game that goes on after help that came once it had ended, or that came elsewhere, as by watching a
    /// leaderboard's game. A result that stands is left alone.
    pub fn mark_earlier_help(&mut self, context: &Context) {
        let is_helped = self.notes.helped_after_end || (is_ranked(&self.origin) && self.progress(context).helped);
        if is_helped && !self.board.has_ended() && !self.result().assisted {
            self.board.stage_mut().mark_assisted();
        }
    }

    /// A daily has one too, which its recipe works out when it is asked for.
    pub fn has_solution(&self) -> bool {
        self.level().about.solution.is_some() || matches!(self.origin, Origin::Daily { .. })
    }

    /// Whether its tutorial is being followed.
    pub fn is_guided(&self) -> bool {
        matches!(self.origin, Origin::Campaign { guided: true, .. })
    }
}

/// Asks before a game in progress gives way to another, if much would be lost. Says whether it asked.
pub(super) fn ask_to_give_up(context: &mut Context, moves: usize, label: &'static str, then: Message) -> bool {
    if moves >= WORTH_ASKING {
        context.dialogs.warn(play::give_up(), play::give_up_body(tilefair_text::number(moves as i64)), label, then);
    }
    moves >= WORTH_ASKING
}
