//! Statistics, achievements, and the player's progress as a file.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{dd, div, dl, dt, input, label, li, p, span, ul};
use tilefair_app::text::{app as app_text, keeping, records as text, sync};
use tilefair_app::{Badge, Context, Message, Records, Route, Statistics};
use tilefair_core::GameId;
use tilefair_sound::Sound;
use wasm_bindgen_futures::spawn_local;

use crate::shell::Shell;
use crate::{badges, files, scenery, widgets};

pub(super) fn view(shell: Shell) -> View {
    scenery::enter(shell, None, Some(text::title()));
    let chosen = create_signal(None::<GameId>);
    let tab = |game: Option<GameId>| -> View {
        let name = game.map_or(text::everything(), |game| shell.games()[game].info.title());
        let radio = input().r#type("radio").name("game").checked(game.is_none()).attr("aria-label", name);
        let radio = radio.on(events::change, move |_| {
            shell.play_sound(Sound::BUTTON);
            chosen.set(game);
        });
        let emblem = game.and_then(|game| shell.games()[game].info.map_sprites.first());
        label().children((radio, emblem.map_or_else(|| span().children(name).into(), widgets::icon))).into()
    };
    let tabs: Vec<View> = [None].into_iter().chain(shell.games().ids().map(Some)).map(tab).collect();
    let tabs = div().class("segments").role("radiogroup").attr("aria-label", app_text::games()).children(tabs);
    let numbers = shell.with_records(move |state| figures(&state.context, chosen.get()));
    let accuracy = shell.with_records(move |state| super::accuracy::view(&state.context, chosen.get()));
    let medals = shell.with_records(move |state| achievements(&state.context.records, chosen.get()));
    widgets::page(
        "records",
        widgets::top_bar(shell, &Route::Home, text::title()),
        (tabs, numbers, accuracy, backup(shell), medals),
    )
}

fn number(figure: u64) -> String {
    tilefair_text::number(figure.try_into().unwrap_or(i64::MAX))
}

fn figures(context: &Context, game: Option<GameId>) -> View {
    let tile = |(name, figure): (&'static str, u64)| {
        div().children((dt().children(name), dd().children(number(figure)))).into()
    };
    let tiles: Vec<View> = context.records.figures(game).into_iter().map(tile).collect();
    let heading = game.map_or(text::all_games(), |game| context.games[game].info.title());
    widgets::panel(heading, dl().class("statistics").children(tiles))
}

fn backup(shell: Shell) -> View {
    let picker = files::picker(move |picked| {
        for file in picked {
            spawn_local(async move {
                files::read(vec![file]).await.into_iter().for_each(|file| shell.send(Message::ImportBackup(file)))
            });
        }
    });
    let export = widgets::labelled("green", "ui-download", keeping::export(), shell.sends(Message::ExportBackup));
    let actions = div().class("actions wrapping").children((export, files::button("blue", keeping::import(), picker)));
    let sync = widgets::link("button violet", &Route::sync())
        .children((widgets::icon("ui-swap"), span().children(sync::door())));
    let warning = shell.select(|state| state.context.backup_warning());
    let warning = move || warning.get().map(|words| View::from(p().class("blurb").children(words)));
    widgets::panel(keeping::title(), (p().class("blurb").children(keeping::about()), warning, actions, sync))
}

fn achievements(records: &Records, game: Option<GameId>) -> View {
    let (listed, statistics) = (records.badges(game), records.statistics());
    let earned = listed.iter().filter(|badge| badge.is_earned(statistics)).count();
    let rows: Vec<View> = listed.iter().map(|&badge| row(badge, statistics)).collect();
    let heading = app_text::pair(text::achievements(), text::earned_count(listed.len(), earned));
    widgets::panel(heading, ul().class("achievements").children(rows))
}

fn row(badge: Badge, statistics: &Statistics) -> View {
    let (reached, target, is_earned) =
        (badge.reached(statistics), badge.achievement.target, badge.is_earned(statistics));
    let progress: View = if is_earned {
        span().class("unseen").children(text::is_earned()).into()
    } else {
        let figures = span().children(text::locked(number(reached), number(target)));
        div().class("way").children((widgets::bar(reached, target), figures)).into()
    };
    let words = (p().class("name").children(badge.name()), p().class("blurb").children(badge.description()));
    li().children((badges::medal(badge, is_earned), div().children((words, progress)))).into()
}
