//! Shows a game's host.

use sycamore::prelude::*;
use sycamore::web::tags::div;
use tilefair_app::{Host, Pose};
use tilefair_core::GameId;

use crate::shell::Shell;
use crate::widgets;

/// A `.host`, as high as `--host` says, or nothing where the game has none. Its art is fetched now, and fades in.
/// `pose` may follow signals.
pub fn view(shell: Shell, game: GameId, pose: impl Fn() -> Pose + 'static) -> View {
    let Some(host) = shell.read(|state| Host::of(&state.context, game)) else { return View::new() };
    let (has_art, pose) = (create_selector(move || shell.art().has_decoration(&host.sheet())), create_selector(pose));
    let figure = move || {
        let eyelids = host.blink(pose.get()).map(widgets::icon);
        View::from((widgets::icon(host.symbol(pose.get())), widgets::maybe(eyelids)))
    };
    div().class("host").attr("data-pose", move || pose.get().name()).children(move || has_art.get().then(figure)).into()
}
