//! One circle: a day's dailies, the week's totals, and its link.

use sycamore::prelude::*;
use sycamore::web::tags::{bdi, div, h2, h3, li, ol, p, section, span};
use tilefair_app::online::{DayRow, WeekRow, day_rows, invitation_route, week_rows};
use tilefair_app::text::{circles as text, leaders};
use tilefair_app::{CircleMessage, Message, Route, Slot, words};
use tilefair_contest::circle::{Member, Table};
use tilefair_core::GameId;
use tilefair_levels::calendar::Week;

use super::circles::{failure, page};
use super::links::offer;
use super::select::select;
use crate::shell::Shell;
use crate::{cipher, widgets};

pub(super) fn view(shell: Shell) -> View {
    page(shell, &Route::circles(), || {
        let answer = select(shell, |online, _| online.circles.table.clone());
        let failed =
            create_selector(move || answer.with(|answer| answer.as_ref().map(|answer| answer.as_ref().err().copied())));
        let table = create_selector(move || answer.get_clone().and_then(Result::ok));
        // The panels stay while their rows change, so that the focus does too.
        View::from_dynamic(move || match failed.get() {
            None => widgets::panel(text::title(), p().class("nothing").children(leaders::loading())),
            Some(Some(why)) => widgets::panel(text::title(), failure(shell, why)),
            Some(None) => untrack(|| panels(shell, table)),
        })
    })
}

fn panels(shell: Shell, table: ReadSignal<Option<Table>>) -> View {
    // A view cannot be built while a signal is borrowed.
    let from_table = move |view: fn(Shell, &Table) -> View| move || table.get_clone().map(|table| view(shell, &table));
    let link =
        create_selector(move || table.with(|table| table.as_ref().map(|it| (it.title.clone(), it.invitation.clone()))));
    let title = move || link.get_clone().map(|(title, _)| title).unwrap_or_default();
    let refresh = widgets::round("blue", "ui-restart", text::refresh(), shell.sends(CircleMessage::Refresh));
    let heading = div().class("circle-title").children((h2().children(bdi().children(title)), refresh));
    let hint = p().class("blurb").children(text::race_about());
    let day: View = section().class("panel").children((heading, pager(shell), from_table(dailies), hint)).into();

    let week_name = select(shell, |online, context| {
        let week = Week::of(online.circles.date(context.today()));
        if week == Week::of(context.today()) {
            text::week().to_owned()
        } else {
            leaders::week_of(context.device.dates.day(week.first_day()))
        }
    });
    let about = p().class("blurb").children(text::points_about());
    let week =
        section().class("panel").children((h2().children(move || week_name.get_clone()), from_table(totals), about));

    let code = move || {
        link.get_clone().map(|(title, code)| offer(&invitation_route(&code), text::boast(title), text::invite_about()))
    };
    let invite = widgets::panel(text::invite(), (code, from_table(ways_out)));
    // A circle of one has nothing to show yet but its link.
    match table.with(|table| table.as_ref().is_some_and(|table| table.members.len() > 1)) {
        true => (day, week, invite).into(),
        false => (invite, day, week).into(),
    }
}

fn pager(shell: Shell) -> View {
    let turn = |symbol, label, days| {
        let can_turn = select(shell, move |online, context| online.circles.can_turn(context.today(), days));
        widgets::round("blue", symbol, label, shell.sends(CircleMessage::TurnDay(days)))
            .disabled(move || !can_turn.get())
    };
    let day = select(shell, |online, context| context.device.dates.day(online.circles.date(context.today())));
    let day = h2().attr("aria-live", "polite").children(move || day.get_clone());
    div()
        .class("pager")
        .children((turn("ui-back", leaders::earlier(), -1), day, turn("ui-next", leaders::later(), 1)))
        .into()
}

fn dailies(shell: Shell, table: &Table) -> View {
    shell.games().ids().map(|game| daily(shell, table, game)).collect::<Vec<_>>().into()
}

fn daily(shell: Shell, table: &Table, game: GameId) -> View {
    let (title, rows) = (shell.games()[game].info.title(), day_rows(table, game));
    let play = move || {
        let date = shell.read(|state| Some(state.context.online.as_ref()?.circles.date(state.context.today())));
        date.into_iter().for_each(|date| shell.send(Message::PlayAt(Route::Play(game, Slot::Daily(date)))));
    };
    let play = widgets::named(widgets::pressable("button round green", play), text::play(title))
        .children(widgets::icon("ui-play"));
    let row = |DayRow { rank, member, entry }: &DayRow| {
        let race = (!member.own).then(|| {
            let press = widgets::pressable("button round blue", shell.sends(CircleMessage::Race(entry.entry)));
            widgets::named(press, text::race(&member.name)).children(widgets::icon("ui-flag")).into()
        });
        line(*rank, member, entry.copy.then(leaders::copy), words::merit(entry.ending.merit()).into(), race)
    };
    let (nobody, list) = match rows.is_empty() {
        true => (Some(View::from(p().class("blurb").children(text::nobody()))), None),
        false => (None, Some(View::from(ol().class("ranks").children(rows.iter().map(row).collect::<Vec<_>>())))),
    };
    let heading = div().class("daily-heading").children((h3().children(title), nobody, play));
    div().class("circle-daily").attr("data-game", game.name()).children((heading, list)).into()
}

fn totals(shell: Shell, table: &Table) -> View {
    let may_remove = table.members.first().is_some_and(|founder| founder.own);
    let row = |WeekRow { rank, member, is_founder }: &WeekRow| {
        let remove = (may_remove && !member.own).then(|| {
            let press = widgets::pressable("button round red", shell.sends(CircleMessage::AskToRemove(member.member)));
            widgets::named(press, text::remove_named(&member.name)).children(widgets::icon("ui-close")).into()
        });
        let result =
            (text::points(member.week.points), span().class("detail").children(text::dailies(member.week.dailies)));
        line((member.week.points > 0).then_some(*rank), member, is_founder.then(text::founder), result.into(), remove)
    };
    ol().class("ranks").children(week_rows(table).iter().map(row).collect::<Vec<_>>()).into()
}

fn line(rank: Option<usize>, member: &Member, tag: Option<&'static str>, result: View, button: Option<View>) -> View {
    let rank = rank.map(|rank| rank.to_string());
    let place = span().class("place").attr("data-rank", rank.clone()).children(rank.unwrap_or_default());
    let you = member.own.then(|| span().class("unseen").children(leaders::you()));
    let who =
        span().class("who").children((bdi().children(member.name.clone()), widgets::maybe(you), tag.map(widgets::tag)));
    li().class(if member.own { "own" } else { "" })
        .children((place, who, span().class("result").children(result), button))
        .into()
}

fn ways_out(shell: Shell, table: &Table) -> View {
    let renew =
        move || cipher::random().into_iter().for_each(|random| shell.send(CircleMessage::AskToRenew { random }));
    let renew = table
        .members
        .first()
        .filter(|founder| founder.own)
        .map(|_| widgets::labelled("violet", "ui-restart", text::renew(), renew));
    let own = table.members.iter().find(|member| member.own);
    let leave = own.map(|own| {
        widgets::labelled("red", "ui-close", text::leave(), shell.sends(CircleMessage::AskToRemove(own.member)))
    });
    div().class("actions wrapping ways-out").children((widgets::maybe(renew), widgets::maybe(leave))).into()
}
