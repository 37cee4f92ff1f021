//! The one list of games. This crate is internal: its interface may change in any release.

use tilefair_analysis::Analyzer;
use tilefair_core::GameId;
use tilefair_editor::Editors;
use tilefair_module::Games;

/// What players do not download is in a list of its own, so that the linker can leave it out.
macro_rules! register {
    ($($game:ident,)*) => {
        /// In the order in which menus show them.
        pub static GAMES: Games = Games::new(&[$(&$game::MODULE,)*]);
        static ANALYZERS: &[&dyn Analyzer] = &[$($game::ANALYZER,)*];
        pub static EDITORS: Editors = Editors::new(&[$($game::EDITOR,)*]);

        #[cfg(not(target_family = "wasm"))]
        pub fn benchmarks() -> Vec<tilefair_bench::Benchmark> {
            [$($game::BENCHMARKS,)*].concat()
        }
    };
}

register! {
    tilefair_stars,
    tilefair_fruit,
    tilefair_blocks,
    tilefair_bubbles,
    tilefair_snow,
}

pub fn analyzer(game: GameId) -> &'static dyn Analyzer {
    *ANALYZERS.iter().find(|analyzer| analyzer.game() == game).expect("every game's id comes from the list of games")
}
