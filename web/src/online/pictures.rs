//! The pictures that head the pages of circles and of sync.

use sycamore::prelude::*;
use sycamore::web::tags::{div, img, span};
use tilefair_app::Pose;
use tilefair_core::GameId;

use crate::shell::Shell;
use crate::{host, widgets};

/// All the hosts together.
pub(super) fn friends(shell: Shell) -> View {
    let hosts: Vec<View> = shell.games().ids().map(|game| host::view(shell, game, || Pose::Glad)).collect();
    div().class("online-picture friends").attr("aria-hidden", "true").children(hosts).into()
}

/// One board on a phone and on a laptop.
pub(super) fn devices(shell: Shell) -> View {
    let device = |class: &'static str| span().class(class).children(shell.games().ids().next().map(showcase));
    let link = span().class("between").children(widgets::icon("ui-shield"));
    let row = (device("device phone"), link, device("device laptop"));
    div().class("online-picture devices").attr("aria-hidden", "true").children(row).into()
}

pub(super) fn showcase(game: GameId) -> View {
    img().src(format!("art/{}-showcase.svg", game.name())).alt("").draggable("false").into()
}
