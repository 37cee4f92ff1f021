//! Home's ways to everything but the games. Each gets a button of its own once it is earned.

use sycamore::prelude::*;
use sycamore::web::tags::{a, div, span};
use tilefair_app::rewards::introductions::System;
use tilefair_app::rewards::today::dailies_done;
use tilefair_app::streak::Streak;
use tilefair_app::text::{app as app_text, fairness, home as text, keeping, records, today};
use tilefair_app::{CampaignId, Message, Route};

use crate::installing::InstallOffer;
use crate::shell::Shell;
use crate::widgets;

const STUDIO: &str = "studio.html";

fn once_earned(shell: Shell, system: System, view: impl Fn() -> View + 'static) -> View {
    let is_earned = shell.select(move |state| system.is_earned(&state.context));
    View::from_dynamic(move || is_earned.get().then(&view))
}

fn face(symbol: &str, name: &'static str) -> View {
    (widgets::icon(symbol), span().children(name)).into()
}

pub(super) fn today(shell: Shell) -> View {
    once_earned(shell, System::Today, move || {
        shell.with_records(|state| {
            let Streak { days, is_kept_today, .. } = Streak::of(state.context.progress(), state.context.today());
            let count = span().class(if is_kept_today { "streak-count kept" } else { "streak-count" });
            let count = (days > 0).then(|| count.children((widgets::icon("ui-flame"), days.to_string())));
            let new = || span().class("streak-count unplayed").children(text::today_new());
            let count = count.or_else(|| (dailies_done(&state.context) == 0).then(new));
            widgets::link("button red tile to-today", &Route::Today)
                .attr("aria-label", if days > 0 { text::today_streak(days) } else { today::title().to_owned() })
                .children((face("ui-calendar", today::title()), widgets::maybe(count)))
        })
    })
}

pub(super) fn records(shell: Shell) -> View {
    once_earned(shell, System::Records, || {
        widgets::link("button gold tile to-records", &Route::Records)
            .children(face("ui-trophy", records::title()))
            .into()
    })
}

pub(super) fn studio(shell: Shell) -> View {
    once_earned(shell, System::Studio, || {
        a().class("button violet tile to-studio").href(STUDIO).children(face("ui-edit", app_text::studio())).into()
    })
}

/// The campaign that the site's maker has added.
pub(super) fn own_levels(shell: Shell) -> View {
    let link = || widgets::link("button green tile", &Route::Map(CampaignId::Own));
    let has_own = shell.read(|state| state.context.campaigns.has_own());
    widgets::maybe(has_own.then(|| link().children(face("ui-map", app_text::own_levels()))))
}

/// It has everything from the start, so that a player on a new device can bring their progress in through Records.
pub(super) fn more(shell: Shell, install_offer: InstallOffer) -> View {
    let show = move || shell.show_dialog("home-menu", text::more(), move || menu(shell, install_offer));
    widgets::named(widgets::pressable("button round violet", show), text::more()).children(span().class("dots")).into()
}

fn menu(shell: Shell, install_offer: InstallOffer) -> View {
    let install = move || {
        let button = || widgets::labelled("green", "ui-plus", keeping::install(), move || install_offer.accept());
        install_offer.is_open().then(|| View::from(button()))
    };
    let records = widgets::link("button blue", &Route::Records).bool_attr("autofocus", true);
    div()
        .class("home-links")
        .children((
            records.children(face("ui-trophy", records::title())),
            widgets::link("button blue", &Route::Fairness).children(face("ui-shield", fairness::short())),
            widgets::labelled("violet", "ui-open", app_text::open(), shell.sends(Message::ShowOpenDialog)),
            a().class("button violet").href(STUDIO).children(face("ui-edit", app_text::studio())),
            install,
        ))
        .into()
}
