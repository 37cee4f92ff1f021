//! The buttons at the foot of a map: the big one that plays the next level, and the tiles round it.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::tags::{div, footer, nav, p, span};
use tilefair_app::screens::{MapScreen, Modes};
use tilefair_app::text::{app as app_text, campaign, keeping, map as text};
use tilefair_app::{Ceremony, ConflictSave, Context, Message, Route, Slot, words};
use tilefair_core::GameId;
use tilefair_lazy::lazy;
use tilefair_levels::Preset;

use super::camera::Camera;
use crate::shell::Shell;
use crate::widgets;

pub(super) fn view(shell: Shell, map: &Rc<MapScreen>, camera: Camera, ceremony: Signal<Option<Ceremony>>) -> View {
    let played = map.clone();
    let onward = shell.with_records(move |state| big_button(&state.context, &played, ceremony));
    let others = map.modes.as_ref().map(|modes| tiles(shell, modes));
    footer().class("dock").children((onward, others, finder(shell, map, camera))).into()
}

#[lazy(menus, extra)]
fn tiles(shell: Shell, modes: &Modes) -> View {
    let game = modes.game;
    let conflicts: Vec<View> = modes.conflicts.iter().map(|(title, save)| conflict(shell, title, save)).collect();
    let presets = shell.games()[game].info.presets.chunk_by(|a, b| words::mode_id(a) == words::mode_id(b));
    let tiles: Vec<View> = presets.map(|presets| mode(shell, modes, presets)).collect();
    let calendar = widgets::link("tile calendar-tile", &Route::Days(game))
        .attr("title", text::calendar_about())
        .children(face("ui-chart", campaign::calendar()));
    View::from((
        shell.with_records(move |state| daily(&state.context, game)),
        calendar,
        nav().class("modes").attr("aria-label", app_text::modes()).children(tiles),
        (!conflicts.is_empty()).then(|| View::from(div().class("spares").children(conflicts))),
    ))
}

fn big_button(context: &Context, map: &MapScreen, ceremony: Signal<Option<Ceremony>>) -> View {
    let next = map.onward(context.progress()).and_then(|index| Some((index, map.campaign.route_to(map.id, index)?)));
    let Some((index, route)) = next else {
        let celebrate = move || ceremony.set(Some(Ceremony::Finale));
        return widgets::labelled("gold big onward", "ui-trophy", text::see_finale(), celebrate).into();
    };
    let words = match map.is_in_progress(context, index) {
        true => text::continue_level(index + 1),
        false => campaign::play_level(index + 1),
    };
    let is_hard = map.campaign.levels[index].summary.is_hard;
    let warning = is_hard.then(|| View::from(span().class("tag").children(campaign::hard())));
    widgets::link(if is_hard { "button red big onward" } else { "button green big onward" }, &route)
        .children((widgets::icon(if is_hard { "ui-flame" } else { "ui-play" }), span().children(words), warning))
        .into()
}

/// A way back to the host, while it is out of view.
fn finder(shell: Shell, map: &Rc<MapScreen>, camera: Camera) -> View {
    let map = map.clone();
    shell.with_records(move |state| {
        let height = map.point(map.place(state.context.progress())).y;
        let side = create_selector(move || match camera.seen.get() {
            (low, _) if height < low => Some("blue finder below"),
            (_, high) if height > high => Some("blue finder above"),
            _ => None,
        });
        let find = move || {
            camera.look_at(height);
            camera.focus(".stop.current, .trophy.won");
        };
        View::from_dynamic(move || {
            side.get().map(|tone| View::from(widgets::labelled(tone, "ui-next", text::find_me(), find)))
        })
    })
}

fn face(symbol: &str, name: &'static str) -> View {
    (span().class("badge").children(widgets::icon(symbol)), span().class("name").children(name)).into()
}

/// A small sign on a tile's corner.
fn mark(symbol: &str) -> View {
    span().class("mark").children(widgets::icon(symbol)).into()
}

/// Today's puzzle until it is done, and then the calendar, which has the rest.
fn daily(context: &Context, game: GameId) -> View {
    let is_done = context.progress().daily(game, context.today()).done;
    let (route, label, blurb) = match is_done {
        true => (Route::Days(game), text::daily_done(), campaign::daily_done()),
        false => (Route::Play(game, Slot::Daily(context.today())), campaign::daily(), campaign::daily_blurb()),
    };
    widgets::link("tile daily-tile", &route)
        .attr("aria-label", label)
        .attr("title", blurb)
        .children((face("ui-calendar", campaign::daily_title()), is_done.then(|| mark("ui-check"))))
        .into()
}

/// A game that another tab or device would have displaced.
fn conflict(shell: Shell, title: &str, conflict: &ConflictSave) -> View {
    let about = div().class("about").children((
        span().class("name").children(keeping::spare(title)),
        span().class("blurb").children(keeping::spare_blurb(conflict.save.replay.moves.len())),
    ));
    let save = Box::new(conflict.clone());
    let discard = Message::AskToDiscardConflict { save: save.clone(), title: title.to_owned() };
    let discard = widgets::round("red", "ui-bin", keeping::discard(), shell.sends(discard));
    let restore = widgets::round("green", "ui-play", keeping::take_up(), shell.sends(Message::RestoreConflict(save)));
    div().class("spare").children((discard, about, restore)).into()
}

/// `presets` are the sizes of one mode.
fn mode(shell: Shell, modes: &Modes, presets: &'static [Preset]) -> View {
    let Some(first) = presets.first() else { return View::new() };
    let (info, id) = (shell.games()[modes.game].info, words::mode_id(first));
    let (name, blurb) = (info.text(id).unwrap_or_default(), info.text(&format!("{id}_blurb")).unwrap_or_default());
    let is_in_progress = presets.iter().any(|preset| modes.in_progress.contains(&preset.id));
    let label = if is_in_progress { text::mode_in_progress(name) } else { name.to_owned() };
    let direct = shell.read(|state| modes.starts_at_once(&state.context, presets));
    let best = direct.and_then(|preset| shell.read(|state| modes.label(&state.context, preset)));
    let face = (face(first.icon, name), best.map(widgets::tag), is_in_progress.then(|| mark("ui-pause")));
    if let Some(preset) = direct {
        return widgets::link("tile", &entrance(preset))
            .attr("aria-label", label)
            .attr("title", blurb)
            .children(face)
            .into();
    }
    let modes = modes.clone();
    let introduce = move || {
        let modes = modes.clone();
        shell.show_dialog("mode-card", name, move || card(shell, &modes, presets, blurb));
    };
    widgets::pressable("tile", introduce).attr("aria-label", label).attr("title", blurb).children(face).into()
}

/// What a mode is, and its sizes.
fn card(shell: Shell, modes: &Modes, presets: &'static [Preset], blurb: &'static str) -> View {
    let module = shell.games().get(modes.game);
    let size = |(place, preset): (usize, &Preset)| {
        let name = if presets.len() > 1 { module.info.text(preset.id).unwrap_or_default() } else { campaign::play() };
        let face = span().class(if presets.len() > 1 { "button green" } else { "button green big" }).children(name);
        let label = shell.read(|state| modes.label(&state.context, preset));
        let resume = modes.in_progress.contains(&preset.id);
        let resume = resume.then(|| View::from(span().class("tag resume").children(app_text::in_progress())));
        let link = widgets::link("size", &entrance(preset)).bool_attr("autofocus", place == 0);
        link.children((face, label.map(widgets::tag), resume)).into()
    };
    let sizes: Vec<View> = presets.iter().enumerate().map(size).collect();
    let picture = widgets::picture(shell, &module.view().showcase(&shell.display_options()));
    (picture, p().class("prose").children(blurb), div().class("sizes").children(sizes)).into()
}

/// It resumes a game in progress, or else starts a new one.
fn entrance(preset: &Preset) -> Route {
    Route::Play(preset.game(), Slot::Preset(preset.id))
}
