//! What a player's actions do, and the answers to the effects that they ask for.

use tilefair_lazy::lazy;
use tilefair_module::Part;
use tilefair_session::Stored;

use crate::board::Board;
use crate::context::{Context, HistoryChange, Intent};
use crate::dialog::{Dialog, PlayOptions};
use crate::effect::{Effect, Timer};
use crate::message::{Message, PostingMessage};
use crate::navigation::prefetch_soon;
use crate::needed_parts::parts_likely_next;
use crate::posting::Entrant;
use crate::progress::Progress;
use crate::records::Statistics;
use crate::rewards::today;
use crate::route::Route;
use crate::saves::Backup;
use crate::screens::{self, Screen, review};
use crate::settings::Settings;
use crate::state::State;
use crate::storage::Merged;
use crate::text::{app as text, campaign, gamepad, keeping, options};
use crate::{opening, sharing};

/// Reads what is stored, now that it can be, and catches up with a first screen that is on show already.
#[lazy(actions)]
pub(crate) fn wake(state: &mut State) {
    let context = &mut state.context;
    context.reload();
    context.posting.start(&context.device);
    follow_calendar(context);
    match &mut state.screen {
        Screen::Loading(_) => return,
        Screen::Play(play) => play.catch_up(context),
        _ => {}
    }
    prefetch_soon(context);
}

/// A timer stands still while a device sleeps and knows nothing of time zones, so each change sets it afresh.
#[lazy(actions)]
pub(crate) fn follow_calendar(context: &mut Context) {
    context.records.follow_zone(context.device.now);
    context.device.set_timer(Timer::Midnight, context.device.now.millis_until_midnight());
}

/// Asks for whatever posting, or a leaderboard on show, is due to.
#[lazy(actions, extra)]
pub(crate) fn call_server(state: &mut State) {
    let State { context, screen, route, .. } = state;
    if context.parts.has(Part::Online) {
        screens::online::run(context, route, screen.board());
    }
    context.posting.run(&mut context.device, &mut context.dialogs, context.records.progress());
    if let Screen::Leaderboard(leaderboard) = screen {
        leaderboard.sync(context);
    }
}

#[lazy(actions)]
pub(crate) fn handle(state: &mut State, message: Message) {
    let State { context, screen, route, visits, .. } = state;
    if context.parts.has(Part::Online) && screens::online::take(context, &message) {
        return;
    }
    match (message, screen) {
        (Message::Go(route), _) => context.go(route),
        (Message::PlayAt(route), _) => context.navigate(route, HistoryChange::Push, Intent::Play),
        (Message::Back, _) => context.device.emit(Effect::GoBack),

        (Message::Alert { title, words }, _) => context.dialogs.alert(title, words),
        (Message::ShowOptions, Screen::Play(play)) => {
            let options = play.options(context);
            context.dialogs.show(Dialog::Options(Some(options)));
        }
        (Message::ShowOptions, _) => context.dialogs.show(Dialog::Options(None)),
        (Message::ShowShellDialog(number), _) => context.dialogs.show(Dialog::Shell(number)),
        (Message::CloseAllDialogs, _) => context.dialogs.close_all(),
        (Message::DismissStorageError(number), _) => context.banners.dismiss(number),

        (Message::ChangeSetting(change), _) => context.change_setting(change),
        (Message::LanguageChanged, _) => crate::language::show_afresh(state),
        (Message::AskToResetBest, _) => {
            if let Some(Dialog::Options(Some(PlayOptions { best: Some((key, question)) }))) = context.dialogs.top() {
                let (question, reset) = (question.clone(), Message::ResetBest(key.clone()));
                context.dialogs.warn(options::reset_title(), question, options::reset(), reset);
            }
        }
        (Message::ResetBest(key), _) => context.records.change_progress(|progress| progress.reset_best(&key)),

        (Message::KeepStorage, _) => context.device.ask_to_persist(),
        (Message::PersistenceRefused, _) => context.banners.may_be_evicted = true,

        (Message::LoadCampaign(id), _) => context.read_campaign(id),
        (Message::PressLockedLevel, _) => context.dialogs.alert(campaign::locked_title(), campaign::locked()),
        (Message::AskToReplayTutorial(id, index), _) => screens::ask_to_replay_tutorial(context, id, index),
        (Message::ReplayTutorial(id, index), _) => screens::replay_tutorial(context, id, index),
        (Message::Watch(recording), _) => context.watch(*recording),

        (Message::Board(message), Screen::Play(play)) => _ = play.handle_board(context, message),
        (Message::Board(message), screen) => {
            if let Some(board) = screen.board_mut() {
                board.handle(message);
            }
        }
        (Message::HeldInput(held), Screen::Play(play)) => _ = play.take_up(context, held),
        (Message::Play(message), Screen::Play(play)) => _ = play.handle(context, message),
        (Message::Playback(message), Screen::Watch(watch)) => watch.handle(message),
        (Message::Review(message), Screen::Review(screen)) => review::handle(screen, context, message),
        (Message::JobDone(ticket, answer), Screen::Review(screen)) => review::receive(screen, context, ticket, answer),
        (Message::TimerFired(Timer::Idle), Screen::Review(screen)) => review::on_idle(screen, context),
        (Message::JobDone(ticket, answer), screen @ Screen::Loading(_)) if screen.dealing(ticket).is_some() => {
            *screen = screens::open_dealt_link(context, route, answer, screen.dealing(ticket) == Some(true));
            *visits += 1;
            prefetch_soon(context);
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
        (Message::Portal(request), screen) => crate::portal::obey(context, screen, request),
        (Message::GamepadsChanged(count), screen) => {
            if count < std::mem::replace(&mut context.device.gamepads, count) {
                context.device.emit(Effect::Announce(gamepad::disconnected().to_owned()));
                if let Screen::Play(play) = screen {
                    play.interrupt(context);
                }
            }
        }
        (Message::Focused, Screen::Play(play)) => play.on_return(context),
        (Message::Unloading, Screen::Play(play)) => play.save(context),
        (Message::StorageChanged(name), _) => {
            if [Settings::NAME, Progress::NAME, Statistics::NAME, Entrant::NAME].contains(&name.as_str()) {
                context.reload();
            }
        }
        (Message::TimerFired(Timer::Idle), Screen::Play(play)) => _ = play.on_idle(context),
        (Message::TimerFired(Timer::HostCalms), Screen::Play(play)) => play.calm_host(),
        (Message::TimerFired(Timer::HideAchievements), _) => context.banners.achievements.clear(),
        (Message::TimerFired(Timer::RetryPosting), _) => context.posting.send_all(),
        (Message::TimerFired(Timer::Midnight), _) => follow_calendar(context),
        (Message::TimerFired(Timer::Prefetch), _) => {
            let parts = parts_likely_next(context, route);
            context.parts.require(&mut context.device, &parts);
            route.game().into_iter().for_each(|game| context.device.emit(Effect::PrepareWorker(game)));
            context.device.emit(Effect::KeepOffline);
        }

        (
            message @ (Message::OpenText(_)
            | Message::OpenFiles(_)
            | Message::OpenPack { .. }
            | Message::PlayOpened(_)
            | Message::ShowOpenDialog
            | Message::ExportBackup
            | Message::ImportBackup(_)
            | Message::RestoreConflict(_)
            | Message::AskToDiscardConflict { .. }
            | Message::DiscardConflict(_)
            | Message::AskToSwapMission(_)
            | Message::SwapMission(_)
            | Message::ShareLevel(_)
            | Message::StartPlaytest(_)
            | Message::Link(_)
            | Message::Leaderboard(_)
            | Message::Posting(_)
            | Message::ServerAnswered(..)
            | Message::CameOnline),
            _,
        ) => {
            if !context.is_standalone {
                handle_extra(state, message);
            }
        }

        // These are for a screen that has gone, are no actions, or need only the settling that follows every message.
        (
            Message::AddressChanged(_)
            | Message::Replace(_)
            | Message::PartLoaded(..)
            | Message::RetryLoading
            | Message::ReloadPage
            | Message::Confirm
            | Message::CloseDialog
            | Message::HeldInput(_)
            | Message::Play(_)
            | Message::Playback(_)
            | Message::Review(_)
            | Message::Circle(_)
            | Message::Sync(_)
            | Message::CipherDone(..)
            | Message::JobDone(..)
            | Message::Focused
            | Message::Unloading
            | Message::StorageUsed
            | Message::TimerFired(Timer::Idle | Timer::HostCalms | Timer::Sync),
            _,
        ) => {}
    }
}

/// The actions that a standalone site does not have.
#[lazy(actions, extra)]
fn handle_extra(state: &mut State, message: Message) {
    let State { context, screen, route, .. } = state;
    match (message, screen) {
        (Message::OpenText(pasted), _) => opening::open_text(context, &pasted),
        (Message::OpenFiles(files), _) => opening::open_files(context, files),
        (Message::OpenPack { pack, way_back }, _) => opening::open_pack(context, pack, way_back),
        (Message::PlayOpened(index), _) => context.play_opened(index),
        (Message::ExportBackup, _) => export_backup(context),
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
        (Message::AskToSwapMission(mission), _) => today::ask_to_swap(context, mission),
        (Message::SwapMission(mission), _) => today::swap(context, mission),
        (Message::ShareLevel(level), _) => context.dialogs.show(sharing::offer_level(context.games, level)),
        (Message::StartPlaytest(level), Screen::Studio { playtest, .. }) => {
            context.dialogs.close_all();
            match context.games[level.game()].view().start(level, &context.settings.display()) {
                Ok(stage) => *playtest = Some(Board::new(&mut context.device, stage)),
                Err(fault) => context.dialogs.alert(text::could_not_start(), fault),
            }
        }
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
        (Message::CameOnline, _) => _ = context.posting.handle(&mut context.dialogs, PostingMessage::Retry),
        (Message::ShowOpenDialog, _) => context.dialogs.show(Dialog::Open),
        // It is for a screen that has gone.
        _ => {}
    }
}

#[lazy(menus, extra)]
fn export_backup(context: &mut Context) {
    let (name, json) = (keeping::file_name(context.today()), Backup::of(&context.device.storage).to_json());
    context.device.emit(Effect::Download { name, json });
}
