//! The app's side of `gamepad.js`, which turns a gamepad into keys and clicks, and the list of its buttons.

use js_sys::Reflect;
use sycamore::prelude::*;
use sycamore::web::tags::{dd, div, dl, dt, kbd, p};
use tilefair_app::screens::Screen;
use tilefair_app::text::{app as app_text, gamepad as text};
use tilefair_app::{BoardMessage, Message};
use tilefair_core::GameId;
use tilefair_scene::Input;
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::dom::{self, document};
use crate::shell::Shell;
use crate::widgets;

/// The script may have started before this, or may never be loaded.
pub fn connect(shell: Shell) {
    let connected = || dom::page_attribute("data-gamepads").and_then(|count| count.parse().ok()).unwrap_or(0);
    let count = create_signal(connected());
    let is_ready = shell.select(|state| state.context.can_act() && !matches!(state.screen, Screen::Loading(_)));
    let mut has_introduced = false;
    create_effect(move || {
        let count = count.get();
        if is_ready.get() && count != shell.read(|state| state.context.device.gamepads) {
            shell.send(Message::GamepadsChanged(count));
            if !std::mem::replace(&mut has_introduced, true) {
                shell.show_dialog("gamepad", text::connected(), move || introduction(shell));
            }
        }
    });
    let detail = |event: &Event| Reflect::get(event, &"detail".into()).unwrap_or_default();
    dom::keep(dom::listen(&document(), "gamepadcount", move |_: &Event| shell.run(|| count.set(connected()))));
    dom::keep(dom::listen(&document(), "gamepadtilt", move |event: &Event| {
        shell.send(BoardMessage::Input(None, Input::Tilt(detail(event).as_f64().unwrap_or(1.0) as f32)));
    }));
    dom::keep(dom::listen(&document(), "gamepadwords", move |event: &Event| name_screen_keys(&detail(event))));
}

/// For `screen-keyboard.js`, which has no catalogue.
fn name_screen_keys(words: &JsValue) {
    let names = [
        ("keyboard", text::keyboard()),
        ("capitals", text::capitals()),
        ("space", text::space()),
        ("erase", text::erase()),
        ("done", text::done()),
    ];
    for (key, name) in names {
        Reflect::set(words, &key.into(), &name.into()).ok();
    }
}

fn introduction(shell: Shell) -> View {
    let ok = widgets::labelled("green", "ui-check", app_text::ok(), shell.sends(Message::CloseDialog));
    (controls(shell, shell.read(|state| state.route.game())), ok.bool_attr("autofocus", true)).into()
}

/// What each button does, after how a game is played with them.
pub fn controls(shell: Shell, game: Option<GameId>) -> View {
    let own = game.and_then(|game| shell.games().get(game).info.text("gamepad"));
    let button = |name: &'static str| kbd().attr("data-button", name).children(name);
    let stick = |name: &'static str, label| widgets::named(button(name).role("img"), label);
    let has_boosters = !shell.read(|state| state.context.is_standalone);
    let rows = [
        Some((stick("L", text::stick_left()), text::steer())),
        Some((stick("R", text::stick_right()), text::scroll())),
        Some((button("A"), text::act())),
        Some((button("Y"), text::hint())),
        Some((button("LB"), text::undo())),
        Some((button("RB"), text::redo())),
        Some((button("B"), text::back())),
        Some((button("X"), text::next())),
        has_boosters.then(|| (button("LT"), text::booster())),
        Some((button("Select"), text::tools())),
        Some((button("Start"), text::pause())),
    ];
    let row = |(button, does): (_, &'static str)| -> View {
        div().children((dt().children(View::from(button)), dd().children(does))).into()
    };
    let rows: Vec<View> = rows.into_iter().flatten().map(row).collect();
    let own = own.map(|words| p().class("blurb").children(words));
    (widgets::maybe(own), dl().class("gamepad-buttons").children(rows)).into()
}
