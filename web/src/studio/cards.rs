//! A draft at a glance.

use sycamore::prelude::*;
use tilefair_studio::{Document, Sketch, Work, picture};
use tilefair_text::studio as text;

use super::controls;

/// The board as a player is given it or, while the level has a fault, as it is drawn.
pub fn thumbnail(document: &Document) -> View {
    let sketch = Sketch::dealt(document).or_else(|| Sketch::of(document));
    controls::drawing("thumbnail", sketch.as_ref().map(picture::still).unwrap_or_default())
}

pub fn level_name(document: &Document) -> String {
    document.name().unwrap_or_else(|| text::UNTITLED.to_owned())
}

pub fn name(work: &Work) -> String {
    match work {
        Work::Level(level) => level_name(&Document::new(level)),
        Work::Pack(pack) if pack.title.trim().is_empty() => text::UNTITLED_PACK.to_owned(),
        Work::Pack(pack) => pack.title.clone(),
    }
}
