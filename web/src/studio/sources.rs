//! The controls for where a level can start from: nothing, a file, a campaign or a draft.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_app::{CampaignId, Message};
use tilefair_core::GameId;
use tilefair_studio::{DraftContent, DraftSlot, LevelDocument, LevelSource, StudioMessage, text};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File};

use super::controls;
use super::shell::{StudioShell, new_seed};
use crate::dom::{self, document};
use crate::{files, widgets};

fn take(studio: StudioShell, source: LevelSource) {
    studio.send(StudioMessage::Take(source));
}

fn take_files(studio: StudioShell, chosen: Vec<File>) {
    wasm_bindgen_futures::spawn_local(async move { take(studio, LevelSource::Files(files::read(chosen).await)) });
}

/// A tile for each game.
pub fn new_levels(studio: StudioShell) -> View {
    let shell = studio.shell;
    let tile = |game: GameId| {
        let module = shell.games().get(game);
        let (title, showcase) = (module.info.title(), module.view().showcase(&shell.display_options()));
        widgets::pressable("starter", move || take(studio, LevelSource::NewLevel(game, new_seed())))
            .attr("data-game", game.name())
            .attr("aria-label", text::new_of(title))
            .children((widgets::picture(shell, &showcase), span().class("lettered").children(title)))
            .into()
    };
    div().class("starters").children(shell.games().ids().map(tile).collect::<Vec<View>>()).into()
}

pub fn file_button(studio: StudioShell) -> View {
    files::button("blue", text::open_file(), files::picker(move |chosen| take_files(studio, chosen)))
}

/// For as long as the calling screen is on show, a drop or a paste is taken rather than played.
pub fn take_drops(studio: StudioShell) {
    let open = move |event: &Event, transfer: Option<DataTransfer>| {
        let Some(transfer) = transfer else { return };
        event.prevent_default();
        event.stop_immediate_propagation();
        files::show_drop_target(false);
        match files::listed(transfer.files()) {
            chosen if chosen.is_empty() => {
                take(studio, LevelSource::Pasted(transfer.get_data("text/plain").unwrap_or_default()))
            }
            chosen => take_files(studio, chosen),
        }
    };
    dom::keep(dom::intercept(&document(), "drop", move |event: &DragEvent| open(event, event.data_transfer())));
    dom::keep(dom::intercept(&document(), "paste", move |event: &ClipboardEvent| {
        if !dom::is_typing(event) {
            open(event, event.clipboard_data());
        }
    }));
}

pub fn campaign_button(studio: StudioShell) -> View {
    let show =
        move || studio.shell.show_dialog("chooser", text::from_campaign(), move || choose_from_campaigns(studio));
    widgets::labelled("blue", "ui-map", text::from_campaign(), show).into()
}

fn choose_from_campaigns(studio: StudioShell) -> View {
    let (shell, picked) = (studio.shell, create_signal(0));
    let id = move || shell.games().ids().nth(picked.get()).map(CampaignId::Game);
    let load = move |place| {
        picked.set(place);
        untrack(id).into_iter().for_each(|id| shell.send(Message::LoadCampaign(id)));
    };
    load(0);
    let levels = shell.select(move |state| {
        let (campaigns, is_waiting) = (&state.context.campaigns, state.context.parts.is_holding_a_message());
        campaigns.loaded(id()?).filter(|_| !is_waiting)
    });
    let choice = move || {
        let campaign = levels.get_clone()?;
        let level_at = |index| shell.read(|state| state.context.campaigns.level(&campaign, index));
        let texts = (0..campaign.levels.len()).map(|index| Ok(LevelDocument::text_of(&level_at(index)?)));
        Some(
            texts
                .collect::<Result<_, String>>()
                .map_or_else(|why| p().class("prose").children(why).into(), |texts| choose_level(studio, texts)),
        )
    };
    let titles = shell.games().iter().map(|module| module.info.title().to_owned()).collect();
    (controls::list(text::game(), titles, load), choice).into()
}

pub fn draft_button(studio: StudioShell) -> View {
    let level = |content| if let DraftContent::Level(text) = content { Some(text) } else { None };
    let drafts = studio.shell.with_storage(DraftSlot::all);
    let levels: Vec<String> = drafts.into_iter().filter_map(|(_, draft)| level(draft.content)).collect();
    let has_none = levels.is_empty();
    let show = move || {
        let levels = levels.clone();
        studio.shell.show_dialog("chooser", text::from_drafts(), move || {
            (choose_level(studio, levels.clone()), p().class("prose").children(text::pack_copies())).into()
        });
    };
    widgets::labelled("blue", "ui-edit", text::from_drafts(), show).disabled(has_none).into()
}

fn choose_level(studio: StudioShell, levels: Vec<String>) -> View {
    let documents: Rc<[LevelDocument]> =
        levels.into_iter().map(|text| LevelDocument::new(text, studio.games())).collect();
    let name = |(document, number): (&LevelDocument, usize)| text::numbered(document.title(), number);
    let (names, picked) = (documents.iter().zip(1..).map(name).collect(), create_signal(0));
    let shown = documents.clone();
    let accept = move || {
        if let Some(document) = documents.get(picked.get()) {
            take(studio, LevelSource::LevelText(document.text().to_owned()));
        }
    };
    (
        controls::list(text::level(), names, move |place| picked.set(place)),
        move || shown.get(picked.get()).map(controls::thumbnail),
        widgets::labelled("green", "ui-check", text::use_this(), accept),
    )
        .into()
}
