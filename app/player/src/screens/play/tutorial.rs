//! A tutorial: it points at a move, lets it happen, and explains it once the board has settled.

use tilefair_scene::common::words::sentences;
use tilefair_session::Origin;

use super::attempt::{Attempt, ask_to_give_up};
use super::source::Source;
use crate::context::{Context, HistoryChange, Intent};
use crate::effect::Effect;
use crate::message::Message;
use crate::route::{CampaignId, Slot};
use crate::saves::SaveSlot;
use crate::text::campaign;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TutorialText {
    /// How to make the move that is pointed at.
    instruction: Option<&'static str>,
    /// Never empty. It stays while the board moves.
    pub words: String,
    pub is_last: bool,
    /// How many moves stood when it last spoke.
    at: usize,
}

#[derive(Default)]
pub(super) struct Tutorial {
    /// `None` unless one is being followed.
    pub text: Option<TutorialText>,
    /// Whether it has spoken in this game.
    pub has_begun: bool,
}

impl Tutorial {
    /// Says what there is to say of the position, and points at the next move. False if there is none to point at.
    pub fn advance(&mut self, context: &mut Context, source: &Source, attempt: &mut Attempt) -> bool {
        if !attempt.is_guided() || attempt.level().about.tutorial.is_empty() {
            return false;
        }
        let (steps, made) = (attempt.level().about.tutorial.clone(), attempt.result().moves);
        // A player quick enough to move before the hand appeared may have gone another way.
        let has_strayed = self.text.as_ref().is_some_and(|last| made > last.at + 1);
        let next = steps.get(made).filter(|_| !has_strayed && !attempt.board.has_ended());
        let pointer = next.map(|step| attempt.board.stage_mut().insist_on(&step.point_at));
        if has_strayed || made > steps.len() || pointer == Some(None) {
            self.end(attempt);
            return false;
        }
        // Each new kind of move is explained, after what there is to say of the last.
        let instruction = next.and(attempt.board.stage().instruction());
        let is_new = self.text.as_ref().is_none_or(|last| last.at == made || last.instruction != instruction);
        let intro = attempt.level().about.intro.as_ref().map(|intro| &intro.text);
        let remark =
            made.checked_sub(1).map(|step| &steps[step].text).or(intro).map(|text| source.shown(context, text));
        let remark = remark.as_deref().map(str::trim).filter(|text| !text.is_empty());
        let instruction_due = instruction.filter(|_| is_new || remark.is_none());
        let words = sentences(&[remark, instruction_due].map(Option::unwrap_or_default));
        self.has_begun = true;
        if words.is_empty() {
            self.end(attempt);
            return false;
        }
        context.device.emit(Effect::Announce(sentences(&[words.as_str(), &pointer.flatten().unwrap_or_default()])));
        self.text = Some(TutorialText { words, instruction, at: made, is_last: next.is_none() });
        next.is_some()
    }

    /// Notes for good that it has been finished or skipped, so that it does not come again unasked.
    pub fn remember(&self, context: &mut Context, attempt: &Attempt) {
        let is_news = self.has_begun && !attempt.is_guided() && !attempt.progress(context).taught;
        if let Some(key) = attempt.progress_key().filter(|_| is_news) {
            context.records.change_progress(|progress| progress.level_mut(&key).taught = true);
        }
    }

    pub fn end(&mut self, attempt: &mut Attempt) {
        if let Origin::Campaign { guided, .. } = &mut attempt.origin {
            *guided = false;
        }
        self.text = None;
        attempt.board.stage_mut().stop_pointing();
    }

    /// The sentence that a game ended on, which the result would otherwise cover.
    pub fn last_words(&self) -> Option<String> {
        self.text.as_ref().map(|text| text.words.clone())
    }
}

pub(crate) fn ask_to_replay_tutorial(context: &mut Context, id: CampaignId, index: usize) {
    let Some(levels) = context.campaigns.loaded(id) else { return };
    let Some(level) = levels.levels.get(index) else { return };
    let saved = SaveSlot::new(Slot::Level(id, levels.id(index)).place(level.game)).load(&context.device.storage);
    let moves = saved.filter(|save| save.is_in_progress()).map_or(0, |save| save.replay.moves.len());
    if !ask_to_give_up(context, moves, campaign::replay_tutorial(), Message::ReplayTutorial(id, index)) {
        replay_tutorial(context, id, index);
    }
}

pub(crate) fn replay_tutorial(context: &mut Context, id: CampaignId, index: usize) {
    if let Some(route) = context.campaigns.loaded(id).and_then(|levels| levels.route_to(id, index)) {
        context.navigate(route, HistoryChange::Push, Intent::Tutorial);
    }
}
