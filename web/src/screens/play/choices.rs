//! The ways on from a result. The green one is the one that most players will want.

use sycamore::prelude::*;
use sycamore::web::tags::div;
use tilefair_core::Status;
use tilefair_levels::Purpose;
use tilefair_runtime::{Origin, Outcome};
use tilefair_text::{campaign, play as text, sharing as sharing_text};

use super::{Play, play_opened};
use crate::screens::Showing;
use crate::{dialogs, leaders, sharing, widgets};

fn first(symbol: &str, label: &'static str, action: impl Fn() + 'static) -> View {
    widgets::labelled("green big", symbol, label, action).bool_attr("autofocus", true).into()
}

fn other(symbol: &str, label: &'static str, action: impl Fn() + 'static) -> View {
    widgets::labelled("blue", symbol, label, action).into()
}

impl Play {
    pub(super) fn choices(self, outcome: Outcome) -> View {
        let see_board = widgets::round("violet", "ui-board", text::SEE_BOARD, dialogs::close);
        let icons = div().class("actions icons").children((self.exits(), see_board, self.share_button(outcome)));
        let ranking = self.contest().filter(|_| outcome.is_success()).and_then(leaders::result_button);
        div()
            .class("choices")
            .children((ranking, self.ways_on(outcome.status == Status::Won), self.lesson(), icons))
            .into()
    }

    fn ways_on(self, won: bool) -> View {
        let again = if won { text::AGAIN } else { text::RETRY };
        let retry = || other("ui-restart", again, move || self.restart());
        let retry_first = || first("ui-restart", again, move || self.restart());
        let (new_game, leave) = (move || self.new_game(), move || self.way_out().replace());
        match (self.origin.get_clone_untracked(), self.preset().map(|preset| preset.purpose)) {
            (_, Some(Purpose::Run)) if won => (first("ui-next", text::NEXT, new_game), retry()).into(),
            (_, Some(Purpose::Run | Purpose::Win)) if !won => {
                (retry_first(), other("ui-dice", text::NEW_GAME, new_game)).into()
            }
            (_, Some(_)) => first("ui-play", text::AGAIN, new_game),
            (Some(Origin::Campaign { .. }), _) if self.read(|stage| stage.outcome().is_success()) == Some(true) => {
                match self.next_level() {
                    Some(next) => (first("ui-next", text::NEXT, move || next.clone().replace()), retry()).into(),
                    None => (first("ui-map", campaign::MAP, leave), retry()).into(),
                }
            }
            (Some(Origin::Daily { .. }), _) if won => (first("ui-calendar", campaign::CALENDAR, leave), retry()).into(),
            _ => match self.next_opened() {
                Some(next) if won => (first("ui-next", text::NEXT, move || play_opened(next)), retry()).into(),
                Some(next) => (retry_first(), other("ui-next", text::NEXT, move || play_opened(next))).into(),
                None => (retry_first(), self.solved_button().filter(|_| !won), self.skip_button()).into(),
            },
        }
    }

    fn lesson(self) -> Option<View> {
        let (replay, from) = self.read(|stage| stage.lesson())??;
        let showing = Showing { title: text::LESSON.to_owned(), note: text::LESSON_NOTE.to_owned(), replay, from };
        Some(widgets::labelled("gold", "ui-hint", text::LESSON, move || showing.clone().show()).into())
    }

    pub(super) fn share_button(self, outcome: Outcome) -> View {
        let share = move || {
            if let Some((level, replay)) = self.read(|stage| (stage.level().clone(), stage.record())) {
                sharing::share_game(&level, self.title.get_clone_untracked(), replay, outcome);
            }
        };
        widgets::round("blue", "ui-share", sharing_text::SHARE, share).into()
    }

    /// "Watch it solved", where the level carries a solution.
    pub(super) fn solved_button(self) -> Option<View> {
        self.read(|stage| stage.level().about.solution.as_ref().map(drop))??;
        Some(widgets::labelled("gold", "ui-eye", campaign::WATCH, move || self.show_written_solution()).into())
    }
}
