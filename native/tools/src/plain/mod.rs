//! Each game's engine as the rules read, with no thought for speed: the tests' oracle and the benchmark's baseline.

pub mod blocks;
pub mod bubbles;
pub mod fruit;
pub mod snow;
pub mod stars;
