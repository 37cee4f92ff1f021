//! Snow's keys, generator, events and stars.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilefair_conformance::support::levels::parse;
use tilefair_core::{Cell, Chance, Game, Illegal, Size, Status};
use tilefair_levels::Referee;
use tilefair_snow::rules::{Cells, Event, Move, Par, Refusal, Snow, Tile};

const TWO_APART: &str = "ABCAB B*A*C CABCA ABCAB BCABC";

/// Blanks part the rows.
fn board(rows: &str) -> String {
    format!("board = \"\"\"\n{}\n\"\"\"\n", rows.split_whitespace().collect::<Vec<_>>().join("\n"))
}

fn start(keys: &str) -> Snow {
    Referee::<Snow>::start(&parse::<Snow>(keys).unwrap()).unwrap().game().clone()
}

/// The events of the last move.
fn play(game: &mut Snow, line: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for swap in line.split_whitespace() {
        events.clear();
        game.play(swap.parse().unwrap(), &mut Chance::imagined(0), &mut events).unwrap();
    }
    events
}

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

fn cells(names: &str) -> Cells {
    names.split_whitespace().map(cell).collect()
}

#[test]
fn faults_name_their_line_and_cause() {
    let written = |keys: &str| format!("{keys}\n{}", board(TWO_APART));
    for (keys, line, cause) in [
        ("width = 4".to_owned(), 3, "the limit is 5 to 10"),
        ("par = 3\nheight = 11".to_owned(), 4, "the limit is 5 to 10"),
        ("par = 0".to_owned(), 3, "the limit is 1 to 999"),
        ("mode = \"hop\"".to_owned(), 3, "not one of slide, leap"),
        ("moves = 5".to_owned(), 3, "unknown key `moves`"),
        ("proved = true".to_owned(), 3, "needs a written `board`"),
        (written("proved = true"), 3, "needs a `par`"),
        (written("par = 0"), 3, "not yet solved"),
        (written("width = 6"), 3, "`board` has 5 columns"),
        (board("ABCAB B*A*C CABCA ABCAB"), 3, "has 4 rows"),
        (board("ABCAB B*A*C CABC ABCAB BCABC"), 6, "has 4 cells"),
        (board("ABCAB B*A*C CABCA AB.AB BCABC"), 7, "c4 of `board` is `.`"),
        (board("ABCAB BCABC CABCA ABCAB BCABC"), 3, "no lantern"),
        (board("***** ***** CABCA ABCAB BCABC"), 3, "10 lanterns, but only 9 cells"),
    ] {
        let fault = parse::<Snow>(&keys).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{keys}\n{fault}");
    }
}

#[test]
fn each_refusal_has_its_reason() {
    for (swap, refusal) in [
        ("e1-f1", Refusal::OffBoard(cell("f1"))),
        ("z200-a1", Refusal::OffBoard(cell("z200"))),
        ("b2-b2", Refusal::SameCell),
        ("b2-c3", Refusal::NotNeighbours),
        ("a2-a1", Refusal::SameKind),
    ] {
        let game = start(&board("BBCAB B*A*C CABCA ABCAB BCABC"));
        assert_eq!(game.check(swap.parse().unwrap()), Err(refusal), "{swap}");
    }
}

#[test]
fn a_board_written_solved_is_won_and_takes_no_move() {
    let mut game = start(&board("ABCAB B*ABC CABCA ABCAB BCABC"));
    assert_eq!(game.status(), Status::Won);
    let swap = Move::new(cell("a1"), cell("b1"));
    assert_eq!(game.play(swap, &mut Chance::imagined(0), &mut Vec::new()), Err(Illegal::Ended));
}

#[test]
fn the_ends_of_neighbouring_rows_do_not_touch() {
    let game = start(&board("ABCABCABCA ABCABCABC* *BCABCABCA ABCABCABCA ABCABCABCA"));
    assert_eq!(game.board().lanterns().groups().count(), 2);
    assert_eq!(game.partners(cell("j2")), cells("j1 i2 j3"));
}

#[test]
fn stars_go_by_par() {
    for (wasted, stars) in [(0, 3), (1, 2), (2, 2), (3, 1)] {
        let mut game = start(&format!("par = 1\n{}", board(TWO_APART)));
        play(&mut game, &("a1-b1 ".repeat(wasted) + "d2-c2"));
        assert_eq!((game.status(), game.award()), (Status::Won, Some(stars)));
    }
}

#[test]
fn without_a_par_any_win_earns_three_stars() {
    let mut game = start(&board(TWO_APART));
    play(&mut game, &("a1-b1 ".repeat(9) + "d2-c2"));
    assert_eq!((game.par(), game.moves_made(), game.award()), (None, 10, Some(3)));
}

#[test]
fn a_lantern_on_the_ring_is_unlit_and_joins_nothing() {
    let game = start(&board("A***B B*A*C CABCA ABCAB BCABC"));
    assert_eq!(game.board().groups(), [cells("b2"), cells("d2")]);
    assert_eq!(game.board().unlit(), cells("b1 c1 d1"));
}

#[test]
fn a_winning_move_tells_what_lit_what_joined_and_the_order_of_the_trail() {
    let mut game = start(&board("AB*AB B*A*C C*BCA ABCAB BCABC"));
    let (from, to) = (cell("c2"), cell("c1"));
    let events = play(&mut game, "c2-c1");
    let (gained, groups) = (cells("b2 d2 b3"), vec![cells("b2 c2 d2 b3")]);
    let expected = [
        Event::Swapped { from, to, carried: Tile::Fir, displaced: Tile::Lantern, moves_made: 1 },
        Event::Lit(from),
        Event::Regrouped { lantern: from, gained, lost: Cells::NONE, groups, unlit: Cells::NONE },
        Event::Won { trail: ["d2", "c2", "b2", "b3"].map(cells).into(), stars: 3 },
    ];
    assert_eq!(events, expected);
    assert_eq!(Snow::pace(&events).settle_millis, 150 + 4 * 80);
}

#[test]
fn a_lantern_that_goes_out_to_the_ring_dims_and_loses_its_group() {
    let mut game = start(&board("ABCAB B**AC CABCA ABC*B BCABC"));
    let (lantern, groups) = (cell("a2"), vec![cells("c2"), cells("d4")]);
    let regrouped = Event::Regrouped { lantern, gained: Cells::NONE, lost: cells("c2"), groups, unlit: cells("a2") };
    assert_eq!(play(&mut game, "b2-a2")[1..], [Event::Dimmed(lantern), regrouped]);
}

#[test]
fn a_swap_of_scenery_tells_only_of_itself() {
    assert!(matches!(play(&mut start(&board(TWO_APART)), "a1-b1")[..], [Event::Swapped { .. }]));
}

#[test]
fn a_par_out_of_reach_becomes_the_highest_that_the_size_allows() {
    for (mode, per_lantern) in [("slide", 2), ("leap", 1)] {
        let game = start(&format!("mode = \"{mode}\"\nwidth = 6\nheight = 8\npar = 999"));
        assert_eq!(game.par(), Some(Par { moves: per_lantern * game.board().lanterns().len(), proved: false }));
    }
}

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    let slide = start("seed = 7\nwidth = 7\nheight = 5\npar = 5");
    let leap = start("seed = 7\nmode = \"leap\"\nwidth = 7\nheight = 6\npar = 3");
    assert_eq!(
        [slide.rows().join(" "), leap.rows().join(" ")],
        ["CBACAAA A*A*BBA BB*A*CB BCACA*B BAC*B*B", "AA*BBAB B***AAC BBCBABB ACCAA*B A*AAA*C BBACC*C"]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_generated_board_is_unsolved_and_has_the_size_and_par_asked(
        seed: u32, width in 5..=10u8, height in 5..=10u8, share in 1..=100u32, mode in "slide|leap",
    ) {
        let shortest_trail = u32::from(width + height) - 5;
        let par = (shortest_trail * share).div_ceil(100);
        let game = start(&format!("seed = {seed}\nmode = \"{mode}\"\nwidth = {width}\nheight = {height}\npar = {par}"));
        prop_assert_eq!((game.status(), game.size()), (Status::Playing, Size::new(width, height)));
        prop_assert_eq!(game.par(), Some(Par { moves: par, proved: false }));
        prop_assert!(game.board().lanterns().len() >= shortest_trail);
    }

    #[test]
    fn no_grid_panics_the_reader(rows in "([*ABC]{5}[*Aa.é]? ){0,12}") {
        if let Ok(level) = parse::<Snow>(&board(&rows)) {
            let game = Referee::<Snow>::start(&level).unwrap().game().clone();
            prop_assert_eq!(game.rows().join(" "), rows.trim().to_uppercase());
        }
    }
}

fn floor(rows: &str) -> String {
    board(rows).replace("board", "floor")
}

#[test]
fn a_misused_obstacle_is_refused_with_its_cell_and_the_cause() {
    let icy = |rows| board(TWO_APART) + &floor(rows);
    for (keys, at, cause) in [
        (board("*#AAA #AAAA AA*AA AAAAA AAAAA"), "c3", "walled off from the one at a1"),
        (board("HAAAA A*AAA AAAAA AAAAA AAAAA"), "a1", "can end on no cell beside it"),
        (board("AAAAA H**AH AAAAA AAAAA AAAAA"), "e2", "takes 3 lanterns, but there are 2"),
        (board("AAAAA H*#AH A*#AA AA#AA AAAAA"), "e2", "no firm ground joins it"),
        (board("AHHHA HA*AH HAAAH AAAAA AAAAA"), "e3", "the limit is 6"),
        (
            board("AAAAA A*#*A A*#*A AA#AA AAAAA"),
            "d3",
            "there are 4, but the most firm ground that they can share is 3",
        ),
        (icy("..... ..~.. .~.~. ..~.. ....."), "d2", "they can share is 1"),
        (icy("~.... ..... ..... ..... ....."), "a1", "thin ice in the outer ring"),
        (icy("..... ..... ..x.. ..... ....."), "c3", "not one of ~ ."),
        (board("AAAAA A*#AA AAAAA AAAAA AAAAA") + &floor("..... ..~.. ..... ..... ....."), "c2", "under a boulder"),
    ] {
        let fault = parse::<Snow>(&keys).unwrap_err();
        assert!(fault.cells[0] == cell(at) && fault.cause.starts_with(at) && fault.cause.contains(cause), "{fault}");
    }
    assert!(parse::<Snow>(&icy("..... .....")).unwrap_err().cause.contains("has 2 rows, but must have 5"));
    assert!(parse::<Snow>(&floor(".....")).unwrap_err().cause.contains("needs a written `board`"));
}

#[test]
fn a_fixed_tile_is_never_swapped_in_either_mode() {
    for mode in ["slide", "leap"] {
        let game = start(&format!("mode = '{mode}'\n{}", board("AHAAA A*#*A AAAAA AAAAA AAAAA")));
        for (swap, fixed) in [("b2-c2", "c2"), ("c2-d2", "c2"), ("b2-b1", "b1")] {
            assert_eq!(game.check(swap.parse().unwrap()), Err(Refusal::Fixed(cell(fixed))));
        }
    }
}

#[test]
fn joined_lanterns_win_only_beside_every_cabin_and_an_unlit_one_lights_none() {
    let mut game = start(&board("AHAAA *A*AA AA*AA AAAAA AAAAA"));
    assert_eq!(play(&mut game, "a2-a1").len(), 2);
    assert_eq!(play(&mut game, "c2-b2")[1], Event::CabinLit(cell("b1")));
    assert_eq!(play(&mut game, "b2-b3")[1], Event::CabinDarkened(cell("b1")));
    play(&mut game, "a1-a2 a2-b2");
    assert_eq!(game.status(), Status::Won);
    assert_eq!(start(&board("AHAAA AA*AA AA*AA AAAAA AAAAA")).status(), Status::Playing);
}

#[test]
fn a_lantern_crosses_thin_ice_unlit_and_the_ice_stays_where_it_is() {
    let mut game = start(&(board("AAAAA A*A*A AAAAA AAAAA AAAAA") + &floor("..... ..~.. ..... ..... .....")));
    assert_eq!(play(&mut game, "d2-c2")[1], Event::Creaked(cell("c2")));
    assert_eq!((game.status(), game.board().unlit()), (Status::Playing, cells("c2")));
    assert_eq!(play(&mut game, "c2-c3")[1], Event::Lit(cell("c3")));
    play(&mut game, "c3-b3");
    assert_eq!((game.status(), game.board().thin_ice()), (Status::Won, cells("c2")));
}
