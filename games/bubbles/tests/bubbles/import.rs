//! Frozen Bubble's level packs.

use std::path::Path;

use tilefair_bubbles::rules::Bubbles;
use tilefair_conformance::support::files::{assert_refused, imported, read_if_installed};
use tilefair_conformance::support::levels::level;
use tilefair_core::Game;
use tilefair_levels::{Level, Referee};

use crate::GAMES;

const FROZEN_BUBBLE: &str = "/usr/share/games/frozen-bubble/data/levels";

fn rows(level: &Level) -> Vec<String> {
    Referee::<Bubbles>::start(level).unwrap().game().rows()
}

#[test]
fn a_frozen_bubble_pack_keeps_its_own_angle_and_ceiling() {
    let file = "0 0 4 4 - - 7 7\n 0 - 4 - - - 7\n- - - - - - - -\n\n- 1 1 2 2 3 3 -\n - 1 - 2 - 3 -\n";
    let levels = imported(GAMES, file, "Frozen Bubble");
    assert_eq!(levels.len(), 2);
    let same = level::<Bubbles>("max_angle = 85\nceiling_every = 9\nboard = \"RRPP..WW\\nR.P...W\"");
    assert_eq!(levels[0].hash(), same.hash());
}

#[test]
fn a_bad_frozen_bubble_row_is_named() {
    assert_refused(GAMES, "1 1 - - - - - -\n1 - - - - - - -", 2, "has 7 cells, but this has 8");
    assert_refused(GAMES, "1 1 - - - - - -\n8 - - - - - -", 2, "`8` is not a Frozen Bubble cell");
}

#[test]
fn all_of_frozen_bubble_imports() {
    let Some(text) = read_if_installed(Path::new(FROZEN_BUBBLE)) else { return };
    let levels = imported(GAMES, &text, "Frozen Bubble");
    let bubbles = levels.iter().flat_map(rows).map(|row| row.replace('.', "").len());
    assert_eq!((levels.len(), bubbles.sum::<usize>()), (100, 3032));
}
