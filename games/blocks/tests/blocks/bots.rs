//! How the bots play Blocks.

use tilefair_blocks::BlocksBots;
use tilefair_blocks::rules::Blocks;
use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_conformance::Samples;
use tilefair_conformance::checks::blindness::assert_no_bot_sees_the_rest_of_a_script;
use tilefair_conformance::support::evidence::accuracies;
use tilefair_conformance::support::levels;
use tilefair_conformance::support::play::play_bot;
use tilefair_core::{Chance, Game, Status};
use tilefair_levels::Referee;

use crate::conformance::BlocksSamples;

fn start(keys: &str) -> Referee<Blocks> {
    levels::start(keys)
}

fn played(keys: &str, skill: Skill, cap: u32) -> Referee<Blocks> {
    let mut referee = start(keys);
    play_bot(&mut referee, &mut Bot::<BlocksBots>::new(skill, 0), cap);
    referee
}

const CHEQUERS: &str = "board = '''
    #.#.#.#.
    .#.#.#.#
    #.#.#.#.
    .#.#.#.#
    #.#.#.#.
    .#.#.#.#
    #.#.#.#.
    #######.'''";

#[test]
fn the_hint_is_the_only_placement_that_lets_the_hand_fit() {
    let referee = start(&format!("hands = [['#####', '###', '#']]\n{CHEQUERS}"));
    assert_eq!(BlocksBots::hint(referee.game(), &mut Chance::imagined(0)).unwrap().to_string(), "3:h8");
}

#[test]
fn the_expert_places_what_it_can_of_a_hand_that_cannot_fit() {
    let referee = played(&format!("hands = [['#####', '###/###/###', '#']]\n{CHEQUERS}"), Skill::Expert, 9);
    assert_eq!((referee.status(), referee.moves_made()), (Status::Over, 2));
}

#[test]
fn the_expert_never_loses_a_hand_that_fits() {
    assert_eq!(played("mode = 'hard'", Skill::Expert, 300).status(), Status::Playing);
}

#[test]
fn the_expert_spends_its_last_move_on_the_last_gem() {
    let board = format!("board = '''\n*####...\n........\n#####...\n#####...\n{}'''", "........\n".repeat(4));
    let keys = format!("mode = 'puzzle'\nmoves = 1\nhands = [['###/###', '#', '##']]\n{board}");
    assert_eq!(played(&keys, Skill::Expert, 9).status(), Status::Won);
}

#[test]
fn skill_shows_in_puzzles_won_and_in_points() {
    let games = |keys: &str, skill| {
        (0..12).map(|seed| played(&format!("seed = {seed}\n{keys}"), skill, 45)).collect::<Vec<_>>()
    };
    let skills = [Skill::Random, Skill::Casual, Skill::Expert];
    let wins = skills.map(|skill| {
        games("mode = 'puzzle'\nmoves = 18", skill).iter().filter(|end| end.status() == Status::Won).count()
    });
    let points = skills.map(|skill| games("", skill).iter().filter_map(|end| end.game().score()).sum::<i64>());
    assert!(wins.is_sorted_by(|worse, better| worse < better) && points.is_sorted(), "{wins:?} {points:?}");
}

#[test]
fn skill_shows_with_every_goal_and_obstacle() {
    for (goals, middle) in [
        ("clear = ['crate']", "..=##=.."),
        ("clear = ['fuse'], lines = 6", ".2#..#.."),
        ("lines = 8", "...~~..."),
        ("streak = 6", "........"),
        ("score = 300", "........"),
    ] {
        let board = format!("board = '''\n{0}{middle}\n........\n{0}'''", "........\n".repeat(3));
        let keys = |seed| format!("seed = {seed}\nmode = 'puzzle'\nmoves = 21\ngoals = {{ {goals} }}\n{board}");
        let wins = [Skill::Random, Skill::Casual, Skill::Expert]
            .map(|skill| (0..12).filter(|seed| played(&keys(*seed), skill, 21).status() == Status::Won).count());
        assert!(wins.is_sorted_by(|worse, better| worse < better) && wins[2] >= 10, "{goals}: {wins:?}");
    }
}

#[test]
fn the_bots_put_out_a_fuse_before_they_take_gems() {
    let board = format!("board = '''\n**#####.\n........\n1######.\n*.......\n{}'''", "........\n".repeat(4));
    for skill in [Skill::Casual, Skill::Expert] {
        let keys = format!("mode = 'puzzle'\nfuses = {{ 1 = 1 }}\nhands = [['#', '#', '#']]\n{board}");
        assert_eq!(played(&keys, skill, 1).status(), Status::Playing);
    }
}

#[test]
fn accuracy_follows_skill_in_a_pure_game() {
    let level = levels::level::<Blocks>("mode = 'pure'\nmoves = 24");
    let [expert, casual, random] = accuracies::<BlocksBots>(&[level], 0)[0];
    assert!(expert >= 95 && expert > casual && casual > random, "{expert} {casual} {random}");
}

#[test]
fn only_a_puzzle_can_be_won() {
    let has_goal = BlocksSamples::BOT_LEVELS.iter().map(|keys| BlocksBots::has_goal(levels::start(keys).game()));
    assert_eq!(has_goal.collect::<Vec<_>>(), [false, false, true, false, true]);
}

#[test]
fn no_bot_can_see_the_rest_of_a_script() {
    let levels = ["#", "###/###/###"].map(|next| format!("hands = [['#', '##', '#/#'], ['{next}', '#', '#']]"));
    assert_no_bot_sees_the_rest_of_a_script::<BlocksBots>(levels);
}
