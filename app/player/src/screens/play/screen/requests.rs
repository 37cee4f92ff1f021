//! What the player asks for: a button, input on the board, or help.

use tilefair_scene::Input;

use super::PlayScreen;
use crate::context::Context;
use crate::dialog::Dialog;
use crate::message::{BoardMessage, HelpKind, PlayMessage, Recording};
use crate::screens::play::attempt::{Attempt, ask_to_give_up};
use crate::screens::play::help::{ask_for_consent, is_marked};
use crate::screens::play::scoring::note_help;
use crate::settings::SettingChange;
use crate::sharing;
use crate::text::play as text;

impl PlayScreen {
    /// `None` if there was nothing to act on.
    pub(crate) fn handle(&mut self, context: &mut Context, message: PlayMessage) -> Option<()> {
        match message {
            PlayMessage::Escape if self.boosting.is_aiming() => self.boosting.cancel(context, self.attempt.as_mut()?),
            PlayMessage::Booster(place) => self.boosting.press(context, &self.source, self.attempt.as_mut()?, place),
            PlayMessage::AcceptBooster(place) => {
                self.boosting.accept(context, &self.source, self.attempt.as_mut()?, place)
            }
            PlayMessage::Escape if self.board()?.stage().is_holding() => {
                self.board_mut()?.stage_mut().input(None, Input::Cancel);
            }
            PlayMessage::Pause | PlayMessage::Escape => {
                let menu = self.cards(context)?.pause();
                context.dialogs.show(Dialog::Pause(menu));
            }
            PlayMessage::AskToRestart => self.give_way_to(context, text::restart(), PlayMessage::Restart)?,
            PlayMessage::AskForNewGame => self.give_way_to(context, text::new_game(), PlayMessage::NewGame)?,
            PlayMessage::Restart => {
                context.dialogs.close_all();
                let supply = self.source.restart(context, self.attempt.as_ref()?);
                self.begin(context, supply);
            }
            PlayMessage::NewGame => {
                context.dialogs.close_all();
                let supply = self.source.deal(context);
                self.begin_and_introduce(context, supply);
            }
            PlayMessage::Skip => {
                let key = self.cards(context).filter(|cards| cards.can_skip())?.attempt.progress_key()?;
                context.records.change_progress(|progress| progress.level_mut(&key).skip());
                context.replace(self.source.next_level(context).unwrap_or_else(|| self.source.way_out(context)));
            }
            PlayMessage::EndTutorial => {
                self.tutorial.end(self.attempt.as_mut()?);
                self.save(context);
            }
            PlayMessage::ShowResult => self.show_result(context)?,
            PlayMessage::Share => {
                let Attempt { board, origin, title, .. } = self.attempt.as_ref()?;
                context.dialogs.show(sharing::offer_game(context.games, board.stage(), origin, title.clone()));
            }
            PlayMessage::ShowLesson => {
                let stage = self.board()?.stage();
                let ((log, from), level) = (stage.lesson()?, stage.level().clone());
                let (title, note) = (text::lesson().to_owned(), text::lesson_note().to_owned());
                context.watch(Recording { title, note, level, log, from });
            }
            PlayMessage::AskForHelp(kind) => self.ask_for_help(context, kind)?,
            PlayMessage::AcceptHelp(kind) => {
                context.change_setting(SettingChange::AcceptHelp);
                self.give_help(context, kind)?;
            }
        }
        Some(())
    }

    pub(crate) fn handle_board(&mut self, context: &mut Context, message: BoardMessage) -> Option<()> {
        if self.boosting.intercept(context, &self.source, self.attempt.as_mut()?, message) {
            return Some(());
        }
        let board = self.board_mut()?;
        if message == BoardMessage::Undo && board.hud().can_undo && board.stage().has_hidden_chance() {
            return self.ask_for_help(context, HelpKind::Undo);
        }
        board.handle(message);
        let BoardMessage::Input(_, input) = message else { return Some(()) };
        if !matches!(input, Input::Hover(_) | Input::Leave | Input::Cancel) && !board.has_ended() {
            self.wait_to_nudge(context);
        }
        Some(())
    }

    /// Acts on input that had to wait, as far as its first move: any more was made blind.
    pub(crate) fn take_up(&mut self, context: &mut Context, held: Vec<BoardMessage>) -> Option<()> {
        let moves = self.attempt.as_ref().filter(|_| context.dialogs.top().is_none())?.result().moves;
        self.sync(context);
        for message in held {
            self.handle_board(context, message);
            if self.attempt.as_ref()?.result().moves != moves {
                return self.handle_board(context, BoardMessage::Input(None, Input::Cancel));
            }
        }
        Some(())
    }

    /// Puts another game in this one's place, having asked first if that would lose much.
    fn give_way_to(&mut self, context: &mut Context, label: &'static str, another: PlayMessage) -> Option<()> {
        let so_far = self.attempt.as_ref()?.result();
        if so_far.status.has_ended() || !ask_to_give_up(context, so_far.moves, label, another.into()) {
            self.handle(context, another)?;
        }
        Some(())
    }

    fn ask_for_help(&mut self, context: &mut Context, kind: HelpKind) -> Option<()> {
        let is_busy = self.source.is_waiting() || self.help.is_thinking();
        if kind == HelpKind::Hint && (self.board()?.has_ended() || is_busy) {
            return None;
        }
        if kind == HelpKind::Hint && self.advance_tutorial(context) {
            self.help.is_referred_to_tutorial = true;
            return Some(());
        }
        if !ask_for_consent(context, self.attempt.as_ref()?, kind) {
            self.give_help(context, kind)?;
        }
        Some(())
    }

    /// The mark is stored before the help is given. An undo leaves its own.
    fn give_help(&mut self, context: &mut Context, kind: HelpKind) -> Option<()> {
        let attempt = self.attempt.as_mut()?;
        if is_marked(attempt, kind) && attempt.board.has_ended() {
            attempt.notes.helped_after_end = true;
            note_help(context, attempt);
            self.save(context);
        } else if is_marked(attempt, kind) {
            let board = &mut attempt.board;
            board.stage_mut().mark_assisted();
            for event in board.take_events(&mut context.device, &context.settings) {
                self.on_board_event(context, &event);
            }
        }
        self.help.give(context, self.attempt.as_mut()?, &self.source.slot, kind);
        Some(())
    }
}
