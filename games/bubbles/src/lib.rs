//! Bubbles: aim, bounce and pop. This crate is internal: its interface may change in any release.

mod analysis;
#[cfg(not(target_family = "wasm"))]
pub mod bench;
pub mod bots;
mod daily;
mod drafting;
mod editor;
mod import;
mod info;
mod missions;
#[cfg(not(target_family = "wasm"))]
pub mod plain;
mod presets;
mod sound;
mod view;

mod text {
    tilefair_text::messages!("bubbles");
}

use tilefair_analysis::{Analyzer, AnalyzerOf};
pub use tilefair_bubbles_rules as rules;
use tilefair_module::{GameModule, game_module};

#[cfg(not(target_family = "wasm"))]
pub use self::bench::BENCHMARKS;
pub use self::bots::BubblesBots;
pub use self::editor::EDITOR;
pub use self::info::INFO;
pub use self::view::BubblesScene;

pub static MODULE: GameModule = game_module!(bubbles, INFO, BubblesScene, BubblesBots, import::IMPORTERS);
pub static ANALYZER: &dyn Analyzer = AnalyzerOf::<BubblesBots>::ANALYZER;
