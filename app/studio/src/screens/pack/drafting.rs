//! The levels that a pack is waiting for the worker to draft.

use tilefair_core::{GameId, Seed};

use crate::drafts::PackDraft;
use crate::level::{EditableGames, LevelDocument};
use crate::publishing_text as text;
use crate::study::{DraftRequest, Wanted};

#[derive(Clone, Debug)]
pub(crate) struct Drafting {
    seed: Seed,
    pub wanted: Wanted,
}

impl Drafting {
    pub fn of_pack(game: GameId, count: usize, seed: Seed) -> Drafting {
        Drafting { seed, wanted: Wanted::Planned { game: game.name().to_owned(), place: 0, count } }
    }

    pub fn of_level(place: usize, percent: Option<u32>, seed: Seed) -> Drafting {
        Drafting { seed, wanted: Wanted::Like { place, percent: percent.map(|percent| percent as u8) } }
    }

    pub fn status(&self) -> String {
        match self.wanted {
            Wanted::Planned { place, count, .. } => text::drafting(count, place + 1),
            Wanted::Like { place, .. } => text::redrawing(place + 1),
        }
    }

    /// `None` if a level cannot be read that the one to redraw must be like, or must follow.
    pub fn request(&self, pack: &PackDraft, games: EditableGames) -> Option<DraftRequest> {
        let read = |text: &String| Some(LevelDocument::new(text, games).level().ok()?.written().clone());
        let levels: Vec<_> = pack.levels.iter().map(read).collect();
        let is_clear =
            !matches!(self.wanted, Wanted::Like { place, .. } if levels.iter().take(place + 1).any(Option::is_none));
        let levels = levels.into_iter().flatten().collect();
        is_clear.then(|| DraftRequest { seed: self.seed.to_string(), wanted: self.wanted.clone(), levels })
    }

    /// What is left once the worker has answered.
    pub fn rest(mut self) -> Option<Drafting> {
        let Wanted::Planned { place, count, .. } = &mut self.wanted else { return None };
        *place += 1;
        (place < count).then_some(self)
    }
}
