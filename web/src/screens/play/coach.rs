//! A tutorial: it points at a move, lets it happen, and explains it once the board has settled.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, p};
use tilefair_core::Named;
use tilefair_runtime::Origin;
use tilefair_text::campaign as text;
use web_sys::MouseEvent;

use super::Play;
use crate::app::app;
use crate::widgets;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Coaching {
    /// Empty while the board is moving.
    words: String,
    /// How many moves stood when it last spoke.
    at: usize,
    is_last: bool,
}

impl Play {
    pub(super) fn is_guided(self) -> bool {
        self.origin.with_untracked(|origin| matches!(origin, Some(Origin::Campaign { guided: true, .. })))
    }

    /// Says what there is to say of the position, and points at the next move. False if the tutorial is over.
    pub(super) fn coach(self) -> bool {
        let steps = self
            .read(|stage| (stage.level().about.tutorial.clone(), stage.outcome().moves))
            .filter(|_| self.is_guided());
        let Some((steps, made)) = steps.filter(|(steps, _)| !steps.is_empty()) else { return false };
        // A player quick enough to move before the hand appeared may have gone another way.
        let has_strayed = self.coaching.with_untracked(|last| last.as_ref().is_some_and(|last| made > last.at + 1));
        let next = steps.get(made).filter(|_| !has_strayed && !self.has_ended());
        let pointer = next.map(|step| self.act(|stage| stage.insist_on(&step.point_at)).flatten());
        if has_strayed || made > steps.len() || pointer == Some(None) {
            self.end_tutorial();
            return false;
        }
        let opening = text::get(&format!("follow_{}", self.game.name())).unwrap_or(text::FOLLOW);
        let words = made.checked_sub(1).map_or(opening.to_owned(), |step| steps[step].text.clone());
        app().spoken.set(format!("{words} {}", pointer.flatten().unwrap_or_default()));
        self.coaching.set(Some(Coaching { words, at: made, is_last: next.is_none() }));
        next.is_some()
    }

    /// The last sentence is put away by the next move, and any other waits for the board to settle.
    pub(super) fn hush(self) {
        let (Some(coaching), Some(made)) =
            (self.coaching.get_clone_untracked(), self.read(|stage| stage.outcome().moves))
        else {
            return;
        };
        if made != coaching.at {
            self.coaching.set(Some(Coaching { words: String::new(), ..coaching }));
        }
    }

    pub(super) fn end_tutorial(self) {
        self.origin.update(|origin| {
            if let Some(Origin::Campaign { guided, .. }) = origin {
                *guided = false;
            }
        });
        self.coaching.set(None);
        self.act(|stage| stage.stop_pointing());
        self.save();
    }

    /// The sentence that a game ended on, which the result would otherwise cover.
    pub(super) fn last_words(self) -> Option<String> {
        self.coaching.get_clone_untracked().map(|coaching| coaching.words).filter(|words| !words.is_empty())
    }

    pub(super) fn coach_view(self) -> View {
        let is_on = create_selector(move || self.coaching.with(Option::is_some));
        let words = move || self.coaching.get_clone().map(|coaching| View::from(p().children(coaching.words)));
        let label =
            move || match self.coaching.with(|coaching| coaching.as_ref().is_some_and(|coaching| coaching.is_last)) {
                true => text::END_TUTORIAL,
                false => text::SKIP_TUTORIAL,
            };
        View::from_dynamic(move || {
            let end = || widgets::pressable("button blue", move || self.end_tutorial()).children(label);
            // The button leaves the keys with the board.
            let coach = || div().class("coach").on(events::mousedown, |event: MouseEvent| event.prevent_default());
            is_on.get().then(|| View::from(coach().children((words, end()))))
        })
    }
}
