//! Keeps the worker on the text as it now is, and takes in what it finds.

use std::rc::Rc;

use tilefair_editor::FieldControl;
use tilefair_levels::Difficulty;
use tilefair_sound::Sound;

use super::state::{EditorState, Tuning};
use crate::context::ScreenContext;
use crate::effect::StudioEffect;
use crate::level::LevelDocument;
use crate::study::{StudyDepth, StudyReply, StudyRequest};
use crate::text;

impl EditorState {
    /// Brings everything into step after a message.
    pub(super) fn settle(&mut self, context: &mut ScreenContext<'_>) {
        self.follow_text(context);
        if self.studied.as_deref().is_some_and(|studied| studied != self.document().text()) {
            self.forget_study(context);
        }
        self.amend(context);
        if self.studied.is_none() && self.is_shown && self.stroke.is_none() {
            self.study(context);
        }
    }

    pub(super) fn forget_study(&mut self, context: &mut ScreenContext<'_>) {
        context.cancel_worker();
        (self.studied, self.is_stale, self.failure) = (None, true, None);
        // The next keystroke must not wipe the news of what the first one did.
        self.tuning =
            if matches!(self.tuning, Tuning::Working | Tuning::Stopped) { Tuning::Stopped } else { Tuning::Idle };
    }

    fn study(&mut self, context: &mut ScreenContext<'_>) {
        self.studied = Some(self.document().text().to_owned());
        if let Ok(level) = self.document().level() {
            context.ask_worker(StudyRequest::Study { level: level.written().clone(), depth: StudyDepth::Full });
        }
    }

    pub(super) fn tune(&mut self, difficulty: Difficulty, context: &mut ScreenContext<'_>) {
        if let Ok(level) = self.document().level() {
            context.ask_worker(StudyRequest::Tune { level: level.written().clone(), difficulty });
            self.tuning = Tuning::Working;
        }
    }

    pub(crate) fn take_reply(&mut self, reply: StudyReply, context: &mut ScreenContext<'_>) {
        match reply {
            StudyReply::Report(report) => {
                let is_done = report.is_done;
                (self.report, self.is_stale) = (Some(Rc::from(report)), false);
                if is_done {
                    context.emit(StudioEffect::Announce(self.headline().in_words()));
                }
            }
            StudyReply::Tuned(changes) => {
                context.emit(StudioEffect::PlaySound(Sound::HINT));
                let old = self.document().clone();
                self.editor.change_keys(changes);
                // A level that was tuned already has not changed, but its study was cut short all the same.
                self.forget_study(context);
                self.tuning = Tuning::Done(self.change_of_limit(&old));
            }
            StudyReply::Refused(why) if self.tuning == Tuning::Working => {
                self.tuning = Tuning::Unfinished(text::could_not_tune(why));
                self.study(context);
            }
            StudyReply::Refused(why) => self.failure = Some(why),
            StudyReply::Drafted(_) => {}
        }
        self.settle(context);
    }

    fn change_of_limit(&self, old: &LevelDocument) -> String {
        let fields = self.spec.form().into_iter().flat_map(|section| section.fields);
        let mut changes =
            fields.filter(|field| matches!(field.control, FieldControl::Number { .. })).filter_map(|field| {
                let from = old.words(&field.path).unwrap_or_else(|| text::unset().to_owned());
                let to = self.document().words(&field.path)?;
                (from != to).then(|| text::tuned(from, field.label, to))
            });
        changes.next().unwrap_or_else(|| text::tuned_already().to_owned())
    }
}
