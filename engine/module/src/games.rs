//! The games of one build.

use std::ops::Index;

use tilefair_core::{GameId, find_named};
use tilefair_levels::calendar::Date;
use tilefair_levels::import::{ImportCatalog, Importer};
use tilefair_levels::{Catalog, Level, LevelReader};
use tilefair_session::{AnySession, DecodeError, Link, MoveLog, NamedDaily};

use crate::{GameModule, Job, Part};

/// The registry has the list that ships. A test may make its own.
#[derive(Clone, Copy)]
pub struct Games(&'static [&'static GameModule]);

impl Games {
    pub const fn new(modules: &'static [&'static GameModule]) -> Games {
        Games(modules)
    }

    pub fn iter(self) -> impl Iterator<Item = &'static GameModule> + Clone {
        self.0.iter().copied()
    }

    pub fn ids(self) -> impl Iterator<Item = GameId> + Clone {
        self.iter().map(GameModule::id)
    }

    /// Finds a game by its name in any letter case.
    pub fn find(self, name: &str) -> Option<GameId> {
        find_named(&self.ids().map(|game| (game.name(), game)).collect::<Vec<_>>(), name)
    }

    /// # Panics
    /// If the id is not from this list, or from a level that was read with it.
    pub fn get(self, game: GameId) -> &'static GameModule {
        self.iter().find(|module| module.id() == game).expect("every game's id comes from the list of games")
    }

    /// It takes a search.
    pub fn daily(self, game: GameId, date: Date) -> Level {
        self[game].bots().daily(date)
    }

    /// The level of a short link. It takes a search.
    pub fn named_daily(self, named: &NamedDaily) -> Result<Level, DecodeError> {
        let made = self.find(&named.game).and_then(|game| self[game].bots().daily_by_recipe(named.recipe, named.date));
        made.ok_or(DecodeError::UnknownDaily)
    }

    /// The link with its level in it. For a short link that takes a search.
    pub fn long_link(self, link: &Link) -> Result<Link, DecodeError> {
        link.daily.as_ref().map_or_else(|| Ok(link.clone()), |named| link.with_daily(&self.named_daily(named)?))
    }

    /// Those that whoever runs a job must have loaded.
    pub fn parts_for(self, job: &Job) -> Vec<Part> {
        let name = match job {
            Job::Deal { game, .. }
            | Job::Daily { game, .. }
            | Job::NamedDaily { game, .. }
            | Job::Weekly { game, .. } => Some(game.as_str()),
            Job::Advise { level, .. } | Job::Review { level, .. } => level.text("game").ok().flatten(),
            Job::Audit { .. } => return self.all_parts(),
        };
        name.and_then(|name| self.find(name)).map_or(vec![Part::Jobs], |game| Part::for_jobs(game).into())
    }

    /// All the code that a player's page can load.
    pub fn all_parts(self) -> Vec<Part> {
        let of_games = self.ids().flat_map(|game| [Part::Game(game), Part::Animation(game), Part::Bots(game)]);
        of_games
            .chain([
                Part::Actions,
                Part::Jobs,
                Part::Menus,
                Part::Toml,
                Part::Links,
                Part::Files,
                Part::Online,
                Part::Review,
            ])
            .collect()
    }

    /// Plays a link's game through, checking every move.
    pub fn open_link(self, link: &Link) -> Result<Box<dyn AnySession>, DecodeError> {
        let link = self.long_link(link)?;
        let level = link.level(&self)?;
        let mut session = self[level.game()].rules().replay(level, &link.replay.log())?;
        if link.assisted {
            session.mark_assisted();
        }
        Ok(session)
    }

    /// The winning line that a level carries, if it has one that plays.
    pub fn written_solution(self, level: &Level) -> Option<MoveLog> {
        let start = self[level.game()].rules().session(level.clone()).ok()?;
        start.continued(0, level.about.solution.as_deref()?).filter(|log| !log.moves.is_empty())
    }
}

impl Index<GameId> for Games {
    type Output = GameModule;

    fn index(&self, game: GameId) -> &GameModule {
        self.get(game)
    }
}

impl Catalog for Games {
    fn game_ids(&self) -> Vec<GameId> {
        self.ids().collect()
    }

    fn reader(&self, game: GameId) -> LevelReader {
        self[game].rules().reader
    }
}

impl ImportCatalog for Games {
    fn importers(&self) -> Vec<&'static Importer> {
        self.iter().flat_map(GameModule::importers).collect()
    }
}
