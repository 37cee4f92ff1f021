//! Draw lists into pixels, at the screen's real density.

mod atlas;
mod frame;
mod lettering;
mod painter;
mod sprites;
mod surface;

pub use painter::{take_skipped, when_shown};
pub use sprites::Sprites;
pub use surface::{Surface, viewport};
