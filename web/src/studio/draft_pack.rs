//! The dialog that starts a drafted pack.

use sycamore::prelude::*;
use sycamore::web::tags::p;
use tilefair_studio::{StudioMessage, publishing_text as text};

use super::controls;
use super::shell::{StudioShell, new_seed};
use crate::widgets;

/// The usual one first. Each level takes the worker a few seconds.
const COUNTS: [usize; 5] = [30, 10, 20, 50, 100];

pub fn button(studio: StudioShell) -> View {
    let show = move || studio.shell.show_dialog("chooser", text::draft_pack(), move || form(studio));
    widgets::labelled("green", "ui-dice", text::draft_pack(), show).into()
}

fn form(studio: StudioShell) -> View {
    let (games, game, count) = (studio.shell.games(), create_signal(0), create_signal(0));
    let begin = move || {
        let Some(game) = games.ids().nth(game.get()) else { return };
        studio.send(StudioMessage::DraftPack { game, count: COUNTS[count.get()], seed: new_seed() });
    };
    let titles = games.iter().map(|module| module.info.title().to_owned()).collect();
    (
        p().class("prose").children(text::draft_help()),
        controls::list(tilefair_studio::text::game(), titles, move |place| game.set(place)),
        controls::list(text::how_many(), COUNTS.map(|count| count.to_string()).into(), move |place| count.set(place)),
        widgets::labelled("green", "ui-dice", text::draft_it(), begin),
    )
        .into()
}
