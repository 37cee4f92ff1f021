//! What a standalone site tells the portal that frames it, and what the portal may ask of it.

use tilefair_core::Status;
use tilefair_session::GameResult;

use crate::context::Context;
use crate::device::PortalRequest;
use crate::route::{CampaignId, Route, Slot};
use crate::screens::Screen;
use crate::state::State;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PortalEvent {
    /// The first screen is on show.
    Loaded,
    /// A board has begun to take moves.
    Play,
    /// It has stopped, for any reason. One follows every `Play`.
    Pause,
    /// With the level's id, and its place from 1.
    LevelEnded { id: String, number: usize, is_won: bool, result: GameResult },
}

/// Turns changes of the state into events.
#[derive(Default)]
pub struct PortalReporter {
    has_loaded: bool,
    is_playing: bool,
    /// An ended game that a reload shows again has not been played.
    has_played: bool,
}

impl PortalReporter {
    /// What has happened since it was last asked.
    pub fn events(&mut self, state: &State) -> Vec<PortalEvent> {
        let mut events = Vec::new();
        if !matches!(state.screen, Screen::Loading(_)) && !std::mem::replace(&mut self.has_loaded, true) {
            events.push(PortalEvent::Loaded);
        }
        let play = if let Screen::Play(play) = &state.screen { Some(play) } else { None };
        let board = play.and_then(|play| play.board());
        let is_playing = board.is_some_and(|board| !board.is_paused() && !board.has_ended());
        if std::mem::replace(&mut self.is_playing, is_playing) != is_playing {
            events.push(if is_playing { PortalEvent::Play } else { PortalEvent::Pause });
        }
        self.has_played = is_playing || (self.has_played && play.is_some());
        if play.is_some_and(|play| play.is_finished()) && std::mem::take(&mut self.has_played) {
            events.extend(board.and_then(|board| level_ended(state, board.stage().result())));
        }
        events
    }
}

fn level_ended(state: &State, result: GameResult) -> Option<PortalEvent> {
    let Route::Play(_, Slot::Level(_, id)) = &state.route else { return None };
    let number = state.context.campaigns.loaded(CampaignId::Own)?.index_of(id)? + 1;
    Some(PortalEvent::LevelEnded { id: id.clone(), number, is_won: result.status != Status::Lost, result })
}

/// A game against the clock opens its pause menu, as it does in a hidden tab.
pub(crate) fn obey(context: &mut Context, screen: &mut Screen, request: PortalRequest) {
    context.device.portal = request;
    if let (true, Screen::Play(play)) = (request.is_paused, screen) {
        play.on_hidden(context);
    }
}
