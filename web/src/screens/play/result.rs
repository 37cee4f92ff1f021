//! The end of a game.

use std::cell::Cell;
use std::cmp::Ordering;

use gloo_timers::callback::{Interval, Timeout};
use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_core::Status;
use tilefair_runtime::{Achievement, Origin, Outcome};
use tilefair_scene::Counter;
use tilefair_sound::Sound;
use tilefair_text::{campaign, play as text, records, sharing};

use super::Play;
use crate::app::app;
use crate::screens::days;
use crate::settings::prefers_reduced_motion;
use crate::widgets::merit_in_words;
use crate::{badges, dialogs, dom, widgets};

/// The one dialog that leaves the board in view.
pub(super) const KIND: &str = "result";

/// When the count-up ends and the stars land. The styles use the same times.
const COUNT_UP_MILLIS: u32 = 900;
const STAR_MILLIS: [u32; 3] = [450, 750, 1050];

impl Play {
    /// Called whenever the board settles in a game that has ended.
    pub(super) fn finish(self) {
        if !self.finished.get_untracked() {
            self.after(200, move || {
                self.finished.set(true);
                if dialogs::on_show().is_none() {
                    self.show_result();
                }
            });
        }
    }

    pub(super) fn show_result(self) {
        let Some(outcome) = self.read(|stage| stage.outcome()) else { return };
        let title = match outcome.status {
            Status::Won => text::WON,
            Status::Lost => text::LOST,
            Status::Over | Status::Playing => text::OVER,
        };
        let (earned, is_seen) = (self.earned.take(), Cell::new(false));
        dialogs::show(KIND, title, move || {
            let won = outcome.status == Status::Won;
            // It is shown again when a dialog opened from it closes.
            if !is_seen.replace(true) {
                celebrate(outcome, self.new_best.get());
            }
            let figures = match outcome.score {
                Some(score) => count_up(score),
                None => div()
                    .class("facts")
                    .children(self.hud.with(|hud| hud.counters.iter().map(fact).collect::<Vec<_>>()))
                    .into(),
            };
            let summary =
                div().class("summary").children((
                    p().class("subtitle").children(self.title.get_clone()),
                    widgets::maybe(won.then(|| {
                        div().class("glory").children((widgets::icon("ui-rays"), widgets::stars(outcome.stars)))
                    })),
                    figures,
                    self.standing(outcome),
                    self.next_star(outcome),
                    self.remark(outcome),
                    medals(&earned),
                ));
            (summary, self.choices(outcome)).into()
        });
    }

    fn standing(self, outcome: Outcome) -> View {
        if self.new_best.get() {
            return div()
                .class("new-best")
                .children((widgets::icon("ui-trophy"), span().children(text::NEW_BEST)))
                .into();
        }
        let best = self.best().filter(|&best| best != outcome.merit()).map(days::best_in_words);
        let words = if outcome.assisted { Some(text::ASSISTED_RESULT.to_owned()) } else { best };
        widgets::maybe(words.map(|words| p().class("standing").children(words)))
    }

    fn next_star(self, outcome: Outcome) -> Option<View> {
        let scores =
            self.read(|stage| stage.level().about.stars)?.filter(|_| !outcome.assisted && outcome.score.is_some())?;
        let needed = *scores.get(usize::from(outcome.stars).checked_sub(1)?)?;
        Some(p().class("standing").children(text::next_star(widgets::grouped(needed))).into())
    }

    /// The sender's result, as an [`Outcome::merit`].
    pub(super) fn to_beat(self) -> Option<i64> {
        self.origin.with(|origin| if let Some(Origin::Shared { to_beat }) = origin { *to_beat } else { None })
    }

    /// What else there is to say of this game, given where it came from.
    fn remark(self, outcome: Outcome) -> Option<View> {
        let words = match self.origin.get_clone_untracked()? {
            Origin::Daily { .. } if outcome.is_success() => return Some(days::streak(self.game)),
            Origin::Campaign { .. } | Origin::Daily { .. } if !outcome.is_success() => {
                self.read(|stage| stage.level().about.solution.as_ref().map(|_| campaign::LOST_HINT.to_owned()))??
            }
            Origin::Shared { to_beat: Some(theirs) } => match outcome.merit().cmp(&theirs) {
                Ordering::Greater => sharing::beaten(merit_in_words(theirs)),
                Ordering::Equal => sharing::tied(merit_in_words(theirs)),
                Ordering::Less => sharing::not_beaten(merit_in_words(theirs)),
            },
            _ => self.last_words()?,
        };
        Some(p().class("standing").children(words).into())
    }
}

fn medals(earned: &[&'static Achievement]) -> Option<View> {
    let medal = |achievement: &&Achievement| -> View {
        let words = span().children(records::earned(badges::name(achievement)));
        div().class("won-medal").children((badges::badge(achievement, true), words)).into()
    };
    (!earned.is_empty())
        .then(|| div().class("won-medals").children(earned.iter().map(medal).collect::<Vec<_>>()).into())
}

fn celebrate(outcome: Outcome, new_best: bool) {
    match outcome.status {
        Status::Won => app().sound(Sound::Win),
        Status::Lost => app().sound(Sound::Lose),
        Status::Over | Status::Playing => {}
    }
    for (step, millis) in (0..outcome.stars).zip(STAR_MILLIS) {
        dom::keep(Timeout::new(millis, move || app().audio.play(Sound::Award, step)));
    }
    if new_best {
        dom::keep(Timeout::new(COUNT_UP_MILLIS + 100, || app().sound(Sound::NewBest)));
    }
}

/// The score, ticking up from nothing. A screen reader is given only the total.
fn count_up(score: i64) -> View {
    let shown = create_signal(if prefers_reduced_motion() { score } else { 0 });
    let (began, ticker) = (dom::now(), create_signal(None));
    ticker.set(Some(Interval::new(55, move || {
        let share = ((dom::now() - began) / f64::from(COUNT_UP_MILLIS)).min(1.0);
        app().run(|| {
            if shown.get() == score {
                return ticker.set(None);
            }
            shown.set(if share < 1.0 { (score as f64 * share * (2.0 - share)) as i64 } else { score });
            app().audio.play(Sound::CountUp, (share * 6.0) as u8);
        });
    })));
    let total = span().class("unseen").children((text::SCORE, " ", widgets::grouped(score)));
    let ticking = span().attr("aria-hidden", "true").children(move || widgets::figures(&widgets::grouped(shown.get())));
    div().class("final-score lettered").attr("data-score", score.to_string()).children((total, ticking)).into()
}

fn fact(counter: &Counter) -> View {
    div()
        .children((span().class("lettered").children(widgets::grouped(counter.value)), span().children(counter.label)))
        .into()
}
