//! Chests: four cells with one count of hits.

use tilefair_core::Game;
use tilefair_fruit::rules::{Goal, Obstacle};

use super::{NO_REFILL, after_with, cell, fault, grid, picture, start, waves};

/// Swapping c1-c2 lines up three red along the chest's lid.
const UNDER_A_MATCH: &str = "GBRP RRYG HHBO HHPB";

#[test]
fn each_cell_that_is_hit_lowers_the_one_count() {
    let mut referee = start(UNDER_A_MATCH, &format!("{NO_REFILL}goals.clear = ['chest']"));
    let events = referee.play_line("c1-c2").unwrap();
    let game = referee.game();
    assert_eq!((game.board().layers(Obstacle::Chest), game.left(Goal::Clear(Obstacle::Chest))), (4, 1));
    let hits = game.fields(&events).into_iter().find(|(name, _)| *name == "hits").unwrap().1;
    assert_eq!(hits.to_string(), r#"["....","....","44..","44.."]"#);
}

#[test]
fn its_last_hit_leaves_a_power_at_its_top_left_which_that_wave_does_not_fire() {
    let mut referee = start("GBRP RGYG HH-O HHPB", &format!("{NO_REFILL}chest_hits = 1\nchest_power = 'earth'"));
    let events = referee.play_line("c3").unwrap();
    assert_eq!((&waves(&events)[0].opened, referee.game().score()), (&vec![cell("a3")], Some(10 + 2 * 20)));
    assert_eq!(picture(&referee), ".... G.RP RBYG +GPB");
}

#[test]
fn it_leaves_a_volcano_unless_the_level_says_otherwise_even_where_matches_make_none() {
    assert!(after_with(UNDER_A_MATCH, "chest_hits = 2\npowers = []", "c1-c2").0.ends_with(" @BPB"));
}

#[test]
fn chests_side_by_side_keep_their_own_counts() {
    let mut referee = start("GBYP |YRG HHHH HHHH", &format!("{NO_REFILL}chest_hits = 3"));
    referee.play_line("a2").unwrap();
    let hits =
        |name| referee.game().board().tile(cell(name)).stack(tilefair_fruit::rules::GridKey::Board).unwrap().layers;
    assert_eq!(["a3", "b4", "c3", "d4"].map(hits), [1, 1, 3, 3]);
}

#[test]
fn a_broken_one_is_refused_with_its_cell() {
    for (rows, place) in [("???? ???? HH?? H???", "a3"), ("???? ???? HHH? HHH?", "c3"), ("???? ???? ???? ??HH", "c4")] {
        let fault = fault(&grid("board", rows));
        assert!(
            fault.ends_with(&format!("{place} of `board` is part of a broken chest; a chest is 2 by 2 cells of `H`")),
            "{fault}"
        );
    }
}
