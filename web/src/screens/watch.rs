//! Watching a recording: a solution, a lesson or another player's game.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, h1, header, input, main, p, span};
use tilefair_app::screens::{Screen, WatchScreen};
use tilefair_app::text::{app as app_text, play as text};
use tilefair_app::{Message, WatchMessage};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlInputElement};

use crate::shell::Shell;
use crate::{board, hud, scenery, widgets};

pub(super) fn view(shell: Shell, screen: &WatchScreen) -> View {
    scenery::enter(shell, Some(screen.game()), Some(&screen.title));
    let back = widgets::round("violet", "ui-back", app_text::back(), shell.sends(Message::Back));
    let caption =
        div().class("notice").children((h1().children(screen.title.clone()), p().children(screen.note.clone())));
    main()
        .class("screen table watch")
        .children((
            header().class("hud").children((
                back,
                hud::plaque(shell, View::new()),
                widgets::mute_button(shell),
                caption,
            )),
            board::field(shell, screen.game(), text::shortcuts()),
            transport(shell, screen.position().1),
        ))
        .into()
}

fn transport(shell: Shell, total: usize) -> View {
    let made = shell.select(|state| if let Screen::Watch(watch) = &state.screen { watch.position().0 } else { 0 });
    let is_playing = shell.select(|state| matches!(&state.screen, Screen::Watch(watch) if watch.is_playing));
    let seek = move |moves| shell.send(WatchMessage::Seek(moves));
    let scrub = move |event: Event| {
        let slider = event.target().map(JsCast::unchecked_into::<HtmlInputElement>);
        seek(slider.map_or(0, |slider| slider.value_as_number() as usize));
    };
    let slider = input().r#type("range").min("0").max(total.to_string()).attr("aria-label", text::watch_position());
    let slider = slider.prop("value", move || JsValue::from(made.get())).on(events::input, scrub);
    let play = widgets::pressable("button round green", shell.sends(WatchMessage::TogglePlaying))
        .attr("aria-label", move || if is_playing.get() { text::pause() } else { text::watch_play() })
        .children(move || widgets::icon(if is_playing.get() { "ui-pause" } else { "ui-play" }));
    let back =
        widgets::round("blue mirrored", "ui-step", text::watch_back(), move || seek(made.get().saturating_sub(1)));
    let step = widgets::round("blue", "ui-step", text::watch_step(), shell.sends(WatchMessage::Step));
    div()
        .class("toolbar transport")
        .children((
            back.disabled(move || made.get() == 0),
            play,
            step.disabled(move || made.get() == total),
            div().class("scrubber").children((slider, span().children(move || text::watch_place(made.get(), total)))),
        ))
        .into()
}
