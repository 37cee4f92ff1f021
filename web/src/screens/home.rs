//! The fairground, with a stall for each game.

use sycamore::prelude::*;
use sycamore::web::tags::{a, div, footer, h1, header, img, main, nav, p, span};
use tilefair_app::text::{app as text, campaign, fairness, keeping, records};
use tilefair_app::{CampaignId, CampaignSummary, Context, Message, Route, Slot, words};
use tilefair_core::GameId;
use tilefair_module::GameModule;

use super::loading;
use crate::installing::InstallOffer;
use crate::shell::Shell;
use crate::{scenery, widgets};

const AWNING: &str =
    r##"<svg viewBox="0 0 300 70" preserveAspectRatio="none" aria-hidden="true"><use href="#ui-awning"/></svg>"##;

pub(super) fn view(shell: Shell, _: &tilefair_app::screens::HomeScreen, install_offer: InstallOffer) -> View {
    scenery::enter(shell, None, None);
    let stalls = shell.with_records(move |state| {
        shell.games().iter().map(|module| stall(&state.context, module)).collect::<Vec<View>>()
    });
    let options = widgets::round("violet", "ui-options", text::options(), shell.sends(Message::ShowOptions));
    let sign = div().class("sign").children((
        h1().children(img().src("logo.svg").alt(text::name()).draggable("false")),
        p().class("motto").children(text::motto()),
    ));
    main()
        .class(if loading::has_first_screen() { "screen home in-place" } else { "screen home" })
        .children((
            header().children((widgets::mute_button(shell), sign, options)),
            nav().class("stalls").attr("aria-label", text::games()).children(stalls),
            footer().children(links(shell, install_offer)),
        ))
        .into()
}

fn links(shell: Shell, install_offer: InstallOffer) -> View {
    let face = |tone: &str, symbol: &str, name: &'static str| {
        (
            span().class(format!("button round {tone}")).children(widgets::icon(symbol)),
            span().class("lettered").children(name),
        )
    };
    let to = |route: Route| widgets::link("sideshow", &route);
    let own = shell
        .read(|state| state.context.campaigns.has_own())
        .then(|| to(Route::Map(CampaignId::Own)).children(face("green", "ui-map", text::own_levels())));
    let install = move || {
        let button = || {
            widgets::pressable("sideshow", move || install_offer.accept()).children(face(
                "green",
                "ui-plus",
                keeping::install(),
            ))
        };
        install_offer.is_open().then(|| View::from(button()))
    };
    let open = widgets::pressable("sideshow", shell.sends(Message::ShowOpenDialog));
    (
        widgets::maybe(own),
        to(Route::Records).children(face("gold", "ui-trophy", records::title())),
        to(Route::Fairness).children(face("blue", "ui-shield", fairness::short())),
        open.children(face("violet", "ui-open", text::open())),
        a().class("sideshow").href("studio.html").children(face("violet", "ui-edit", text::studio())),
        install,
    )
        .into()
}

fn stall(context: &Context, module: &'static GameModule) -> View {
    let (game, info) = (module.id(), module.info);
    let showcase = img().class("showcase").src(format!("art/{}-showcase.svg", game.name())).alt("").draggable("false");
    let summary = CampaignSummary::of(context.progress(), game.name());
    let line: View = if summary.passed > 0 {
        let stars = span().class("unseen").children(campaign::stars_in_all(summary.stars));
        let count = span().attr("aria-hidden", "true").children(summary.stars.to_string());
        (span().children(campaign::levels_done(summary.done)), widgets::icon("ui-star-full"), count, stars).into()
    } else {
        let best = |preset| Some(words::preset_best(preset, context.progress().best(&preset.key())?));
        let tagline = || info.text("tagline").unwrap_or_default().to_owned();
        span().children(info.presets.iter().find_map(best).unwrap_or_else(tagline)).into()
    };
    let name = widgets::link("name lettered", &Route::Start(game)).children(info.title());
    div()
        .class("stall")
        .attr("data-game", game.name())
        .children((
            span().class("awning").dangerously_set_inner_html(AWNING),
            div().class("booth").children(showcase),
            div().class("counter").children((name, span().class("line").children(line))),
            daily(context, game),
        ))
        .into()
}

/// A leaf of a calendar, which leads straight to today's puzzle until that is done.
fn daily(context: &Context, game: GameId) -> View {
    let (today, title) = (context.today(), context.games[game].info.title());
    let (class, route, label, face) = match context.progress().daily(game, today).done {
        true => ("daily done", Route::Days(game), campaign::daily_of_done(title), widgets::icon("ui-check")),
        false => {
            ("daily", Route::Play(game, Slot::Daily(today)), campaign::daily_of(title), today.day().to_string().into())
        }
    };
    let leaf = span().class("leaf").children((span().children(campaign::daily_title()), span().children(face)));
    widgets::named(widgets::link(class, &route), label).children(leaf).into()
}
