//! Blocks: place pieces to fill lines. This crate is internal: its interface may change in any release.

mod analysis;
#[cfg(not(target_family = "wasm"))]
pub mod bench;
pub mod bots;
mod daily;
mod drafting;
mod editor;
mod info;
mod missions;
#[cfg(not(target_family = "wasm"))]
pub mod plain;
mod presets;
mod sound;
mod view;

mod text {
    tilefair_text::messages!("blocks");
}

use tilefair_analysis::{Analyzer, AnalyzerOf};
pub use tilefair_blocks_rules as rules;
use tilefair_module::{GameModule, game_module};

#[cfg(not(target_family = "wasm"))]
pub use self::bench::BENCHMARKS;
pub use self::bots::BlocksBots;
pub use self::editor::EDITOR;
pub use self::info::INFO;
pub use self::view::BlocksScene;

pub static MODULE: GameModule = game_module!(blocks, INFO, BlocksScene, BlocksBots);
pub static ANALYZER: &dyn Analyzer = AnalyzerOf::<BlocksBots>::ANALYZER;
