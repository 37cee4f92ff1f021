//! What play earns, beyond the stars of a level.

pub mod fairground;
pub mod introductions;
