use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilefair_conformance::support::levels::parse;
use tilefair_core::Game;
use tilefair_levels::Referee;
use tilefair_stars::rules::{Move, Stars};

use super::written;

#[test]
fn each_fault_names_its_line_and_cause() {
    let wide = format!("board = '{}'", "R".repeat(27));
    for (keys, line, cause) in [
        ("mode = 'zen'", 3, "not one of classic, clear, timed, challenge, endless"),
        ("scoring = 'best'", 3, "not one of combo, burst"),
        ("width = 27", 3, "the limit is 1 to 26"),
        ("colours = 10", 3, "the limit is 1 to 9"),
        ("width = 1\nheight = 1", 3, "a group needs two"),
        ("mode = 'timed'\nboard = 'R'", 4, "a group needs two"),
        ("target = 50", 3, "needs `mode = \"challenge\"`"),
        ("mode = 'challenge'\ntarget = 0", 4, "the limit is 1 to"),
        ("board = '..'", 3, "has no stars"),
        ("board = '''\nRR\nRX\n'''", 5, "b2 of `board` is `X`"),
        ("board = 'RRG'\nwidth = 4", 4, "`board` has 3 columns"),
        ("board = 'RRG'\nheight = 4", 4, "`board` has 1 rows"),
        ("colours = 2\nboard = '''\nRR\nGB\n'''", 6, "b2 of `board` is B, but `colours` allows only the first 2"),
        ("board = '''\nG@\nRR\n'''", 4, "b1 of `board` is a moon, which needs `mode = \"moons\"`"),
        ("mode = 'moons'\nboard = 'RR'", 4, "has no moon"),
        ("mode = 'moons'\nboard = '''\n@G@\nRR.\n'''", 5, "c1 of `board` is a moon with nothing under it"),
        ("mode = 'moons'\nheight = 1", 4, "no room for a group under the moons"),
        ("board = 'RR#'\nfrost = '..*'", 4, "c1 of `frost` has no star to cover"),
        ("board = 'RRG'\nfrost = '.*'", 4, "`frost` has 2 columns, but must have 3"),
        ("board = 'RRG'\nfrost = '..G'", 4, "c1 of `frost` is `G`"),
        ("frost = '*'", 3, "needs a written `board`"),
        ("board = 'RRG'\nfrost = '.*.'", 3, "b1 of `board` can never be freed"),
        ("board = '##'", 3, "has no stars"),
        (&wide, 3, "has 27 columns"),
    ] {
        let fault = parse::<Stars>(keys).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{keys}: {fault}");
    }
}

#[test]
fn a_written_board_may_use_any_colour() {
    assert_eq!(written("", "mmWW").game().rows(), ["MMWW"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_a_move_that_survives_writing_or_is_refused(text in "(bomb:|colour:|\\PC?)[a-zé]?[0-9]{0,4}") {
        if let Ok(choice) = text.parse::<Move>() {
            prop_assert_eq!(choice.to_string().parse(), Ok(choice));
        }
    }

    #[test]
    fn a_level_that_loads_has_a_move_or_has_ended(
        mode in "classic|clear|timed|challenge|endless|galaxy|moons",
        board in "([RRGM.#@]{3}\n){1,4}|([RG.]\n){1,3}",
        colours in 0..11,
    ) {
        if let Ok(level) = parse::<Stars>(&format!("mode = '{mode}'\ncolours = {colours}\nboard = '''\n{board}'''")) {
            let game = Referee::<Stars>::start(&level).unwrap();
            prop_assert_ne!(game.game().has_group(), game.status().has_ended());
        }
    }
}
