//! What the page shows round the board.

use tilefair_levels::{Preset, Purpose};
use tilefair_scene::CounterKind;
use tilefair_session::Origin;

use super::PlayScreen;
use crate::board::Board;
use crate::context::Context;
use crate::dialog::PlayOptions;
use crate::hosts::Pose;
use crate::route::CampaignId;
use crate::screens::play::boosting::BoosterButton;
use crate::screens::play::tutorial::TutorialText;
use crate::text::{options, play as text};
use crate::words;

impl PlayScreen {
    pub fn title(&self) -> Option<&str> {
        Some(&self.attempt.as_ref()?.title)
    }

    /// Whether the game has ended and its last move has been seen.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// A best that has just been set is kept from the player until the move that set it has been seen.
    pub fn best(&self, context: &Context) -> Option<i64> {
        self.cards(context).filter(|cards| self.is_finished || !cards.attempt.board.has_ended())?.best()
    }

    /// The merit of the result in the link that this game came from.
    pub fn to_beat(&self) -> Option<i64> {
        if let Origin::Shared { to_beat } = self.attempt.as_ref()?.origin { to_beat } else { None }
    }

    /// A merit of this level, such as its best, as a score or a count of moves.
    pub fn merit_words(&self, merit: i64) -> Option<String> {
        Some(words::merit_like(self.attempt.as_ref()?.result(), merit))
    }

    pub fn tutorial(&self) -> Option<&TutorialText> {
        self.tutorial.text.as_ref()
    }

    /// Whether the tutorial's room is kept. It is for the whole of a game that began with one, so that the board stays put.
    pub fn has_room_for_tutorial(&self) -> bool {
        self.tutorial.has_begun
    }

    pub fn pose(&self) -> Pose {
        let is_teaching = self.tutorial.text.is_some();
        self.board().map_or(Pose::Idle, |board| self.mood.pose(board, is_teaching, self.help.is_proved_lost))
    }

    /// The name of the backdrop of its level's chapter, in a game's own campaign.
    pub fn chapter_art(&self, context: &Context) -> Option<String> {
        let place = self.source.campaign_level(context).filter(|place| matches!(place.id, CampaignId::Game(_)))?;
        place.campaign.chapter_art(place.index)
    }

    /// Whether the score is the point of the game, rather than a measure of a win.
    pub fn is_for_score(&self, context: &Context) -> bool {
        let has_goal = |board: &Board| board.hud().counters.iter().any(|counter| counter.kind == CounterKind::Goal);
        let is_scored = self.board().is_some_and(|board| board.hud().score.is_some());
        let is_for_score = |preset: &Preset| preset.purpose == Purpose::Score;
        is_scored && (self.source.preset(context).is_some_and(is_for_score) || !self.board().is_some_and(has_goal))
    }

    /// What a mode asks, until its first move, for a player who has no best in it.
    pub fn aim(&self, context: &Context) -> Option<String> {
        let cards = self.cards(context).filter(|cards| cards.attempt.board.stage().place_in_line().1 == 0)?;
        (self.source.preset(context).is_some() && cards.best().is_none()).then(|| cards.aim())
    }

    /// A line beside the board: what the player is waiting for, or some advice.
    pub fn notice(&self) -> Option<&str> {
        let notices = [
            self.source.is_waiting().then(text::dealing),
            self.boosting.notice,
            self.help.is_thinking().then(text::thinking),
            (self.help.is_referred_to_tutorial && self.tutorial.text.is_some()).then(text::hint_in_tutorial),
            self.help.hint_reason.as_deref().filter(|_| !self.help.is_proved_lost),
            self.is_outdated.then(text::level_changed),
            self.help.is_proved_lost.then(text::proved_lost),
        ];
        notices.into_iter().flatten().next()
    }

    /// It needs the part `actions`.
    pub fn boosters(&self, context: &Context) -> Vec<BoosterButton> {
        self.attempt.as_ref().map_or_else(Vec::new, |attempt| self.boosting.buttons(context, &self.source, attempt))
    }

    pub(crate) fn options(&self, context: &Context) -> PlayOptions {
        let best = self.source.preset(context).map(|preset| {
            let name = words::preset(context.games, preset);
            let is_run = preset.purpose == Purpose::Run;
            (preset.key(), if is_run { options::reset_run_question(name) } else { options::reset_question(name) })
        });
        PlayOptions { best }
    }
}
