//! The sheets of sprites that are laid over a game's own: a chosen set of pieces, and the boosters' tools.

use tilefair_core::GameId;
use tilefair_lazy::lazy;

use crate::rewards::boosters::Booster;
use crate::rewards::looks;
use crate::screens::Screen;
use crate::state::State;

/// Those that are wanted just now, by name.
pub fn overlays(state: &State, game: GameId) -> Vec<String> {
    if state.context.can_act() { in_use(state, game) } else { Vec::new() }
}

#[lazy(actions)]
fn in_use(state: &State, game: GameId) -> Vec<String> {
    let context = &state.context;
    let shows_boosters = match &state.screen {
        Screen::Play(play) => !play.boosters(context).is_empty(),
        // Any recording may hold one.
        screen => screen.board().is_some() && Booster::all(context, game).next().is_some(),
    };
    looks::chosen_sheet(context, game).into_iter().chain(shows_boosters.then(|| Booster::sheet(game))).collect()
}
