//! The rows of a leaderboard. Names are only ever set as text.

use sycamore::prelude::*;
use sycamore::web::tags::{bdi, div, li, ol, p, span};
use tilefair_app::text::leaders as text;
use tilefair_app::{LeaderboardMessage, PostingMessage, words};
use tilefair_contest::{Contest, Phase, Row, Standings};

use crate::shell::Shell;
use crate::widgets;

pub(super) fn view(shell: Shell, contest: Contest, standings: &Standings) -> View {
    let Standings { top, placing, phase, .. } = standings;
    if top.is_empty() {
        return p().class("nothing").children(tilefair_app::posting::words::no_entries(*phase)).into();
    }
    let own = placing.own.as_ref().map(|own| own.entry);
    let below = placing.own.iter().filter(|own| top.iter().all(|row| row.entry != own.entry));
    let rows: Vec<View> =
        top.iter().chain(below).map(|it| row(shell, contest, *phase, it, own == Some(it.entry))).collect();
    let watching = if *phase > Phase::Open { text::can_watch() } else { text::not_over() };
    let late =
        top.iter().chain(&placing.own).any(|row| row.late).then(|| p().class("blurb").children(text::late_about()));
    let copy =
        top.iter().chain(&placing.own).any(|row| row.copy).then(|| p().class("blurb").children(text::copy_about()));
    let count = p().class("blurb").children(text::players(tilefair_text::number(placing.players)));
    let closed = (*phase == Phase::Closed).then(|| p().class("blurb").children(text::closed()));
    let notes =
        (widgets::maybe(closed), p().class("blurb").children(watching), widgets::maybe(late), widgets::maybe(copy));
    let notes = div().class("notes").children(notes);
    (count, ol().class("ranks").children(rows), notes).into()
}

fn row(shell: Shell, contest: Contest, phase: Phase, row: &Row, is_own: bool) -> View {
    let entry = row.entry;
    let place = span().class("place").attr("data-rank", row.rank.to_string()).children(tilefair_text::number(row.rank));
    let you = is_own.then(|| span().class("unseen").children(text::you()));
    let late = row.late.then(|| widgets::tag(text::late()));
    let copy = row.copy.then(|| widgets::tag(text::copy()));
    let who = span().class("who").children((bdi().children(row.name.clone()), widgets::maybe(you), late, copy));
    let result = span().class("result").children(words::merit(row.ending.merit()));
    let watch = (phase > Phase::Open).then(|| {
        let watch = LeaderboardMessage::Watch { entry, name: row.name.clone() };
        let press = widgets::pressable("button round blue", shell.sends(watch));
        widgets::named(press, text::watch(&row.name)).children(widgets::icon("ui-eye"))
    });
    let delete = is_own.then(|| {
        widgets::round(
            "red",
            "ui-bin",
            text::delete_entry(),
            shell.sends(PostingMessage::AskToDeleteEntry(contest, entry)),
        )
    });
    li().class(if is_own { "own" } else { "" })
        .children((place, who, result, widgets::maybe(delete), widgets::maybe(watch)))
        .into()
}
