//! Where the last move on this device was made, which Home leads with.

use serde::{Deserialize, Serialize};
use tilefair_core::GameId;
use tilefair_module::Games;
use tilefair_session::Stored;

use crate::route::{Route, Slot};
use crate::storage::Storage;

#[derive(Serialize, Deserialize)]
pub(crate) struct LastPlayed {
    /// See [`Slot::place`].
    place: String,
}

impl Stored for LastPlayed {
    const FORMAT: u32 = 1;
}

impl LastPlayed {
    /// Its name in a store.
    pub const NAME: &str = "last_played";

    /// Only the order of the stalls depends on it, so a failure to store or read it is not reported.
    pub fn note(storage: &Storage, game: GameId, slot: &Slot) {
        let text = LastPlayed { place: slot.place(game) }.to_json();
        if storage.get(LastPlayed::NAME).as_ref() != Some(&text) {
            storage.set(LastPlayed::NAME, &text);
        }
    }

    pub fn read(storage: &Storage, games: Games) -> Option<(GameId, Slot)> {
        let LastPlayed { place } = LastPlayed::from_json(&storage.get(LastPlayed::NAME)?).ok()?;
        if let Route::Play(game, slot) = Route::parse(&place, games) { Some((game, slot)) } else { None }
    }
}
