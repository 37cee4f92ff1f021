//! Stars: tap a group to pop it. This crate is internal: its interface may change in any release.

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
    tilefair_text::messages!("stars");
}

use tilefair_analysis::{Analyzer, AnalyzerOf};
use tilefair_module::{GameModule, game_module};
pub use tilefair_stars_rules as rules;

#[cfg(not(target_family = "wasm"))]
pub use self::bench::BENCHMARKS;
pub use self::bots::StarsBots;
pub use self::editor::EDITOR;
pub use self::info::INFO;
pub use self::view::StarsScene;

pub static MODULE: GameModule = game_module!(stars, INFO, StarsScene, StarsBots, import::IMPORTERS);
pub static ANALYZER: &dyn Analyzer = AnalyzerOf::<StarsBots>::ANALYZER;
