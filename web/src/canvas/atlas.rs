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
    /// The sheet's contents, which overlays may change, and the unit.
    made_for: (&'static str, f32),
    pub is_whole: bool,
    bitmap: Bitmap,
    /// Each symbol's id, its pixels and its size in cells.
    sprites: Vec<(&'static str, Rect, Point)>,
}

impl Atlas {
    /// A sheet at `unit` pixels a cell. Unless it is at hand already, it holds `only` the symbols with these ids, if any
    /// are given.
    pub(super) async fn of(art: Art, name: &'static str, unit: f32, only: Option<&[String]>) -> Option<Rc<Atlas>> {
        let contents = art.sheet(name)?;
        let kept = RECENT.with_borrow_mut(|recent| {
            recent.iter().position(|atlas| atlas.made_for == (contents, unit)).map(|place| recent.remove(place))
        });
        let atlas = if let Some(kept) = kept { kept } else { Rc::new(Atlas::build(contents, unit, only).await?) };
        if !atlas.is_whole {
            return Some(atlas);
        }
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

    async fn build(contents: &'static str, unit: f32, only: Option<&[String]>) -> Option<Atlas> {
        let made_for = (contents, unit);
        let mut tallest_first: Vec<(&'static str, Point)> = Vec::new();
        let is_wanted = |(id, _): &(&str, Point)| only.is_none_or(|ids| ids.iter().any(|wanted| wanted == id));
        for symbol in Sheets::symbols_of(contents).filter(is_wanted) {
            tallest_first.insert(tallest_first.partition_point(|(_, size)| size.y >= symbol.1.y), symbol);
        }
        let pixels = |cells: f32| (cells * unit).round().max(1.0) as u32;
        let width = pixels(9.0) + 10 * GUTTER;
        let (mut x, mut y, mut height) = (GUTTER, GUTTER, 1);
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
        let extract = only.map(|_| Sheets::extract(contents, sprites.iter().map(|(id, ..)| *id).collect()));
        let contents = extract.as_deref().unwrap_or(contents);
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{contents}{uses}</svg>"#
        );
        let image = dom::decode_svg(&svg).await.ok()?;
        Some(Atlas { made_for, is_whole: only.is_none(), bitmap: Bitmap::of(&image)?, sprites })
    }

    pub(super) fn find(&self, id: &str) -> Option<AtlasRect> {
        self.sprites.iter().find(|(own, ..)| *own == id).map(|&(_, area, size)| self.bitmap.part(area, size))
    }
}
