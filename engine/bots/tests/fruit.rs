//! What Fruit's bots see, and how they rank.

use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_games::fruit::Fruit;
use tilefair_levels::{Level, Referee};

fn start(keys: &str) -> Referee<Fruit> {
    Referee::start(&Level::parse(&format!("format = 1\ngame = 'fruit'\n{keys}")).unwrap()).unwrap()
}

fn moves_to_win(keys: &str, skill: Skill) -> u32 {
    let play = |seed| {
        let (mut referee, mut bot) = (start(&format!("seed = {seed}\nmoves = 60\n{keys}")), Bot::new(skill, seed));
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
    for keys in ["goals = { collect = { R = 35 } }", "colours = 6\ngoals = { score = 1500 }", syrup] {
        let [random, casual, expert] =
            [Skill::Random, Skill::Casual, Skill::Expert].map(|skill| moves_to_win(keys, skill));
        assert!(random > casual && casual > expert, "{keys}: {random}, {casual}, {expert}");
    }
}

/// Swapping b1-b2 takes three red, and c3-c4 takes four green.
const RED_OR_GREEN: &str = "refill = 'none'\nboard = '''\nRBRYP\nYRPBO\nBOGPY\nGGYGB'''\n";

#[test]
fn a_hint_takes_a_win_rather_than_a_bigger_match() {
    let mut referee = start(&format!("{RED_OR_GREEN}moves = 1\ngoals = {{ collect = {{ R = 3 }} }}"));
    let hint = referee.game().hint(&mut Chance::imagined(0)).unwrap();
    referee.play(hint, &mut Quiet).unwrap();
    assert_eq!(referee.game().status(), Status::Won);
}

#[test]
fn the_casual_player_usually_sees_a_four_but_not_always() {
    let (referee, mut dice) = (start(RED_OR_GREEN), Chance::imagined(0));
    let fours = (0..200).filter(|_| referee.game().casual(&mut dice) == "c3-c4".parse().ok()).count();
    assert!((120..190).contains(&fours), "{fours}");
}

#[test]
fn a_board_full_of_powers_still_gets_a_legal_hint() {
    let referee = start(&format!("board = '''\n{}'''", "-|*@+-|*@+-|\n".repeat(12)));
    let hint = referee.game().hint(&mut Chance::imagined(0)).unwrap();
    assert_eq!(referee.game().check(hint), Ok(hint));
}
