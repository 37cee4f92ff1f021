//! The buttons of a player's boosters.

use sycamore::prelude::*;
use sycamore::web::tags::{div, span};
use tilefair_app::PlayMessage;
use tilefair_app::screens::{BoosterButton, Screen};
use tilefair_app::text::rewards as text;
use tilefair_lazy::lazy;

use crate::shell::Shell;
use crate::{board, widgets};

/// Nothing, until the player has earned one.
pub fn slot(shell: Shell) -> View {
    let can_act = shell.select(|state| state.context.can_act() && !state.context.is_standalone);
    View::from_dynamic(move || can_act.get().then(|| untrack(|| row(shell))))
}

#[lazy(actions, extra)]
fn row(shell: Shell) -> View {
    let buttons = shell.select(|state| match &state.screen {
        Screen::Play(play) => play.boosters(&state.context),
        _ => Vec::new(),
    });
    let count = create_selector(move || buttons.with(Vec::len));
    let is_crowded = shell.select(|state| state.board().is_some_and(|board| board.hud().tools.len() > 1));
    let class = move || if is_crowded.get() { "boosters among-tools" } else { "boosters" };
    View::from_dynamic(move || {
        let all: Vec<View> = (0..count.get()).map(|place| untrack(|| button(shell, buttons, place))).collect();
        let group = || div().class(class).role("group").attr("aria-label", text::boosters());
        (!all.is_empty()).then(|| View::from(group().children(all)))
    })
}

fn button(shell: Shell, buttons: ReadSignal<Vec<BoosterButton>>, place: usize) -> View {
    let own = create_selector(move || buttons.with(|buttons| buttons.get(place).cloned()));
    let press = move || {
        board::focus();
        shell.send(PlayMessage::Booster(place));
    };
    View::from_dynamic(move || {
        let BoosterButton { name, icon, held, is_picked_up, is_enabled } = own.get_clone()?;
        let (label, word) = if is_picked_up {
            (text::put_back(name), tilefair_app::text::app::cancel())
        } else {
            (text::button(name, held), name)
        };
        let class = if held == 0 { "button small tool spent" } else { "button small tool" };
        let button = widgets::named(widgets::pressable(class, press), label)
            .disabled(!is_enabled)
            .attr("aria-pressed", is_picked_up.to_string())
            .attr("aria-keyshortcuts", "B");
        let count = span().class("count").children(held.to_string());
        Some(View::from(button.children((widgets::icon(icon), span().children(word), count))))
    })
}
