//! Signals of the play screen's state, for the views that make up that screen.

use sycamore::prelude::*;
use tilefair_app::Context;
use tilefair_app::screens::{PlayScreen, Screen};

use crate::shell::Shell;

pub(super) fn select<T: PartialEq + Default + 'static>(
    shell: Shell,
    part: fn(&PlayScreen, &Context) -> T,
) -> ReadSignal<T> {
    shell.select(
        move |state| if let Screen::Play(play) = &state.screen { part(play, &state.context) } else { T::default() },
    )
}
