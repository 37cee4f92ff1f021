use tilefair_core::{Game, Status};
use tilefair_levels::Referee;
use tilefair_stars::rules::{Power, Refusal, Stars};

use super::{board, cell, play, refusal, written};

const CHALLENGE: &str = "mode = 'challenge'\ntarget = 1000000\nmoves = 20";

fn held(game: &Referee<Stars>) -> [u8; 3] {
    Power::ALL.map(|power| game.game().held(power))
}

/// Pops `columns` full columns of magenta beside a board.
fn after_popping(columns: usize, keys: &str, board: &str) -> Referee<Stars> {
    let rows: Vec<String> = board.split(' ').map(|row| "M".repeat(columns) + row).collect();
    let mut game = written(keys, &rows.join(" "));
    play(&mut game, "a1");
    game
}

#[test]
fn a_big_pop_earns_one_power_up() {
    for (stars, expected) in
        [(7, [0, 0, 0]), (8, [1, 0, 0]), (11, [1, 0, 0]), (12, [0, 1, 0]), (15, [0, 1, 0]), (16, [0, 0, 1])]
    {
        assert_eq!(held(&after_popping(stars, CHALLENGE, "RR")), expected, "{stars}");
    }
}

#[test]
fn classic_and_clear_earn_none() {
    for keys in ["", "mode = 'clear'"] {
        let game = after_popping(8, keys, "RR");
        assert_eq!(refusal(&game, "bomb:a1"), Refusal::NotHeld(Power::Bomb));
    }
}

#[test]
fn at_most_three_of_each_are_held() {
    let mut game = written(CHALLENGE, "RRRRRRRR GGGGGGGG BBBBBBBB YYYYYYYY");
    play(&mut game, "a4 a4 a4");
    assert_eq!(game.game().group_at(cell("a4")).unwrap().earns, None);
    play(&mut game, "a4");
    assert_eq!(held(&game), [3, 0, 0]);
}

#[test]
fn a_bomb_takes_a_block_clipped_to_the_board_and_uses_no_move() {
    let mut game = after_popping(3, CHALLENGE, "RGBY GBYR BYRR");
    let (score, reach) = (game.game().score().unwrap(), game.game().reach(Power::Bomb, cell("a3")).unwrap());
    let events = play(&mut game, "bomb:a3");
    assert_eq!(board(&game), "..BY... ..YR... RGRR...");
    assert_eq!((reach.pieces.len(), reach.points, game.game().score()), (4, 40, Some(score + 40)));
    assert_eq!((held(&game), game.game().moves_left(), game.game().combo()), ([0; 3], Some(19), 1));
    assert!(!Stars::pace(&events).renews_chain);
}

#[test]
fn a_bomb_may_land_on_an_empty_cell_if_it_reaches_a_star() {
    let mut game = after_popping(8, CHALLENGE, "RRG");
    assert_eq!(refusal(&game, "bomb:e1"), Refusal::NothingInReach(cell("e1")));
    play(&mut game, "bomb:d1");
    assert_eq!(board(&game), "RR.........");
}

#[test]
fn a_colour_bomb_takes_every_star_of_a_colour() {
    let mut game = after_popping(8, CHALLENGE, "RGRB GRRG");
    assert_eq!(refusal(&game, "colour:e1"), Refusal::Empty(cell("e1")));
    play(&mut game, "colour:a1");
    assert_eq!(board(&game), "..B......... GGG.........");
    assert_eq!(game.game().score(), Some(1280 + 40));
}

#[test]
fn a_shuffle_keeps_the_cells_and_the_stars_and_leaves_a_group() {
    for seed in 0..100 {
        let mut game = after_popping(4, &format!("{CHALLENGE}\nseed = {seed}"), "R..P GB.C YOWR");
        let summary = |game: &Stars| {
            let (cells, mut colours): (Vec<_>, Vec<_>) =
                game.pieces().iter().map(|star| (star.cell, star.piece.colour())).unzip();
            colours.sort();
            (cells, colours, game.score())
        };
        let before = summary(game.game());
        play(&mut game, "shuffle");
        assert!(game.game().has_group());
        assert_eq!(summary(game.game()), before);
    }
}

#[test]
fn only_a_usable_power_up_keeps_the_game_going() {
    assert_eq!(after_popping(8, CHALLENGE, "R").status(), Status::Playing);
    assert_eq!(after_popping(8, CHALLENGE, "").status(), Status::Lost);
    assert_eq!(after_popping(12, CHALLENGE, "RGR").status(), Status::Playing);
    assert_eq!(after_popping(12, CHALLENGE, "RGB").status(), Status::Lost);
}
