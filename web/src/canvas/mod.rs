//! Draw lists into pixels, at the screen's real density.

mod atlas;
mod lettering;
mod painter;
mod sheet;
mod surface;

pub use surface::{Sprites, Surface, viewport};
