//! Following the state of the part `online`.

use sycamore::prelude::*;
use tilefair_app::Context;
use tilefair_app::online::Online;

use crate::shell::Shell;

pub(super) fn select<T: PartialEq + Default + 'static>(
    shell: Shell,
    part: impl Fn(&Online, &Context) -> T + 'static,
) -> ReadSignal<T> {
    shell.select(move |state| {
        state.context.online.as_ref().map(|online| part(online, &state.context)).unwrap_or_default()
    })
}
