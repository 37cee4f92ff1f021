//! The one options dialog.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, input, label, span};
use tilefair_app::dialog::PlayOptions;
use tilefair_app::text::{options as text, play};
use tilefair_app::{Message, PlayMessage, SettingChange};
use tilefair_scene::{Choice, Sprite};
use tilefair_sound::Sound;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use crate::shell::Shell;
use crate::widgets;

const SPEEDS: [u16; 3] = [70, 100, 160];

pub(super) fn view(shell: Shell, in_play: Option<PlayOptions>) -> View {
    let (settings, game) = shell.read(|state| (state.context.settings.clone(), state.route.game()));
    let (can_vibrate, has_nudges) = shell
        .read(|state| (state.context.device.can_vibrate || state.context.device.gamepads > 0, state.offers_nudges()));
    let (display, is_standalone) = (settings.display(), shell.read(|state| state.context.is_standalone));
    let choices = game.into_iter().flat_map(|game| shell.games().get(game).view().choices());
    let own: Vec<View> = choices.map(|own| choice(shell, display.picked(&own), own)).collect();
    let rows = div().class("settings").children((
        super::language::view(shell),
        volume(shell, "ui-music", text::music(), settings.music, SettingChange::Music),
        volume(shell, "ui-sound", text::sounds(), settings.sounds, SettingChange::Sounds),
        can_vibrate.then(|| switch(shell, text::vibration(), settings.vibration, SettingChange::Vibration)),
        switch(shell, text::effects(), display.effects, SettingChange::Effects),
        switch(shell, text::shake(), display.shake, SettingChange::Shake),
        (
            switch(shell, text::dim(), settings.dim_backdrop, SettingChange::DimBackdrop),
            crate::wake_lock::is_supported()
                .then(|| switch(shell, text::keep_awake(), settings.keep_awake, SettingChange::KeepAwake)),
            has_nudges.then(|| switch(shell, text::nudges(), settings.nudges, SettingChange::Nudges)),
        ),
        speed(shell, display.speed),
        own,
        game.filter(|_| !is_standalone).map(|game| super::looks::view(shell, game)),
    ));
    let about = is_standalone.then(crate::portal::about_line);
    (rows, in_play.map(|options| game_actions(shell, options)), about).into()
}

fn control(event: &Event) -> Option<HtmlInputElement> {
    event.target().map(JsCast::unchecked_into)
}

fn volume(shell: Shell, symbol: &str, name: &'static str, percent: u8, change: fn(u8) -> SettingChange) -> View {
    let slide = move |event: Event| {
        if let Some(percent) = control(&event).and_then(|slider| slider.value().parse().ok()) {
            shell.send(change(percent));
        }
    };
    let slider = input().r#type("range").min("0").max("100").step("5").value(percent.to_string());
    let slider = slider.on(events::input, slide).on(events::change, move |_| shell.play_sound(Sound::BUTTON));
    label().class("setting wide").children((widgets::icon(symbol), span().children(name), slider)).into()
}

fn switch(shell: Shell, name: &'static str, is_on: bool, change: fn(bool) -> SettingChange) -> View {
    let flip = move |event: Event| {
        shell.send(change(control(&event).is_some_and(|switch| switch.checked())));
        shell.play_sound(Sound::BUTTON);
    };
    let switch = input().r#type("checkbox").role("switch").checked(is_on).on(events::change, flip);
    label().class("setting").children((span().children(name), switch)).into()
}

fn speed(shell: Shell, speed: u16) -> View {
    let names = [text::slow(), text::normal(), text::fast()];
    let values = names.into_iter().zip(SPEEDS).map(|(name, speed)| (name, None, SettingChange::Speed(speed)));
    segments(shell, text::speed(), values.collect(), SPEEDS.iter().position(|&other| other == speed).unwrap_or(1))
}

fn choice(shell: Shell, picked: usize, Choice { id, label, values }: Choice) -> View {
    let values = values.into_iter().map(|(value, name, sprite)| (name, sprite, SettingChange::Choice { id, value }));
    segments(shell, label, values.collect(), picked)
}

/// A row of radio buttons, each shown as its picture if it has one.
fn segments(
    shell: Shell,
    name: &'static str,
    values: Vec<(&'static str, Option<Sprite>, SettingChange)>,
    picked: usize,
) -> View {
    let segment = |(index, (value, sprite, change)): (usize, (&'static str, Option<Sprite>, SettingChange))| {
        let radio = input().r#type("radio").name(name).checked(index == picked).attr("aria-label", value);
        let radio = radio.on(events::change, move |_| {
            shell.send(change.clone());
            shell.play_sound(Sound::BUTTON);
        });
        label().children((radio, sprite.map_or_else(|| span().children(value).into(), widgets::icon))).into()
    };
    let segments: Vec<View> = values.into_iter().enumerate().map(segment).collect();
    let group = div().class("segments").role("radiogroup").attr("aria-label", name).children(segments);
    div().class("setting wide").children((span().children(name), group)).into()
}

fn game_actions(shell: Shell, PlayOptions { best }: PlayOptions) -> View {
    let reset = best.map(|(key, _)| {
        let is_set = shell.read(|state| state.context.progress().best(&key).is_some());
        widgets::labelled("red", "ui-trophy", text::reset_best(), shell.sends(Message::AskToResetBest))
            .disabled(!is_set)
    });
    let restart = widgets::labelled("blue", "ui-restart", play::restart(), shell.sends(PlayMessage::AskToRestart));
    div().class("actions pair").children((restart, widgets::maybe(reset))).into()
}
