//! A game's leaderboards, a day or a week at a time.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{bdi, div, h2, input, label, li, p, section, span, ul};
use tilefair_app::posting::words;
use tilefair_app::screens::{LeaderboardScreen, Screen};
use tilefair_app::text::{app as app_text, circles, leaders as text, loading};
use tilefair_app::{Context, LeaderboardMessage, PostingMessage, Route};
use tilefair_contest::Contest;
use tilefair_sound::Sound;

use super::standings;
use crate::shell::Shell;
use crate::{scenery, widgets};

fn select<T: PartialEq + Default + 'static>(
    shell: Shell,
    part: impl Fn(&LeaderboardScreen, &Context) -> T + 'static,
) -> ReadSignal<T> {
    shell.select(move |state| match &state.screen {
        Screen::Leaderboard(screen) => part(screen, &state.context),
        _ => T::default(),
    })
}

pub(super) fn view(shell: Shell, first: Contest) -> View {
    let game = first.game();
    let (title, has_server) = shell.read(|state| (state.context.posting.title(), state.context.posting.has_server));
    scenery::enter(shell, Some(game), Some(&app_text::pair(shell.games()[game].info.title(), title)));
    let contents: View = if has_server {
        let news = select(shell, |screen, context| context.posting.why_absent(screen.contest));
        let news = move || news.get_clone().map(|words| View::from(p().class("news").role("status").children(words)));
        let circles = widgets::link("button blue", &Route::circles())
            .children((widgets::icon("ui-crown"), span().children(circles::title())));
        (pager(shell), actions(shell), news, board(shell), circles).into()
    } else {
        (own_bests(shell), p().class("blurb").children(text::no_server())).into()
    };
    let panel = section().class("panel").children((modes(shell, first), contents));
    widgets::page("leaders", widgets::top_bar(shell, &Route::Days(game), title), panel)
}

/// A round button that leads here.
pub(super) fn link(context: &Context, contest: Contest) -> View {
    let link = widgets::link("button round violet", &Route::Leaderboard(contest)).children(widgets::icon("ui-trophy"));
    widgets::named(link, text::door(context.posting.title(), words::mode(context.games, contest))).into()
}

fn modes(shell: Shell, shown: Contest) -> Option<View> {
    let segment = |mode: Contest| -> View {
        let radio = input().r#type("radio").name("board").checked(mode.mode() == shown.mode());
        let radio = radio.on(events::change, move |_| {
            shell.play_sound(Sound::BUTTON);
            shell.send(LeaderboardMessage::ShowMode(mode));
        });
        label().children((radio, span().children(words::mode(shell.games(), mode)))).into()
    };
    let today = shell.read(|state| state.context.today());
    let all: Vec<View> = Contest::all(shell.games(), shown.game(), today).map(segment).collect();
    (all.len() > 1)
        .then(|| div().class("segments").role("radiogroup").attr("aria-label", text::boards()).children(all).into())
}

fn pager(shell: Shell) -> View {
    let turn = |symbol, label, step| {
        let neighbour = select(shell, move |screen, context| screen.neighbour(context, step));
        let press = move || neighbour.get().into_iter().for_each(|next| shell.send(LeaderboardMessage::Show(next)));
        widgets::round("blue", symbol, label, press).disabled(move || neighbour.get().is_none())
    };
    let title = select(shell, |LeaderboardScreen { contest, .. }, context| {
        app_text::pair(
            context.games[contest.game()].info.title(),
            words::period(context.device.dates.as_ref(), *contest),
        )
    });
    let heading = h2().attr("aria-live", "polite").children(move || title.get_clone());
    div()
        .class("pager")
        .children((turn("ui-back", text::earlier(), -1), heading, turn("ui-next", text::later(), 1)))
        .into()
}

fn actions(shell: Shell) -> View {
    let name = shell
        .select(|state| Some(state.context.posting.entrant().filter(|entrant| entrant.posting)?.name().to_owned()));
    let face = move || -> View {
        match name.get_clone() {
            Some(name) => (
                widgets::icon("ui-edit"),
                span().class("unseen").children((text::posting_as(), " ")),
                bdi().children(name),
            )
                .into(),
            None => (widgets::icon("ui-trophy"), span().children(text::join())).into(),
        }
    };
    let who = widgets::pressable("button violet", shell.sends(PostingMessage::ShowNameForm)).children(face);
    let play = widgets::labelled("green", "ui-play", text::play(), shell.sends(LeaderboardMessage::Play));
    div().class("actions").children((who, play)).into()
}

fn board(shell: Shell) -> View {
    let answer = select(shell, |screen, _| Some((screen.contest, screen.standings.clone()?)));
    View::from_dynamic(move || -> View {
        match answer.get_clone() {
            None => p().class("nothing").children(text::loading()).into(),
            Some((contest, Ok(standings))) => standings::view(shell, contest, &standings),
            Some((_, Err(reason))) => {
                let again =
                    widgets::labelled("blue", "ui-restart", loading::retry(), shell.sends(PostingMessage::Retry));
                let why = p().class("nothing").children(words::reason(reason));
                (why, again, h2().children(text::own_bests()), own_bests(shell)).into()
            }
        }
    })
}

/// They need no server.
fn own_bests(shell: Shell) -> View {
    let bests = select(shell, LeaderboardScreen::own_bests);
    let row = move |(contest, best)| -> View {
        let period = shell.read(|state| words::period(state.context.device.dates.as_ref(), contest));
        let result = span().class("result").children(tilefair_app::words::merit(best));
        li().children((widgets::icon("ui-calendar"), span().class("who").children(period), result)).into()
    };
    View::from_dynamic(move || -> View {
        let rows: Vec<View> = bests.get_clone().into_iter().map(row).collect();
        if rows.is_empty() {
            p().class("nothing").children(text::no_bests()).into()
        } else {
            ul().class("ranks").children(rows).into()
        }
    })
}
