//! The whole page: the world, the screen on show, and what lies over it.

use std::cell::OnceCell;

use sycamore::prelude::*;
use sycamore::web::tags::div;
use tilefair_app::State;
use tilefair_app::screens::Screen;
use tilefair_app::text::app as text;
use tilefair_lazy::lazy;
use tilefair_module::Part;

use super::{
    days, fairness, home, how_to_play, leaderboard, levels, link, loading, map, play, records, refusal, watch,
};
use crate::dom::document;
use crate::installing::InstallOffer;
use crate::shell::Shell;
use crate::{banners, dialogs};

pub fn root(shell: Shell) -> View {
    follow_state(shell);
    loading::replace_first_screen(shell);
    let install_offer = InstallOffer::listen();
    let studio = OnceCell::new();
    let screen = move || {
        shell.visits().track();
        shell.art().sweep();
        // The studio is built outside `read`, because it sends messages as it opens.
        if let Some(path) = shell.read(studio_path) {
            let view = studio.get_or_init(|| shell.run(|| crate::studio::open(shell)));
            return untrack(|| view(&path));
        }
        untrack(|| shell.read(|state| screen(shell, state, install_offer)))
    };
    let language = shell.select(|_| tilefair_text::language());
    let over_every_screen = move || -> View {
        language.track();
        let drop_target = div().class("drop-target lettered").attr("aria-hidden", "true").children(text::drop_here());
        untrack(|| (banners::view(shell), drop_target).into())
    };
    (
        div().class("world").children((div().class("ambient near"), div().class("ambient far"))),
        div().class("viewport").children(screen),
        dialogs::outlet(shell),
        loading::overlay(shell),
        over_every_screen,
        div().class("unseen").role("status").children(move || shell.announcement().get_clone()),
    )
        .into()
}

fn studio_path(state: &State) -> Option<String> {
    if let Screen::Studio { path, .. } = &state.screen { Some(path.clone()) } else { None }
}

fn screen(shell: Shell, state: &State, install_offer: InstallOffer) -> View {
    match &state.screen {
        Screen::Loading(_) => loading::view(shell),
        Screen::Play(screen) => play::view(shell, screen.game()),
        Screen::Link(screen) => link::view(shell, screen),
        Screen::Online => crate::online::screen(shell),
        Screen::Review(screen) => super::review::view(shell, screen),
        Screen::Refusal(why) => refusal::view(shell, why.clone()),
        other => menu(shell, other, install_offer),
    }
}

/// The screens that a link to a game can do without.
#[lazy(menus)]
fn menu(shell: Shell, screen: &Screen, install_offer: InstallOffer) -> View {
    match screen {
        Screen::Map(screen) => map::view(shell, screen),
        Screen::HowToPlay { game, way_back, topics } => how_to_play::view(shell, *game, way_back, topics),
        Screen::Watch(screen) => watch::view(shell, screen),
        other => extra_menu(shell, other, install_offer),
    }
}

#[lazy(menus, extra)]
fn extra_menu(shell: Shell, screen: &Screen, install_offer: InstallOffer) -> View {
    match screen {
        Screen::Home(screen) => home::view(shell, screen, install_offer),
        Screen::Days(game) => days::view(shell, *game),
        Screen::Leaderboard(screen) => leaderboard::view(shell, screen.contest),
        Screen::Fairness => fairness::view(shell),
        Screen::Records => records::view(shell),
        Screen::Today => super::today::view(shell),
        Screen::Levels(pack) => levels::view(shell, pack.clone()),
        _ => View::new(),
    }
}

fn follow_state(shell: Shell) {
    // `updates.js` watches this mark, and lets a new version in only while no tab has it.
    let is_busy = shell.select(State::is_busy);
    create_effect(move || {
        _ = document().body().map(|body| body.toggle_attribute_with_force("data-busy", is_busy.get()))
    });
    let is_hidden = shell.select(|state| state.context.device.is_silent());
    create_effect(move || shell.audio().set_hidden(is_hidden.get()));
    let volumes = shell.select(|state| state.context.settings.volumes());
    create_effect(move || shell.audio().set_volumes(volumes.get().0, volumes.get().1));
    let can_act = shell.select(|state| state.context.can_act());
    create_effect(move || shell.audio().set_loaded(can_act.get()));
    let has_menus = shell.select(|state| state.context.parts.has(Part::Menus));
    create_effect(move || _ = has_menus.get().then(|| shell.run(|| connect_late(shell))));
}

/// What a first screen can do without.
#[lazy(menus)]
fn connect_late(shell: Shell) {
    crate::gamepad::connect(shell);
    crate::wake_lock::follow(shell);
    if shell.read(|state| state.context.is_standalone) {
        crate::portal::connect(shell);
    }
}
