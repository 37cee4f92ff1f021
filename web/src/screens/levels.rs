//! The levels of an opened file.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::tags::{div, main, p, span};
use tilefair_app::text::app as text;
use tilefair_app::{Message, Route};
use tilefair_levels::{Level, Pack};

use crate::shell::Shell;
use crate::{scenery, widgets};

/// Each level is a picture of hundreds of elements, and a pack may hold ten thousand.
const PAGE: usize = 12;

pub(super) fn view(shell: Shell, pack: Rc<Pack>) -> View {
    let title = pack.title.as_ref().map_or(text::opened_levels(), |title| pack.translations.shown(title)).to_owned();
    let count = pack.levels.len();
    scenery::enter(shell, pack.levels.first().map(Level::game), Some(&title));
    let credit = pack.author.as_ref().map_or(text::level_count(tilefair_text::number(count as i64)), |author| {
        text::pair(text::level_count(tilefair_text::number(count as i64)), text::by_author(author))
    });

    let first = create_signal(0);
    let tiles = move || -> Vec<View> {
        pack.levels
            .iter()
            .enumerate()
            .skip(first.get())
            .take(PAGE)
            .map(|(index, level)| tile(shell, &pack, index, level))
            .collect()
    };
    let earlier =
        widgets::round("blue", "ui-back", text::earlier(), move || first.set(first.get().saturating_sub(PAGE)));
    let later = widgets::round("blue", "ui-next", text::later(), move || first.set(first.get() + PAGE));
    let pager = div().class("pager").children((
        (count > PAGE).then::<View, _>(|| earlier.disabled(move || first.get() == 0).into()),
        p().class("tagline").children(credit),
        (count > PAGE).then::<View, _>(|| later.disabled(move || first.get() + PAGE >= count).into()),
    ));
    let levels = div().class("levels").children(tiles);
    main().class("screen pack").children((widgets::top_bar(shell, &Route::Home, title), pager, levels)).into()
}

fn tile(shell: Shell, pack: &Pack, index: usize, level: &Level) -> View {
    let name = level
        .about
        .name
        .as_ref()
        .map(|name| pack.translations.shown(name).to_owned())
        .unwrap_or_else(|| text::level(index + 1));
    widgets::pressable("level", shell.sends(Message::PlayOpened(index)))
        .children((widgets::level_picture(shell, level, 1.0), span().children(name)))
        .into()
}
