//! What a finished game has moved, and what else its result card offers. Each system has one line in a list here.

use tilefair_lazy::lazy;
use tilefair_session::GameResult;

use super::attempt::Attempt;
use crate::context::Context;
use crate::dialog::{Gain, ResultAction};
use crate::message::{HelpKind, PlayMessage};
use crate::progress::Progress;
use crate::rewards::{boosters, chapter_gains, fairground, mission_gains, postcards};
use crate::text::{result as text, review_screen, rewards, sharing};

/// A game that has ended and has been counted.
#[derive(Clone, Copy)]
pub(super) struct Outcome<'a> {
    pub context: &'a Context,
    pub attempt: &'a Attempt,
    pub result: GameResult,
    /// The player's progress before the first move that this screen saw. After a reload it is the present one.
    pub before: &'a Progress,
}

#[lazy(actions, extra)]
pub(super) fn gains_and_actions(outcome: Outcome<'_>) -> (Vec<Gain>, Vec<ResultAction>) {
    (outcome.gains(), outcome.actions())
}

impl Outcome<'_> {
    /// In the order in which they are shown. The card is laid out for four.
    fn gains(self) -> Vec<Gain> {
        let mut gains = Vec::new();
        gains.extend(self.more_stars());
        gains.extend(chapter_gains(self.context, self.before, self.attempt.game()));
        gains.extend(postcards::gain(self.context, self.before));
        gains.extend(fairground::gain(self.context, self.before));
        gains.extend(mission_gains::gains(self.context, self.before, &self.attempt.notes.counted));
        gains.extend(boosters::mission_gains(self.context, self.before, self.attempt.game()));
        gains.extend(self.boosted());
        gains
    }

    /// In the order in which they are shown.
    fn actions(self) -> Vec<ResultAction> {
        let mut actions = Vec::new();
        actions.extend(self.review());
        actions.extend(self.share());
        actions
    }

    /// Only for a level that was won before: a first win's stars speak for themselves.
    fn more_stars(self) -> Option<Gain> {
        let before = Some(self.before.level(&self.attempt.progress_key()?)).filter(|before| before.done)?;
        let more = self.result.stars.checked_sub(before.stars).filter(|&more| more > 0)?;
        Some(Gain::new("ui-star-full", text::more_stars(more)))
    }

    fn boosted(self) -> Option<Gain> {
        let Outcome { context, attempt, .. } = self;
        let used = attempt.notes.boosters.last().filter(|_| self.result.is_success())?;
        let booster = boosters::Booster::all(context, attempt.game()).find(|booster| booster.id() == used)?;
        Some(Gain { is_prize: false, ..Gain::new(booster.icon(), rewards::boosted()) })
    }

    fn review(self) -> Option<ResultAction> {
        let ask = PlayMessage::AskForHelp(HelpKind::Review);
        (self.result.moves > 0).then(|| ResultAction::new("ui-chart", review_screen::open(), ask))
    }

    fn share(self) -> Option<ResultAction> {
        (self.result.moves > 0).then(|| ResultAction::new("ui-share", sharing::share(), PlayMessage::Share))
    }
}
