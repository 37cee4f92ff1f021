use tilefair_blocks::rules::{Event, Goal, Move};
use tilefair_core::{Game, Status};

use super::{CHEQUERS, board, start};

#[test]
fn blocks_keep_their_colour() {
    let mut referee = start(&format!("hands = [['##/##', '###', '#']]\n{}", board(&["M#......"])));
    referee.play_line("1:c1 2:e1").unwrap();
    assert_eq!(referee.game().rows()[..2], ["M#YYOOO.", "..YY...."]);
}

#[test]
fn clearing_the_last_gem_wins_even_on_the_last_move() {
    let keys = "mode = 'puzzle'\nmoves = 2\nhands = [['#', '#', '#']]";
    let mut referee = start(&format!("{keys}\n{}", board(&["*#*####.", "*######.", "#......."])));
    referee.play_line("1:h1").unwrap();
    assert_eq!((referee.game().left(Goal::Gems), referee.game().goals().wanted(Goal::Gems)), (1, 3));
    referee.play_line("2:h2").unwrap();
    assert_eq!(referee.status(), Status::Won);
}

#[test]
fn a_limit_loses_a_puzzle_and_ends_any_other_game() {
    for (mode, status) in
        [("puzzle", Status::Lost), ("classic", Status::Over), ("hard", Status::Over), ("pure", Status::Over)]
    {
        let top = if mode == "puzzle" { ".*......" } else { "........" };
        for (limit, line) in [("moves = 1", "1:a1"), ("seconds = 9", "timeup")] {
            let mut referee = start(&format!("mode = '{mode}'\n{limit}\nhands = [['#', '#', '#']]\n{}", board(&[top])));
            assert_eq!(referee.play_line(line).unwrap().last(), Some(&Event::Ended(status)));
            assert_eq!(referee.status(), status);
        }
    }
}

#[test]
fn a_scripted_hand_is_dealt_even_if_nothing_in_it_fits() {
    let referee = start(&format!("hands = [['##', '##', '###']]\n{}", board(&CHEQUERS)));
    assert_eq!((referee.status(), referee.game().is_stuck()), (Status::Over, true));
}

#[test]
fn the_dealer_follows_on_from_the_script() {
    let mut referee = start("hands = [['#', '#', '#']]");
    let events = referee.play_line("3:a1 1:b1 2:c1").unwrap();
    assert!(
        matches!(events[..], [Event::Placed { .. }, Event::Dealt { hand }] if referee.game().hand() == hand.into())
    );
}

#[test]
fn a_preview_tells_what_the_placement_then_does() {
    let mut referee = start(&format!("hands = [['#/#', '#', '#']]\n{}", board(&["#######.", "#######."])));
    let Ok(Move::Place(placement)) = "1:h1".parse() else { panic!("not a placement") };
    let preview = referee.game().preview(placement).unwrap();
    assert_eq!((preview.lines.rows().collect::<Vec<_>>(), preview.points.total()), (vec![0, 1], 332));
    let points: Vec<u32> = referee.play_line("1:h1").unwrap().iter().map(Event::points).collect();
    assert_eq!(points, [2, 30, 300]);
}

#[test]
fn a_refusal_says_why() {
    for (line, cause) in [
        ("1:a1 1:a2", "the piece in slot 1 has already been placed"),
        ("1:h1", "the piece would hang over the edge of the board"),
        ("1:z200", "the piece would hang over the edge of the board"),
        ("1:b1 2:a1", "the piece would cover the block on b1"),
        ("timeup", "this level has no time limit"),
    ] {
        assert_eq!(start("hands = [['##', '##', '#']]").play_line(line).unwrap_err().cause, cause);
    }
}
