//! A tile for each picture and sound that a theme can replace.

use sycamore::prelude::*;
use sycamore::web::tags::{div, img, label, span};
use tilefair_app::Message;
use tilefair_core::GameId;
use tilefair_standalone::{Slot, SlotGroup};
use tilefair_studio::{OwnGameMessage, publishing_text as text};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, File};

use super::shrink::shrunk;
use crate::studio::controls;
use crate::studio::shell::StudioShell;
use crate::{dom, files, widgets};

pub(super) fn tiles(studio: StudioShell, games: &[GameId], group: SlotGroup) -> View {
    let slots = studio.read_own_game(|state| state.slots.clone());
    let of_games = games.iter().filter_map(|&game| slots.of_game(game)).flat_map(|game| &game.slots);
    let tiles = slots.shared.iter().chain(of_games).filter(|slot| slot.group == group);
    div().class("slots").children(tiles.map(|slot| tile(studio, slot.clone())).collect::<Vec<View>>()).into()
}

fn tile(studio: StudioShell, slot: Slot) -> View {
    let (path, name, is_sound) = (slot.path.clone(), slot.label(), slot.group == SlotGroup::Sounds);
    let media = studio.select_own_game({
        let path = path.clone();
        move |state| state.own.theme.media_in(&path).cloned()
    });
    let picker = files::picker({
        let path = path.clone();
        move |chosen| fill(studio, path.clone(), chosen)
    });
    let picker = picker.multiple(false).accept(if is_sound { "audio/*" } else { "image/*" });
    let ours = match slot.group {
        SlotGroup::Site => "ui-plus".to_owned(),
        SlotGroup::Sounds => "ui-sound".to_owned(),
        _ => slot.targets[0].clone(),
    };
    let picture = move || match media.get_clone() {
        Some(_) if is_sound => widgets::icon("ui-check"),
        Some(media) => img().class("icon").alt("").src(media.data_url()).into(),
        None => widgets::icon(&ours),
    };
    let restore = widgets::pressable("quiet", move || {
        studio.dress(OwnGameMessage::Restore(slot.path.clone()));
        controls::focus(&format!("[data-slot=\"{}\"] input", slot.path));
    });
    let restore =
        widgets::named(restore, text::restore(&name)).hidden(create_selector(move || media.with(Option::is_none)));
    let face = label().children((picker.attr("aria-label", text::choose_for(&name)), picture, span().children(name)));
    div().class("slot").attr("data-slot", path).children((face, restore.children(widgets::icon("ui-close")))).into()
}

fn fill(studio: StudioShell, path: String, chosen: Vec<File>) {
    wasm_bindgen_futures::spawn_local(async move {
        let widest = studio.read_own_game(|state| state.slots.find(&path)?.ample_pixels());
        let Some(file) = chosen.into_iter().next() else { return };
        let read = match shrunk(&file, widest).await {
            Some(smaller) => vec![smaller],
            None => files::read(vec![file]).await,
        };
        read.into_iter().for_each(|file| studio.dress(OwnGameMessage::Fill(path.clone(), file)));
    });
}

/// While the screen is on show, a file that is dropped goes to the tile under it, and a zip is a theme.
pub(super) fn take_drops(studio: StudioShell) {
    let mark = move |event: &DragEvent, is_over: bool| {
        event.prevent_default();
        event.stop_immediate_propagation();
        let tile = event.target()?.dyn_into::<Element>().ok()?.closest(".slot").ok()??;
        tile.toggle_attribute_with_force("data-over", is_over).ok()?;
        tile.get_attribute("data-slot")
    };
    for (name, is_over) in [("dragover", true), ("dragleave", false)] {
        dom::keep(dom::intercept(&dom::document(), name, move |event: &DragEvent| drop(mark(event, is_over))));
    }
    dom::keep(dom::intercept(&dom::document(), "drop", move |event: &DragEvent| {
        let chosen = files::listed(event.data_transfer().and_then(|transfer| transfer.files()));
        match mark(event, false) {
            _ if chosen.iter().any(|file| file.name().to_lowercase().ends_with(".zip")) => {
                super::open_theme(studio, chosen)
            }
            Some(path) => fill(studio, path, chosen),
            None => {
                studio.shell.send(Message::Alert { title: text::could_not_use(), words: text::drop_on_slot().into() })
            }
        }
    }));
}
