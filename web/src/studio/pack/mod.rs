//! A pack's screen: its levels in order, their curve, and its ways out.

mod appraisal;
mod list;
mod site;

use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, label, p, section, span};
use tilefair_levels::Pack;
use tilefair_levels::contract::BAND_RUNS;
use tilefair_studio::{Collection, Desk, Work, chart, file_name};
use tilefair_text::studio as text;

use self::appraisal::Appraisal;
use super::{Page, Place, controls, lab, now, sources};
use crate::app::app;
use crate::route::Route;
use crate::storage::Local;
use crate::{campaigns, dialogs, screens, widgets};

/// The state of the screen.
#[derive(Clone, Copy)]
struct Binder {
    number: u64,
    desk: Signal<Desk>,
    /// One for each level, once the worker has reached it. It is set afresh whenever the levels' order changes.
    appraisals: Signal<Vec<Option<Appraisal>>>,
    /// Counts the changes to which levels there are, and in what order.
    order: Signal<u32>,
    is_packing: Signal<bool>,
}

pub fn view(number: u64, desk: Desk) -> Option<View> {
    screens::enter(None, Some(text::PACK));
    let binder = Binder {
        number,
        desk: create_signal(desk),
        appraisals: create_signal(Vec::new()),
        order: create_signal(0),
        is_packing: create_signal(false),
    };
    binder.appraise_afresh();
    on_cleanup(lab::cancel);
    sources::take_drops(move |work| binder.add(&work));
    let add = widgets::labelled("green", "ui-plus", text::ADD_LEVEL, move || binder.show_sources());
    let body = div().class("binder").children((
        div().class("front").children((binder.details(), binder.curve())),
        section().class("sheet").children((h2().children(text::LEVELS), binder.list(), add)),
    ));
    Some(widgets::page("studio", widgets::top_bar(&Route::Studio(Page::Lobby), text::PACK), body))
}

impl Binder {
    fn read<T: Default>(self, read: impl FnOnce(&Collection) -> T) -> T {
        self.desk.with_untracked(|desk| if let Work::Pack(pack) = desk.work() { read(pack) } else { T::default() })
    }

    fn change(self, change: impl FnOnce(&mut Collection)) {
        self.desk.update(|desk| {
            desk.change(&Local, now(), |work| {
                if let Work::Pack(pack) = work {
                    change(pack)
                }
            })
        });
    }

    fn reorder(self, change: impl FnOnce(&mut Collection)) {
        self.change(change);
        batch(|| {
            self.appraise_afresh();
            self.order.set(self.order.get().wrapping_add(1));
        });
    }

    /// A file may finish being read after the screen has gone.
    fn add(self, work: &Work) {
        if self.desk.is_alive() {
            dialogs::close_all();
            let mut added = Ok(());
            self.reorder(|pack| added = pack.add(work.levels()));
            added.unwrap_or_else(|fault| dialogs::message(text::COULD_NOT_SAVE, fault.cause));
        }
    }

    fn show_sources(self) {
        let take = move |work| self.add(&work);
        dialogs::show("chooser", text::ADD_LEVEL, move || {
            (
                sources::new_levels(take),
                sources::draft_button(take),
                sources::campaign_button(take),
                sources::file_button(take),
            )
                .into()
        });
    }

    fn details(self) -> View {
        let entry = |name: &'static str, hint: &'static str, of: fn(&mut Collection) -> &mut String| {
            let shown = create_signal(self.read(|pack| of(&mut pack.clone()).clone()));
            let field = controls::text_box(*shown, move |typed| self.change(|pack| *of(pack) = typed));
            label().class("entry").children((span().children(name), field.placeholder(hint)))
        };
        let standing = create_selector(move || self.appraisals.with(|all| appraisal::standing(all)));
        let is_empty = create_selector(move || self.appraisals.with(Vec::is_empty));
        let is_unfit =
            create_selector(move || is_empty.get() || standing.with(Result::is_err) || self.is_packing.get());
        let save = move || self.with_pack(|file, pack| controls::save_text(&file, &name_for(&pack, "toml")));
        let ways = div().class("ways").children((
            widgets::labelled("green", "ui-play", text::PLAY_PACK, move || {
                self.with_pack(|_, pack| campaigns::open(pack, Place::of(self.number).route()))
            })
            .disabled(is_empty),
            widgets::labelled("blue", "studio-save", text::SAVE_FILE, save).disabled(is_empty),
            widgets::labelled("gold", "ui-share", text::DOWNLOAD_SITE, move || {
                self.with_pack(|_, pack| self.download(pack))
            })
            .disabled(is_unfit),
        ));
        let said = move || match standing.get_clone() {
            _ if self.is_packing.get() => View::from(text::PACKING),
            _ if is_empty.get() => text::EMPTY_PACK.into(),
            Ok(words) | Err(words) => controls::message(&words),
        };
        let entries = (
            entry(text::PACK_TITLE, text::UNTITLED_PACK, |pack| &mut pack.title),
            entry(text::AUTHOR, "", |pack| &mut pack.author),
        );
        section()
            .class("sheet")
            .children((View::from(entries), ways, p().class("hint standing-of-pack").children(said)))
            .into()
    }

    fn curve(self) -> View {
        let percents = create_selector(move || {
            self.appraisals.with(|all| all.iter().map(|each| each.as_ref()?.percent).collect::<Vec<_>>())
        });
        let picture = move || controls::drawing("chart", percents.with(|percents| chart::along_pack(percents)));
        let help = p().class("hint").children(text::pack_curve_help(BAND_RUNS));
        section().class("sheet").children((h2().children(text::PACK_CURVE), picture, help)).into()
    }

    fn with_pack(self, then: impl FnOnce(String, Pack)) {
        match self.read(|pack| Some(pack.finish())) {
            Some(Ok((file, pack))) => then(file, pack),
            Some(Err(why)) => dialogs::message(text::NEEDS_MENDING, why),
            None => {}
        }
    }

    fn download(self, pack: Pack) {
        self.is_packing.set(true);
        wasm_bindgen_futures::spawn_local(async move {
            let done = site::download(&pack, &name_for(&pack, "zip")).await;
            app().run(|| {
                if self.is_packing.is_alive() {
                    self.is_packing.set(false);
                }
                done.unwrap_or_else(|why| dialogs::message(text::COULD_NOT_SAVE, why));
            });
        });
    }
}

fn name_for(pack: &Pack, extension: &str) -> String {
    file_name(pack.title.as_deref().unwrap_or_default(), "pack", extension)
}
