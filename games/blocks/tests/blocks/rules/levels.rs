use tilefair_blocks::rules::Lines;

use super::{board, level, start};

#[test]
fn a_fault_names_its_line_and_cause() {
    for (keys, line, cause) in [
        ("board = '........'", 3, "has 1 rows, but must have 8"),
        (&board(&["........", "..X....."]), 5, "c2 of `board` is `X`"),
        (&board(&["........", "########"]), 5, "a2 of `board` starts a row that is already full"),
        (&board(&["..#....."; 8]), 4, "c1 of `board` starts a column"),
        (&board(&["*......."]), 4, "a1 of `board` is a gem"),
        (&format!("mode = 'puzzle'\n{}", board(&[])), 4, "has no gem"),
        ("width = 9", 3, "always 8 by 8"),
        ("hands = ['#', '#', '#']", 3, "must be a list of hands"),
        ("hands = [['#', '#']]", 3, "a hand of 2 pieces"),
        ("hands = [\n['#', '#', '#'],\n['#', '#', '#.#']]", 5, "`#.#`, which is not one of the 41"),
    ] {
        let fault = level(keys).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{keys}: {fault}");
    }
}

#[test]
fn a_generated_puzzle_is_symmetrical_with_gems_and_room_to_play() {
    for seed in 0..300 {
        let referee = start(&format!("mode = 'puzzle'\nseed = {seed}"));
        let (filled, gems) = (referee.game().board().filled(), referee.game().board().gems());
        assert!((20..=28).contains(&filled.count()) && gems.count() >= 6);
        assert!(filled == filled.mirrored() || filled == filled.mirrored().flipped());
        assert!(Lines::lacking_at_most(2, filled).is_empty() && referee.game().last_deal().fitting().is_some());
    }
}
