//! A sprite sheet rasterised once, at one size.

use std::cell::RefCell;
use std::fmt::Write;
use std::rc::Rc;

use tilefair_scene::{Point, Rect, Sheets};

use super::painter::{AtlasRect, Bitmap};
use crate::art::Art;
use crate::dom;

/// Clear pixels between sprites, so that smoothing never picks up a neighbour.
const GUTTER: u32 = 2;
/// A board's own and the effects.
const KEPT: usize = 2;

thread_local! {
    /// The last that were used, because the next board is usually of the same game and size.
    static RECENT: RefCell<Vec<Rc<Atlas>>> = const { RefCell::new(Vec::new()) };
}

pub(super) struct Atlas {
    made_for: (&'static str, f32),
    bitmap: Bitmap,
    /// Each symbol's id, its pixels and its size in cells.
    sprites: Vec<(&'static str, Rect, Point)>,
}

impl Atlas {
    /// A sheet at `unit` pixels a cell.
    pub(super) async fn of(art: Art, name: &'static str, unit: f32) -> Option<Rc<Atlas>> {
        let kept = RECENT.with_borrow_mut(|recent| {
            recent.iter().position(|atlas| atlas.made_for == (name, unit)).map(|place| recent.remove(place))
        });
        let atlas = if let Some(kept) = kept { kept } else { Rc::new(Atlas::build(art, name, unit).await?) };
        RECENT.with_borrow_mut(|recent| {
            recent.insert(0, atlas.clone());
            recent.truncate(KEPT);
        });
        Some(atlas)
    }

    /// For when the browser has lost their pixels.
    pub(super) fn forget_all() {
        RECENT.take();
    }

    async fn build(art: Art, name: &'static str, unit: f32) -> Option<Atlas> {
        let contents = art.sheet(name)?;
        let mut tallest_first: Vec<(&'static str, Point)> = Vec::new();
        for symbol in Sheets::symbols_of(contents) {
            tallest_first.insert(tallest_first.partition_point(|(_, size)| size.y >= symbol.1.y), symbol);
        }
        let pixels = |cells: f32| (cells * unit).round().max(1.0) as u32;
        let width = pixels(9.0) + 10 * GUTTER;
        let (mut x, mut y, mut height) = (GUTTER, GUTTER, 0);
        let (mut uses, mut sprites) = (String::new(), Vec::new());
        for (id, size) in tallest_first {
            let (across, down) = (pixels(size.x), pixels(size.y));
            if x + across + GUTTER > width {
                (x, y) = (GUTTER, height);
            }
            write!(uses, r##"<use href="#{id}" x="{x}" y="{y}" width="{across}" height="{down}"/>"##).ok();
            sprites.push((id, Rect::new(Point::new(x as f32, y as f32), Point::new(across as f32, down as f32)), size));
            (x, height) = (x + across + GUTTER, height.max(y + down + GUTTER));
        }
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{contents}{uses}</svg>"#
        );
        let image = dom::decode_svg(&svg).await.ok()?;
        Some(Atlas { made_for: (name, unit), bitmap: Bitmap::of(&image)?, sprites })
    }

    pub(super) fn find(&self, id: &str) -> Option<AtlasRect> {
        self.sprites.iter().find(|(own, ..)| *own == id).map(|&(_, area, size)| self.bitmap.part(area, size))
    }
}
