//! The screen on which a pack becomes a game of its maker's own: a live board, and all that a theme can change.

mod fields;
mod preview;
mod shrink;
mod slots;

use sycamore::prelude::*;
use sycamore::web::tags::{details, div, h2, p, section, summary};
use tilefair_core::GameId;
use tilefair_standalone::{SlotGroup, Theme};
use tilefair_studio::{LevelDocument, OwnGameMessage, StudioPage, publishing_text as text};
use web_sys::File;

use super::controls;
use super::shell::{StudioShell, route};
use crate::{dialogs, files, scenery, widgets};

pub fn view(studio: StudioShell) -> View {
    let levels: Vec<LevelDocument> = studio.read_pack(|state| {
        let documents = state.pack().levels.iter().map(|text| LevelDocument::new(text, studio.games()));
        documents.filter(|document| document.level().is_ok()).collect()
    });
    let is_used = |game: &GameId| levels.iter().any(|level| level.game() == Some(*game));
    let games: Vec<GameId> = studio.shell.games().ids().filter(is_used).collect();
    scenery::enter(studio.shell, games.first().copied(), Some(text::title()));
    slots::take_drops(studio);

    let tiles = |group| slots::tiles(studio, &games, group);
    let hint = |words: &'static str| p().class("hint").children(words);
    let sheet = |heading: &'static str, body: View| section().class("sheet").children((h2().children(heading), body));
    let folded = |heading: &'static str, body: View| {
        details().class("sheet").children((summary().children(h2().children(heading)), body))
    };
    let choices = div().class("front").children((
        sheet(text::pieces(), (hint(text::pictures_help()), tiles(SlotGroup::Pieces)).into()),
        sheet(text::scenery(), (fields::names(studio), tiles(SlotGroup::Site)).into()),
        folded(text::obstacles(), tiles(SlotGroup::Obstacles)),
        folded(text::words(), (hint(text::words_help()), fields::words(studio, &games)).into()),
        folded(text::colours(), fields::colours(studio)),
        folded(text::sounds(), tiles(SlotGroup::Sounds)),
        folded(text::effects(), tiles(SlotGroup::Effects)),
        folded(text::details(), fields::for_a_portal(studio)),
        ways_out(studio),
    ));
    let body = div().class("binder").children((preview::view(studio, games.clone(), levels), choices));
    let back = route(StudioPage::of_draft(studio.read_pack(|state| state.number())));
    widgets::page("studio own-game", widgets::top_bar(studio.shell, &back, text::title()), body)
}

fn ways_out(studio: StudioShell) -> View {
    let button = |tone, icon, words: &'static str, message: OwnGameMessage| {
        widgets::labelled(tone, icon, words, move || studio.dress(message.clone()))
    };
    let ways = div().class("ways").children((
        button("gold", "ui-download", text::download(), OwnGameMessage::Download)
            .disabled(studio.select_pack(|state| !state.can_download_site())),
        button("blue", "studio-save", text::save_theme(), OwnGameMessage::SaveTheme),
        files::button(
            "blue",
            text::open_theme(),
            files::picker(move |chosen| open_theme(studio, chosen)).multiple(false),
        ),
    ));
    let status = studio.select_pack(|state| (!state.can_download_site()).then(|| state.status().to_owned()));
    let status = move || controls::message(&status.get_clone().unwrap_or_else(|| text::download_help().to_owned()));
    let is_kept = studio.select_own_game(|state| state.is_kept);
    let warning = p()
        .class("hint unkept")
        .role("alert")
        .children(move || if is_kept.get() { "" } else { text::too_large_to_keep() });
    section().class("sheet").children((ways, p().class("hint standing-of-pack").children(status), warning)).into()
}

/// It asks first if that would lose anything.
fn open_theme(studio: StudioShell, chosen: Vec<File>) {
    wasm_bindgen_futures::spawn_local(async move {
        let Some(file) = files::read(chosen).await.into_iter().next() else { return };
        let open = move || studio.dress(OwnGameMessage::OpenTheme(file.clone()));
        if studio.read_own_game(|state| state.own.theme == Theme::default()) {
            return open();
        }
        let question = text::replace_question().to_owned();
        studio
            .shell
            .run(|| dialogs::confirm(studio.shell, text::replace_title(), question, "red", text::replace(), open));
    });
}
