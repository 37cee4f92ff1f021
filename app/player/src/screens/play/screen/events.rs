//! What follows a move: its count, the tutorial's next step, a nudge or the result.

use tilefair_core::Status;
use tilefair_module::Advice;
use tilefair_sound::Sound;

use super::{PlayScreen, WhenIdle};
use crate::board::BoardEvent;
use crate::context::Context;
use crate::dialog::Dialog;
use crate::effect::Timer;
use crate::last_played::LastPlayed;
use crate::screens::play::boosting::settle_up;

/// How long a player may be idle before the one nudge.
const NUDGE_MILLIS: u32 = 6000;
/// The breath between the last move and the result.
const RESULT_MILLIS: u32 = 200;
/// A countdown is heard for this many of its last seconds.
const LOW_SECONDS: u32 = 5;

impl PlayScreen {
    pub(crate) fn on_board_event(&mut self, context: &mut Context, event: &BoardEvent) {
        let Some(attempt) = &mut self.attempt else { return };
        self.mood.follow(&mut context.device, &attempt.board, event);
        match event {
            BoardEvent::Moved(events) => {
                LastPlayed::note(&context.device.storage, self.source.game, &self.source.slot);
                self.scoring.count_move(context, attempt, events);
            }
            BoardEvent::Changed => {
                self.boosting.put_back(attempt);
                if attempt.result().boosted || !attempt.notes.boosters.is_empty() {
                    settle_up(context, attempt);
                }
                attempt.mark_earlier_help(context);
                self.scoring.count_result(context, attempt);
                self.forget_position();
                self.save(context);
            }
            BoardEvent::Settled => self.on_settled(context),
            BoardEvent::HudChanged => {
                let left = attempt.board.hud().seconds_left;
                let is_low = left.is_some_and(|left| (1..=LOW_SECONDS).contains(&left));
                if std::mem::replace(&mut self.seconds_left, left) != left && is_low {
                    context.device.play_sound(Sound::TIME_LOW);
                }
            }
        }
    }

    pub(super) fn on_settled(&mut self, context: &mut Context) {
        let is_pointing = self.advance_tutorial(context);
        let Some(attempt) = &self.attempt else { return };
        if attempt.board.has_ended() {
            if !self.is_finished {
                self.when_idle = Some(WhenIdle::Finish);
                context.device.set_timer(Timer::Idle, RESULT_MILLIS);
            }
            return;
        }
        context.banners.celebrate(&mut context.device, self.scoring.take_achievements());
        if !is_pointing {
            if !attempt.board.stage().has_hidden_chance() && attempt.result().moves > 0 {
                self.help.ask(context, attempt, Advice::Verdict);
            }
            self.wait_to_nudge(context);
        }
    }

    /// Says whether the tutorial points at a move. That it has ended is part of the save.
    pub(super) fn advance_tutorial(&mut self, context: &mut Context) -> bool {
        let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.is_guided()) else { return false };
        let is_pointing = self.tutorial.advance(context, &self.source, attempt);
        if !attempt.is_guided() {
            self.save(context);
        }
        is_pointing
    }

    pub(super) fn wait_to_nudge(&mut self, context: &mut Context) {
        let is_wanted = context.settings.nudges && context.games[self.game()].view().nudges();
        if is_wanted && self.tutorial.text.is_none() && !self.help.has_nudged {
            self.when_idle = Some(WhenIdle::Nudge);
            context.device.set_timer(Timer::Idle, NUDGE_MILLIS);
        }
    }

    pub(crate) fn on_idle(&mut self, context: &mut Context) -> Option<()> {
        match self.when_idle.take()? {
            WhenIdle::Nudge if self.boosting.is_aiming() => {}
            WhenIdle::Nudge => self.help.ask(context, self.attempt.as_ref()?, Advice::Nudge),
            WhenIdle::Finish => {
                self.is_finished = true;
                if context.dialogs.top().is_none() {
                    self.show_result(context)?;
                }
            }
        }
        Some(())
    }

    pub(super) fn show_result(&mut self, context: &mut Context) -> Option<()> {
        let achievements = self.scoring.take_achievements();
        let before = self.scoring.before.as_ref().unwrap_or(context.progress());
        let card = self.cards(context)?.result(before, achievements, self.tutorial.last_words());
        match card.result.status {
            Status::Won => context.device.play_sound(Sound::WIN),
            Status::Lost => context.device.play_sound(Sound::LOSE),
            Status::Over | Status::Playing => {}
        }
        context.dialogs.show(Dialog::Result(Box::new(card)));
        Some(())
    }

    pub(crate) fn calm_host(&mut self) {
        self.mood.is_glad = false;
    }
}
