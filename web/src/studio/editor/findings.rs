//! What the study says in words: the verdict, the winning line, the checks, and the way to tune.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, p, span};
use tilefair_core::Named;
use tilefair_levels::{Difficulty, split_moves};
use tilefair_runtime::written_solution;
use tilefair_studio::{Editor, Proof, Remark, Report, Verdict};
use tilefair_text::{app as app_text, studio as text};
use wasm_bindgen::JsCast;

use super::studying::Tuning;
use super::{Bench, Tab};
use crate::screens::Showing;
use crate::studio::controls;
use crate::{dom, widgets};

/// The one thing that a maker most needs to know just now.
#[derive(Clone, PartialEq)]
pub enum Headline {
    Fault(String),
    Measuring,
    Verdict(Verdict, String),
}

impl Headline {
    pub fn words(&self) -> String {
        match self {
            Headline::Fault(cause) => cause.replace('`', ""),
            Headline::Measuring => text::MEASURING.to_owned(),
            Headline::Verdict(verdict, reason) => app_text::pair(verdict.label(), reason),
        }
    }

    pub fn view(self) -> View {
        match self {
            Headline::Fault(cause) => (controls::chip("fault", text::NEEDS_MENDING), controls::message(&cause)).into(),
            Headline::Measuring => controls::chip("pending", text::MEASURING),
            Headline::Verdict(verdict, reason) => (controls::verdict(verdict), span().children(reason)).into(),
        }
    }
}

fn reason(report: &Report) -> String {
    match &report.proof {
        _ if !report.has_goal => text::casual_scores(widgets::grouped(report.casual.mean_score.unwrap_or(0))),
        Proof::Line { moves, is_optimal } if report.goes_by_par() => {
            let par = split_moves(moves).count();
            if *is_optimal { text::par_is(par) } else { text::best_known(par) }
        }
        _ => text::casual_wins(report.casual.percent()),
    }
}

impl Bench {
    pub(super) fn headline(self) -> Headline {
        let refusal = self.read(|document| document.level().err().map(|fault| fault.cause.clone()));
        let fault = self.fresh(|report| report.fault().map(|remark| remark.cause.clone())).flatten();
        match refusal.or(fault).or(self.failure.get_clone().map(text::study_failed)) {
            Some(cause) => Headline::Fault(cause),
            None => {
                let verdict = self.fresh(|report| Some(Headline::Verdict(report.verdict()?, reason(report))));
                verdict.flatten().unwrap_or(Headline::Measuring)
            }
        }
    }

    /// The strip under the board. Its attributes are for tools that drive the page.
    pub(super) fn summary(self) -> View {
        let headline = create_selector(move || self.headline());
        let refusal = self.watch(|document| document.level().err().map(|fault| fault.cause.replace('`', "")));
        let open = move || self.tab.set(if refusal.with(Option::is_some) { Tab::Text } else { Tab::Difficulty });
        let progress = create_selector(move || self.fresh(|report| report.progress).unwrap_or(0));
        let node = create_node_ref();
        on_mount(move || {
            create_effect(move || {
                dom::set_style(node.get().unchecked_ref(), "--done", &format!("{}%", progress.get()))
            });
        });
        let strip = widgets::pressable("outlook", open)
            .r#ref(node)
            .attr("data-games", move || self.fresh(|report| report.casual.games).unwrap_or(0).to_string())
            .attr("data-done", move || (progress.get() == 100).to_string())
            .children(move || headline.get_clone().view());
        (strip, div().class("unseen").role("status").children(move || refusal.get_clone().unwrap_or_default())).into()
    }

    pub(super) fn findings(self) -> View {
        let class = move || if self.is_stale.get() { "findings stale" } else { "findings" };
        div().class(class).children((self.proof(), self.remarks(), self.tuner(), self.figures())).into()
    }

    /// What is known of whether the level can be won, and an icon for it.
    pub(super) fn proof_in_words(self) -> (&'static str, String) {
        if self.is_refused.get() || self.failure.with(Option::is_some) {
            return ("ui-help", text::UNKNOWN_YET.to_owned());
        }
        match self.fresh(|report| (report.has_goal, report.proof.clone())) {
            Some((false, _)) => ("ui-infinity", text::BEST_LINE.to_owned()),
            Some((_, Proof::Line { moves, .. })) if moves.is_empty() => ("ui-help", text::ALREADY_WON.to_owned()),
            Some((_, Proof::Line { moves, .. })) => ("ui-shield", text::proved(split_moves(&moves).count())),
            Some((_, Proof::NotFound)) => ("ui-help", text::NOT_FOUND.to_owned()),
            _ => ("ui-clock", text::SEARCHING.to_owned()),
        }
    }

    fn proof(self) -> View {
        let words = create_selector(move || self.proof_in_words());
        let line = create_selector(move || match self.fresh(|report| report.proof.clone()) {
            Some(Proof::Line { moves, is_optimal }) if !moves.is_empty() => Some((moves, is_optimal)),
            _ => None,
        });
        let watch = move || {
            let Some((mut level, (moves, is_optimal))) =
                self.read(|document| document.level().ok().cloned()).zip(line.get_clone())
            else {
                return;
            };
            level.about.solution = Some(moves);
            let note = if is_optimal { tilefair_text::play::LINE_OPTIMAL } else { text::LINE_NOTE }.to_owned();
            if let Some(replay) = written_solution(&level) {
                Showing { title: text::LINE_TITLE.to_owned(), note, replay, from: 0 }.show();
            }
        };
        let said = move || words.with(|(icon, words)| View::from((widgets::icon(icon), p().children(words.clone()))));
        let watch =
            widgets::labelled("blue", "ui-eye", text::WATCH, watch).disabled(move || line.with(Option::is_none));
        div().class("part proof").children((said, watch)).into()
    }

    fn remarks(self) -> View {
        let remarks =
            create_selector(move || self.fresh(|report| report.remarks.clone()).flatten().unwrap_or_default());
        let remark = move |Remark { is_fault, cause, .. }| -> View {
            let mend = cause.starts_with("`tutorial`").then(|| {
                widgets::labelled("violet", "ui-bin", text::REMOVE_TUTORIAL, move || self.edit(Editor::remove_tutorial))
            });
            let class = if is_fault { "remark fault" } else { "remark" };
            div().class(class).children((controls::message(&cause), widgets::maybe(mend))).into()
        };
        View::from_dynamic(move || remarks.get_clone().into_iter().map(remark).collect::<Vec<_>>())
    }

    fn tuner(self) -> View {
        let by_par = self.found(Report::goes_by_par);
        let button = move |&(_, difficulty): &(&str, Difficulty)| -> View {
            let label = Verdict::Within(difficulty).label();
            let tone = ["green", "gold", "red"][difficulty as usize];
            let button = widgets::pressable(format!("button {tone}"), move || self.tune(difficulty));
            button.attr("aria-label", text::tune_named(label)).disabled(self.is_refused).children(label).into()
        };
        let note = move || match self.tuning.get_clone() {
            Tuning::Idle => p().class("hint").children(text::TUNE_HELP).into(),
            Tuning::Working => p().class("hint working").children(text::TUNING).into(),
            Tuning::Done(change) => p().children(change).into(),
            Tuning::Refused(why) => {
                View::from(p().class("remark").children(controls::message(&text::could_not_tune(why))))
            }
        };
        View::from_dynamic(move || -> View {
            if by_par.get() {
                return p().class("part hint").children(text::PAR_HELP).into();
            }
            let buttons = div()
                .class(move || if self.tuning.get_clone() == Tuning::Working { "ways working" } else { "ways" })
                .children(Difficulty::NAMES.iter().map(button).collect::<Vec<_>>());
            div()
                .class("part")
                .children((h2().children(text::TUNE_TO), buttons, div().role("status").children(note)))
                .into()
        })
    }
}
