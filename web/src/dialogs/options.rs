//! The one options dialog.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, input, label, span};
use tilefair_scene::{Choice, Sprite, card};
use tilefair_sound::Sound;
use tilefair_text::{options as text, play};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use crate::app::app;
use crate::route::Route;
use crate::settings::Settings;
use crate::{dialogs, widgets};

/// What the dialog adds while a game is being played.
#[derive(Clone)]
pub struct InPlay {
    pub restart: Rc<dyn Fn()>,
    /// The key and the name of the best score that can be reset.
    pub best: Option<(String, String)>,
}

pub fn show(in_play: Option<InPlay>) {
    dialogs::show("options", text::TITLE, move || {
        let game = app().route.with_untracked(Route::game);
        let own: Vec<View> = game.iter().flat_map(|&game| card(game).choices).map(choice).collect();
        let rows = div().class("settings").children((
            volume("ui-music", text::MUSIC, |settings| &mut settings.music),
            volume("ui-sound", text::SOUNDS, |settings| &mut settings.sounds),
            switch(text::VIBRATION, |settings| &mut settings.vibration),
            switch(text::EFFECTS, |settings| &mut settings.look.effects),
            switch(text::SHAKE, |settings| &mut settings.look.shake),
            switch(text::NUDGES, |settings| &mut settings.nudges),
            speed(),
            own,
        ));
        (rows, in_play.clone().map(game_actions)).into()
    });
}

fn control(event: &Event) -> Option<HtmlInputElement> {
    event.target().map(JsCast::unchecked_into)
}

fn current<T: Copy>(field: fn(&mut Settings) -> &mut T) -> T {
    *field(&mut app().settings.get_clone_untracked())
}

fn volume(symbol: &str, name: &'static str, field: fn(&mut Settings) -> &mut u8) -> View {
    let slide = move |event: Event| {
        let Some(percent) = control(&event).and_then(|slider| slider.value().parse().ok()) else { return };
        app().change_settings(|settings| (*field(settings), settings.muted) = (percent, false));
    };
    let slider = input().r#type("range").min("0").max("100").step("5").value(current(field).to_string());
    let slider = slider.on(events::input, slide).on(events::change, |_| app().sound(Sound::Button));
    label().class("setting wide").children((widgets::icon(symbol), span().children(name), slider)).into()
}

fn switch(name: &'static str, field: fn(&mut Settings) -> &mut bool) -> View {
    let flip = move |event: Event| {
        app().change_settings(|settings| *field(settings) = control(&event).is_some_and(|switch| switch.checked()));
        app().sound(Sound::Button);
    };
    let switch = input().r#type("checkbox").role("switch").checked(current(field)).on(events::change, flip);
    label().class("setting").children((span().children(name), switch)).into()
}

fn speed() -> View {
    const SPEEDS: [(u16, &str); 3] = [(70, text::SLOW), (100, text::NORMAL), (160, text::FAST)];
    let picked = SPEEDS.iter().position(|(speed, _)| *speed == current(|settings| &mut settings.look.speed));
    let values = SPEEDS.map(|(_, name)| (name, None));
    segments(text::SPEED, &values, picked.unwrap_or(1), |settings, place| settings.look.speed = SPEEDS[place].0)
}

fn choice(choice: &'static Choice) -> View {
    let values: Vec<_> = choice.values.iter().map(|&(_, name, sprite)| (name, sprite)).collect();
    let picked = app().settings.with_untracked(|settings| settings.look.picked(choice));
    segments(choice.label, &values, picked, |settings, place| {
        settings.look.choices.insert(choice.id.to_owned(), choice.values[place].0.to_owned());
    })
}

/// A row of radio buttons, each shown as its picture if it has one.
fn segments(
    name: &'static str,
    values: &[(&'static str, Option<Sprite>)],
    picked: usize,
    pick: impl Fn(&mut Settings, usize) + Copy + 'static,
) -> View {
    let segment = |(place, &(value, sprite)): (usize, &(&'static str, Option<Sprite>))| {
        let radio = input().r#type("radio").name(name).checked(place == picked).attr("aria-label", value);
        let radio = radio.on(events::change, move |_| {
            app().change_settings(|settings| pick(settings, place));
            app().sound(Sound::Button);
        });
        label().children((radio, sprite.map_or_else(|| span().children(value).into(), widgets::icon))).into()
    };
    let segments: Vec<View> = values.iter().enumerate().map(segment).collect();
    let group = div().class("segments").role("radiogroup").attr("aria-label", name).children(segments);
    div().class("setting wide").children((span().children(name), group)).into()
}

fn game_actions(InPlay { restart, best }: InPlay) -> View {
    let reset = best.map(|(key, name)| {
        let is_set = app().progress.with_untracked(|progress| progress.best(&key).is_some());
        let ask = move || {
            let key = key.clone();
            dialogs::confirm(text::RESET_TITLE, text::reset_question(&name), "red", text::RESET, move || {
                app().change_progress(|progress| progress.reset_best(&key));
            });
        };
        widgets::labelled("red", "ui-trophy", text::RESET_BEST, ask).disabled(!is_set)
    });
    div()
        .class("actions pair")
        .children((widgets::labelled("blue", "ui-restart", play::RESTART, move || restart()), widgets::maybe(reset)))
        .into()
}
