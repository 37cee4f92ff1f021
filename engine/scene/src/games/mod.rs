//! Each game's presentation, a folder each.

pub mod blocks;

pub mod bubbles;

pub mod fruit;

pub mod snow;

pub mod stars;
