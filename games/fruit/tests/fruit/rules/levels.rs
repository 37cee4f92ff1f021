//! Reading levels.

use tilefair_core::{Game, Seed};
use tilefair_fruit::rules::{COLOURS, Fruit};

use super::{grid, level, start};

const PLAYABLE: &str = "-GBY GBYP BYPG YPGB";

#[test]
fn a_level_with_no_board_is_all_random_fruit_of_the_first_colours() {
    let usual = level("").unwrap();
    let board = *usual.setup::<Fruit>().unwrap().board();
    assert_eq!((board.size().width, board.size().height, board.fruit().len()), (8, 8, 64));
    assert_eq!(COLOURS.map(|colour| board.fruit_of(colour).any()), [true, true, true, true, true, false]);
    assert_ne!(*usual.reseeded(&Seed::new("1")).unwrap().setup::<Fruit>().unwrap().board(), board);
    assert_eq!(usual.mode(), None);
}

#[test]
fn a_written_board_settles_before_play() {
    let rows = start("R-.. .... ..1. G...", "refill = 'none'").game().rows();
    assert_eq!(rows, ["....", "....", "R.1.", "G-.."]);
    assert_eq!(start("R-.. .... .... G...", "").game().board().empty().len(), 0);
}

#[test]
fn each_fault_names_its_cause_and_its_line() {
    let playable = |more: &str| grid("board", PLAYABLE) + more;
    let faults = [
        ("width = 3".into(), "line 3: `width` is 3, but the limit is 4 to 12"),
        ("colours = 7".into(), "line 3: `colours` is 7, but the limit is 3 to 6"),
        ("mode = 'classic'".into(), "line 3: unknown key `mode`"),
        ("moves = 5\nseconds = 9".into(), "line 4: `seconds` cannot be set as well as `moves`"),
        ("assist = 1".into(), "line 3: `assist` adds to `moves`"),
        ("powers = ['wind',\n'fire']".into(), "line 4: `powers` is `fire`, which is not one of wind"),
        ("[goals]\nscores = 5".into(), "line 4: unknown key `scores`; did you mean `score`?"),
        ("[goals]\ncollect = { C = 5 }".into(), "line 4: `collect` names `c`, which is not one of R G B Y P O"),
        ("[goals]\ncollect = { R = 0 }".into(), "line 4: `collect.R` is 0"),
        ("[goals]\nclear = ['jelly']".into(), "line 4: `clear` is `jelly`"),
        (grid("board", "??? ??? ??? ???"), "line 3: `board` has 3 columns, but the limit is 4 to 12"),
        (grid("board", "???? ??4? ???? ????"), "line 5: c2 of `board` is `4`"),
        (grid("board", "???? ???? ?RRR ????"), "line 6: b3 of `board` is in a match;"),
        (grid("board", "R??? .??? .??? .RR?"), "line 7: a4 of `board` is in a match once the board has settled"),
        (grid("board", "RGBY BYRG RGBY BYRG"), "line 3: `board` has no move"),
        (grid("board", "?#?# #?#? ?#?# #?#?"), "line 3: `board` could not be filled"),
        (playable("height = 5"), "line 8: `height` is 5, but the board is drawn with 4 rows"),
        (playable(&grid("cover", "N... .... .... ....")), "line 9: a1 of `cover` is not over a fruit"),
        (playable(&grid("floor", ".... .... ....")), "line 8: `floor` has 3 rows, but must have 4"),
        (grid("board", "#??? ???? ???? ????") + &grid("floor", "1... .... .... ...."), "line 9: a1 of `floor` puts"),
    ];
    for (keys, expected) in faults {
        let fault = level(&keys).unwrap_err().to_string();
        assert!(fault.starts_with(expected), "{fault}");
    }
}

fn impossible(keys: &str) -> Vec<String> {
    let level = level(&(grid("board", "-GBY GBYP BYPG YPG1") + keys)).unwrap();
    let goals = level.setup::<Fruit>().unwrap().impossible_goals();
    goals.iter().map(|goal| goal.fault(level.written()).to_string()).collect()
}

#[test]
fn a_goal_for_what_cannot_appear_is_reported() {
    assert_eq!(impossible("[goals]\nclear = ['shell', 'ice']"), ["line 9: `clear` names ice, but the board has none"]);
    let too_few = ["line 10: `collect` asks for 4 of P, but the board has 3 and no more can appear"];
    assert_eq!(impossible("colours = 4\n[goals]\ncollect = { P = 4, R = 99 }"), too_few);
    assert_eq!(impossible("refill = 'none'\n[goals]\ncollect = { P = 4, G = 4 }"), too_few);
    assert_eq!(impossible("[goals]\ncollect = { P = 400 }"), [""; 0]);
}
