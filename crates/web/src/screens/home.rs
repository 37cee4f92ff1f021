//! The fairground, with a stall for each game.

use sycamore::prelude::*;
use sycamore::web::tags::{div, footer, h1, header, img, main, nav, p, span};
use tilefair_core::Named;
use tilefair_games::GameId;
use tilefair_levels::Preset;
use tilefair_scene::card;
use tilefair_text::app as text;

use super::start;
use crate::app::app;
use crate::route::Route;
use crate::{dialogs, opening, widgets};

const AWNING: &str =
    r##"<svg viewBox="0 0 300 70" preserveAspectRatio="none" aria-hidden="true"><use href="#ui-awning"/></svg>"##;

pub(super) fn view() -> View {
    super::enter(None, None);
    let stalls: Vec<View> = GameId::ALL.iter().copied().map(stall).collect();
    let options = widgets::round("violet", "ui-options", text::OPTIONS, || dialogs::options::show(None));
    let sign = div().class("sign").children((
        h1().children(img().src("logo.svg").alt(text::NAME).draggable("false")),
        p().class("motto").children(text::MOTTO),
    ));
    main()
        .class("screen home")
        .children((
            header().children((widgets::mute_button(), sign, options)),
            nav().class("stalls").attr("aria-label", text::GAMES).children(stalls),
            footer().children(widgets::labelled("violet", "ui-open", text::OPEN, opening::show_dialog)),
        ))
        .into()
}

fn stall(game: GameId) -> View {
    let card = card(game);
    let showcase = app().settings.with(|settings| (card.showcase)(&settings.look));
    let progress = Preset::all(game).find_map(start::standing);
    widgets::link("stall", &Route::Start(game))
        .attr("data-game", game.name())
        .children((
            span().class("awning").dangerously_set_inner_html(AWNING),
            div().class("booth").children(widgets::picture(&showcase)),
            div().class("counter").children((
                span().class("name lettered").children(card.title),
                span().class("line").children(progress.unwrap_or_else(|| card.tagline.to_owned())),
            )),
        ))
        .into()
}
