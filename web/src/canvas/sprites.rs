//! All the sprites of a board, at one size of cell.

use std::rc::Rc;

use tilefair_scene::Sprite;
use wasm_bindgen_futures::JsFuture;

use super::atlas::Atlas;
use super::painter::{self, AtlasRect};
use crate::art::Art;

/// Effects are soft and are often drawn enlarged, so their sheet has a size of its own.
const LARGEST_EFFECTS_UNIT: f32 = 168.0;

pub struct Sprites {
    atlases: [Rc<Atlas>; 2],
    /// Spares each draw the writing out of its sprite's id.
    seen: Vec<(Sprite, Option<AtlasRect>)>,
}

impl Sprites {
    /// Rasterises a game's sheet and the shared effects for cells of `unit` pixels: all, or `only` these ids.
    pub async fn rasterise(art: Art, sheet: &'static str, unit: f32, only: Option<&[String]>) -> Option<Sprites> {
        JsFuture::from(painter::ready()).await.ok()?;
        let effects = Atlas::of(art, Art::EFFECTS, (1.5 * unit).min(LARGEST_EFFECTS_UNIT), only).await?;
        Some(Sprites { atlases: [Atlas::of(art, sheet, unit, only).await?, effects], seen: Vec::new() })
    }

    pub fn is_whole(&self) -> bool {
        self.atlases.iter().all(|atlas| atlas.is_whole)
    }

    /// For when the browser has lost their pixels.
    pub fn forget_all() {
        Atlas::forget_all();
    }

    pub(super) fn find(&mut self, sprite: Sprite) -> Option<AtlasRect> {
        if let Some((_, found)) = self.seen.iter().find(|(other, _)| *other == sprite) {
            return *found;
        }
        let id = sprite.to_string();
        self.seen.push_mut((sprite, self.atlases.iter().find_map(|atlas| atlas.find(&id)))).1
    }
}
