use tilefair_blocks::rules::{Cells, Event};
use tilefair_core::{Cell, Game, Status};

use super::{board, level, start};

fn keys(rest: &str, rows: &[&str]) -> String {
    format!("hands = [['#', '#', '#']]\n{rest}\n{}", board(rows))
}

#[test]
fn every_placement_counts_every_fuse_down() {
    let mut referee = start(&keys("fuses = { 2 = 40 }", &["1.2.3.4."]));
    referee.play_line("1:a8 2:b8").unwrap();
    assert_eq!(referee.game().board().fuse_counts().map(|(_, count)| count).collect::<Vec<_>>(), [4, 38, 16, 22]);
    assert_eq!(referee.game().fields(&[])[2].1.to_string(), r#"{"a1":4,"c1":38,"e1":16,"g1":22}"#);
}

#[test]
fn a_fuse_can_be_cleared_by_its_last_placement_and_no_later() {
    for (mode, second_row, failure) in [("puzzle", "*.......", Status::Lost), ("classic", "........", Status::Over)] {
        let referee = start(&keys(&format!("mode = '{mode}'\nfuses = {{ 1 = 2 }}"), &["1######.", second_row]));
        let (mut in_time, mut late) = (referee.clone(), referee);
        in_time.play_line("1:a8 2:h1 3:b8").unwrap();
        assert_eq!(in_time.status(), Status::Playing);
        let events = late.play_line("1:a8 2:b8").unwrap();
        assert_eq!(events[1..], [Event::FusesRanOut { cells: Cells::only(Cell::new(0, 0)) }, Event::Ended(failure)]);
    }
}

#[test]
fn a_win_comes_before_a_fuse_that_runs_out_with_it() {
    let mut referee = start(&keys("mode = 'puzzle'\nfuses = { 1 = 1 }", &["*######.", "1......."]));
    referee.play_line("1:h1").unwrap();
    assert_eq!((referee.status(), referee.game().burnt_fuses()), (Status::Won, Cells::NONE));
}

#[test]
fn a_count_that_changes_nothing_is_no_part_of_the_hash() {
    let hash = |fuses| level(&keys(fuses, &["1......."])).unwrap().hash();
    assert_eq!(hash("fuses = { 1 = 6, 2 = 9 }"), hash(""));
    assert_ne!(hash("fuses = { 1 = 7 }"), hash(""));
}
