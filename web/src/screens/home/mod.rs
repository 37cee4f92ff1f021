//! Home: a stall for each game, in front of the fairground that their stars build.

mod fairground;
mod links;
mod news;
mod ride;
mod stalls;

use sycamore::prelude::*;
use sycamore::web::tags::{div, h1, header, img, main, nav, p};
use tilefair_app::Message;
use tilefair_app::rewards::fairground::Fairground;
use tilefair_app::rewards::introductions::System;
use tilefair_app::screens::HomeScreen;
use tilefair_app::text::app as text;

use super::loading;
use crate::installing::InstallOffer;
use crate::shell::Shell;
use crate::{scenery, widgets};

pub(super) fn view(shell: Shell, screen: &HomeScreen, install_offer: InstallOffer) -> View {
    scenery::enter(shell, None, None);
    let fair = shell.select(|state| Fairground::of(state.context.games, state.context.progress()));
    let is_bare = shell.select(|state| {
        !state.context.campaigns.has_own() && !System::ALL.iter().any(|system| system.is_earned(&state.context))
    });
    let arrival = if loading::has_first_screen() { " in-place" } else { "" };
    let sign = div().class("sign").children((
        h1().children(img().src("logo.svg").alt(text::name()).draggable("false")),
        p().class("motto").children(text::motto()),
    ));
    let options = widgets::round("violet", "ui-options", text::options(), shell.sends(Message::ShowOptions));
    let corners = [
        div().class("corner").children((widgets::mute_button(shell), links::studio(shell))),
        div().class("corner").children((links::more(shell, install_offer), options)),
    ];
    let [left, right] = corners;
    let camera = fairground::Camera::new();
    let strip = (links::own_levels(shell), links::today(shell), fairground::next(fair, camera), links::records(shell));
    main()
        .class(move || format!("screen home{arrival}{}", if is_bare.get() { " bare" } else { "" }))
        .attr("data-introducing", screen.introduction.map(System::id))
        .children((
            header().children((left, sign, right)),
            nav().class("stalls").attr("aria-label", text::games()).children(stalls::view(shell)),
            div().class("home-strip").children(strip),
            news::view(shell, screen),
            fairground::view(shell, fair, screen.new_attractions, camera),
        ))
        .into()
}
