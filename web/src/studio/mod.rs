//! The level studio's screens. What they edit and measure is in `tilefair-studio`.

mod cards;
mod controls;
mod editor;
mod lab;
mod lobby;
mod pack;
mod page;
mod playtest;
mod sources;

pub use lab::study_here;
pub use page::Page;
use page::Place;
use sycamore::prelude::*;
use sycamore::web::tags::div;
use tilefair_core::Seed;
use tilefair_studio::{Desk, Draft, Work};

use crate::route::Route;
use crate::screens;
use crate::storage::Local;

const ART: &str = include_str!("../../../../assets/studio/art.svg");

pub fn view(page: Page) -> View {
    let open = |place: Place| Desk::open(&Local, place.draft);
    let screen = match page {
        Page::Lobby => Some(lobby::view()),
        Page::Edit(place) => open(place).and_then(|desk| match (desk.work(), place.member) {
            (Work::Pack(_), None) => pack::view(place.draft, desk),
            _ => editor::view(place, desk),
        }),
        Page::Test(place) => open(place).and_then(|desk| playtest::view(place, desk)),
    };
    let art = div().class("sheets").attr("aria-hidden", "true").dangerously_set_inner_html(ART);
    screen.map_or_else(|| screens::leave_for(Route::Studio(Page::Lobby)), |screen| (art, screen).into())
}

/// In milliseconds since 1970.
fn now() -> u64 {
    js_sys::Date::now() as u64
}

fn new_seed() -> Seed {
    Seed::new(((js_sys::Math::random() * 1e6) as u32).to_string())
}

/// Stores a new draft, and gives its number.
fn keep(work: Work) -> u64 {
    crate::storage::ask_to_persist();
    Desk::add(&Local, &Draft { changed: now(), work })
}

/// Stores a new draft, and opens it.
fn begin(work: Work) {
    Place::of(keep(work)).route().go();
}
