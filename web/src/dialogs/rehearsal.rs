//! A page's first dialog costs about twice what a later one does: its code is compiled, its symbols are copied and its
//! lettering is shaped on first use. So one is built and laid out unseen, at a moment when nothing waits for it.

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use tilefair_app::Route;
use tilefair_app::dialog::PauseMenu;
use tilefair_app::text::play as text;
use web_sys::HtmlDialogElement;

use super::{guard, outlet, pause};
use crate::dom::{self, document};
use crate::shell::Shell;

/// After a board's opening, and before most players' first move.
const WAIT_MILLIS: u32 = 1500;

/// It is left out if the board is moving by then, or if the page has had a dialog.
pub fn rehearse_soon(shell: Shell) {
    dom::keep(Timeout::new(WAIT_MILLIS, move || {
        let is_still = shell.read(|state| state.board().is_some_and(|board| board.stage().is_at_rest()));
        if is_still && shell.dialog_changes().get_untracked() == 0 {
            shell.run(|| create_child_scope(|| _ = rehearse(shell)).dispose());
        }
    }));
}

fn rehearse(shell: Shell) -> Option<()> {
    let menu = PauseMenu {
        title: text::paused().to_owned(),
        how_to_play: Route::Home,
        way_out: Route::Home,
        can_deal: true,
        can_share: true,
        can_review: true,
    };
    let dialog: HtmlDialogElement = dom::create("dialog");
    dialog.set_class_name("pause rehearsal");
    guard::ignore_early_input(&dialog);
    sycamore::web::render_in_scope(|| outlet::card(shell, "pause", text::paused(), pause::view(shell, menu)), &dialog);
    dom::set_attribute(&dialog, "open", "");
    // The browser would otherwise try to give it the focus.
    dialog.query_selector("[autofocus]").ok()??.remove_attribute("autofocus").ok()?;
    document().body()?.append_child(&dialog).ok()?;
    shell.art().supply();
    dialog.offset_height();
    dialog.remove();
    Some(())
}
