//! Meteors, moons and frost.

use tilefair_core::{Game, Status};
use tilefair_levels::Referee;
use tilefair_stars::rules::{Power, Refusal, Stars};

use super::{board, cell, generated, play, refusal, written};

const CHALLENGE: &str = "mode = 'challenge'\ntarget = 99999\nmoves = 9";
const MOONS: &str = "mode = 'moons'";

/// A lower-case letter is a frosted star.
fn drawn(keys: &str, rows: &str) -> Referee<Stars> {
    let frost: String = rows.replace(|symbol: char| symbol != ' ' && !symbol.is_lowercase(), ".");
    let frost = frost.replace(char::is_lowercase, "*").replace(' ', "\n");
    written(&format!("{keys}\nfrost = '''\n{frost}'''"), rows)
}

fn drawing(referee: &Referee<Stars>) -> String {
    let frost = referee.game().frost_rows().unwrap_or_default().join(" ");
    let draw = |(at, symbol): (usize, char)| {
        if frost.get(at..=at) == Some("*") { symbol.to_ascii_lowercase() } else { symbol }
    };
    board(referee).char_indices().map(draw).collect()
}

fn after(keys: &str, rows: &str, line: &str) -> String {
    let mut game = drawn(keys, rows);
    play(&mut game, line);
    drawing(&game)
}

#[test]
fn a_pop_breaks_the_meteors_at_its_sides_but_not_at_its_corners_or_behind_them() {
    assert_eq!(after("", "G#GBB ##RR# BG#GB", "c2"), "G.... ##.BB BGGGB");
}

#[test]
fn a_pop_thaws_the_stars_at_its_sides_which_then_join_groups_but_do_not_pop_with_it() {
    assert_eq!(after("", "gGgb rRRb BgYY", "b2"), "g..b RGGB BGYY");
}

#[test]
fn frost_moves_with_its_star_when_a_board_loads_and_when_columns_close() {
    assert_eq!(drawing(&drawn("", ".b.g R... R..#")), ".... R.g. Rb#.");
    assert_eq!(after("", "RGb RYg", "a1"), "Gb. Yg.");
}

#[test]
fn none_of_them_joins_a_group_and_each_says_why() {
    let game = drawn(MOONS, "@@RR ##gg BBGY");
    let refusals = ["a1", "a2", "c2", "c3"].map(|tap| refusal(&game, tap));
    let expected = [
        Refusal::Moon(cell("a1")),
        Refusal::Meteor(cell("a2")),
        Refusal::Frosted(cell("c2")),
        Refusal::Alone(cell("c3")),
    ];
    assert_eq!(refusals, expected);
}

#[test]
fn a_board_is_not_empty_while_it_has_a_meteor() {
    let outcome = |rows| {
        let mut game = written("mode = 'clear'", rows);
        play(&mut game, "a1");
        (game.status(), game.game().score())
    };
    assert_eq!([outcome("RR#"), outcome("RR##")], [(Status::Won, Some(1000)), (Status::Lost, Some(0))]);
}

#[test]
fn moons_leave_one_after_another_and_only_then_do_columns_close() {
    assert_eq!(after(MOONS, "G... @... @@.@ RRBB", "a4"), ".... .... ..@. GBB.");
}

#[test]
fn the_last_moon_wins_even_on_the_last_pop_and_spare_pops_pay() {
    for (limit, score) in [("", 270), ("moves = 1", 270), ("moves = 3", 770)] {
        let mut game = written(&format!("{MOONS}\n{limit}"), "@.. RRG");
        play(&mut game, "a2");
        assert_eq!((game.status(), game.game().score()), (Status::Won, Some(score)));
    }
    let mut game = written(MOONS, "..@ RRG");
    play(&mut game, "a2");
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_bomb_takes_meteors_and_frosted_stars_but_no_moon_and_nothing_beside_it() {
    let mut game = drawn(MOONS, "........@... ........#@g# RRRRRRRRYb#y");
    play(&mut game, "a3 bomb:b3");
    assert_eq!(drawing(&game), "............ #........... y...........");
    assert_eq!((game.status(), game.game().score()), (Status::Won, Some(320 + 30 + 500)));
}

#[test]
fn a_colour_bomb_takes_frosted_stars_and_cannot_be_aimed_at_a_meteor() {
    let mut game = drawn(CHALLENGE, &format!("{}Gg#bBB", "R".repeat(16)));
    play(&mut game, "a1");
    assert_eq!(refusal(&game, "colour:c1"), Refusal::Meteor(cell("c1")));
    play(&mut game, "colour:b1");
    assert!(drawing(&game).starts_with("#bBB."));
}

#[test]
fn a_shuffle_moves_only_stars_without_frost_and_leaves_a_group() {
    for seed in 0..40 {
        let shuffled =
            after(&format!("{CHALLENGE}\nseed = {seed}"), &format!("{}G#Yb#BG", "R".repeat(12)), "a1 shuffle");
        assert!(["Y#Bb#GG.", "B#Yb#GG."].contains(&&shuffled[..8]), "{shuffled}");
    }
}

#[test]
fn a_shuffle_is_of_no_use_unless_two_free_stars_match_and_two_touch() {
    for rest in ["G#G", "GBg"] {
        let mut game = drawn(CHALLENGE, &format!("{}{rest}", "R".repeat(12)));
        play(&mut game, "a1");
        assert_eq!((game.game().held(Power::Shuffle), game.status()), (1, Status::Lost));
    }
}

#[test]
fn a_generated_board_has_a_moon_on_one_column_in_three() {
    let rows = generated("mode = 'moons'\nwidth = 7\nheight = 5").game().rows();
    assert_eq!(rows[0].replace('.', ""), "@@@");
    assert!(rows[1..].concat().chars().all(char::is_alphabetic));
}
