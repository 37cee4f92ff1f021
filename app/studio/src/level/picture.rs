//! A level's grids as SVG, in hundredths of a cell. Each cell has markup of its own, so a stroke redraws only what it touched.
//!
//! The markup names sprites by their ids and takes its colours from the studio's styles. None of it is a user's text.

use tilefair_core::Cell;
use tilefair_editor::{CellArt, DrawnCell, GridLayer, GridShape};

use super::document::LevelDocument;
use super::grids::LevelGrids;
use crate::text;

const CELL: i32 = 100;
/// The frame's width, and the room round the cells for it and its shadow.
const FRAME: i32 = 16;
const MARGIN: i32 = 26;
/// From one row of a hexagonal grid to the next, in thousandths of a cell.
const HEXAGONAL_PITCH: i32 = 866;

/// A place in the picture.
pub type PicturePoint = (i32, i32);

pub fn centre(grids: &LevelGrids, cell: Cell) -> PicturePoint {
    let shape = grids.spec().shape();
    let inset = if shape.is_short_row(cell.row) { CELL } else { CELL / 2 };
    let pitch = if shape == GridShape::Hexagonal { HEXAGONAL_PITCH } else { 1000 };
    (inset + i32::from(cell.col) * CELL, CELL / 2 + i32::from(cell.row) * pitch * CELL / 1000)
}

fn extent(grids: &LevelGrids) -> PicturePoint {
    let size = grids.size();
    (i32::from(size.width) * CELL, centre(grids, Cell::new(0, size.height - 1)).1 + CELL / 2)
}

/// The `viewBox`: its corner, then its size.
pub fn bounds(grids: &LevelGrids) -> (PicturePoint, PicturePoint) {
    let (width, height) = extent(grids);
    ((-MARGIN, -MARGIN), (width + 2 * MARGIN, height + 2 * MARGIN))
}

pub fn view_box(grids: &LevelGrids) -> String {
    let ((x, y), (width, height)) = bounds(grids);
    format!("{x} {y} {width} {height}")
}

/// The cell under a place.
pub fn cell_at(grids: &LevelGrids, (x, y): PicturePoint) -> Option<Cell> {
    let (width, height) = extent(grids);
    let distance = |&cell: &Cell| {
        let (across, down) = centre(grids, cell);
        (across - x).pow(2) + (down - y).pow(2)
    };
    ((0..width).contains(&x) && (0..height).contains(&y)).then(|| grids.cells().min_by_key(distance))?
}

/// The cells that a pointer crosses between two places, however quickly it moved.
pub fn cells_along(grids: &LevelGrids, from: PicturePoint, to: PicturePoint) -> Vec<Cell> {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()) / (CELL / 2) + 1;
    let point = |step| (from.0 + (to.0 - from.0) * step / steps, from.1 + (to.1 - from.1) * step / steps);
    let mut cells: Vec<Cell> = (0..=steps).filter_map(|step| cell_at(grids, point(step))).collect();
    cells.dedup();
    cells
}

pub fn frame(grids: &LevelGrids) -> String {
    let (width, height) = extent(grids);
    let rect = |class: &str, grow: i32, drop: i32| {
        let (x, y, across, down) = (-grow, drop - grow, width + 2 * grow, height + 2 * grow);
        format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{across}" height="{down}" rx="{}"/>"#, 18 + grow)
    };
    [rect("shade", FRAME + 3, 7), rect("lip", FRAME, 3), rect("rim", FRAME, -1), rect("well", 4, 0)].concat()
}

/// Each cell's markup, in reading order. `dealt` gives what to show in cells that are left to chance.
pub fn cells(grids: &LevelGrids, dealt: Option<&LevelGrids>) -> Vec<String> {
    let (spec, palette) = (grids.spec(), grids.spec().palette());
    let Some((board, others)) = spec.layers().split_first() else { return Vec::new() };
    let markup = |cell: Cell| {
        let dealt = dealt.and_then(|dealt| dealt.get(board.key, cell));
        let drawn =
            DrawnCell { cell, board_size: grids.size(), symbol: grids.symbol(board, cell), dealt, palette: &palette };
        let art = |layer: &GridLayer| CellArt::of_brush(palette.brush(layer, grids.symbol(layer, cell)));
        let layers = |is_beneath| others.iter().filter(move |layer| layer.is_beneath == is_beneath).filter_map(art);
        let parts = spec.ground(&drawn).into_iter().chain(layers(true)).chain(spec.piece(&drawn)).chain(layers(false));
        let part = |part| match part {
            CellArt::Patch { side, class } => patch(grids, cell, class, side),
            CellArt::Sprite { id, side, class } => sprite(&id, centre(grids, cell), side, class),
        };
        parts.map(part).collect()
    };
    grids.cells().map(markup).collect()
}

/// Rings round some cells.
pub fn marks(grids: &LevelGrids, cells: impl IntoIterator<Item = Cell>, class: &str) -> String {
    cells.into_iter().filter(|&cell| grids.contains(cell)).map(|cell| patch(grids, cell, class, 92)).collect()
}

/// A wash over each cell, with its figure in per cent.
pub fn heat(grids: &LevelGrids, shares: &[(Cell, u32)]) -> String {
    let wash = |&(cell, percent): &(Cell, u32)| {
        let ((x, y), patch) = (centre(grids, cell), patch(grids, cell, "heat", 96));
        let (strength, figure) = (20 + percent * 7 / 10, text::percent(percent));
        format!(r#"<g opacity="{strength}%">{patch}</g><text class="share" x="{x}" y="{}">{figure}</text>"#, y + 12)
    };
    shares.iter().filter(|(cell, _)| grids.contains(*cell)).map(wash).collect()
}

/// The whole board as a player is given it or, while the level has a fault, as it is drawn.
pub fn thumbnail(document: &LevelDocument) -> String {
    let Some(grids) = LevelGrids::dealt(document).or_else(|| LevelGrids::of(document)) else { return String::new() };
    let (game, bounds) = (grids.spec().game().name(), view_box(&grids));
    let (frame, cells) = (frame(&grids), cells(&grids, None).concat());
    format!(r#"<svg class="sketch" data-game="{game}" viewBox="{bounds}" aria-hidden="true">{frame}{cells}</svg>"#)
}

fn patch(grids: &LevelGrids, cell: Cell, class: &str, side: i32) -> String {
    let ((x, y), radius) =
        (centre(grids, cell), if grids.spec().shape() == GridShape::Hexagonal { side / 2 } else { 14 });
    let (x, y) = (x - side / 2, y - side / 2);
    format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}"/>"#)
}

fn sprite(id: &str, (x, y): PicturePoint, side: i32, class: &str) -> String {
    let (x, y) = (x - side / 2, y - side / 2);
    format!(r##"<use class="{class}" href="#{id}" x="{x}" y="{y}" width="{side}" height="{side}"/>"##)
}
