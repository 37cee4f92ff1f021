//! SameGame positions, and the IDs of Simon Tatham's Same Game.

use tilefair_analysis::{Rater, RunSummary, Trial};
use tilefair_bots::{Skill, Unwatched};
use tilefair_conformance::support::files::{assert_refused, data_path, imported, read_if_installed, written_out};
use tilefair_conformance::support::levels::level;
use tilefair_core::Game;
use tilefair_levels::{Level, Referee};
use tilefair_stars::StarsBots;
use tilefair_stars::rules::Stars;

use crate::GAMES;

fn rows(level: &Level) -> Vec<String> {
    Referee::<Stars>::start(level).unwrap().game().rows()
}

#[test]
fn the_digits_of_a_samegame_position_are_colours_in_ascending_order() {
    let levels = imported(GAMES, "9902\n7702\n", "SameGame position");
    assert_eq!(levels[0].hash(), level::<Stars>("scoring = 'samegame'\nboard = \"YYRG\\nBBRG\"").hash());
}

#[test]
fn a_samegame_position_may_have_separators_and_blank_lines() {
    for file in
        ["1 1 2\n3 3 2", "1,1,2\n3,3,2,\n,,\n", "1; 1; 2\n3; 3; 2", "\"1\",\"1\",\"2\"\n332", "\n112\n\n332\n\n"]
    {
        assert_eq!(written_out(GAMES, file), written_out(GAMES, "112\n332"), "{file}");
    }
}

#[test]
fn blocks_too_tall_to_be_one_position_are_several() {
    assert_eq!(written_out(GAMES, format!("{}\n", "112\n".repeat(15)).repeat(3)).unwrap().len(), 3);
    assert_refused(GAMES, "112\n332\n\n221\n331", 4, "could start a second position");
}

#[test]
fn a_bad_samegame_row_is_named() {
    assert_refused(GAMES, "1122\n331\n1122", 2, "has 3 digits, but the row on line 1 has 4");
    assert_refused(GAMES, "1122\n33x1", 2, "has `x`");
    assert_refused(GAMES, "1,1,2\n3,,2", 2, "nothing in it");
    assert_refused(GAMES, "1 1 2\n3 10", 2, "`10` is not a cell");
    assert_refused(GAMES, "112\n3-2", 2, "only digits");
    assert_refused(GAMES, "1E+01,1\n2.5,2", 1, "a whole number from 0 to 9");
    assert_refused(GAMES, "01234\n56789", 2, "the limit is 9 colours");
    assert_refused(GAMES, "1".repeat(27), 1, "the limit is 1 to 26");
}

#[test]
fn a_damaged_first_row_is_not_taken_for_a_title() {
    assert_refused(GAMES, "11l2\n3312\n5532", 1, "a title or a damaged row");
    for row in ["１１２２３", "about 11223", "NaN", "#N/A", "#DIV/0!"] {
        assert_refused(GAMES, format!("{row}\n33121\n55321"), 1, "a title or a damaged row");
    }
    assert_refused(GAMES, "NaN,1,2\n3,3,1\n5,5,3", 1, "a title or a damaged row");
    assert_refused(GAMES, "Puzzles\n2x2c3s2;1,1,2,2\n2x2:1,1,2,2", 2, "a title or a damaged row");
    assert_refused(GAMES, "2x2c3s2 1,1,2,2\n2x2:1,1,2,2", 1, "a title or a damaged row");
}

#[test]
fn a_tatham_id_has_defaults_and_empty_cells() {
    let levels = imported(GAMES, "4x3c3s2:1,1,2,2,3,3,1,2,1,1,3,2\n2c4s1:0,4,1,4\n", "Same Game IDs");
    assert_eq!(rows(&levels[0]), ["RRGG", "BBRG", "RRBG"]);
    assert_eq!(levels[1].hash(), level::<Stars>("scoring = 'tatham1'\nboard = \".Y\\nRY\"").hash());
    assert_eq!(written_out(GAMES, "2:1,1,3,3"), written_out(GAMES, "2x2c3s2r:1, 1, 3, 3"));
    assert!(written_out(GAMES, "2:1,1,3,3").unwrap()[0].contains("tatham2"));
}

#[test]
fn a_bad_tatham_id_is_named() {
    assert_refused(GAMES, "2:1,1,2,2\n2x3:1,1,2,2", 2, "has 4 cells, but a board of 2 by 3 has 6");
    assert_refused(GAMES, "2:1,1,2,4", 1, "`4` is not a cell");
    assert_refused(GAMES, "2s3:1,1,2,2", 1, "scoring system is `3`");
    assert_refused(GAMES, "2x2q:1,1,2,2", 1, "should look like");
    assert_refused(GAMES, "5x5c3s2#12345", 1, "random seed");
    assert_refused(GAMES, "99999999999999999999x99999:1,1", 1, "the limit is 1 to 26");
    assert_refused(GAMES, "2:1,1,2,2\n1122", 2, "is not a Same Game ID");
}

fn letter(digit: char) -> char {
    b"RGBYP"[digit as usize - '1' as usize].into()
}

#[test]
fn the_twenty_standard_samegame_positions_import() {
    for number in 1..=20 {
        let Some(text) = read_if_installed(&data_path(&format!("samegame/{number:02}.txt"))) else { return };
        let expected: Vec<String> = text.lines().map(|row| row.chars().map(letter).collect()).collect();
        assert_eq!(imported(GAMES, &text, "SameGame position").iter().map(rows).collect::<Vec<_>>(), [expected]);
    }
}

#[test]
fn uniform_play_on_the_first_position_lasts_as_long_as_in_other_engines() {
    let Some(text) = read_if_installed(&data_path("samegame/01.txt")) else { return };
    let level = &imported(GAMES, &text, "SameGame position")[0];
    let trial = Trial { skill: Skill::Random, max_moves: 1000, vary_seed: false, lift_limit: false };
    let rater = Rater::<StarsBots>::new(level, trial).unwrap();
    let summary: RunSummary = (0..3000).map(|number| rater.play(number, &Unwatched).unwrap()).collect();
    assert!((summary.mean_moves() - 65.7).abs() < 0.4, "{}", summary.mean_moves());
}

#[test]
fn the_ids_that_same_game_printed_import() {
    let Some(text) = read_if_installed(&data_path("tatham-ids.txt")) else { return };
    let levels = imported(GAMES, &text, "Same Game IDs");
    assert_eq!(levels.len(), text.lines().count());
    for (level, id) in levels.iter().zip(text.lines()) {
        let ((settings, cells), rows) = (id.split_once(':').unwrap(), rows(level));
        assert!(settings.starts_with(&format!("{}x{}c", rows[0].len(), rows.len())));
        assert_eq!(rows.concat(), cells.replace(',', "").chars().map(letter).collect::<String>());
        assert!(level.to_text().contains(&format!("tatham{}", &settings[settings.len() - 1..])));
    }
}
