//! The element that a board is drawn in.

use sycamore::prelude::*;
use sycamore::web::tags::div;
use tilefair_app::Board;
use tilefair_app::text::play as text;
use tilefair_core::GameId;
use tilefair_scene::common::words::sentences;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::view::{BoardView, hold_scenery};
use crate::dom::{self, document};
use crate::shell::Shell;

/// It shows whichever board the app has. `shortcuts` describes the screen's own keys.
pub fn field(shell: Shell, game: GameId, shortcuts: &'static str) -> View {
    let (info, node) = (shell.games().get(game).info, create_node_ref());
    // A game's scenery would share the line and the processor with its first board, so it waits until that is up.
    hold_scenery(untrack(|| shell.art().sheet(game.name())).is_none());
    on_cleanup(|| hold_scenery(false));
    on_mount(move || follow_board(shell, game, node.get().unchecked_into()));
    let field = div().r#ref(node).class("field").tabindex("0").role("application");
    let field = field.attr("aria-label", text::board(info.title())).attr("aria-describedby", "keys");
    (field, div().id("keys").hidden(true).children(sentences(&[info.text("keys").unwrap_or_default(), shortcuts])))
        .into()
}

fn follow_board(shell: Shell, game: GameId, field: HtmlElement) {
    let has_art = create_selector(move || shell.art().has_board(game));
    let (id, element) = (shell.select(|state| state.board().map(Board::id)), field.clone());
    create_effect(move || match id.get().filter(|_| has_art.get()) {
        Some(id) => dom::keep(untrack(|| BoardView::mount(shell, &element, id))),
        None => dom::set_attribute(&element, "data-state", "loading"),
    });
    let rows = shell.select(|state| state.board()?.settled_rows().map(|rows| rows.join(" ")));
    create_effect(move || {
        if let Some(rows) = rows.get_clone() {
            dom::set_attribute(&field, "data-rows", &rows);
        }
    });
}

/// Gives the keys to the board on show.
pub fn focus() {
    if let Ok(Some(field)) = document().query_selector(".field") {
        field.unchecked_into::<HtmlElement>().focus().ok();
    }
}
