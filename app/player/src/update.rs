//! The one way in: a message changes the state, and asks for effects.

use tilefair_module::Part;

use crate::actions;
use crate::context::{HistoryChange, Intent};
use crate::device::Now;
use crate::dialog::{Dialog, Question};
use crate::effect::{Effect, Timer};
use crate::held_input;
use crate::load_error::LoadError;
use crate::message::{BoardMessage, Message};
use crate::navigation::{arrive, prefetch_soon};
use crate::needed_parts::{parts_for_acting, parts_for_message, parts_for_route};
use crate::route::{CampaignId, Route};
use crate::screens::{LoadingScreen, Screen};
use crate::state::{Startup, State};
use crate::storage::PAIRING;

/// The state of a page that has just opened, and its first effects.
pub fn start(startup: Startup) -> (State, Vec<Effect>) {
    let (fragment, now) = (startup.fragment.clone(), startup.now);
    let mut state = State::new(startup);
    let first = if fragment.is_empty() && state.context.campaigns.has_own() {
        Message::Replace(Route::Map(CampaignId::Own))
    } else {
        Message::AddressChanged(fragment)
    };
    let effects = update(&mut state, first, now);
    (state, effects)
}

pub fn update(state: &mut State, message: Message, now: Now) -> Vec<Effect> {
    let before = std::mem::replace(&mut state.context.device.now, now);
    let is_new_day_or_zone = (before.today(), before.utc_offset_seconds) != (now.today(), now.utc_offset_seconds);
    if is_new_day_or_zone && state.context.can_act() {
        actions::follow_calendar(&mut state.context);
    }
    // Frames and pointer moves come many times a second, and mostly change nothing but the picture.
    let mut has_changed =
        is_new_day_or_zone || !matches!(message, Message::Board(BoardMessage::Tick | BoardMessage::Input(..)));
    if let Some(board) = state.screen.board_mut() {
        board.tick(&state.context.device);
    }
    has_changed |= state.screen.follow_board(&mut state.context);
    if !matches!(message, Message::Board(BoardMessage::Tick)) {
        handle(state, message);
        has_changed |= state.screen.follow_board(&mut state.context);
    }
    if has_changed {
        settle(state);
        state.context.device.emit(Effect::Render);
    }
    state.context.device.take_effects()
}

/// Follows a change through to all that depends on it.
fn settle(state: &mut State) {
    loop {
        if let Some(navigation) = state.context.navigation.take() {
            arrive(state, navigation);
            continue;
        }
        if state.context.can_act() && !state.context.is_standalone {
            actions::call_server(state);
        }
        let State { context, screen, .. } = state;
        screen.sync(context);
        if !screen.follow_board(context) && context.navigation.is_none() {
            break;
        }
    }
    // It is advice, so it is shown only between games, and never while Home has something else to say.
    // A standalone site has no Records, from which to follow it.
    let has_news = matches!(&state.screen, Screen::Home(home) if home.has_news());
    let is_backed_up = || state.context.device.storage.get(PAIRING).is_some();
    if state.route.is_menu() && !has_news && !state.context.is_standalone && !is_backed_up() {
        state.context.banners.warn_of_eviction(&state.context.device.storage);
    } else {
        state.context.banners.hide_eviction_warning();
    }
    for error in state.context.device.storage.take_errors() {
        state.context.banners.report(error);
    }
}

/// Deals with the messages that bring up a screen. The rest are actions, and wait for the parts that they need.
pub(crate) fn handle(state: &mut State, message: Message) {
    let State { context, screen, route, .. } = state;
    let Some(message) = held_input::gather(context, screen, message) else { return };
    let parts = parts_for_message(context, route.game(), &message);
    if context.is_standalone && !parts.iter().copied().all(crate::standalone::has_part) {
        return;
    }
    if !context.parts.require(&mut context.device, &parts) {
        context.parts.waiting = Some(message);
        return;
    }
    match (message, screen) {
        (Message::AddressChanged(fragment), _) => {
            context.navigate(Route::parse(&fragment, context.games), HistoryChange::None, Intent::Visit);
        }
        (Message::Replace(route), _) => context.replace(route),
        (Message::PartLoaded(part, result), _) => receive_part(state, part, result),
        (again @ (Message::RetryLoading | Message::CameOnline), Screen::Loading(loading)) => {
            context.navigation = loading.navigation.take();
            // Unsent games and the sync wait for a connection too.
            if context.can_act() {
                actions::handle(state, again);
            }
        }
        (Message::ReloadPage, _) => context.device.emit(Effect::ReloadPage),
        (Message::Confirm, _) => {
            if let Some(Dialog::Question(question)) = context.dialogs.close() {
                handle(state, *question.on_accept);
            }
        }
        (Message::CloseDialog, _) => drop(context.dialogs.close()),
        (Message::Board(BoardMessage::Shown), screen) => {
            if let Some(board) = screen.board_mut().filter(|board| !board.is_shown()) {
                board.show(&context.device);
                prefetch_soon(context);
            }
        }
        (message, _) if state.context.can_act() => actions::handle(state, message),
        (Message::VisibilityChanged { is_hidden }, _) => state.context.device.is_hidden = is_hidden,
        (Message::TimerFired(Timer::Prefetch), _) => {
            state.context.parts.require(&mut state.context.device, &parts_for_acting(state.route.game()));
        }
        // Nothing has been done or read yet that these could affect.
        _ => {}
    }
}

/// Lets whatever waits for parts go on, or tells the player that it cannot.
fn receive_part(state: &mut State, part: Part, result: Result<Vec<u8>, LoadError>) {
    let result = result.and_then(|bytes| state.context.campaigns.receive(part, &bytes).ok_or(LoadError::Network));
    state.context.parts.receive(part, result);
    if (part, result) == (Part::Actions, Ok(())) {
        actions::wake(state);
    }
    let State { context, screen, route, .. } = state;
    if let Screen::Loading(loading @ LoadingScreen { error: None, .. }) = screen {
        let parts = parts_for_route(context, route);
        if let Err(error) = result {
            loading.error = parts.contains(&part).then_some(error);
        } else if context.parts.require(&mut context.device, &parts) {
            context.navigation = loading.navigation.take();
        }
    }
    let Some(message) = context.parts.waiting.take() else { return };
    match result {
        Err(error) if parts_for_message(context, route.game(), &message).contains(&part) => {
            let (title, words, accept) = (error.title(), error.words().to_owned(), error.remedy());
            let on_accept = message.after(error);
            context.dialogs.show(Dialog::Question(Question {
                title,
                words,
                accept,
                is_destructive: false,
                on_accept: on_accept.into(),
            }));
        }
        _ => handle(state, message),
    }
}
