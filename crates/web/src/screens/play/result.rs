//! The end of a game.

use gloo_timers::callback::{Interval, Timeout};
use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_core::Status;
use tilefair_levels::Purpose;
use tilefair_runtime::Outcome;
use tilefair_scene::Counter;
use tilefair_sound::Sound;
use tilefair_text::{app as app_text, play as text};

use super::{Play, play_opened};
use crate::app::app;
use crate::screens::Showing;
use crate::settings::prefers_reduced_motion;
use crate::{dialogs, dom, widgets};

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
        dialogs::show(KIND, title, move || {
            let won = outcome.status == Status::Won;
            celebrate(outcome, self.new_best.get());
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
                ));
            let see_board = widgets::round("violet", "ui-eye", text::SEE_BOARD, dialogs::close);
            let icons = div().class("actions icons").children((self.exits(), see_board));
            (summary, div().class("choices").children((self.ways_on(won), self.lesson(), icons))).into()
        });
    }

    fn standing(self, outcome: Outcome) -> View {
        if self.new_best.get() {
            return div()
                .class("new-best")
                .children((widgets::icon("ui-trophy"), span().children(text::NEW_BEST)))
                .into();
        }
        let best = self.best().map(|best| app_text::best(widgets::grouped(best)));
        let words = if outcome.assisted { Some(text::ASSISTED_RESULT.to_owned()) } else { best };
        widgets::maybe(words.map(|words| p().class("standing").children(words)))
    }

    /// The first button is the one that most players will want.
    fn ways_on(self, won: bool) -> View {
        let big = |symbol, label, action: Box<dyn Fn()>| {
            widgets::labelled("green big", symbol, label, action).bool_attr("autofocus", true)
        };
        let retry = || widgets::labelled("blue", "ui-restart", text::RETRY, move || self.restart());
        let retry_first = || big("ui-restart", text::RETRY, Box::new(move || self.restart()));
        let new_game = Box::new(move || self.new_game());
        match (self.preset().map(|preset| preset.purpose), self.next_opened()) {
            (Some(Purpose::Run), _) if won => (big("ui-next", text::NEXT, new_game), retry()).into(),
            (Some(Purpose::Run | Purpose::Win), _) if !won => {
                (retry_first(), widgets::labelled("blue", "ui-dice", text::NEW_GAME, new_game)).into()
            }
            (Some(_), _) => big("ui-play", text::AGAIN, new_game).into(),
            (None, Some(next)) if won => {
                (big("ui-next", text::NEXT, Box::new(move || play_opened(next))), retry()).into()
            }
            (None, next) => (
                retry_first(),
                widgets::maybe(
                    next.map(|next| widgets::labelled("blue", "ui-next", text::NEXT, move || play_opened(next))),
                ),
            )
                .into(),
        }
    }

    fn lesson(self) -> Option<View> {
        let (replay, from) = self.read(|stage| stage.lesson())??;
        let showing = Showing { title: text::LESSON.to_owned(), note: text::LESSON_NOTE.to_owned(), replay, from };
        Some(widgets::labelled("gold", "ui-hint", text::LESSON, move || showing.clone().show()).into())
    }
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
