//! Fireflies, cages and chameleons.

use tilefair_bubbles::rules::{Angle, Bubbles, Event, Shot};
use tilefair_core::{Colour, Game, Status};
use tilefair_levels::Referee;

use super::{level, on_board};

fn covered(keys: &str, board: &[&str], cover: &[&str]) -> Referee<Bubbles> {
    on_board(&format!("{keys}\ncover = '''\n{}'''", cover.join("\n")), board)
}

#[test]
fn freeing_the_last_firefly_wins_whatever_is_left() {
    let mut referee = covered("shots = 'R'\nmoves = 3", &["BB..RR.G", ".....Y."], &["....F...", ".....F."]);
    assert_eq!(referee.game().preview(Angle::parse("l3").unwrap()).freed, 2);
    referee.play_line("l3").unwrap();
    assert_eq!((referee.status(), referee.game().rows()), (Status::Won, vec!["BB.....G".into()]));
    assert_eq!(referee.game().score(), Some(3 * 10 + 20 + 2 * 50 + 2 * 250));
}

#[test]
fn a_bomb_frees_a_firefly_and_the_game_goes_on_while_another_waits() {
    let mut referee = covered("shots = 'R'", &["B.G@...."], &["F.F....."]);
    referee.play_line("up").unwrap();
    assert_eq!((referee.status(), referee.game().fireflies_left()), (Status::Playing, Some(1)));
}

#[test]
fn the_first_match_opens_a_cage_and_the_second_pops_its_bubble() {
    let mut referee = covered("shots = 'RRR'", &["B...RR.."], &["....X&.."]);
    referee.play_line("l3").unwrap();
    assert_eq!((referee.game().rows(), referee.game().score()), (vec!["B...RR..".into()], Some(10)));
    assert_eq!(referee.game().cover_rows(), [".....F.."]);
    referee.play_line("l3").unwrap();
    assert_eq!((referee.game().rows(), referee.status()), (vec!["B.......".into()], Status::Won));
}

#[test]
fn a_pair_or_a_match_beside_it_leaves_a_cage_shut() {
    for board in ["B...R.B.", "B...RRB."] {
        let mut referee =
            covered("shots = 'R'", &[board], &[if board == "B...R.B." { "....X..." } else { "......X." }]);
        referee.play_line("l3").unwrap();
        assert_eq!(referee.game().board().cages().count(), 1, "{board}");
    }
}

#[test]
fn a_rainbow_opens_a_cage_but_a_bomb_or_a_drop_takes_its_bubble_too() {
    for (shot, board, cover, left) in [
        ("*", "B..R....", "...X....", "B..R...."),
        ("G", "B.R@....", "..X.....", "B......."),
        ("R", "B...RR..\n.....Y.", "........\n.....X.", "B......."),
    ] {
        let mut referee = covered(&format!("shots = '{shot}'"), &[board], &[cover]);
        referee.play_line("l3").unwrap();
        assert_eq!((referee.game().rows(), referee.game().cover_rows()), (vec![left.into()], vec![]));
    }
}

#[test]
fn a_chameleon_turns_after_every_shot_but_not_after_a_swap_and_turning_makes_no_match() {
    let mut referee = covered("shots = 'BYB'", &["GGR....."], &["..G....."]);
    let seen = ["swap", "r10", "r20"].map(|made| {
        referee.play_line(made).unwrap();
        (referee.game().rows()[0][..3].to_owned(), referee.game().cover_rows().concat())
    });
    assert_eq!(seen.map(|(board, cover)| board + " " + &cover), ["GGR ..G.....", "GGG ..R.....", "GGR ..G....."]);
}

#[test]
fn a_chameleon_matches_as_the_colour_that_it_has_when_the_shot_lands() {
    for (shot, pops) in [("R", true), ("G", false)] {
        let mut referee = covered(&format!("shots = '{shot}'"), &["B...RR.."], &["....GG.."]);
        let events = referee.play_line("l3").unwrap();
        assert_eq!(events.iter().any(|event| matches!(event, Event::Popped { .. })), pops);
    }
}

#[test]
fn the_launcher_offers_both_of_a_chameleons_colours() {
    let loaded = |seed| covered(&format!("seed = {seed}"), &["R...."], &["G...."]).game().loaded();
    assert!(
        [Colour::Red, Colour::Green].iter().all(|&colour| (0..20).any(|seed| loaded(seed) == Shot::Coloured(colour)))
    );
}

#[test]
fn only_a_level_with_covers_reports_them() {
    let names = |referee: Referee<Bubbles>| referee.game().fields(&[]).iter().map(|field| field.0).collect::<Vec<_>>();
    assert_eq!(names(covered("", &["R...."], &["....."])), ["landed", "loaded", "next"]);
    assert_eq!(names(covered("", &["R...."], &["F...."])), ["landed", "loaded", "next", "cover", "fireflies"]);
}

#[test]
fn a_misplaced_cover_is_refused_with_its_cell() {
    for (keys, cause) in [
        ("cover = '.F...'\nboard = 'R#@..'", "b1 of `cover` needs a coloured bubble"),
        ("cover = '..X..'\nboard = 'R#@..'", "c1 of `cover` needs a coloured bubble"),
        ("cover = \".....\\nG...\"\nboard = 'R#@..'", "a2 of `cover` needs a coloured bubble"),
        ("cover = 'R....'\nboard = 'R#@..'", "a1 of `cover` is its bubble's own colour"),
        ("cover = 'M....'\nboard = 'R#@..'", "a1 of `cover` is `M`"),
        ("cover = 'F...'\nboard = 'R#@..'", "row 1 of `cover` has 4 cells, but must have 5"),
        ("cover = '&....'\nboard = 'R#@..'\nmode = 'endless'", "a1 of `cover` is a firefly, but an endless game"),
        ("cover = 'F.......'", "`cover` needs a `board`"),
    ] {
        let fault = level(keys).unwrap_err();
        assert!(fault.line == Some(3) && fault.cause.contains(cause), "{keys}: {fault}");
    }
}
