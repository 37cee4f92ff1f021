//! Moves on drawn boards.

use std::collections::BTreeSet;

use tilefair_core::{Colour, Game, Status};
use tilefair_fruit::rules::{Cause, Event, Firing, Fruit, Goal, Made, Motion, Move, Obstacle, Piece, Power, Progress};
use tilefair_fruit::rules::{Refusal, Shape, Taken};

use super::{cell, grid, names, start, waves};

const NO_REFILL: &str = "refill = 'none'\n";
const FOUR_IN_A_ROW: &str = "GBYPG BYRGB RRGRY YPBYP";

fn made(rows: &str, keys: &str, line: &str) -> Vec<Made> {
    waves(&start(rows, keys).play_line(line).unwrap())[0].made.clone()
}

#[test]
fn a_power_that_the_level_leaves_out_is_not_made() {
    assert_eq!(made(FOUR_IN_A_ROW, "powers = ['wind']", "c2-c3"), [Made { cell: cell("c3"), power: Power::Wind }]);
    assert_eq!(made(FOUR_IN_A_ROW, "powers = ['water', 'solar']", "c2-c3"), []);
}

#[test]
fn a_cascade_puts_its_power_on_the_middle_cell_or_the_nearest_outside_a_net() {
    let second_wave = |cover: &str| {
        let events = start("##R# RRGR 22-2 ####", &(grid("cover", cover) + NO_REFILL)).play_line("c3");
        names(waves(&events.unwrap())[1].made.iter().map(|made| made.cell))
    };
    assert_eq!(second_wave(".... .... .... ...."), "b2");
    assert_eq!(second_wave(".... .N.. .... ...."), "a2");
    assert_eq!(second_wave(".... NN.. .... ...."), "c2");
}

#[test]
fn a_group_and_its_hits_say_what_they_took() {
    let keys = grid("cover", "..... 1.... .N... .....") + &grid("floor", "..... ..... 21... .....") + NO_REFILL;
    let events = start(FOUR_IN_A_ROW, &keys).play_line("c3-c2").unwrap();
    assert_eq!(events[0], Event::Swapped { from: cell("c3"), to: cell("c2") });
    let wave = waves(&events)[0];
    assert_eq!((names(wave.groups[0].cells.clone()).as_str(), wave.groups[0].colour), ("a3 b3 c3 d3", Colour::Red));
    assert_eq!(wave.groups[0].made, wave.made.first().copied());
    let hits: Vec<_> =
        wave.hits.iter().map(|hit| (hit.cause, hit.took.unwrap(), hit.floor.is_some(), hit.points)).collect();
    let (group, red) = (Cause::Group(0), Taken::Piece(Piece::Fruit(Colour::Red)));
    let expected = [
        (Cause::Beside(0), Taken::Layer(Obstacle::Ice), false, 20),
        (group, red, true, 30),
        (group, Taken::Layer(Obstacle::Net), false, 20),
        (group, red, false, 10),
        (group, red, false, 10),
    ];
    assert_eq!((hits.as_slice(), wave.points), (expected.as_slice(), 90));
}

#[test]
fn blasts_come_in_trigger_order_and_name_what_struck_them() {
    let events = start("-GB|G GBYPR RYP*B YPGBY", NO_REFILL).play_line("a1").unwrap();
    let blasts = &waves(&events)[0].blasts;
    let chain: Vec<_> =
        blasts.iter().map(|blast| (blast.firing, blast.origin, blast.struck_by, blast.colour)).collect();
    let expected = [
        (Firing::Single(Power::Wind), cell("a1"), None, None),
        (Firing::Single(Power::Water), cell("d1"), Some(0), None),
        (Firing::Single(Power::Solar), cell("d3"), Some(1), Some(Colour::Green)),
    ];
    assert_eq!(chain, expected);
    assert_eq!(
        (blasts[2].parts[0].shape, names(blasts[2].parts[0].cells.clone())),
        (Shape::Targets, "b1 e1 a2 c4".into())
    );
}

#[test]
fn a_solar_with_no_colour_to_take_reaches_only_its_own_cell() {
    let keys = grid("cover", ".... .... .... ...1") + NO_REFILL;
    let events = start(".... .... .... *..R", &keys).play_line("a4").unwrap();
    let blast = &waves(&events)[0].blasts[0];
    assert_eq!((blast.colour, names(blast.cells.clone())), (None, "a4".into()));
}

#[test]
fn a_power_swapped_with_a_fruit_fires_in_the_wave_of_that_fruits_match() {
    let events = start("GBYP BYRG RR-Y YPBG", NO_REFILL).play_line("c2-c3").unwrap();
    assert_eq!(names(waves(&events)[0].hits.iter().map(|hit| hit.cell)), "a2 b2 c2 d2 a3 b3 c3");
}

#[test]
fn the_left_piece_slides_into_shelter_and_new_fruit_follow() {
    let events = start("R3BY GYPG YPGB -GBY", "").play_line("a4").unwrap();
    let steps = &waves(&events)[0].steps;
    let slides: Vec<_> =
        steps.iter().filter(|step| step.motion == Motion::Slide).map(|step| (step.from, step.to)).collect();
    assert_eq!(slides, [(cell("a1"), cell("b2"))]);
    assert_eq!(names(steps.iter().filter(|step| step.motion == Motion::Enter).map(|step| step.to)), "a1 c1 d1 a1");
}

#[test]
fn seaweed_spreads_to_any_loose_fruit_beside_it_and_scores_nothing() {
    let spread = |seed| {
        let keys = grid("cover", ".... .N.. .... ....") + &format!("seed = {seed}\n{NO_REFILL}");
        let mut referee = start("###- GBYR R%PB Y-GY", &keys);
        let events = referee.play_line("d1").unwrap();
        assert_eq!(referee.game().score(), Some(0));
        let Event::Spread { from, to, .. } = events[1] else { panic!("{events:?}") };
        assert_eq!(from, cell("b3"));
        to
    };
    assert_eq!(names((0..20).map(spread).collect::<BTreeSet<_>>()), "a3 c3");
}

#[test]
fn seaweed_rests_after_a_hit_or_a_win() {
    let spreads = |rows, keys: &str| {
        let events = start(rows, &format!("{NO_REFILL}{keys}")).play_line("a1").unwrap();
        events.iter().any(|event| matches!(event, Event::Spread { .. }))
    };
    assert!(spreads("-GBY GBYP BYPG YPG%", ""));
    assert!(!spreads("-GB% GBYP BYPG YPG%", ""));
    assert!(!spreads("-GBY GBYP BYPG YPG%", "goals = { score = 10 }"));
}

#[test]
fn a_stuck_board_is_shuffled_for_nothing_and_counted() {
    let mut referee = start("3333 RGRY BYGR 3333 -###", "moves = 5");
    let events = referee.play_line("a5").unwrap();
    let game = referee.game();
    assert!(matches!(events.last(), Some(Event::Shuffled(fruit)) if fruit.len() == 8), "{events:?}");
    assert_eq!(
        (game.status(), game.shuffles(), game.moves_left(), game.score()),
        (Status::Playing, 1, Some(4), Some(0))
    );
}

#[test]
fn a_board_that_no_shuffle_can_mend_is_lost() {
    let mut referee = start("3333 RGPY BYGR 3333 -###", "");
    assert_eq!(referee.play_line("a5").unwrap().last(), Some(&Event::Ended(Status::Lost)));
}

#[test]
fn a_limit_ends_a_game_for_score_and_loses_one_with_goals() {
    for (limit, line) in [("moves = 1", "c2-c3"), ("seconds = 30", "c2-c3 timeup")] {
        for (goals, status) in [("", Status::Over), ("goals = { score = 99999 }", Status::Lost)] {
            let mut referee = start(FOUR_IN_A_ROW, &format!("{limit}\n{goals}"));
            referee.play_line(line).unwrap();
            assert_eq!(referee.status(), status, "{limit} {goals}");
        }
    }
}

#[test]
fn a_win_pays_for_spare_moves_and_the_assist() {
    let mut referee = start(FOUR_IN_A_ROW, "moves = 3\nassist = 1\ngoals = { collect = { R = 2 } }");
    let events = referee.play_line("c2-c3").unwrap();
    assert!(events.ends_with(&[Event::Bonus { spare_moves: 3, points: 750 }, Event::Ended(Status::Won)]));
}

#[test]
fn a_fruit_that_only_loses_its_net_is_not_collected() {
    let keys =
        grid("cover", "..... ..... .N... N....") + NO_REFILL + "goals = { collect = { R = 9 }, clear = ['net'] }";
    let mut referee = start(FOUR_IN_A_ROW, &keys);
    referee.play_line("c2-c3").unwrap();
    let expected = [
        Progress { goal: Goal::Collect(Colour::Red), left: 6, total: 9 },
        Progress { goal: Goal::Clear(Obstacle::Net), left: 1, total: 2 },
    ];
    assert_eq!(referee.game().progress().collect::<Vec<_>>(), expected);
}

#[test]
fn each_refusal_gives_its_reason() {
    let referee = start("-.B# GBYP BYPG YPG1", &(grid("cover", ".... .... N... ....") + NO_REFILL));
    let refusals = [
        ("d1-d2", Refusal::OffBoard(cell("d1"))),
        ("z99", Refusal::OffBoard(cell("z99"))),
        ("a1-b2", Refusal::NotNeighbours(cell("a1"), cell("b2"))),
        ("a1-b1", Refusal::Empty(cell("b1"))),
        ("a2-a3", Refusal::Covered(cell("a3"))),
        ("d3-d4", Refusal::Fixed(cell("d4"), Obstacle::Shell)),
        ("c2-d2", Refusal::NoMatch),
        ("a2", Refusal::NoPower(cell("a2"))),
        ("timeup", Refusal::NoClock),
    ];
    for (text, refusal) in refusals {
        assert_eq!(referee.game().check(text.parse::<Move>().unwrap()), Err(refusal));
    }
}

#[test]
fn the_clock_allows_for_the_swap_the_clear_and_the_fall() {
    let events = start(FOUR_IN_A_ROW, NO_REFILL).play_line("c2-c3").unwrap();
    assert_eq!(Fruit::pace(&events).settle_millis, 150 + 300 + 80);
}
