//! Going from one screen to another.

use tilefair_lazy::lazy;

use crate::context::{Context, HistoryChange, Navigation};
use crate::effect::{Effect, Timer};
use crate::message::Message;
use crate::needed_parts::parts_for_route;
use crate::route::Route;
use crate::saves::SaveSlot;
use crate::screens::{LoadingScreen, Screen};
use crate::standalone;
use crate::state::State;

/// Sets the timer from a screen's appearing to the start of the downloads that it does not need.
pub(crate) fn prefetch_soon(context: &mut Context) {
    // The player's first press will wait for the part `actions`, so that has only to let the screen be painted.
    let millis = if context.can_act() { 600 } else { 100 };
    context.device.set_timer(Timer::Prefetch, millis);
}

/// Shows a screen afresh, even the one already on show.
pub(crate) fn arrive(state: &mut State, Navigation { route, history, intent, alert }: Navigation) {
    let context = &mut state.context;
    let route = if matches!(route, Route::Studio(_)) && !state.has_studio { Route::Home } else { route };
    let shown = if context.is_standalone { standalone::route_for(route.clone()) } else { route.clone() };
    let (history, route) = (if shown == route { history } else { HistoryChange::Replace }, shown);
    match history {
        HistoryChange::Push if route != state.route => context.device.emit(Effect::PushAddress(route.to_string())),
        HistoryChange::Replace => context.device.emit(Effect::ReplaceAddress(route.to_string())),
        HistoryChange::Push | HistoryChange::None => {}
    }
    if context.can_act() {
        leave(context, &mut state.screen, &route);
    }
    context.dialogs.close_all();
    // A screen reader would otherwise find the last screen's words on this one.
    context.device.emit(Effect::Announce(String::new()));
    context.parts.waiting.take_if(|message| {
        matches!(message, Message::Play(_) | Message::Link(_) | Message::CloseDialog | Message::HeldInput(_))
    });
    let left = std::mem::replace(&mut state.route, route.clone());
    if !matches!(state.screen, Screen::Loading(_)) {
        state.previous_route = left;
    }
    state.visits += 1;
    let parts = parts_for_route(context, &route);
    if !context.parts.require(&mut context.device, &parts) {
        let navigation = Some(Navigation { route, history: HistoryChange::None, intent, alert });
        state.screen = Screen::Loading(LoadingScreen { error: None, navigation, dealing: None });
        return;
    }
    if let Some(screen) = context.is_standalone.then(|| standalone::intercept(state)).flatten() {
        state.screen = screen;
        return;
    }
    let context = &mut state.context;
    state.screen = Screen::open(context, &route, &state.previous_route, intent).unwrap_or_else(|| {
        context.replace(Route::Home);
        Screen::Home(Default::default())
    });
    if let Some((title, words)) = alert {
        context.dialogs.alert(title, words);
    }
    // A board's wait begins when it can be seen.
    if !matches!(state.screen, Screen::Play(_)) {
        prefetch_soon(context);
    }
}

#[lazy(actions)]
fn leave(context: &mut Context, screen: &mut Screen, next: &Route) {
    if let Screen::Play(play) = screen {
        play.save(context);
        context.help_topics = play.board().map(|board| board.stage().help_topics()).unwrap_or_default();
    }
    // A finished game is kept for as long as a reload, or a look at its replay, could lead back to its result.
    if next.is_menu() {
        SaveSlot::tidy(&context.device.storage);
    }
}
