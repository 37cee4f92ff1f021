//! A pack's levels, a page at a time.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h3, li, ol, span};
use tilefair_app::text::{app as app_text, play};
use tilefair_studio::{
    DraftAddress, LevelDocument, LevelSummary, PackMessage, PackState, StudioPage, publishing_text, text,
};
use web_sys::MouseEvent;

use crate::studio::controls;
use crate::studio::shell::{StudioShell, new_seed, route};
use crate::{dom, widgets};

/// Each level is a picture of hundreds of elements, and a pack may hold ten thousand.
const PAGE: usize = 20;

pub fn view(studio: StudioShell) -> View {
    ignore_second_clicks();
    let (wanted, count) = (create_signal(0), studio.select_pack(|state| state.summaries.len()));
    let page = create_selector(move || wanted.get().min(count.get().saturating_sub(1) / PAGE));
    let rearrangements = studio.select_pack(|state| state.rearrangements);
    let rows = move || -> Vec<View> {
        rearrangements.track();
        let first = page.get() * PAGE;
        let levels: Vec<String> =
            studio.read_pack(|state| state.pack().levels.iter().skip(first).take(PAGE).cloned().collect());
        let row = |(level, place)| row(studio, place, &LevelDocument::new(level, studio.games()), wanted);
        untrack(|| levels.into_iter().zip(first..).map(row).collect())
    };
    let earlier =
        widgets::round("blue", "ui-back", app_text::earlier(), move || wanted.set(page.get().saturating_sub(1)));
    let later = widgets::round("blue", "ui-next", app_text::later(), move || wanted.set(page.get() + 1));
    let pager = div().class("pager").hidden(create_selector(move || count.get() <= PAGE)).children((
        earlier.disabled(move || page.get() == 0),
        span().children(move || app_text::level_count(count.get())),
        later.disabled(move || (page.get() + 1) * PAGE >= count.get()),
    ));
    (ol().class("members-of-pack").children(rows), pager, notice(studio)).into()
}

/// The model tells a double click by its clock, but a busy page hears the second click late. The browser's count holds.
fn ignore_second_clicks() {
    dom::keep(dom::intercept(&dom::document(), "click", |event: &MouseEvent| {
        if event.detail() > 1 && dom::is_aimed_at(event, ".members-of-pack :is(button, button *)") {
            event.stop_propagation();
        }
    }));
}

/// Its button is on the side away from the rows' own, so that the second half of a double click cannot land on it.
fn notice(studio: StudioShell) -> View {
    let words = studio.select_pack(|state| state.notice().map(str::to_owned));
    let notice = move || {
        let undo = widgets::labelled("blue", "ui-undo", play::undo(), move || studio.arrange(PackMessage::UndoTakeOut));
        words.get_clone().map(|words| View::from((undo, span().children(words))))
    };
    div().class("taken-out").role("status").children(notice).into()
}

fn row(studio: StudioShell, place: usize, document: &LevelDocument, page: Signal<usize>) -> View {
    let name = PackState::level_name(document, place);
    let (draft, count) = studio.read_pack(|state| (state.number(), state.summaries.len()));
    let summary = studio.select_pack(move |state| state.summaries.get(place).cloned().flatten());
    let about = span().class("about-member").children((
        span().class("called").children(text::numbered(document.title(), place + 1)),
        span().children(move || chips(summary.get_clone())),
    ));
    let open = widgets::link("face", &route(StudioPage::Edit(DraftAddress { draft, member: Some(place) })));
    let shift = |icon: &'static str, label: String, to: Option<usize>| {
        let shift = move || {
            let Some(to) = to else { return };
            studio.arrange(PackMessage::MoveLevel { from: place, to });
            page.set(to / PAGE);
            // The row is made anew, and the focus must follow the level that moved.
            let _ = controls::focus(&format!("#{icon}-{to}:enabled")) || controls::focus(&format!("#member-{to} a"));
        };
        let button = widgets::named(widgets::pressable("quiet", shift), label).id(format!("{icon}-{place}"));
        button.disabled(to.is_none()).children(widgets::icon(icon))
    };
    let take_out = move || {
        studio.arrange(PackMessage::TakeOut(place));
        controls::focus(".taken-out button");
    };
    let redraw = widgets::pressable("quiet", move || studio.arrange(PackMessage::Redraw(place, new_seed())));
    let redraw = widgets::named(redraw, publishing_text::redraw_named(&name));
    let is_drafting = studio.select_pack(|state| state.drafting_progress().is_some());
    let redraw = redraw.attr("aria-disabled", move || is_drafting.get().to_string()).children(widgets::icon("ui-dice"));
    li().id(format!("member-{place}"))
        .children((
            widgets::maybe(document.chapter().map(|name| h3().class("chapter-of-pack").children(name))),
            open.children((controls::thumbnail(document), about)),
            redraw,
            shift("studio-up", text::move_up(&name), place.checked_sub(1)),
            shift("studio-down", text::move_down(&name), Some(place + 1).filter(|&later| later < count)),
            widgets::named(widgets::pressable("quiet", take_out), text::remove_named(&name))
                .children(widgets::icon("ui-close")),
        ))
        .into()
}

fn chips(summary: Option<LevelSummary>) -> View {
    match summary {
        None => controls::chip("pending", text::measuring()),
        Some(LevelSummary { fault: Some(_), .. }) => controls::chip("fault", text::needs_mending()),
        Some(LevelSummary { is_unproved: true, .. }) => controls::chip("beyond", text::unproved()),
        Some(LevelSummary { verdict, percent, has_design_breach, .. }) => {
            let design = has_design_breach.then(|| span().class("hint design-note").children(text::weak_design()));
            let rate = percent.map(|percent| span().class("hint").children(text::percent(percent)));
            (widgets::maybe(verdict.map(controls::verdict)), widgets::maybe(rate), widgets::maybe(design)).into()
        }
    }
}
