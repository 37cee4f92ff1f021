//! Lights: put out every lamp. It is the worked example of `CONTRIBUTING.md`, and is not in the registry, so it does
//! not ship. This crate is internal: its interface may change in any release.

mod bots;
mod daily;
mod editor;
mod info;
mod missions;
mod view;

mod text {
    tilefair_text::messages!("lights");
}

use tilefair_analysis::{Analyzer, AnalyzerOf};
pub use tilefair_lights_rules as rules;
use tilefair_module::{GameModule, game_module};

pub use self::bots::LightsBots;
pub use self::editor::EDITOR;
pub use self::info::{INFO, SECOND_REVISION_FROM};
pub use self::view::LightsScene;

pub static MODULE: GameModule = game_module!(lights, INFO, LightsScene, LightsBots);
pub static ANALYZER: &dyn Analyzer = AnalyzerOf::<LightsBots>::ANALYZER;
#[cfg(not(target_family = "wasm"))]
pub const BENCHMARKS: &[tilefair_bench::Benchmark] = &[];
