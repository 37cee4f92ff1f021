//! What the study says in words: the verdict, the winning line, the checks, and the way to tune.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, p, span};
use tilefair_app::text::app as app_text;
use tilefair_core::Named;
use tilefair_levels::Difficulty;
use tilefair_studio::{DifficultyVerdict, EditorMessage, EditorState, Headline, Remark, Tuning, text};
use wasm_bindgen::JsCast;

use crate::studio::controls;
use crate::studio::shell::StudioShell;
use crate::{dom, widgets};

pub fn headline(studio: StudioShell) -> View {
    let headline = studio.select_editor(EditorState::headline);
    View::from_dynamic(move || -> View {
        match headline.get_clone() {
            Headline::Fault(cause) => {
                (controls::chip("fault", text::needs_mending()), controls::message(&cause)).into()
            }
            Headline::Measuring => controls::chip("pending", text::measuring()),
            Headline::Verdict(verdict, reason) => (controls::verdict(verdict), span().children(reason)).into(),
        }
    })
}

/// Whether the level can be won.
pub fn proof(studio: StudioShell) -> View {
    let proof = studio.select_editor(EditorState::proof);
    View::from_dynamic(move || {
        let (icon, words) = proof.get_clone();
        View::from((widgets::icon(icon), p().children(words)))
    })
}

/// The strip under the board. Its attributes are for tools that drive the page.
pub fn summary(studio: StudioShell) -> View {
    let refusal = studio.select_editor(|editor| editor.is_refused().then(|| editor.headline().in_words()));
    let progress = studio.select_editor(|editor| editor.fresh_report().map_or(0, |report| report.progress));
    let games = studio.select_editor(|editor| editor.fresh_report().map_or(0, |report| report.casual.games));
    let node = create_node_ref();
    on_mount(move || {
        create_effect(move || dom::set_style(node.get().unchecked_ref(), "--done", &format!("{}%", progress.get())));
    });
    let strip = widgets::pressable("outlook", move || studio.edit(EditorMessage::ExplainHeadline))
        .r#ref(node)
        .attr("data-games", move || games.get().to_string())
        .attr("data-done", move || (progress.get() == 100).to_string())
        .children(headline(studio));
    (strip, div().class("unseen").role("status").children(move || refusal.get_clone().unwrap_or_default())).into()
}

pub fn view(studio: StudioShell, figures: View) -> View {
    let is_stale = studio.select_editor(|editor| editor.is_stale);
    let watch = widgets::labelled("blue", "ui-eye", text::watch(), move || studio.edit(EditorMessage::WatchLine));
    let watch = watch.disabled(studio.select_editor(|editor| !editor.has_line_to_watch()));
    div()
        .class(move || if is_stale.get() { "findings stale" } else { "findings" })
        .children((
            div().class("part proof").children((proof(studio), watch)),
            remarks(studio),
            design(studio),
            tuner(studio),
            figures,
        ))
        .into()
}

fn remarks(studio: StudioShell) -> View {
    let remarks = studio.select_editor(|editor| editor.fresh_report()?.remarks.clone());
    let remark = move |remark: Remark| -> View {
        let remove = move || studio.edit(EditorMessage::RemoveTutorial);
        let mend =
            remark.is_about_tutorial().then(|| widgets::labelled("violet", "ui-bin", text::remove_tutorial(), remove));
        let class = if remark.is_fault { "remark fault" } else { "remark" };
        div().class(class).children((controls::message(&remark.cause), widgets::maybe(mend))).into()
    };
    View::from_dynamic(move || remarks.get_clone().into_iter().flatten().map(remark).collect::<Vec<_>>())
}

fn design(studio: StudioShell) -> View {
    let breaches = studio.select_editor(|editor| Some(editor.fresh_report()?.design_breaches.clone()));
    let breach = |cause: String| -> View {
        div().class("remark").children(controls::message(&app_text::pair(text::design(), cause))).into()
    };
    View::from_dynamic(move || breaches.get_clone().into_iter().flatten().map(breach).collect::<Vec<_>>())
}

fn tuner(studio: StudioShell) -> View {
    let advice = studio.select_editor(|editor| editor.spec.tuning_advice());
    let (tuning, is_refused) =
        (studio.select_editor(|editor| editor.tuning.clone()), studio.select_editor(EditorState::is_refused));
    let button = move |&(_, difficulty): &(&str, Difficulty)| -> View {
        let (label, tone) =
            (DifficultyVerdict::Within(difficulty).label(), ["green", "gold", "red"][difficulty as usize]);
        let button = widgets::pressable(format!("button {tone}"), move || studio.edit(EditorMessage::Tune(difficulty)));
        button.attr("aria-label", text::tune_named(label)).disabled(is_refused).children(label).into()
    };
    let note = move || -> View {
        let tuning = tuning.get_clone();
        let class = match tuning {
            Tuning::Idle => "hint",
            Tuning::Working => "hint working",
            Tuning::Done(_) => "",
            Tuning::Unfinished(_) | Tuning::Stopped => "remark",
        };
        p().class(class).children(controls::message(tuning.in_words())).into()
    };
    View::from_dynamic(move || -> View {
        if let Some(advice) = advice.get() {
            return p().class("part hint").children(advice).into();
        }
        let buttons = div()
            .class(move || if tuning.get_clone() == Tuning::Working { "ways working" } else { "ways" })
            .children(Difficulty::NAMES.iter().map(button).collect::<Vec<_>>());
        div()
            .class("part")
            .children((h2().children(text::tune_to()), buttons, div().role("status").children(note)))
            .into()
    })
}
