//! A sketch as SVG, in hundredths of a cell. Each cell has markup of its own, so a stroke redraws only what it touched.
//!
//! The markup names sprites by their ids and takes its colours from the studio's styles. None of it is a user's text.

use tilefair_core::{Cell, Named};
use tilefair_games::GameId;
use tilefair_games::bubbles::UNIT;

use crate::kit::ERASER_SPRITE;
use crate::{Layer, Sketch};

const CELL: i32 = 100;
/// The frame's width, and the room round the cells for it and its shadow.
const FRAME: i32 = 16;
const MARGIN: i32 = 26;

/// A place in the picture.
pub type Spot = (i32, i32);

pub fn centre(sketch: &Sketch, cell: Cell) -> Spot {
    match sketch.staggered().map(|layout| layout.centre(cell)) {
        Some(point) => (point.x / (UNIT / CELL), point.y / (UNIT / CELL)),
        None => (i32::from(cell.col) * CELL + CELL / 2, i32::from(cell.row) * CELL + CELL / 2),
    }
}

fn extent(sketch: &Sketch) -> Spot {
    let size = sketch.size();
    (i32::from(size.width) * CELL, centre(sketch, Cell::new(0, size.height - 1)).1 + CELL / 2)
}

/// The `viewBox`: its corner, then its size.
pub fn bounds(sketch: &Sketch) -> (Spot, Spot) {
    let (width, height) = extent(sketch);
    ((-MARGIN, -MARGIN), (width + 2 * MARGIN, height + 2 * MARGIN))
}

pub fn view_box(sketch: &Sketch) -> String {
    let ((x, y), (width, height)) = bounds(sketch);
    format!("{x} {y} {width} {height}")
}

/// The cell under a place.
pub fn cell_at(sketch: &Sketch, (x, y): Spot) -> Option<Cell> {
    let (width, height) = extent(sketch);
    let distance = |&cell: &Cell| {
        let (across, down) = centre(sketch, cell);
        (across - x).pow(2) + (down - y).pow(2)
    };
    ((0..width).contains(&x) && (0..height).contains(&y)).then(|| sketch.cells().min_by_key(distance))?
}

/// The cells that a pointer crosses between two places, however quickly it moved.
pub fn cells_along(sketch: &Sketch, from: Spot, to: Spot) -> Vec<Cell> {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()) / (CELL / 2) + 1;
    let spot = |step| (from.0 + (to.0 - from.0) * step / steps, from.1 + (to.1 - from.1) * step / steps);
    let mut cells: Vec<Cell> = (0..=steps).filter_map(|step| cell_at(sketch, spot(step))).collect();
    cells.dedup();
    cells
}

pub fn frame(sketch: &Sketch) -> String {
    let (width, height) = extent(sketch);
    let rect = |class: &str, grow: i32, drop: i32| {
        let (x, y, across, down) = (-grow, drop - grow, width + 2 * grow, height + 2 * grow);
        format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{across}" height="{down}" rx="{}"/>"#, 18 + grow)
    };
    [rect("shade", FRAME + 3, 7), rect("lip", FRAME, 3), rect("rim", FRAME, -1), rect("well", 4, 0)].concat()
}

/// One cell. Where it is left to chance, `dealt` gives the fruit to show faintly there.
pub fn cell(sketch: &Sketch, dealt: Option<&Sketch>, cell: Cell) -> String {
    let (kit, at, occupant) = (sketch.kit(), centre(sketch, cell), sketch.get(Layer::Board, cell));
    let layer = |layer: Layer| match kit.brush(layer, sketch.get(layer, cell)).map(|brush| brush.sprite) {
        Some(ERASER_SPRITE) => String::new(),
        Some(id) => sprite(id, at, CELL, ""),
        None => sprite("ui-help", at, 70, "unknown"),
    };
    let is_on_ring = [(cell.col, sketch.size().width), (cell.row, sketch.size().height)]
        .iter()
        .any(|&(place, side)| place == 0 || place + 1 == side);
    let ground = match sketch.game() {
        GameId::Fruit if occupant == '#' => shape(sketch, cell, "gap", 50),
        GameId::Snow if is_on_ring => shape(sketch, cell, "drift", 50) + &sprite("snow-drift", at, CELL, ""),
        GameId::Blocks => sprite("blocks-well", at, CELL, ""),
        GameId::Bubbles => shape(sketch, cell, "square", 44),
        _ => shape(sketch, cell, if (cell.col + cell.row).is_multiple_of(2) { "square" } else { "square odd" }, 48),
    };
    let piece = match (sketch.game(), occupant) {
        (GameId::Fruit, '#' | '.') => String::new(),
        (GameId::Fruit, '?') => {
            let fruit = dealt.map(|dealt| dealt.get(Layer::Board, cell)).filter(char::is_ascii_alphabetic);
            let brush = kit.brush(Layer::Board, fruit.unwrap_or(occupant));
            brush.map_or(String::new(), |brush| sprite(brush.sprite, at, 68, "by-chance"))
        }
        (GameId::Blocks, '*') => sprite("blocks-stone", at, CELL, "") + &layer(Layer::Board),
        (GameId::Snow, '*') if is_on_ring => sprite("snow-lantern-unlit", at, CELL, ""),
        (GameId::Snow, 'A'..='C') => {
            kit.brush(Layer::Board, occupant).map_or(String::new(), |brush| sprite(brush.sprite, at, 80, ""))
        }
        _ => layer(Layer::Board),
    };
    if kit.layers.len() == 1 {
        ground + &piece
    } else {
        [ground, layer(Layer::Floor), piece, layer(Layer::Cover)].concat()
    }
}

/// Rings round some cells.
pub fn marks(sketch: &Sketch, cells: impl IntoIterator<Item = Cell>, class: &str) -> String {
    cells.into_iter().filter(|&cell| sketch.contains(cell)).map(|cell| shape(sketch, cell, class, 46)).collect()
}

/// A wash over each cell, with its figure in per cent.
pub fn heat(sketch: &Sketch, shares: &[(Cell, u32)]) -> String {
    let wash = |&(cell, percent): &(Cell, u32)| {
        let ((x, y), patch) = (centre(sketch, cell), shape(sketch, cell, "heat", 48));
        let (strength, figure) = (20 + percent * 7 / 10, tilefair_text::studio::percent(percent));
        format!(r#"<g opacity="{strength}%">{patch}</g><text class="share" x="{x}" y="{}">{figure}</text>"#, y + 12)
    };
    shares.iter().filter(|(cell, _)| sketch.contains(*cell)).map(wash).collect()
}

/// The whole picture, for a card.
pub fn still(sketch: &Sketch) -> String {
    let cells: String = sketch.cells().map(|each| cell(sketch, None, each)).collect();
    let (game, bounds, frame) = (sketch.game().name(), view_box(sketch), frame(sketch));
    format!(r#"<svg class="sketch" data-game="{game}" viewBox="{bounds}" aria-hidden="true">{frame}{cells}</svg>"#)
}

fn shape(sketch: &Sketch, cell: Cell, class: &str, reach: i32) -> String {
    let ((x, y), radius) = (centre(sketch, cell), if sketch.staggered().is_some() { reach } else { 14 });
    let (x, y, side) = (x - reach, y - reach, 2 * reach);
    format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}"/>"#)
}

fn sprite(id: &str, (x, y): Spot, side: i32, class: &str) -> String {
    let (x, y) = (x - side / 2, y - side / 2);
    format!(r##"<use class="{class}" href="#{id}" x="{x}" y="{y}" width="{side}" height="{side}"/>"##)
}
