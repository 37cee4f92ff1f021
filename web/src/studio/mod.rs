//! The level studio's screens. They show the state of `tilefair-studio`, and carry out its effects.

mod controls;
mod draft_pack;
mod editor;
mod own_game;
mod pack;
mod playtest;
mod shell;
mod site;
mod sources;
mod start;
mod worker;

use sycamore::prelude::*;
use sycamore::web::tags::div;
use tilefair_lazy::lazy;
use tilefair_studio::{StudioMessage, StudioPage, StudioScreen};

use self::shell::StudioShell;
pub use self::worker::answerer;
use crate::shell::Shell;

const ART: &str = include_str!("../../art/studio/art.svg");

/// The view of the page that follows `#/studio` in an address.
pub type StudioView = Box<dyn Fn(&str) -> View>;

#[lazy(studio)]
pub fn open(shell: Shell) -> StudioView {
    let studio = StudioShell::new(shell);
    Box::new(move |path| view(studio, path))
}

fn view(studio: StudioShell, path: &str) -> View {
    studio.send_unseen(StudioMessage::Open(StudioPage::parse(path)));
    on_cleanup(move || studio.send_unseen(StudioMessage::Leave));
    let screen = match studio.read(|state| state.screen()) {
        Some(StudioScreen::Start) => start::view(studio),
        Some(StudioScreen::Editor) => editor::view(studio),
        Some(StudioScreen::Playtest) => playtest::view(studio),
        Some(StudioScreen::Pack) => pack::view(studio),
        Some(StudioScreen::OwnGame) => own_game::view(studio),
        None => return View::new(),
    };
    (div().class("sheets").attr("aria-hidden", "true").dangerously_set_inner_html(ART), screen).into()
}
