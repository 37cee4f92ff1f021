//! The views of the part `online`: circles, sync, a daily's standing and a ghost's track. Names are only ever set as text.

mod circle;
mod circles;
mod links;
mod pictures;
mod race;
mod select;
mod standing;
mod sync;

use sycamore::prelude::*;
use tilefair_app::online::Page;
use tilefair_lazy::lazy;

use crate::shell::Shell;

#[lazy(online)]
pub fn screen(shell: Shell) -> View {
    match shell.read(|state| state.context.online.as_ref()?.page.clone()) {
        Some(Page::Circles) => circles::list(shell),
        Some(Page::Invitation(_)) => circles::invitation(shell),
        Some(Page::BrokenLink) => circles::broken_link(shell),
        Some(Page::Circle(_)) => circle::view(shell),
        Some(Page::Sync) => sync::view(shell),
        Some(Page::Pairing(..)) => sync::pairing(shell),
        None => View::new(),
    }
}

/// For a result. It is nothing unless the game is a daily that can be compared.
pub fn standing(shell: Shell) -> View {
    once_loaded(shell, standing::view)
}

/// For the play screen. It is nothing unless a ghost is being raced.
pub fn race(shell: Shell) -> View {
    once_loaded(shell, race::view)
}

fn once_loaded(shell: Shell, view: fn(Shell) -> View) -> View {
    let is_loaded = shell.select(|state| state.context.online.is_some());
    View::from_dynamic(move || is_loaded.get().then(|| untrack(|| view(shell))))
}
