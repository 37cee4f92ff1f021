use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilefair_bubbles::rules::Move;
use tilefair_core::Game;

use super::{level, start};

#[test]
fn a_fault_names_its_line_and_cause() {
    let too_tall = format!("board = '''\n{}R....'''", "R....\nR...\n".repeat(30));
    for (keys, line, cause) in [
        ("board = '''\nRRRRR\nRRRRR'''", 5, "row 2 of `board` has 5 cells, but must have 4"),
        ("board = '''\nR....\n...G'''", 5, "d2 of `board` hangs from nothing"),
        ("board = 'RRM..'", 3, "c1 of `board` is `M`"),
        ("board = 'RRRR'", 3, "the limit is 5 to 16"),
        ("board = '#@...'", 3, "no coloured bubble"),
        ("board = ''", 3, "has no rows"),
        (&too_tall, 3, "has 61 rows, but the limit is 1 to 60"),
        ("board = 'RRRRR'\nwidth = 6", 4, "`width` is 6, but"),
        ("board = 'RRRRR'\nheight = 2", 4, "`height` is 2, but"),
        ("board = 'RGBRR'\ncolours = 2", 4, "`board` has 3 colours"),
        ("colours = 9", 3, "the limit is 1 to 8"),
        ("max_angle = 86", 3, "the limit is 1 to 85"),
        ("ceiling_every = 0", 3, "`ceiling_every` is 0"),
        ("shots = 'R#'", 3, "`shots` holds `#`"),
    ] {
        let fault = level(keys).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{keys}: {fault}");
    }
}

#[test]
fn a_written_board_sets_in_its_short_rows_and_drops_its_empty_ones() {
    let text = level("board = '''\nrg#..\n@b..\n.....'''").unwrap().to_text();
    assert!(text.contains("\nR G # . .\n @ B . .\n\"\"\""), "{text}");
}

#[test]
fn default_boards_differ_and_show_every_colour() {
    let boards: std::collections::BTreeSet<_> = (0..100)
        .map(|seed| {
            let referee = start(&format!("seed = {seed}\ncolours = {}", 4 + seed % 5));
            assert_eq!(referee.game().board().colours().len(), 4 + seed % 5);
            referee.game().rows()
        })
        .collect();
    assert!(boards.len() > 95);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_generated_board_is_symmetrical_and_hangs_together(seed: u32, width in 5..=16, height in 1..=12, colours in 1..=8) {
        let referee = start(&format!("seed = {seed}\nwidth = {width}\nheight = {height}\ncolours = {colours}"));
        prop_assert!(referee.game().board().loose().is_empty());
        prop_assert!(referee.game().rows().iter().all(|row| row.chars().eq(row.chars().rev())));
    }

    #[test]
    fn any_board_is_refused_or_can_be_shot_at(board in "[RG#@.é]{4,6}(\n[RG#@.]{4,5}){0,3}", angle in "[lr][0-8][0-4]") {
        let keys = format!("max_angle = 85\nboard = '''{board}'''");
        if level(&keys).is_ok() {
            prop_assert!(start(&keys).play_line(&angle).is_ok());
        }
    }

    #[test]
    fn a_move_that_is_read_survives_being_written(text in "[lrLRé]?[0-9]{0,4}(\\.[05]{0,2})?") {
        if let Ok(read) = text.parse::<Move>() {
            prop_assert_eq!(read.to_string().parse(), Ok(read));
        }
    }
}
