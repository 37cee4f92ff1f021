//! The fairground, with a stall for each game.

use sycamore::prelude::*;
use sycamore::web::tags::{a, div, footer, h1, header, img, main, nav, p, span};
use tilefair_core::Named;
use tilefair_games::GameId;
use tilefair_levels::Preset;
use tilefair_runtime::Summary;
use tilefair_scene::card;
use tilefair_text::{app as text, campaign, fair, keeping, records};

use super::{days, start};
use crate::app::app;
use crate::route::{Route, Slot, Trail};
use crate::{calendar, dialogs, installing, opening, widgets};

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
            footer().children(sideshows()),
        ))
        .into()
}

fn sideshows() -> View {
    let face = |tone: &str, symbol: &str, name: &'static str| {
        (
            span().class(format!("button round {tone}")).children(widgets::icon(symbol)),
            span().class("lettered").children(name),
        )
    };
    let to = |route: Route| widgets::link("sideshow", &route);
    let own =
        app().has_own_pack.then(|| to(Route::Map(Trail::Own)).children(face("green", "ui-map", text::OWN_LEVELS)));
    let install = move || {
        let button =
            || widgets::pressable("sideshow", installing::ask).children(face("green", "ui-plus", keeping::INSTALL));
        app().install_offer.with(Option::is_some).then(|| View::from(button()))
    };
    let open = widgets::pressable("sideshow", opening::show_dialog);
    (
        widgets::maybe(own),
        to(Route::Records).children(face("gold", "ui-trophy", records::TITLE)),
        to(Route::Fair).children(face("blue", "ui-shield", fair::SHORT)),
        open.children(face("violet", "ui-open", text::OPEN)),
        a().class("sideshow").href("studio.html").children(face("violet", "ui-edit", text::STUDIO)),
        install,
    )
        .into()
}

fn stall(game: GameId) -> View {
    let card = card(game);
    let showcase = app().settings.with(|settings| (card.showcase)(&settings.look));
    let summary = app().progress.with(|progress| Summary::of(progress, game.name()));
    let line: View = if summary.passed > 0 {
        let stars = span().class("unseen").children(campaign::stars_in_all(summary.stars));
        let count = span().attr("aria-hidden", "true").children(summary.stars.to_string());
        (span().children(campaign::levels_done(summary.done)), widgets::icon("ui-star-full"), count, stars).into()
    } else {
        span().children(Preset::all(game).find_map(start::standing).unwrap_or_else(|| card.tagline.to_owned())).into()
    };
    let name = widgets::link("name lettered", &Route::Start(game)).children(card.title);
    div()
        .class("stall")
        .attr("data-game", game.name())
        .children((
            span().class("awning").dangerously_set_inner_html(AWNING),
            div().class("booth").children(widgets::picture(&showcase)),
            div().class("counter").children((name, span().class("line").children(line))),
            daily(game),
        ))
        .into()
}

/// A leaf of a calendar, which leads straight to today's puzzle until that is done.
fn daily(game: GameId) -> View {
    let (today, title) = (calendar::today(), card(game).title);
    let (class, route, label, face) = match days::standing(game, today).done {
        true => ("daily done", Route::Days(game), campaign::daily_of_done(title), widgets::icon("ui-check")),
        false => {
            ("daily", Route::Play(game, Slot::Daily(today)), campaign::daily_of(title), today.day().to_string().into())
        }
    };
    let leaf = span().class("leaf").children((span().children(campaign::DAILY_TITLE), span().children(face)));
    widgets::named(widgets::link(class, &route), label).children(leaf).into()
}
