//! Snow: swap tiles to join the lanterns. This crate is internal: its interface may change in any release.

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
    tilefair_text::messages!("snow");
}

use tilefair_analysis::{Analyzer, AnalyzerOf};
use tilefair_module::{GameModule, game_module};
pub use tilefair_snow_rules as rules;

#[cfg(not(target_family = "wasm"))]
pub use self::bench::BENCHMARKS;
pub use self::bots::SnowBots;
pub use self::editor::EDITOR;
pub use self::info::INFO;
pub use self::view::SnowScene;

pub static MODULE: GameModule = game_module!(snow, INFO, SnowScene, SnowBots);
pub static ANALYZER: &dyn Analyzer = AnalyzerOf::<SnowBots>::ANALYZER;
