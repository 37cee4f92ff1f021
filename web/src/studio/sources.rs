//! Where a level can start from: nothing, a file, a campaign or a draft.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_core::{Fault, Named};
use tilefair_games::GameId;
use tilefair_levels::FileFault;
use tilefair_runtime::Link;
use tilefair_scene::card;
use tilefair_studio::{Desk, Document, Kit, Work};
use tilefair_text::{app as app_text, studio as text};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File};

use super::{cards, controls};
use crate::app::app;
use crate::dom::{self, document};
use crate::route::Trail;
use crate::storage::Local;
use crate::{campaigns, dialogs, opening, widgets};

/// What to do with whatever is chosen.
pub trait Taker: Fn(Work) + Copy + 'static {}

impl<F: Fn(Work) + Copy + 'static> Taker for F {}

/// A tile for each game.
pub fn new_levels(take: impl Taker) -> View {
    let tile = |&game: &GameId| {
        let card = card(game);
        let showcase = app().settings.with_untracked(|settings| (card.showcase)(&settings.look));
        let start = move || take(Work::Level(Kit::starter(game, &super::new_seed()).text().to_owned()));
        widgets::pressable("starter", start)
            .attr("data-game", game.name())
            .attr("aria-label", text::new_of(card.title))
            .children((widgets::picture(&showcase), span().class("lettered").children(card.title)))
            .into()
    };
    div().class("starters").children(GameId::ALL.iter().map(tile).collect::<Vec<View>>()).into()
}

pub fn file_button(take: impl Taker) -> View {
    opening::file_button("blue", text::OPEN_FILE, opening::picker(move |files| open_files(files, take)))
}

/// For as long as the calling screen is on show, a drop or a paste is taken rather than played.
pub fn take_drops(take: impl Taker) {
    let open = move |event: &Event, transfer: Option<DataTransfer>| {
        let Some(transfer) = transfer else { return };
        event.prevent_default();
        event.stop_immediate_propagation();
        opening::show_drop_target(false);
        match opening::listed(transfer.files()) {
            files if files.is_empty() => open_text(&transfer.get_data("text/plain").unwrap_or_default(), take),
            files => open_files(files, take),
        }
    };
    dom::keep(dom::intercept(&document(), "drop", move |event: &DragEvent| open(event, event.data_transfer())));
    dom::keep(dom::intercept(&document(), "paste", move |event: &ClipboardEvent| {
        if !dom::is_typing(event) {
            open(event, event.clipboard_data());
        }
    }));
}

fn open_text(pasted: &str, take: impl Taker) {
    if Link::is_in(pasted) {
        let refuse =
            |why| FileFault::new(app_text::PASTED_TEXT, Fault::new(None, tilefair_text::sharing::refused(why)));
        present(Link::read(pasted).map(|link| Work::Level(link.replay.level)).map_err(refuse), take);
    } else if !pasted.trim().is_empty() {
        present(Work::open(vec![(app_text::PASTED_TEXT.to_owned(), pasted.into())]), take);
    }
}

fn open_files(files: Vec<File>, take: impl Taker) {
    if !files.is_empty() {
        wasm_bindgen_futures::spawn_local(
            async move { present(opening::contents(files).await.and_then(Work::open), take) },
        );
    }
}

fn present(opened: Result<Work, FileFault>, take: impl Taker) {
    app().run(|| match opened {
        Ok(work) => take(work),
        Err(refusal) => dialogs::message(app_text::COULD_NOT_OPEN, refusal.to_string()),
    });
}

pub fn campaign_button(take: impl Taker) -> View {
    let show = move || {
        dialogs::show("chooser", text::FROM_CAMPAIGN, move || {
            let (wanted, levels) = (create_signal(0), create_signal(None));
            let load = move |place: usize| {
                wanted.set(place);
                levels.set(None);
                campaigns::load(Trail::Game(GameId::ALL[place]), move |campaign| {
                    if wanted.is_alive() && wanted.get_untracked() == place {
                        levels.set(Some(campaign));
                    }
                });
            };
            load(0);
            let titles = GameId::ALL.iter().map(|&game| card(game).title.to_owned()).collect();
            let choice = move || match levels.get_clone()? {
                Ok(campaign) => {
                    let written = campaign.levels.iter().map(|level| Document::of_level(level).text().to_owned());
                    Some(choose_level(written.collect(), take))
                }
                Err(why) => Some(p().class("prose").children(why).into()),
            };
            (controls::list(text::GAME, titles, load), choice).into()
        });
    };
    widgets::labelled("blue", "ui-map", text::FROM_CAMPAIGN, show).into()
}

pub fn draft_button(take: impl Taker) -> View {
    let is_level = |work: &Work| matches!(work, Work::Level(_));
    let works = Desk::all(&Local).into_iter().map(|(_, draft)| draft.work).filter(is_level);
    let levels: Vec<String> = works.map(|work| work.levels().concat()).collect();
    let has_none = levels.is_empty();
    let show = move || {
        let levels = levels.clone();
        dialogs::show("chooser", text::FROM_DRAFTS, move || {
            (choose_level(levels.clone(), take), p().class("prose").children(text::PACK_COPIES)).into()
        });
    };
    widgets::labelled("blue", "ui-edit", text::FROM_DRAFTS, show).disabled(has_none).into()
}

fn choose_level(levels: Vec<String>, take: impl Taker) -> View {
    let documents: Rc<[Document]> = levels.into_iter().map(Document::new).collect();
    let name = |(document, number)| text::numbered(cards::level_name(document), number);
    let (names, picked) = (documents.iter().zip(1..).map(name).collect(), create_signal(0));
    let shown = documents.clone();
    let accept = move || {
        if let Some(document) = documents.get(picked.get()) {
            dialogs::close_all();
            take(Work::Level(document.text().to_owned()));
        }
    };
    (
        controls::list(text::LEVEL, names, move |place| picked.set(place)),
        move || shown.get(picked.get()).map(cards::thumbnail),
        widgets::labelled("green", "ui-check", text::USE_THIS, accept),
    )
        .into()
}
