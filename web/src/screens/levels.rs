//! The levels of an opened file.

use sycamore::prelude::*;
use sycamore::web::tags::{div, main, p, span};
use tilefair_levels::Level;
use tilefair_scene::Still;
use tilefair_text::app as text;

use crate::app::app;
use crate::route::Route;
use crate::widgets;

/// Each level is a picture of hundreds of elements, and a pack may hold ten thousand.
const PAGE: usize = 12;

pub(super) fn view() -> View {
    let Some(pack) = app().opened.get_clone() else { return super::leave_for(Route::Home) };
    let (title, count) = (pack.title.clone().unwrap_or_else(|| text::OPENED_LEVELS.to_owned()), pack.levels.len());
    super::enter(pack.levels.first().map(Level::game), Some(&title));
    let credit = pack
        .author
        .as_ref()
        .map_or(text::level_count(count), |author| text::pair(text::level_count(count), text::by_author(author)));

    let first = create_signal(0);
    let tiles =
        move || -> Vec<View> { pack.levels.iter().enumerate().skip(first.get()).take(PAGE).map(tile).collect() };
    let earlier = widgets::round("blue", "ui-back", text::EARLIER, move || first.set(first.get().saturating_sub(PAGE)));
    let later = widgets::round("blue", "ui-next", text::LATER, move || first.set(first.get() + PAGE));
    let pager = div().class("pager").children((
        (count > PAGE).then::<View, _>(|| earlier.disabled(move || first.get() == 0).into()),
        p().class("tagline").children(credit),
        (count > PAGE).then::<View, _>(|| later.disabled(move || first.get() + PAGE >= count).into()),
    ));
    let levels = div().class("levels").children(tiles);
    main().class("screen pack").children((widgets::top_bar(&Route::Home, title), pager, levels)).into()
}

fn tile((place, level): (usize, &Level)) -> View {
    let still = app().settings.with_untracked(|settings| Still::of(level, &settings.look, 1.0)).unwrap_or_default();
    let name = level.about.name.clone().unwrap_or_else(|| text::level(place + 1));
    widgets::pressable("level", move || super::play_opened(place))
        .children((widgets::picture(&still), span().children(name)))
        .into()
}
