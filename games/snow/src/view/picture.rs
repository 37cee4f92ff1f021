//! Snow's board at rest.

use crate::rules::{Board, Tile};

use tilefair_scene::common::flourish;
use tilefair_scene::{Draw, Layer, Point, Rect, Rgba, Sprite};

pub(super) const BORDER: f32 = 0.1;
pub(super) const GLOW: Sprite = Sprite::new("snow-glow");
pub(super) const BRIGHT: Sprite = Sprite::new("snow-lantern-bright");
pub(super) const CABIN: Sprite = Sprite::new("snow-cabin-lit");

pub(super) fn backdrop(board: &Board) -> Vec<Draw> {
    let whole = Rect::of(board.size());
    let snow = [Rgba(0xc3d3_f2ff), Rgba(0xa3b8_e4ff)];
    let mut draws = flourish::frame(whole, BORDER, [Rgba(0xf4f8_ffff), Rgba(0x8fa6_d8ff)], snow);
    let drift = |cell| Draw::sprite(Sprite::new("snow-drift"), Point::centre_of(cell)).on(Layer::Floor);
    draws.extend(board.ring().iter().map(drift));
    let clearing = whole.grown(-1.0);
    draws.push(Draw::shaded(clearing.grown(0.06), 0.28, [Rgba(0x6f86_c0ff), Rgba(0xe6ee_ffff)], Rgba::CLEAR));
    draws.push(Draw::shaded(clearing, 0.22, [Rgba(0x1a28_62ff), Rgba(0x2a40_86ff)], Rgba(0x0a12_3a50)));
    let light = board.inner().iter().filter(|cell| (cell.col + cell.row) % 2 == 0);
    draws.extend(light.map(|cell| Draw::patch([cell], -0.04, 0.18, Rgba(0xbcd0_ff12)).on(Layer::Floor)));
    let pane = |cell| Draw::sprite(Sprite::new("snow-thin-ice"), Point::centre_of(cell)).on(Layer::Floor);
    draws.extend(board.thin_ice().iter().map(pane));
    draws
}

/// Each group of lit lanterns shares one pool of light, so that the gaps between groups are plain.
pub(super) fn pieces(board: &Board) -> Vec<Draw> {
    let mut draws = Vec::new();
    for group in board.groups() {
        let strength = if group.len() > 1 { 0.75 } else { 0.4 };
        draws.extend(
            group.iter().map(|cell| Draw::sprite(GLOW, Point::centre_of(cell)).on(Layer::Floor).faded(strength)),
        );
        if group.len() > 1 {
            draws.push(Draw::patch(group.iter(), -0.02, 0.34, Rgba(0xffd9_8ad0)));
            draws.push(Draw::patch(group.iter(), -0.06, 0.3, Rgba(0xb062_1ee8)));
        }
    }
    let (unlit, dark, solved) = (board.unlit(), board.dark_cabins(), board.is_solved());
    // Scenery is smaller on thin ice, so that the ice shows round it.
    let ice = board.thin_ice();
    let scenery = |id, cell| (Sprite::new(id), if ice.contains(cell) { 0.56 } else { 0.8 });
    draws.extend(board.size().cells().filter_map(|cell| {
        let (sprite, scale) = match board.tile(cell)? {
            Tile::Lantern if unlit.contains(cell) => (Sprite::new("snow-lantern-unlit"), 1.0),
            Tile::Lantern if solved => (BRIGHT, 1.0),
            Tile::Lantern => (Sprite::new("snow-lantern-lit"), 1.0),
            Tile::Fir => scenery("snow-a", cell),
            Tile::Rock => scenery("snow-b", cell),
            Tile::Ice => scenery("snow-c", cell),
            Tile::Boulder => (Sprite::new("snow-boulder"), 1.0),
            Tile::Cabin if dark.contains(cell) => (Sprite::new("snow-cabin-dark"), 1.0),
            Tile::Cabin => (CABIN, 1.0),
        };
        Some(Draw::piece(sprite, cell).scaled(scale))
    }));
    draws
}
