//! One circle: a day's dailies, the week's totals, and its link.

use sycamore::prelude::*;
use sycamore::web::tags::{bdi, details, div, h2, h3, li, ol, p, section, span, summary};
use tilefair_app::online::{DayRow, WeekRow, day_rows, invitation_route, week_rows};
use tilefair_app::text::{circles as text, leaders};
use tilefair_app::{CircleMessage, Message, Route, Slot, words};
use tilefair_contest::circle::{Member, Table};
use tilefair_core::GameId;
use tilefair_levels::calendar::Week;

use super::circles::{failure, page};
use super::links::offer;
use super::pictures::showcase;
use super::select::select;
use crate::shell::Shell;
use crate::{cipher, widgets};

/// Of a daily's rows, so many are shown at first, and the player's own.
const FIRST_ROWS: usize = 5;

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
    let heading: View = div().class("circle-title").children((h2().children(bdi().children(title)), refresh)).into();
    let hint = p().class("blurb").children((widgets::icon("ui-flag"), text::race_about()));
    // A circle of one has nothing to show yet but its link.
    let is_alone = table.with(|table| table.as_ref().is_none_or(|table| table.members.len() == 1));
    let (over_invitation, over_day) = if is_alone { (Some(heading), None) } else { (None, Some(heading)) };
    let day = section().class("panel").children((over_day, pager(shell), from_table(dailies), hint));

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
    let invite = section().class("panel").children((over_invitation, h2().children(text::invite()), code));
    let ways_out = from_table(ways_out);
    match is_alone {
        true => (invite, day, week.children(ways_out)).into(),
        false => (day, week, invite.children(ways_out)).into(),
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
    let has_copy = table.members.iter().flat_map(|member| &member.day).any(|entry| entry.copy);
    let note = has_copy.then(|| View::from(p().class("blurb").children(leaders::copy_about())));
    (shell.games().ids().map(|game| daily(shell, table, game)).collect::<Vec<_>>(), note).into()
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
    let list = |is_first: bool| {
        let wanted = rows.iter().enumerate().filter(|(place, row)| is_first == (*place < FIRST_ROWS || row.member.own));
        let rows: Vec<View> = wanted.map(|(_, wanted)| row(wanted)).collect();
        (!rows.is_empty()).then(|| (rows.len(), View::from(ol().class("ranks").children(rows))))
    };
    let rest =
        list(false).map(|(count, rest)| View::from(details().children((summary().children(text::more(count)), rest))));
    let nobody = rows.is_empty().then(|| View::from(p().class("blurb").children(text::nobody())));
    let words = div().children((h3().children(title), nobody));
    let heading = div().class("daily-heading").children((showcase(game), words, play));
    div()
        .class("circle-daily")
        .attr("data-game", game.name())
        .children((heading, list(true).map(|(_, first)| first), rest))
        .into()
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
