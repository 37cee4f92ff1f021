//! How the bots play Bubbles.

use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_core::{Chance, Status};
use tilefair_games::bubbles::{Bubbles, Move};
use tilefair_levels::{Level, Referee};

fn start(keys: &str) -> Referee<Bubbles> {
    Referee::start(&Level::parse(&format!("format = 1\ngame = 'bubbles'\n{keys}")).unwrap()).unwrap()
}

#[test]
fn the_expert_swaps_for_a_winning_last_shot() {
    let mut referee = start("moves = 1\nshots = 'GR'\nboard = '''\n....RR..\n.....G.'''");
    let line = referee.play_bot(&mut Bot::new(Skill::Expert, 0), 9);
    assert_eq!((line[0], referee.status()), (Move::Swap, Status::Won));
}

#[test]
fn nobody_swaps_twice_running_and_hints_alone_win() {
    for seed in 0..2 {
        let referee = start(&format!("seed = {seed}\ncolours = 5\nceiling_every = 9"));
        let (mut hinted, mut dice) = (referee.clone(), Chance::imagined(seed));
        let mut lines = vec![hinted.play_out(200, |game| game.hint(&mut dice))];
        lines.extend(
            [Skill::Casual, Skill::Expert].map(|skill| referee.clone().play_bot(&mut Bot::new(skill, seed), 200)),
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
            referee.play_bot(&mut Bot::new(skill, seed), 200);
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
        let line = referee.play_bot(&mut Bot::new(skill, 0), 60);
        assert!(line.len() == 60 || referee.status() == Status::Over);
    }
}
