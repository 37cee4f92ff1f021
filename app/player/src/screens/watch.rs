//! Watching a recording: a solution, a lesson or another player's game.

use tilefair_core::GameId;
use tilefair_lazy::lazy;
use tilefair_session::DecodeError;

use crate::board::Board;
use crate::context::Context;
use crate::message::{Recording, WatchMessage};

pub struct WatchScreen {
    pub title: String,
    pub note: String,
    pub is_playing: bool,
    pub(super) board: Board,
    /// The move that playing it again starts from.
    first: usize,
}

/// `None` if there is nothing to watch.
#[lazy(menus)]
pub(super) fn open(context: &mut Context) -> Option<Result<WatchScreen, DecodeError>> {
    context.recall_recording().map(|recording| WatchScreen::new(context, recording))
}

impl WatchScreen {
    fn new(context: &mut Context, recording: Recording) -> Result<WatchScreen, DecodeError> {
        let Recording { title, note, level, log, from } = recording;
        let stage = context.games[level.game()].view().watch(level, &log, from, &context.settings.display())?;
        let board = Board::new(&mut context.device, stage);
        let mut screen = WatchScreen { title, note, is_playing: false, board, first: from };
        screen.set_playing(true);
        Ok(screen)
    }

    pub fn game(&self) -> GameId {
        self.board.stage().level().game()
    }

    /// The moves made, and the moves in all.
    pub fn position(&self) -> (usize, usize) {
        self.board.stage().place_in_line()
    }

    pub(crate) fn handle(&mut self, message: WatchMessage) {
        let was_playing = self.is_playing;
        match message {
            WatchMessage::TogglePlaying if self.is_at_end() => self.board.stage_mut().seek(self.first),
            WatchMessage::TogglePlaying => {}
            WatchMessage::Step => self.board.stage_mut().redo(),
            WatchMessage::Seek(moves) => self.board.stage_mut().seek(moves),
        }
        self.set_playing(message == WatchMessage::TogglePlaying && !was_playing);
    }

    pub(super) fn stop_at_end(&mut self) {
        if self.is_playing && self.is_at_end() {
            self.set_playing(false);
        }
    }

    fn is_at_end(&self) -> bool {
        let (made, total) = self.position();
        made == total
    }

    fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
        self.board.stage_mut().set_rolling(is_playing);
    }
}
