//! The card of today's dailies, and the dialog that shares it as text.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, header, img, li, p, section, span, textarea, ul};
use tilefair_app::rewards::today;
use tilefair_app::text::{campaign, circles, play, today as text};
use tilefair_app::{Context, Route, Slot};
use tilefair_contest::Contest;
use tilefair_core::GameId;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlTextAreaElement, ShareData};

use crate::shell::Shell;
use crate::{sharing, widgets};

pub(super) fn view(shell: Shell, context: &Context) -> View {
    let (done, all) = (today::dailies_done(context), context.games.ids().count());
    let places: Vec<View> = context.games.ids().map(|game| place(context, game)).collect();
    let next: View = match today::next_daily(context, None) {
        Some((game, route)) => {
            let label = text::play_daily(context.games[game].info.title());
            widgets::play_link(shell, "button green big", route)
                .children((widgets::icon("ui-play"), span().children(label)))
                .into()
        }
        None => p().class("full").children(text::dailies_full()).into(),
    };
    let words = today::share_text(context);
    let share = (done > 0).then(|| {
        View::from(widgets::labelled("blue", "ui-share", text::share(), move || {
            let words = words.clone();
            shell.show_dialog("share-day", text::share(), move || share_dialog(&words));
        }))
    });
    let circles = context.posting.has_server.then(|| {
        let face = (widgets::icon("ui-crown"), span().children(circles::title()));
        View::from(widgets::link("button violet", &Route::circles()).children(face))
    });
    let heading = h2().children(text::dailies_of(context.device.dates.day(context.today())));
    section()
        .class("panel daily-card")
        .children((
            header().children((heading, widgets::tag(text::dailies_done(all, done)))),
            ul().children(places),
            next,
            share,
            circles,
        ))
        .into()
}

/// It leads to the puzzle until that is done, and then to the game's earlier days.
fn place(context: &Context, game: GameId) -> View {
    let (today, title) = (context.today(), context.games[game].info.title());
    let daily = context.progress().daily(game, today);
    let (class, route, label) = match daily.done {
        true => ("place done", Route::Days(game), text::daily_done(title, play::stars_earned(daily.stars))),
        false => ("place", Route::Play(game, Slot::Daily(today)), campaign::daily_of(title)),
    };
    let picture = img().src(format!("art/{}-showcase.svg", game.name())).alt("").draggable("false");
    let stamp = daily.done.then(|| View::from(span().class("stamp").children(widgets::icon("ui-check"))));
    let link = widgets::link(class, &route).attr("aria-label", label).children((
        span().class("window").children((picture, stamp)),
        span().class("lettered").children(title),
        widgets::stars(daily.stars),
    ));
    let standings = context.posting.has_server.then(|| {
        let link = widgets::link("button violet small", &Route::Leaderboard(Contest::daily(game, today)));
        let face = (widgets::icon("ui-trophy"), span().children(text::ranks()));
        View::from(widgets::named(link, text::ranks_of(title)).children(face))
    });
    li().attr("data-game", game.name()).children((link, standings)).into()
}

fn share_dialog(day: &str) -> View {
    let address = (!sharing::is_local()).then(|| sharing::address_of(&Route::Today.to_string()));
    let words = [Some(day.to_owned()), address].into_iter().flatten().collect::<Vec<_>>().join("\n");
    let (said, field) = (create_signal(text::share_about()), create_node_ref());
    let text_box = textarea().r#ref(field).class("address").readonly(true).attr("aria-label", text::share_box());
    let text_box = text_box.attr("rows", words.lines().count().to_string()).children(words.clone());
    let data = ShareData::new();
    data.set_text(&words);
    let copy = move || {
        field.get().unchecked_into::<HtmlTextAreaElement>().select();
        let copying = sharing::copy(&words);
        spawn_local(async move {
            let outcome = if copying.await { text::copied() } else { text::copy_by_hand() };
            said.is_alive().then(|| said.set(outcome));
        });
    };
    let send = sharing::has_sheet().then(|| {
        View::from(widgets::labelled("green", "ui-share", text::send(), move || {
            let sending = sharing::send(&data);
            spawn_local(async move {
                if !sending.await && said.is_alive() {
                    said.set(text::copy_by_hand());
                }
            });
        }))
    });
    let copy = widgets::labelled("blue", "ui-paste", text::copy(), copy).bool_attr("autofocus", true);
    let status = p().class("standing").role("status").children(move || said.get());
    div().class("choices").children((text_box, div().class("actions").children((send, copy)), status)).into()
}
