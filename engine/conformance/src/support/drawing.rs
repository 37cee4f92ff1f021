//! Ways to look at what is drawn.

use std::sync::LazyLock;

use tilefair_scene::{Draw, Point, Rect, Shape, Sheets};

use super::files::read_folder;

/// The shared sprite sheets, and those of the game under test.
pub static SHEETS: LazyLock<Sheets> = LazyLock::new(|| {
    let mut sheets = Sheets::default();
    for folder in [concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/art"), "art"] {
        read_folder(folder, "svg").iter().for_each(|(_, sheet)| sheets.add(str::from_utf8(sheet).unwrap()));
    }
    sheets
});

pub fn sprite_of(draw: &Draw) -> Option<String> {
    if let Shape::Sprite(sprite) = draw.shape { Some(sprite.to_string()) } else { None }
}

pub fn covers(draw: &Draw) -> Rect {
    draw.bounds(|shape| if let Shape::Sprite(sprite) = shape { SHEETS.size(*sprite).unwrap() } else { Point::ZERO })
}

/// Fails unless the two lists paint the same things.
pub fn assert_same_picture(shown: &[Draw], wanted: &[Draw], name: &str) {
    let mut missing: Vec<&Draw> = wanted.iter().filter(|draw| draw.is_visible()).collect();
    for draw in shown {
        let place = missing.iter().position(|wanted| wanted.looks_like(draw));
        missing.swap_remove(place.unwrap_or_else(|| panic!("{name}: {draw:?} should not be there")));
    }
    assert!(missing.is_empty(), "{name}: {missing:?} should be there");
}

pub fn assert_paintable(draw: &Draw, name: &str) {
    let numbers = [draw.at.x, draw.at.y, draw.scale.x, draw.scale.y, draw.turn, draw.alpha];
    assert!(numbers.iter().all(|number| number.is_finite()), "{name}: {draw:?}");
    if let Shape::Sprite(sprite) = draw.shape {
        assert!(SHEETS.size(sprite).is_some(), "{name}: no sheet has {sprite}");
    }
}
