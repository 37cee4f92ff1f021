//! One game.

use tilefair_core::GameId;
use tilefair_levels::import::Importer;
use tilefair_scene::View;
use tilefair_session::Rules;

use crate::{Bots, GameInfo};

/// [`game_module!`](crate::game_module) makes one. In a browser, all but `info` need their [`Part`](crate::Part) loaded.
pub struct GameModule {
    pub info: &'static GameInfo,
    pub rules: fn() -> Rules,
    pub view: fn() -> &'static dyn View,
    pub bots: fn() -> Bots,
    pub importers: fn() -> &'static [Importer],
}

/// The module of the game that a scene shows and some bots play. Its first argument is the game's name.
#[macro_export]
macro_rules! game_module {
    ($name:ident, $info:expr, $scene:ty, $bots:ty $(, $importers:expr)?) => {{
        use $crate::macro_support::{Bots, ExtraBots, Importer, Rules, Scene, View, ViewOf, lazy, tilefair_lazy};

        #[lazy($name)]
        fn rules() -> Rules {
            Rules::of::<<$scene as Scene>::Game>()
        }

        #[lazy($name)]
        fn view() -> &'static dyn View {
            ViewOf::<$scene>::VIEW
        }

        #[lazy($name, bots)]
        fn bots() -> Bots {
            Bots::of::<$bots>(extra_bots)
        }

        #[lazy($name, bots, extra)]
        fn extra_bots() -> ExtraBots {
            ExtraBots::of::<$bots>()
        }

        #[lazy(files)]
        fn importers() -> &'static [Importer] {
            [$($importers,)? &[]][0]
        }

        $crate::GameModule { info: &$info, rules, view, bots, importers }
    }};
}

impl GameModule {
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
