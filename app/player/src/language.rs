//! Showing the same screen in another language, once the shell has installed it.

use tilefair_lazy::lazy;

use crate::context::{HistoryChange, Intent, Navigation};
use crate::dialog::Dialog;
use crate::message::PlayMessage;
use crate::navigation::arrive;
use crate::screens::Screen;
use crate::state::State;

/// Screens, stages and dialogs hold words, so the screen is opened afresh. A game comes back from its save, with its
/// history and its clock, as it does after a reload. That works with blocked storage too.
#[lazy(menus)]
pub(crate) fn show_afresh(state: &mut State) {
    let was_open = state.context.dialogs.all().to_vec();
    match &mut state.screen {
        // It has yet to open, and must keep what it was asked to do on arrival.
        Screen::Loading(_) => return,
        // Another tab may have gone further in this game.
        Screen::Play(play) => play.on_return(&mut state.context),
        _ => {}
    }
    state.context.navigation = None;
    // A screen's way back depends on the one before it, which stays the same.
    let route = std::mem::replace(&mut state.route, state.previous_route.clone());
    arrive(state, Navigation { route, history: HistoryChange::None, intent: Intent::Visit, alert: None });
    let State { context, screen, .. } = state;
    for dialog in was_open {
        match (dialog, &mut *screen) {
            // The screen brings these up by itself.
            (Dialog::Goal(_) | Dialog::Result(_), _) => {}
            (Dialog::Pause(_), Screen::Play(play)) => {
                context.dialogs.close_all();
                play.handle(context, PlayMessage::Pause);
            }
            (Dialog::Options(_), Screen::Play(play)) => {
                let options = play.options(context);
                context.dialogs.show(Dialog::Options(Some(options)));
            }
            (other, _) => context.dialogs.show(other),
        }
    }
}
