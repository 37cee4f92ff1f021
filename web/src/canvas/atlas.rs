//! A sprite sheet rasterised once, at one size.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use tilefair_scene::{Point, Sheets, Sprite};
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

use super::sheet::{AtlasRect, Sheet};
use crate::art::Art;
use crate::dom;

/// Clear pixels between sprites, so that smoothing never picks up a neighbour.
const GUTTER: u32 = 2;

pub(super) struct Atlas {
    sheet: Sheet,
    by_id: BTreeMap<&'static str, (AtlasRect, Point)>,
    /// Spares each draw the writing out of its sprite's id.
    by_sprite: RefCell<HashMap<Sprite, Option<(AtlasRect, Point)>>>,
}

impl Atlas {
    /// Rasterises a sheet at `unit` pixels a cell.
    pub(super) async fn build(art: Art, name: &'static str, unit: f32) -> Result<Atlas, JsValue> {
        let contents = art.sheet(name).ok_or("the sheet has not arrived")?;
        let mut symbols: Vec<(&'static str, Point)> = Sheets::symbols_of(contents).collect();
        symbols.sort_by(|a, b| b.1.y.total_cmp(&a.1.y));
        let pixels = |cells: f32| (cells * unit).round().max(1.0) as u32;
        let width = pixels(9.0) + 10 * GUTTER;
        let (mut x, mut y, mut height) = (GUTTER, GUTTER, 0);
        let (mut uses, mut by_id) = (String::new(), BTreeMap::new());
        for (id, size) in symbols {
            let (across, down) = (pixels(size.x), pixels(size.y));
            if x + across + GUTTER > width {
                (x, y) = (GUTTER, height);
            }
            write!(uses, r##"<use href="#{id}" x="{x}" y="{y}" width="{across}" height="{down}"/>"##).ok();
            by_id.insert(id, (AtlasRect { x: x.into(), y: y.into(), width: across.into(), height: down.into() }, size));
            (x, height) = (x + across + GUTTER, height.max(y + down + GUTTER));
        }
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{contents}{uses}</svg>"#
        );
        let image = dom::decode_svg(&svg).await?;
        let sheet = Sheet::new(width, height).ok_or("no memory for the sprites")?;
        sheet.pen.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
        Ok(Atlas { sheet, by_id, by_sprite: RefCell::default() })
    }

    /// Where a sprite is, and its size in cells.
    pub(super) fn find(&self, sprite: Sprite) -> Option<(&HtmlCanvasElement, AtlasRect, Point)> {
        let by_id = || self.by_id.get(sprite.to_string().as_str()).copied();
        let (area, size) = (*self.by_sprite.borrow_mut().entry(sprite).or_insert_with(by_id))?;
        Some((&self.sheet.canvas, area, size))
    }
}

impl Drop for Atlas {
    fn drop(&mut self) {
        self.sheet.release();
    }
}
