//! How the bots play Bubbles.

use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_bubbles::BubblesBots;
use tilefair_bubbles::rules::{Bubbles, Move};
use tilefair_conformance::Samples;
use tilefair_conformance::checks::blindness::assert_no_bot_sees_the_rest_of_a_script;
use tilefair_conformance::support::levels;
use tilefair_conformance::support::play::play_bot;
use tilefair_core::{Chance, Status};
use tilefair_levels::Referee;

use crate::conformance::BubblesSamples;

fn start(keys: &str) -> Referee<Bubbles> {
    levels::start(keys)
}

#[test]
fn the_expert_swaps_for_a_winning_last_shot() {
    let mut referee = start("moves = 1\nshots = 'GR'\nboard = '''\n....RR..\n.....G.'''");
    let line = play_bot(&mut referee, &mut Bot::<BubblesBots>::new(Skill::Expert, 0), 9);
    assert_eq!((line[0], referee.status()), (Move::Swap, Status::Won));
}

#[test]
fn nobody_swaps_twice_running_and_hints_alone_win() {
    for seed in 0..2 {
        let referee = start(&format!("seed = {seed}\ncolours = 5\nceiling_every = 9"));
        let (mut hinted, mut dice) = (referee.clone(), Chance::imagined(seed));
        let mut lines = vec![hinted.play_out(200, |game| BubblesBots::hint(game, &mut dice))];
        lines.extend(
            [Skill::Casual, Skill::Expert]
                .map(|skill| play_bot(&mut referee.clone(), &mut Bot::<BubblesBots>::new(skill, seed), 200)),
        );
        assert!(lines.iter().all(|line| line.windows(2).all(|pair| pair != [Move::Swap; 2])));
        assert_eq!(hinted.status(), Status::Won);
    }
}

#[test]
fn skill_shows_in_puzzles_won() {
    let wins = [Skill::Random, Skill::Casual, Skill::Expert].map(|skill| {
        let won = |&seed: &u64| {
            let mut referee = start(&format!("seed = {seed}\nmoves = 20"));
            play_bot(&mut referee, &mut Bot::<BubblesBots>::new(skill, seed), 200);
            referee.status() == Status::Won
        };
        (0..10).filter(won).count()
    });
    assert!(wins.is_sorted_by(|worse, better| worse < better), "{wins:?}");
}

#[test]
fn bots_play_on_with_special_bubbles_and_new_rows() {
    for skill in [Skill::Casual, Skill::Expert] {
        let mut referee = start("mode = 'endless'\nmax_angle = 20\nshots = '*W*'\nboard = '''\nR#G@@BY\nRG#@BY'''");
        let line = play_bot(&mut referee, &mut Bot::<BubblesBots>::new(skill, 0), 60);
        assert!(line.len() == 60 || referee.status() == Status::Over);
    }
}

#[test]
fn only_a_puzzle_can_be_won() {
    let has_goal = BubblesSamples::BOT_LEVELS.iter().map(|keys| BubblesBots::has_goal(levels::start(keys).game()));
    assert_eq!(has_goal.collect::<Vec<_>>(), [true, false]);
}

#[test]
fn no_bot_can_see_the_rest_of_a_script() {
    let levels = ["RGBBBB", "RGYYYY"].map(|shots| format!("board = \"RRGGBBYY\\nRGGBBYY\"\nshots = '{shots}'"));
    assert_no_bot_sees_the_rest_of_a_script::<BubblesBots>(levels);
}
