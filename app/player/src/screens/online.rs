//! The way into the part `online`: it lends that part what it needs of the context.

use tilefair_contest::Ghost;
use tilefair_lazy::lazy;
use tilefair_levels::Level;
use tilefair_session::MoveLog;

use crate::board::Board;
use crate::context::{Context, HistoryChange, Intent};
use crate::message::Message;
use crate::online::{Destination, Online, OnlineContext, Race};
use crate::rewards::looks;
use crate::route::Route;
use crate::settings::SettingChange;

#[lazy(online)]
pub(super) fn open(context: &mut Context, path: &str) {
    with(context, |online, app| online.open(app, path));
}

#[lazy(online)]
pub(crate) fn run(context: &mut Context, route: &Route, board: Option<&Board>) {
    with(context, |online, app| online.run(app, route, board));
}

/// Says whether the message was for this part alone.
#[lazy(online)]
pub(crate) fn take(context: &mut Context, message: &Message) -> bool {
    with(context, |online, app| online.take(app, message))
}

/// Has the next try at a link run beside its game, if that has a result to beat.
#[lazy(online)]
pub(super) fn race_shared_game(
    context: &mut Context,
    route: &Route,
    level: &Level,
    log: &MoveLog,
    can_be_beaten: bool,
) {
    let ghost = can_be_beaten.then(|| Ghost::of(context.games[level.game()].rules(), level, log).ok()).flatten();
    let race = ghost.map(|ghost| Race { address: route.to_string(), name: None, ghost });
    with(context, |online, app| online.set_race(app, race));
}

fn with<T>(context: &mut Context, work: impl FnOnce(&mut Online, &mut OnlineContext) -> T) -> T {
    let looks = looks::keys(context.games).map(|key| (key.clone(), chosen(context, &key).to_owned())).collect();
    let Context { games, device, dialogs, records, posting, memory, online, .. } = context;
    let mut app = OnlineContext {
        games: *games,
        device,
        dialogs,
        records,
        posting,
        memory,
        looks,
        has_merged: false,
        destination: None,
    };
    let result = work(online.get_or_insert_default(), &mut app);
    let OnlineContext { looks, has_merged, destination, .. } = app;
    if has_merged {
        // Two devices' counts together may finish a mission.
        context.reload();
        for (key, id) in looks {
            if chosen(context, &key) != id {
                context.change_setting(SettingChange::Look { key, id });
            }
        }
    }
    match destination {
        Some(Destination::Visit(route)) => context.go(route),
        Some(Destination::Replace(route)) => context.replace(route),
        Some(Destination::Play(route)) => context.navigate(route, HistoryChange::Push, Intent::Play),
        None => {}
    }
    result
}

fn chosen<'a>(context: &'a Context, key: &str) -> &'a str {
    context.settings.choice(key).unwrap_or_default()
}
