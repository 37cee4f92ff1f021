//! Charts as SVG. They take plain numbers and labels, and leave colours to the page's styles.
//!
//! This crate is internal: its interface may change in any release.

mod bars;
mod columns;
mod compact;
mod lines;
mod plot;
mod svg;

pub use bars::{Bar, bar_chart};
pub use columns::{Column, ColumnChart};
pub use compact::CompactChart;
pub use lines::{LineChart, LinePoint, MarkerShape, Series};
pub use plot::ShadedRange;
