use tilefair_core::Game;
use tilefair_games::with_game;
use tilefair_levels::{Kind, Level, Referee, open};

use crate::{assert_refused, level, sample, written_out};

fn rows(level: &Level) -> Vec<String> {
    with_game!(level.game(), G => Referee::<G>::start(level).unwrap().game().rows())
}

#[test]
fn the_digits_of_a_samegame_position_are_colours_in_ascending_order() {
    let pack = open(b"9902\n7702\n").unwrap();
    assert_eq!(pack.kind, Kind::SameGame);
    assert_eq!(pack.levels[0].hash(), level("stars", "scoring = 'samegame'\nboard = \"YYRG\\nBBRG\"").hash());
}

#[test]
fn a_samegame_position_may_have_separators_and_blank_lines() {
    for file in
        ["1 1 2\n3 3 2", "1,1,2\n3,3,2,\n,,\n", "1; 1; 2\n3; 3; 2", "\"1\",\"1\",\"2\"\n332", "\n112\n\n332\n\n"]
    {
        assert_eq!(written_out(file), written_out("112\n332"), "{file}");
    }
}

#[test]
fn blocks_too_tall_to_be_one_position_are_several() {
    assert_eq!(open(format!("{}\n", "112\n".repeat(15)).repeat(3).as_bytes()).unwrap().levels.len(), 3);
    assert_refused("112\n332\n\n221\n331", 4, "could start a second position");
}

#[test]
fn a_bad_samegame_row_is_named() {
    assert_refused("1122\n331\n1122", 2, "has 3 digits, but the row on line 1 has 4");
    assert_refused("1122\n33x1", 2, "has `x`");
    assert_refused("1,1,2\n3,,2", 2, "nothing in it");
    assert_refused("1 1 2\n3 10", 2, "`10` is not a cell");
    assert_refused("112\n3-2", 2, "only digits");
    assert_refused("1.0,1.0\n2.0,2.0", 1, "with no point");
    assert_refused("1E+00,1\n2E+00,2", 1, "with no point or exponent");
    assert_refused("01234\n56789", 2, "the limit is 9 colours");
    assert_refused("1".repeat(27), 1, "the limit is 1 to 26");
}

#[test]
fn a_damaged_first_row_is_not_taken_for_a_title() {
    assert_refused("11l2\n3312\n5532", 1, "a title or a damaged row");
    for row in ["１１２２３", "about 11223", "NaN", "#N/A", "#DIV/0!"] {
        assert_refused(format!("{row}\n33121\n55321"), 1, "a title or a damaged row");
    }
    assert_refused("NaN,1,2\n3,3,1\n5,5,3", 1, "a title or a damaged row");
    assert_refused("Puzzles\n2x2c3s2;1,1,2,2\n2x2:1,1,2,2", 2, "a title or a damaged row");
    assert_refused("ID 2x2c3s2:1,1,2,2\n2x2:1,1,2,2", 1, "a title or a damaged row");
}

#[test]
fn a_tatham_id_has_defaults_and_empty_cells() {
    let pack = open(sample("tatham").as_bytes()).unwrap();
    assert_eq!(pack.kind, Kind::Tatham);
    assert_eq!(rows(&pack.levels[0]), ["RRGG", "BBRG", "RRBG"]);
    assert_eq!(pack.levels[1].hash(), level("stars", "scoring = 'tatham1'\nboard = \".Y\\nRY\"").hash());
    assert_eq!(written_out("2:1,1,3,3"), written_out("2x2c3s2r:1, 1, 3, 3"));
    assert!(written_out("2:1,1,3,3").unwrap()[0].contains("tatham2"));
}

#[test]
fn a_bad_tatham_id_is_named() {
    assert_refused("2:1,1,2,2\n2x3:1,1,2,2", 2, "has 4 cells, but a board of 2 by 3 has 6");
    assert_refused("2:1,1,2,4", 1, "`4` is not a cell");
    assert_refused("2s3:1,1,2,2", 1, "scoring system is `3`");
    assert_refused("2x2q:1,1,2,2", 1, "should look like");
    assert_refused("5x5c3s2#12345", 1, "random seed");
    assert_refused("99999999999999999999x99999:1,1", 1, "the limit is 1 to 26");
    assert_refused("2:1,1,2,2\n1122", 2, "is not a Same Game ID");
}

#[test]
fn a_frozen_bubble_pack_keeps_its_own_angle_and_ceiling() {
    let pack = open(sample("frozen-bubble").as_bytes()).unwrap();
    assert_eq!((pack.kind, pack.levels.len()), (Kind::FrozenBubble, 2));
    let same = level("bubbles", "max_angle = 85\nceiling_every = 9\nboard = \"RRPP..WW\\nR.P...W\"");
    assert_eq!(pack.levels[0].hash(), same.hash());
}

#[test]
fn a_frozen_bubble_level_with_no_gap_is_known_by_its_rows() {
    assert_eq!(open(b"1 1 2 2 3 3 4 4\n1 1 2 2 3 3 4").unwrap().kind, Kind::FrozenBubble);
    assert_eq!(open(b"1 1 2 2 3 3 4 4\n1 1 2 2 3 3 4 4").unwrap().kind, Kind::SameGame);
}

#[test]
fn a_bad_frozen_bubble_row_is_named() {
    assert_refused("1 1 - - - - - -\n1 - - - - - - -", 2, "has 7 cells, but this has 8");
    assert_refused("1 1 - - - - - -\n8 - - - - - -", 2, "`8` is not a Frozen Bubble cell");
    assert_refused("1 - - - - - - -\n\n1 - - - - - - -\n- - - - 2 - -", 4, "hangs from nothing");
}

#[test]
fn what_is_no_level_at_all_is_told_so() {
    assert_refused("", 1, "empty");
    assert_refused("Dear diary,\nno puzzles today.", 1, "not a level or a pack");
    assert_refused(b"\x89PNG\r\n", 1, "not in UTF-8");
    assert_refused(b"format = 1\nname = 'Caf\xe9'", 2, "not in UTF-8");
    assert_refused(b"f\0o\0r\0", 1, "zero byte");
    assert_refused(b"\xff\xfea\0\n\0b", 2, "UTF-16");
    assert_refused("seed = 3", 1, "`format` is missing");
}
