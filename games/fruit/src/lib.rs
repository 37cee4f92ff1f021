//! Fruit: swap to match three. This crate is internal: its interface may change in any release.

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
    tilefair_text::messages!("fruit");
}

use tilefair_analysis::{Analyzer, AnalyzerOf};
pub use tilefair_fruit_rules as rules;
use tilefair_module::{GameModule, game_module};

#[cfg(not(target_family = "wasm"))]
pub use self::bench::BENCHMARKS;
pub use self::bots::FruitBots;
pub use self::editor::EDITOR;
pub use self::info::INFO;
pub use self::view::FruitScene;

pub static MODULE: GameModule = game_module!(fruit, INFO, FruitScene, FruitBots);
pub static ANALYZER: &dyn Analyzer = AnalyzerOf::<FruitBots>::ANALYZER;
