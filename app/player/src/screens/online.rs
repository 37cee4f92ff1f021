//! The way into the part `online`: it lends that part what it needs of the context.

use tilefair_contest::Ghost;
use tilefair_lazy::lazy;
use tilefair_levels::Level;
use tilefair_session::MoveLog;

use crate::board::Board;
use crate::context::{Context, HistoryChange, Intent};
use crate::message::Message;
use crate::online::{Destination, Online, Race, Surroundings};
use crate::route::{Route, Slot};

#[lazy(online)]
pub(super) fn open(context: &mut Context, path: &str) {
    with(context, |online, around| online.open(around, path));
}

#[lazy(online)]
pub(crate) fn run(context: &mut Context, route: &Route, board: Option<&Board>) {
    with(context, |online, around| online.run(around, route, board));
}

/// Says whether the message was for this part alone.
#[lazy(online)]
pub(crate) fn take(context: &mut Context, message: &Message) -> bool {
    with(context, |online, around| online.take(around, message))
}

/// Has the next try at a link run beside its game, if that has a result to beat.
#[lazy(online)]
pub(super) fn race_shared_game(context: &mut Context, level: &Level, log: &MoveLog, can_be_beaten: bool) {
    let ghost = can_be_beaten.then(|| Ghost::of(context.games[level.game()].rules(), level, log).ok()).flatten();
    let race =
        ghost.map(|ghost| Race { address: Route::Play(level.game(), Slot::Shared).to_string(), name: None, ghost });
    with(context, |online, around| online.set_race(around, race));
}

fn with<T>(context: &mut Context, work: impl FnOnce(&mut Online, &mut Surroundings) -> T) -> T {
    let Context { games, device, dialogs, records, posting, memory, online, .. } = context;
    let mut around = Surroundings { games: *games, device, dialogs, records, posting, memory, destination: None };
    let result = work(online.get_or_insert_default(), &mut around);
    match around.destination {
        Some(Destination::Visit(route)) => context.go(route),
        Some(Destination::Replace(route)) => context.replace(route),
        Some(Destination::Play(route)) => context.navigate(route, HistoryChange::Push, Intent::Play),
        None => {}
    }
    result
}
