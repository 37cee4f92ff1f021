use tilefair_analysis::{LevelDesign, Severity};
use tilefair_blocks::BlocksBots;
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
        (&board(&["........", "~~=-1#~~"]), 5, "c2 of `board` starts a row that is already full"),
        (&board(&["~~~~~~~~"; 8]), 3, "is all gaps"),
        ("goals = { lines = 3 }", 3, "`goals` needs `mode = \"puzzle\"`"),
        ("mode = 'puzzle'\n[goals]\nclear = ['crate']", 5, "names crate, but the board has none"),
        ("mode = 'puzzle'\n[goals]\nclear = ['gap']", 5, "not one of crate, fuse"),
        ("mode = 'puzzle'\n[goals]\nline = 3", 5, "did you mean `lines`"),
        ("mode = 'puzzle'\n[goals]\nstreak = 0", 5, "`streak` is 0, but the limit is 1 to"),
        ("fuses = { 1 = 100 }", 3, "`fuses.1` is 100, but the limit is 1 to 99"),
        ("fuses = { 5 = 10 }", 3, "unknown key `5`"),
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
fn a_fuse_or_a_goal_that_no_hands_could_satisfy_is_faulted() {
    let remarks = |keys: &str, row| {
        let level = level(&format!("mode = 'puzzle'\nmoves = 3\n{keys}\n{}", board(&["*.......", row]))).unwrap();
        let remarks = BlocksBots::remarks(&level).unwrap();
        assert!(remarks.iter().all(|(severity, _)| *severity == Severity::Fault));
        remarks.into_iter().map(|(_, fault)| fault.to_string()).collect::<String>()
    };
    assert_eq!(remarks("fuses = { 1 = 1 }\ngoals = { lines = 18, streak = 3 }", "#1#....."), "");
    assert!(remarks("fuses = { 1 = 1 }", "#1......").starts_with("line 8: b2 of `board` is a fuse of 1 that cannot"));
    assert_eq!(remarks("goals = { streak = 4 }", "........"), "line 5: `streak` is 4, but `moves` allows at most 3");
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
