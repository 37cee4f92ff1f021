//! The rows of a leaderboard. Names are only ever set as text.

use sycamore::prelude::*;
use sycamore::web::tags::{bdi, div, li, ol, p, span};
use tilefair_runtime::contest::{Contest, Phase, Row, Standings};
use tilefair_text::{app as app_text, leaders as text};
use wasm_bindgen_futures::spawn_local;

use super::{player, server, words};
use crate::app::app;
use crate::route::Route;
use crate::screens::Showing;
use crate::widgets::merit_in_words;
use crate::{dialogs, widgets};

pub(super) fn view(standings: &Standings) -> View {
    let Standings { top, placing, phase, .. } = standings;
    if top.is_empty() {
        return p().class("nothing").children(text::NOBODY).into();
    }
    let own = placing.own.as_ref().map(|own| own.entry);
    let below = placing.own.iter().filter(|own| top.iter().all(|row| row.entry != own.entry));
    let rows: Vec<View> = top.iter().chain(below).map(|it| row(standings, it, own == Some(it.entry))).collect();
    let watching = if *phase > Phase::Open { text::CAN_WATCH } else { text::NOT_OVER };
    let late =
        top.iter().chain(&placing.own).any(|row| row.late).then(|| p().class("blurb").children(text::LATE_ABOUT));
    let count = p().class("blurb").children(text::players(widgets::grouped(placing.players)));
    let notes = div().class("notes").children((p().class("blurb").children(watching), widgets::maybe(late)));
    (count, ol().class("ranks").children(rows), notes).into()
}

fn row(standings: &Standings, row: &Row, is_own: bool) -> View {
    let (contest, entry) = (standings.contest, row.entry);
    let place = span().class("place").attr("data-rank", row.rank.to_string()).children(widgets::grouped(row.rank));
    let you = is_own.then(|| span().class("unseen").children(text::YOU));
    let late = row.late.then(|| widgets::tag(text::LATE));
    let who = span().class("who").children((bdi().children(row.name.clone()), widgets::maybe(you), late));
    let result = span().class("result").children(merit_in_words(row.ending.merit()));
    let watch = (standings.phase > Phase::Open).then(|| {
        let name = row.name.clone();
        let press = widgets::pressable("button round blue", move || watch(contest, entry, name.clone()));
        widgets::named(press, text::watch(&row.name)).children(widgets::icon("ui-eye"))
    });
    let delete = is_own
        .then(|| widgets::round("red", "ui-bin", text::DELETE_ENTRY, move || player::ask_to_delete(contest, entry)));
    li().class(if is_own { "own" } else { "" })
        .children((place, who, result, widgets::maybe(delete), widgets::maybe(watch)))
        .into()
}

fn watch(contest: Contest, entry: i64, name: String) {
    spawn_local(async move {
        let answer = server::replay(entry).await;
        app().run(|| match answer {
            _ if Route::current() != Route::Leaders(contest) => {}
            Ok(replay) => {
                // Whoever has seen a game through knows its chance and its answer.
                app().change_progress(|progress| progress.level_mut(&contest.standing_key()).helped = true);
                Showing {
                    title: name,
                    note: app_text::pair(words::mode(contest), words::period(contest)),
                    replay,
                    from: 0,
                }
                .show();
            }
            Err(reason) => dialogs::message(app_text::COULD_NOT_OPEN, words::reason(reason).to_owned()),
        });
    });
}
