//! The sprite sheets, as far as layout needs them.

use std::collections::BTreeMap;

use crate::{Point, Sprite};

/// The size in cells of every symbol, read from the sheets' text. A cell is 100 units of a symbol's `viewBox`.
#[derive(Clone, Debug, Default)]
pub struct Sheets {
    sizes: BTreeMap<String, Point>,
}

impl Sheets {
    pub fn add(&mut self, sheet: &str) {
        self.sizes.extend(sheet.split("<symbol id=\"").skip(1).filter_map(symbol));
    }

    pub fn size(&self, sprite: Sprite) -> Option<Point> {
        self.sizes.get(&sprite.to_string()).copied()
    }

    /// The ids and sizes of one sheet's symbols.
    pub fn symbols<'a>(&'a self, sheet: &'a str) -> impl Iterator<Item = (&'a str, Point)> {
        let in_sheet = move |(id, _): &(&String, _)| id.split('-').next() == Some(sheet);
        self.sizes.iter().filter(in_sheet).map(|(id, size)| (id.as_str(), *size))
    }
}

fn symbol(tag: &str) -> Option<(String, Point)> {
    let (id, rest) = tag.split_once("\" viewBox=\"0 0 ")?;
    let (width, height) = rest.split_once('"')?.0.split_once(' ')?;
    let cells = |units: &str| units.parse::<u16>().ok().map(|units| f32::from(units) / 100.0);
    Some((id.to_owned(), Point::new(cells(width)?, cells(height)?)))
}
