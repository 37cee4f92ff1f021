//! What play earns, beyond the stars of a level.

pub mod fairground;
pub mod introductions;
pub mod mission_counts;
pub mod missions;
pub mod streak;
pub mod today;
