//! What Fruit's bots see, and how they rank.

use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_conformance::Samples;
use tilefair_conformance::support::levels;
use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_fruit::FruitBots;
use tilefair_fruit::rules::Fruit;
use tilefair_levels::Referee;

use crate::conformance::FruitSamples;

fn start(keys: &str) -> Referee<Fruit> {
    levels::start(keys)
}

fn moves_to_win(keys: &str, skill: Skill) -> u32 {
    let play = |seed| {
        let (mut referee, mut bot) =
            (start(&format!("seed = {seed}\nmoves = 60\n{keys}")), Bot::<FruitBots>::new(skill, seed));
        while let Some(choice) = bot.choose(referee.game()) {
            referee.play(choice, &mut Quiet).unwrap();
        }
        referee.moves_made()
    };
    (0..8).map(play).sum()
}

#[test]
fn each_skill_beats_the_one_below_on_every_kind_of_goal() {
    let syrup = "goals = { clear = ['syrup'] }\nfloor = '''\n......\n......\n.1111.\n.1111.\n.1111.\n......'''";
    let driftwood = "goals = { clear = ['driftwood'] }\nboard = '''\n???????\n???????\n?D???D?\n???????\n??D?D??\nD?????D\n?D?D?D?'''";
    for keys in ["goals = { collect = { R = 35 } }", "colours = 6\ngoals = { score = 1500 }", syrup, driftwood] {
        let [random, casual, expert] =
            [Skill::Random, Skill::Casual, Skill::Expert].map(|skill| moves_to_win(keys, skill));
        assert!(random > casual && casual > expert, "{keys}: {random}, {casual}, {expert}");
    }
}

#[test]
fn each_skill_beats_the_one_below_on_coconuts_clams_and_the_choosy_obstacles() {
    let levels = [
        ("clear = ['coconut']", "?N???N? ??????? ??????? ??????? ??????? ???????"),
        ("pearls = 14", "??????? ??????? ??????? ?U???U? ??????? ???U???"),
        ("clear = ['reef', 'painted_shell']", "??????? ??????? ??????? ?S???E? ??????? ?F?A?F?"),
        ("clear = ['chest', 'crab']", "??????? ??????? >?????? ??????? HH????< HH?????"),
    ];
    for (goals, rows) in levels {
        let keys = format!("goals = {{ {goals} }}\nboard = '''\n{}'''", rows.replace(' ', "\n"));
        let [random, casual, expert] =
            [Skill::Random, Skill::Casual, Skill::Expert].map(|skill| moves_to_win(&keys, skill));
        assert!(random > casual && casual > expert, "{goals}: {random}, {casual}, {expert}");
    }
}

/// Swapping b1-b2 takes three red, and c3-c4 takes four green.
const RED_OR_GREEN: &str = "refill = 'none'\nboard = '''\nRBRYP\nYRPBO\nBOGPY\nGGYGB'''\n";

#[test]
fn a_hint_takes_a_win_rather_than_a_bigger_match() {
    let mut referee = start(&format!("{RED_OR_GREEN}moves = 1\ngoals = {{ collect = {{ R = 3 }} }}"));
    let hint = FruitBots::hint(referee.game(), &mut Chance::imagined(0)).unwrap();
    referee.play(hint, &mut Quiet).unwrap();
    assert_eq!(referee.game().status(), Status::Won);
}

#[test]
fn the_casual_player_usually_sees_a_four_but_not_always() {
    let (referee, mut dice) = (start(RED_OR_GREEN), Chance::imagined(0));
    let fours = (0..200).filter(|_| FruitBots::casual(referee.game(), &mut dice) == "c3-c4".parse().ok()).count();
    assert!((120..190).contains(&fours), "{fours}");
}

#[test]
fn a_board_full_of_powers_still_gets_a_legal_hint() {
    let referee = start(&format!("board = '''\n{}'''", "-|*@+-|*@+-|\n".repeat(12)));
    let hint = FruitBots::hint(referee.game(), &mut Chance::imagined(0)).unwrap();
    assert_eq!(referee.game().check(hint), Ok(hint));
}

#[test]
fn only_a_level_with_goals_can_be_won() {
    let has_goal = FruitSamples::BOT_LEVELS.iter().map(|keys| FruitBots::has_goal(levels::start(keys).game()));
    assert_eq!(has_goal.collect::<Vec<_>>(), [true, false, false]);
}
