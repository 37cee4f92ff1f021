//! Keeps the worker on the text as it now is, and takes in what it finds.

use sycamore::prelude::*;
use tilefair_core::Named;
use tilefair_levels::Difficulty;
use tilefair_sound::Sound;
use tilefair_studio::{Depth, Document, Reply, Report, Request};
use tilefair_text::studio as text;

use super::Bench;
use crate::app::app;
use crate::studio::lab;

#[derive(Clone, PartialEq, Eq)]
pub enum Tuning {
    Idle,
    Working,
    /// What was changed, in words.
    Done(String),
    Refused(String),
}

impl Bench {
    pub(super) fn keep_studied(self) {
        create_effect(move || {
            let (text, is_stroking) = (self.text.get_clone(), self.is_stroking.get());
            untrack(|| {
                if self.studied.with(|studied| studied.as_ref() != Some(&text)) {
                    self.forget_study();
                    if !is_stroking {
                        self.study();
                    }
                }
            });
        });
        create_effect(move || {
            if !self.is_typing.get() {
                untrack(|| self.take_amendment());
            }
        });
    }

    fn forget_study(self) {
        lab::cancel();
        if self.studied.replace(None).is_some() {
            self.is_stale.set(true);
            self.failure.set(None);
            self.tuning.set(Tuning::Idle);
        }
    }

    fn study(self) {
        self.studied.set(Some(self.text.get_clone()));
        if self.read(|document| document.level().is_ok()) {
            lab::ask(Request::Study(self.text.get_clone(), Depth::Full), move |reply| match reply {
                Reply::Report(report) => self.take_report(*report),
                Reply::Refused(why) => self.failure.set(Some(why)),
                Reply::Tuned(_) => {}
            });
        }
    }

    fn take_report(self, report: Report) {
        let is_done = report.is_done;
        batch(|| {
            self.report.set(Some(report));
            self.is_stale.set(false);
        });
        if !self.is_typing.get() {
            self.take_amendment();
        }
        if is_done {
            app().spoken.set(self.headline().words());
        }
    }

    fn take_amendment(self) {
        let amended = self.fresh(|report| report.amended.clone()).flatten();
        if let Some(amended) = amended.filter(|amended| self.text.with(|text| text != amended)) {
            self.studied.set(Some(amended.clone()));
            self.edit(|editor| editor.amend(&amended));
        }
    }

    /// Something from the report, if that is of the text as it now is.
    pub(super) fn fresh<T>(self, read: impl FnOnce(&Report) -> T) -> Option<T> {
        let is_stale = self.is_stale.get();
        self.report.with(|report| report.as_ref().filter(|_| !is_stale).map(read))
    }

    /// Something from the last report, which tells its readers only when it changes.
    pub(super) fn found<T: PartialEq + Default + 'static>(
        self,
        read: impl Fn(&Report) -> T + 'static,
    ) -> ReadSignal<T> {
        create_selector(move || self.report.with(|report| report.as_ref().map(&read).unwrap_or_default()))
    }

    pub(super) fn tune(self, difficulty: Difficulty) {
        self.tuning.set(Tuning::Working);
        let request = Request::Tune { text: self.text.get_clone(), difficulty: difficulty.name().to_owned() };
        lab::ask(request, move |reply| match reply {
            Reply::Tuned(tuned) => {
                app().sound(Sound::Hint);
                let change = self.read(|old| change_of_limit(old, &Document::new(&tuned)));
                self.forget_study();
                self.edit(|editor| editor.replace(&tuned));
                // A level that was tuned already has not changed, but its study was cut short all the same.
                if self.studied.with(Option::is_none) {
                    self.study();
                }
                self.tuning.set(Tuning::Done(change));
            }
            Reply::Refused(why) => {
                self.tuning.set(Tuning::Refused(why));
                self.study();
            }
            Reply::Report(_) => {}
        });
    }
}

fn change_of_limit(old: &Document, new: &Document) -> String {
    let change = |(key, label): (&str, &str)| {
        let (from, to) = (old.words(key).unwrap_or_else(|| text::UNSET.to_owned()), new.words(key)?);
        (from != to).then(|| text::tuned(from, label, to))
    };
    let limits = [("target", text::TARGET), ("seconds", text::SECONDS), ("moves", text::MOVES)];
    limits.into_iter().find_map(change).unwrap_or_else(|| text::TUNED_ALREADY.to_owned())
}
