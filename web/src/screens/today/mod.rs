//! Today: the streak, the dailies as a card to fill, the postcards and the missions.

mod dailies;
mod missions;
mod postcards;
mod streak;

use sycamore::prelude::*;
use sycamore::web::tags::div;
use tilefair_app::Route;
use tilefair_app::rewards::introductions::System;
use tilefair_app::text::today as text;

use crate::shell::Shell;
use crate::{scenery, widgets};

pub(super) fn view(shell: Shell) -> View {
    scenery::enter(shell, None, Some(text::title()));
    let body = shell.with_records(move |state| {
        let context = &state.context;
        let days = (streak::view(context), dailies::view(shell, context), postcards::view(shell, context));
        let first = div().class("column").children(days);
        let missions = || View::from(div().class("column").children(missions::view(shell, context)));
        div().class("spread").children((first, System::Missions.is_earned(context).then(missions)))
    });
    widgets::page("today", widgets::top_bar(shell, &Route::Home, text::title()), body)
}
