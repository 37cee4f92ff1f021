//! A pack's levels, a page at a time.

use sycamore::prelude::*;
use sycamore::web::tags::{div, li, ol, span};
use tilefair_studio::{Document, Work};
use tilefair_text::{app as app_text, studio as text};

use super::Binder;
use super::appraisal::Appraisal;
use crate::app::app;
use crate::studio::{Place, cards, controls, keep};
use crate::widgets;

/// Each level is a picture of hundreds of elements, and a pack may hold ten thousand.
const PAGE: usize = 20;

impl Binder {
    pub(super) fn list(self) -> View {
        let (wanted, count) = (create_signal(0), create_selector(move || self.appraisals.with(Vec::len)));
        let page = create_selector(move || wanted.get().min(count.get().saturating_sub(1) / PAGE));
        let rows = move || -> Vec<View> {
            self.order.track();
            let first = page.get() * PAGE;
            let levels: Vec<String> = self.read(|pack| pack.levels.iter().skip(first).take(PAGE).cloned().collect());
            untrack(|| {
                levels
                    .into_iter()
                    .zip(first..)
                    .map(|(level, place)| self.row(place, &Document::new(level), wanted))
                    .collect()
            })
        };
        let earlier =
            widgets::round("blue", "ui-back", app_text::EARLIER, move || wanted.set(page.get().saturating_sub(1)));
        let later = widgets::round("blue", "ui-next", app_text::LATER, move || wanted.set(page.get() + 1));
        let pager = div().class("pager").hidden(create_selector(move || count.get() <= PAGE)).children((
            earlier.disabled(move || page.get() == 0),
            span().children(move || app_text::level_count(count.get())),
            later.disabled(move || (page.get() + 1) * PAGE >= count.get()),
        ));
        (ol().class("members-of-pack").children(rows), pager).into()
    }

    fn row(self, place: usize, document: &Document, page: Signal<usize>) -> View {
        let name = document.name().unwrap_or_else(|| app_text::level(place + 1));
        let appraisal = create_selector(move || self.appraisals.with(|all| all.get(place).cloned().flatten()));
        let about = span().class("about-member").children((
            span().class("called").children(text::numbered(cards::level_name(document), place + 1)),
            span().children(move || chips(appraisal.get_clone())),
        ));
        let open = widgets::link("face", &Place { draft: self.number, member: Some(place) }.route());
        let shift = |icon: &'static str, label: String, to: Option<usize>| {
            let shift = move || {
                let Some(to) = to else { return };
                self.reorder(|pack| pack.shift(place, to));
                page.set(to / PAGE);
                // The row is made anew, and the focus must follow the level that moved.
                let _ =
                    controls::focus(&format!("#{icon}-{to}:enabled")) || controls::focus(&format!("#member-{to} a"));
            };
            let button = widgets::named(widgets::pressable("quiet", shift), label).id(format!("{icon}-{place}"));
            button.disabled(to.is_none()).children(widgets::icon(icon))
        };
        let said = text::taken_out(&name);
        let take_out = move || {
            self.reorder(|pack| _ = keep(Work::Level(pack.levels.remove(place))));
            app().spoken.set(said.clone());
        };
        let later = Some(place + 1).filter(|&later| later < self.read(|pack| pack.levels.len()));
        li().id(format!("member-{place}"))
            .children((
                open.children((cards::thumbnail(document), about)),
                shift("studio-up", text::move_up(&name), place.checked_sub(1)),
                shift("studio-down", text::move_down(&name), later),
                widgets::named(widgets::pressable("quiet", take_out), text::remove_named(&name))
                    .children(widgets::icon("ui-close")),
            ))
            .into()
    }
}

fn chips(appraisal: Option<Appraisal>) -> View {
    match appraisal {
        None => controls::chip("pending", text::MEASURING),
        Some(Appraisal { fault: Some(_), .. }) => controls::chip("fault", text::NEEDS_MENDING),
        Some(Appraisal { is_unproved: true, .. }) => controls::chip("beyond", text::UNPROVED),
        Some(Appraisal { verdict, percent, .. }) => {
            let rate = percent.map(|percent| span().class("hint").children(text::percent(percent)));
            (widgets::maybe(verdict.map(controls::verdict)), widgets::maybe(rate)).into()
        }
    }
}
