//! The ways to play that a game's start screen offers, each a recipe for levels.

use tilefair_core::{Fault, Game, GameId, Keys, Revision, Seed};

use crate::calendar::{Date, Week};
use crate::{Catalog, Level};

#[derive(Clone, Copy, Debug)]
pub struct Preset {
    game: GameId,
    /// Bests and saves are kept under it, so it never changes.
    pub id: &'static str,
    /// The sprite on its badge.
    pub icon: &'static str,
    pub purpose: Purpose,
    /// The rules that a new game of it is played under.
    pub revision: Revision,
    /// The revisions of its weekly boards, in order, each with the day from which weeks start with it.
    weekly_revisions: &'static [(Date, Revision)],
    /// The level's own keys in a given round.
    keys: fn(u32) -> Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Played for a best score.
    Score,
    /// A level to win, and a best score among the wins.
    Win,
    /// One level to win after another, each a little harder.
    Run,
    /// It never ends.
    Pastime,
}

impl Preset {
    /// A preset of the first revision of the rules.
    pub const fn new<G: Game>(id: &'static str, icon: &'static str, purpose: Purpose, keys: fn(u32) -> Keys) -> Preset {
        Preset { game: GameId::of::<G>(), id, icon, purpose, revision: Revision::FIRST, weekly_revisions: &[], keys }
    }

    /// Moves it to later rules. Free play changes at once. Weekly boards change only from each revision's date, which
    /// must lie in the future when it is added, so that no week's board changes under its players.
    pub const fn revised(self, revisions: &'static [(Date, Revision)]) -> Preset {
        Preset { revision: revisions[revisions.len() - 1].1, weekly_revisions: revisions, ..self }
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    /// Its name among all games' presets: the game's name, a slash and its id.
    pub fn key(&self) -> String {
        format!("{}/{}", self.game.name(), self.id)
    }

    /// The level that a seed makes in a round, counted from 1.
    pub fn level(&self, games: &dyn Catalog, round: u32, seed: &Seed) -> Result<Level, Fault> {
        self.level_under(self.revision, games, round, seed)
    }

    /// The week's board of a preset that is played for score. Its id is like `weekly-1/2026-W52`.
    pub fn weekly(&self, games: &dyn Catalog, week: Week) -> Level {
        let id = format!("weekly-1/{week}");
        let in_force = self.weekly_revisions.iter().rfind(|(from, _)| *from <= week.first_day());
        let revision = in_force.map_or(Revision::FIRST, |(_, revision)| *revision);
        let seed = Seed::new(format!("{id}/{}", self.key()));
        let mut level = self.level_under(revision, games, 1, &seed).expect("a preset's keys are valid with any seed");
        level.about.id = Some(id);
        level
    }

    fn level_under(&self, revision: Revision, games: &dyn Catalog, round: u32, seed: &Seed) -> Result<Level, Fault> {
        let keys = (self.keys)(round.min(1000)).with("rules", revision.0).with("seed", seed.as_str());
        Level::read(keys, games.reader(self.game))
    }
}

impl PartialEq for Preset {
    fn eq(&self, other: &Preset) -> bool {
        (self.game, self.id) == (other.game, other.id)
    }
}

impl Eq for Preset {}

impl std::hash::Hash for Preset {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        (self.game, self.id).hash(hasher);
    }
}
