//! The worker's side of drafting. It drafts as `tilefair generate` does, a level at a time.

use serde::{Deserialize, Serialize};
use tilefair_bots::Unwatched;
use tilefair_core::{Fault, Keys, Seed};
use tilefair_editor::drafting::{Brief, draft, plan};
use tilefair_levels::Level;

use crate::level::EditableGames;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftRequest {
    pub seed: String,
    pub wanted: Wanted,
    /// The pack so far, whose layouts must not be repeated.
    pub levels: Vec<Keys>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    /// The level at this place in a new pack of so many.
    Planned { game: String, place: usize, count: usize },
    /// One like the level at this place, which the casual bot wins so often.
    Like { place: usize, percent: Option<u8> },
}

impl DraftRequest {
    /// The text of a level.
    pub(super) fn answer(self, EditableGames { games, editors }: EditableGames) -> Result<String, Fault> {
        let levels =
            self.levels.into_iter().map(|keys| Level::from_keys(keys, &games)).collect::<Result<Vec<_>, _>>()?;
        let (seed, cannot) = (Seed::new(self.seed), || Fault::new(None, "this game's levels cannot be drafted"));
        let game = match &self.wanted {
            Wanted::Planned { game, .. } => games.find(game),
            Wanted::Like { place, .. } => levels.get(*place).map(Level::game),
        };
        let editor = game.and_then(|game| editors.get(game)).ok_or_else(cannot)?;
        let brief = editor.syllabus().and_then(|syllabus| match self.wanted {
            Wanted::Planned { place, count, .. } => plan(syllabus, count, &seed).into_iter().nth(place),
            Wanted::Like { place, percent } => Brief::like(syllabus, &levels[..=place], percent, &seed),
        });
        let own = levels.iter().filter(|level| level.game() == editor.game());
        let taken: Vec<_> = own.filter_map(|level| editor.analyzer().layout(level)).collect();
        Ok(draft(editor, &games, &brief.ok_or_else(cannot)?, &taken, &Unwatched)?.to_text())
    }
}
