//! The editors that a studio is handed.

use tilefair_core::GameId;

use crate::EditorSpec;

/// One editor for each game, in the order of the games.
#[derive(Clone, Copy)]
pub struct Editors(&'static [&'static dyn EditorSpec]);

impl Editors {
    pub const fn new(editors: &'static [&'static dyn EditorSpec]) -> Editors {
        Editors(editors)
    }

    pub fn iter(self) -> impl Iterator<Item = &'static dyn EditorSpec> {
        self.0.iter().copied()
    }

    pub fn get(self, game: GameId) -> Option<&'static dyn EditorSpec> {
        self.iter().find(|editor| editor.game() == game)
    }
}
