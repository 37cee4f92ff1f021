//! The one way in: a message changes the state, and asks for effects.

use tilefair_session::Stored;

use crate::board::Board;
use crate::context::{Context, HistoryChange, Intent, Navigation};
use crate::device::Now;
use crate::dialog::{Dialog, PlayOptions};
use crate::effect::{Effect, Timer};
use crate::message::{BoardMessage, Message, PostingMessage};
use crate::posting::Entrant;
use crate::progress::Progress;
use crate::records::Statistics;
use crate::route::{CampaignId, Route};
use crate::saves::{Backup, SaveSlot};
use crate::screens::{self, Screen};
use crate::settings::Settings;
use crate::state::{Startup, State};
use crate::storage::Merged;
use crate::text::{app as text, campaign, keeping, options};
use crate::{opening, sharing};

/// The state of a page that has just opened, and its first effects.
pub fn start(startup: Startup) -> (State, Vec<Effect>) {
    let (fragment, now) = (startup.fragment.clone(), startup.now);
    let mut state = State::new(startup);
    follow_calendar(&mut state.context);
    let first = if fragment.is_empty() && state.context.campaigns.has_own {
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
    if is_new_day_or_zone {
        follow_calendar(&mut state.context);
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

/// A timer stands still while a device sleeps and knows nothing of time zones, so each change sets it afresh.
fn follow_calendar(context: &mut Context) {
    context.records.follow_zone(context.device.now);
    context.device.set_timer(Timer::Midnight, context.device.now.millis_until_midnight());
}

/// Follows a change through to all that depends on it.
fn settle(state: &mut State) {
    loop {
        if let Some(navigation) = state.context.navigation.take() {
            arrive(state, navigation);
            continue;
        }
        let State { context, screen, .. } = state;
        context.posting.run(&mut context.device, &mut context.dialogs, context.records.progress());
        screen.sync(context);
        if !screen.follow_board(context) && context.navigation.is_none() {
            break;
        }
    }
    // It is advice, so it is shown only between games.
    if state.route.is_menu() {
        state.context.banners.warn_of_eviction(&state.context.device.storage);
    } else {
        state.context.banners.hide_eviction_warning();
    }
    for error in state.context.device.storage.take_errors() {
        state.context.banners.report(error);
    }
}

/// Shows a screen afresh, even the one already on show.
fn arrive(state: &mut State, Navigation { route, history, intent, alert }: Navigation) {
    let context = &mut state.context;
    let route = if matches!(route, Route::Studio(_)) && !state.has_studio { Route::Home } else { route };
    match history {
        HistoryChange::Push if route != state.route => context.device.emit(Effect::PushAddress(route.to_string())),
        HistoryChange::Replace => context.device.emit(Effect::ReplaceAddress(route.to_string())),
        HistoryChange::Push | HistoryChange::None => {}
    }
    if let Screen::Play(play) = &mut state.screen {
        play.save(context);
    }
    // A finished game is kept for as long as a reload, or a look at its replay, could lead back to its result.
    if route.is_menu() {
        SaveSlot::tidy(&context.device.storage);
    }
    context.dialogs.close_all();
    state.screen = Screen::open(context, &route, &state.route, intent).unwrap_or_else(|| {
        context.replace(Route::Home);
        Screen::Home
    });
    if let Some((title, words)) = alert {
        context.dialogs.alert(title, words);
    }
    state.previous_route = std::mem::replace(&mut state.route, route);
    state.visits += 1;
}

fn handle(state: &mut State, message: Message) {
    let State { context, screen, route, .. } = state;
    match (message, screen) {
        (Message::AddressChanged(fragment), _) => {
            context.navigate(Route::parse(&fragment, context.games), HistoryChange::None, Intent::Visit);
        }
        (Message::Go(route), _) => context.go(route),
        (Message::Replace(route), _) => context.replace(route),
        (Message::PlayAt(route), _) => context.navigate(route, HistoryChange::Push, Intent::Play),
        (Message::Back, _) => context.device.emit(Effect::GoBack),

        (Message::Alert { title, words }, _) => context.dialogs.alert(title, words),
        (Message::ShowOptions, Screen::Play(play)) => {
            let options = play.options(context);
            context.dialogs.show(Dialog::Options(Some(options)));
        }
        (Message::ShowOptions, _) => context.dialogs.show(Dialog::Options(None)),
        (Message::ShowOpenDialog, _) => context.dialogs.show(Dialog::Open),
        (Message::ShowShellDialog(number), _) => context.dialogs.show(Dialog::Shell(number)),
        (Message::Confirm, _) => {
            if let Some(Dialog::Question(question)) = context.dialogs.close() {
                handle(state, question.on_accept);
            }
        }
        (Message::CloseDialog, _) => drop(context.dialogs.close()),
        (Message::CloseAllDialogs, _) => context.dialogs.close_all(),
        (Message::DismissStorageError(number), _) => context.banners.dismiss(number),

        (Message::ChangeSetting(change), _) => context.change_setting(change),
        (Message::AskToResetBest, _) => {
            if let Some(Dialog::Options(Some(PlayOptions { best: Some((key, question)) }))) = context.dialogs.top() {
                let (question, reset) = (question.clone(), Message::ResetBest(key.clone()));
                context.dialogs.warn(options::reset_title(), question, options::reset(), reset);
            }
        }
        (Message::ResetBest(key), _) => context.records.change_progress(|progress| progress.reset_best(&key)),

        (Message::OpenText(pasted), _) => opening::open_text(context, &pasted),
        (Message::OpenFiles(files), _) => opening::open_files(context, files),
        (Message::OpenPack { pack, way_back }, _) => opening::open_pack(context, pack, way_back),
        (Message::PlayOpened(index), _) => context.play_opened(index),
        (Message::ExportBackup, _) => {
            let (name, json) = (keeping::file_name(context.today()), Backup::of(&context.device.storage).to_json());
            context.device.emit(Effect::Download { name, json });
        }
        (Message::ImportBackup(file), _) => opening::import_backup(context, &file),
        (Message::RestoreConflict(conflict), _) => {
            conflict.restore(&context.device.storage);
            context.go(Route::parse(&conflict.place, context.games));
        }
        (Message::AskToDiscardConflict { save, title }, _) => {
            let (question, discard) = (keeping::discard_question(title), Message::DiscardConflict(save));
            context.dialogs.warn(keeping::discard_title(), question, keeping::discard(), discard);
        }
        (Message::DiscardConflict(conflict), _) => {
            conflict.discard(&context.device.storage);
            context.go(route.clone());
        }
        (Message::KeepStorage, _) => context.device.ask_to_persist(),
        (Message::PersistenceRefused, _) => context.banners.may_be_evicted = true,

        (Message::LoadCampaign(id), _) => context.request_campaign(id),
        (Message::CampaignFetched(id, file), _) => context.campaigns.receive(id, file),
        (Message::PressLockedLevel, _) => context.dialogs.alert(campaign::locked_title(), campaign::locked()),
        (Message::AskToReplayTutorial(id, index), _) => screens::ask_to_replay_tutorial(context, id, index),
        (Message::ReplayTutorial(id, index), _) => screens::replay_tutorial(context, id, index),
        (Message::Watch(recording), _) => context.watch(*recording),
        (Message::ShareLevel(level), _) => context.dialogs.show(sharing::offer_level(context.games, level)),
        (Message::StartPlaytest(level), Screen::Studio { playtest, .. }) => {
            context.dialogs.close_all();
            match context.games[level.game()].view().start(level, &context.settings.display()) {
                Ok(stage) => *playtest = Some(Board::new(&mut context.device, stage)),
                Err(fault) => context.dialogs.alert(text::could_not_start(), fault),
            }
        }

        (Message::Board(message), Screen::Play(play)) => _ = play.handle_board(context, message),
        (Message::Board(message), screen) => {
            if let Some(board) = screen.board_mut() {
                board.handle(&context.device, message);
            }
        }
        (Message::Play(message), Screen::Play(play)) => _ = play.handle(context, message),
        (Message::Playback(message), Screen::Watch(watch)) => watch.handle(message),
        (Message::Link(message), Screen::Link(link)) => link.handle(context, message),
        (Message::Leaderboard(message), Screen::Leaderboard(leaderboard)) => {
            leaderboard.handle(context, message);
            // The address follows without a new screen, so that the focus stays on the control that was used.
            let shown = Route::Leaderboard(leaderboard.contest);
            if *route != shown {
                context.device.emit(Effect::ReplaceAddress(shown.to_string()));
                *route = shown;
            }
        }
        (Message::Posting(message), _) => {
            if let Some(route) = context.posting.handle(&mut context.dialogs, message) {
                context.go(route);
            }
        }
        (Message::ServerAnswered(ticket, response), _) if context.posting.is_waiting_for(ticket) => {
            if let Some(route) = context.posting.receive(&context.device, &mut context.dialogs, response) {
                context.go(route);
            }
        }
        (Message::ServerAnswered(ticket, response), Screen::Leaderboard(leaderboard)) => {
            leaderboard.receive(context, ticket, response);
        }
        (Message::JobDone(ticket, answer), Screen::Play(play)) => play.receive(context, ticket, answer),

        (Message::VisibilityChanged { is_hidden }, screen) => {
            context.device.is_hidden = is_hidden;
            match screen {
                Screen::Play(play) if is_hidden => play.on_hidden(context),
                Screen::Play(play) => play.on_return(context),
                _ => {}
            }
        }
        (Message::Focused, Screen::Play(play)) => play.on_return(context),
        (Message::Unloading, Screen::Play(play)) => play.save(context),
        (Message::CameOnline, _) => handle(state, PostingMessage::Retry.into()),
        (Message::StorageChanged(name), _) => {
            if [Settings::NAME, Progress::NAME, Statistics::NAME, Entrant::NAME].contains(&name.as_str()) {
                context.reload();
            }
        }
        (Message::TimerFired(Timer::Idle), Screen::Play(play)) => _ = play.on_idle(context),
        (Message::TimerFired(Timer::HideAchievements), _) => context.banners.achievements.clear(),
        (Message::TimerFired(Timer::RetryPosting), _) => context.posting.send_all(),
        (Message::TimerFired(Timer::Midnight), _) => follow_calendar(context),

        // These are for a screen that has gone, or need nothing but the settling that follows every message.
        (
            Message::StartPlaytest(_)
            | Message::Play(_)
            | Message::Playback(_)
            | Message::Link(_)
            | Message::Leaderboard(_)
            | Message::ServerAnswered(..)
            | Message::JobDone(..)
            | Message::Focused
            | Message::Unloading
            | Message::StorageUsed
            | Message::TimerFired(Timer::Idle),
            _,
        ) => {}
    }
}
