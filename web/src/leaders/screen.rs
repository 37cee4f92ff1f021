//! A game's leaderboards, a day or a week at a time.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{bdi, div, h2, input, label, p, section, span};
use tilefair_levels::daily::Date;
use tilefair_runtime::contest::{Contest, Period, Reason, Standings, Unsent};
use tilefair_scene::card;
use tilefair_sound::Sound;
use tilefair_text::{app as app_text, leaders as text};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::posting::{self, Delivery};
use super::{bests, entrances, leaders, player, server, table, words};
use crate::app::app;
use crate::dom::window;
use crate::route::{Route, Slot};
use crate::storage::Local;
use crate::widgets::merit_in_words;
use crate::{calendar, screens, widgets};

pub fn view(first: Contest) -> View {
    let (game, contest) = (first.game(), create_signal(first));
    screens::enter(Some(game), Some(&app_text::pair(card(game).title, entrances::title())));
    // The address follows without a new screen, so that the focus stays on the control that was used.
    create_effect(move || {
        let address = Route::Leaders(contest.get()).to_string();
        window().history().and_then(|past| past.replace_state_with_url(&JsValue::NULL, "", Some(&address))).ok();
    });
    let contents: View = if leaders().has_server {
        (pager(contest), actions(contest), move || news(contest.get()), board(contest)).into()
    } else {
        let note = p().class("blurb").children(text::NO_SERVER);
        (move || bests::view(latest(contest.get())), note).into()
    };
    let panel = section().class("panel").children((modes(contest), contents));
    widgets::page("leaders", widgets::top_bar(&Route::Days(game), entrances::title()), panel)
}

/// The contest of the same mode that a date falls in.
fn on_date(contest: Contest, date: Date) -> Contest {
    Contest::all(contest.game(), date).find(|other| other.mode() == contest.mode()).unwrap_or(contest)
}

fn latest(contest: Contest) -> Contest {
    on_date(contest, calendar::today())
}

fn modes(contest: Signal<Contest>) -> Option<View> {
    let shown = contest.get_untracked();
    let segment = |mode: Contest| -> View {
        let radio = input().r#type("radio").name("board").checked(mode.mode() == shown.mode());
        let radio = radio.on(events::change, move |_| {
            app().sound(Sound::Button);
            contest.set(on_date(mode, contest.get().period().last_day().min(calendar::today())));
        });
        label().children((radio, span().children(words::mode(mode)))).into()
    };
    let all: Vec<View> = Contest::all(shown.game(), calendar::today()).map(segment).collect();
    (all.len() > 1)
        .then(|| div().class("segments").role("radiogroup").attr("aria-label", text::BOARDS).children(all).into())
}

fn pager(contest: Signal<Contest>) -> View {
    let neighbour =
        move |step| contest.get().shifted(step).filter(|it| step < 0 || it.period().first_day() <= calendar::today());
    let turn = |symbol, label, step| {
        let press = move || neighbour(step).into_iter().for_each(|next| contest.set(next));
        widgets::round("blue", symbol, label, press).disabled(move || neighbour(step).is_none())
    };
    let title = move || app_text::pair(card(contest.get().game()).title, words::period(contest.get()));
    let heading = h2().attr("aria-live", "polite").children(title);
    div().class("pager").children((turn("ui-back", text::EARLIER, -1), heading, turn("ui-next", text::LATER, 1))).into()
}

fn actions(contest: Signal<Contest>) -> View {
    let play = move || {
        let slot = match contest.get().period() {
            Period::Day(date) => Slot::Daily(date),
            Period::Week(week) => Slot::Weekly(contest.get().mode(), week),
        };
        let route = Route::Play(contest.get().game(), slot);
        screens::want_to_play(&route);
        route.go();
    };
    let face = || -> View {
        match leaders().entrant.get_clone().filter(|entrant| entrant.posting) {
            Some(entrant) => (
                widgets::icon("ui-edit"),
                span().class("unseen").children(text::POSTING_AS),
                bdi().children(entrant.name().to_owned()),
            )
                .into(),
            None => (widgets::icon("ui-trophy"), span().children(text::JOIN)).into(),
        }
    };
    let who = widgets::pressable("button violet", || player::show(|| ())).children(face);
    div().class("actions").children((who, widgets::labelled("green", "ui-play", text::PLAY, play))).into()
}

/// Why a game of the player's is not on the board.
fn news(contest: Contest) -> Option<View> {
    leaders().changes.track();
    let waiting = Unsent::of(&Local, contest).map(|game| merit_in_words(game.merit));
    let words = match (posting::delivery(contest), waiting) {
        (_, Some(result)) if !super::is_posting() => text::private(result),
        (Some(Delivery::Held(Reason::NameTaken | Reason::BadName)), Some(result)) => text::needs_name(result),
        (Some(Delivery::Held(_)), Some(result)) => text::waiting(result),
        (Some(Delivery::Refused(reason)), _) => text::refused_for(words::reason(reason)),
        _ => return None,
    };
    Some(p().class("news").role("status").children(words).into())
}

fn board(contest: Signal<Contest>) -> View {
    let (answer, asked) = (create_signal(None::<(Contest, server::Answer<Standings>)>), create_signal(0_u32));
    create_effect(move || {
        leaders().changes.track();
        let (contest, asker, turn) = (
            contest.get(),
            leaders().entrant.get_clone(),
            asked.update_silent(|count| {
                *count += 1;
                *count
            }),
        );
        spawn_local(async move {
            let standings = server::standings(contest, asker.as_ref()).await;
            if asked.is_alive() && asked.get_untracked() == turn {
                app().run(|| answer.set(Some((contest, standings))));
            }
        });
    });
    View::from_dynamic(move || -> View {
        match answer.get_clone().filter(|(of, _)| *of == contest.get()) {
            None => p().class("nothing").children(text::LOADING).into(),
            Some((_, Ok(standings))) => table::view(&standings),
            Some((contest, Err(reason))) => {
                let again = widgets::labelled("blue", "ui-restart", text::TRY_AGAIN, || {
                    posting::send_all();
                    super::note_change();
                });
                let why = p().class("nothing").children(words::reason(reason));
                (why, again, h2().children(text::OWN_BESTS), bests::view(contest)).into()
            }
        }
    })
}
