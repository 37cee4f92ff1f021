//! One game.

use tilefair_analysis::daily::Dailies;
use tilefair_core::GameId;
use tilefair_levels::import::Importer;
use tilefair_scene::{Presentation, View, ViewOf};
use tilefair_session::Rules;

use crate::{Bots, GameInfo};

/// Each part but `info` is reached through one function, which is where a build can be split for lazy loading: a
/// function here that can be reached from the main WebAssembly module pulls its whole part in, so a shell that loads
/// parts on demand must make its own `GameModule`, of functions that return what it has loaded.
pub struct GameModule {
    pub info: &'static GameInfo,
    pub rules: fn() -> Rules,
    pub view: fn() -> &'static dyn View,
    pub bots: fn() -> Bots,
    pub importers: fn() -> &'static [Importer],
}

impl GameModule {
    /// The game that `P` shows and `S` plays.
    pub const fn new<P: Presentation, S: Dailies<Game = P::Game>>(info: &'static GameInfo) -> GameModule {
        GameModule {
            info,
            rules: Rules::of::<P::Game>,
            view: || ViewOf::<P>::VIEW,
            bots: Bots::of::<S>,
            importers: || &[],
        }
    }

    pub fn id(&self) -> GameId {
        self.info.id
    }

    pub fn rules(&self) -> Rules {
        (self.rules)()
    }

    pub fn view(&self) -> &'static dyn View {
        (self.view)()
    }

    pub fn bots(&self) -> Bots {
        (self.bots)()
    }

    pub fn importers(&self) -> &'static [Importer] {
        (self.importers)()
    }
}
