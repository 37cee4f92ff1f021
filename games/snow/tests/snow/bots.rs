//! Snow's solver, par and bots. That par is the true minimum is shown against the plain engine, in `oracle.rs`.

use tilefair_bots::{Bot, Effort, Line, Skill, Strategy};
use tilefair_conformance::Samples;
use tilefair_conformance::support::levels;
use tilefair_conformance::support::play::Stopped;
use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_snow::SnowBots;
use tilefair_snow::rules::{Mode, Move, Par, Setup, Snow};

use crate::conformance::SnowSamples;
use crate::oracle::any_cluttered;

const MODES: [&str; 2] = ["slide", "leap"];
const PLENTY: u64 = 10_000_000;
/// Its par is far beyond a few nodes' proof.
const SCATTERED: &str =
    "AAAAAAAAAA A*AAA*AA*A AAA*AAAAAA AAAAAA*AAA A*AAAAAA*A AAAA*AAAAA AA*AAAA*AA AAAAAAAAAA A*AA*AAA*A AAAAAAAAAA";

fn setup(keys: &str) -> Setup {
    levels::level::<Snow>(keys).setup::<Snow>().unwrap()
}

/// Blanks part the rows.
fn written(keys: &str, rows: &str) -> Setup {
    setup(&format!("{keys}\nboard = \"\"\"\n{}\"\"\"", rows.replace(' ', "\n")))
}

fn generated(mode: &str, (width, height): (u8, u8), par: u32, seed: u64) -> Setup {
    setup(&format!("seed = {seed}\nmode = \"{mode}\"\nwidth = {width}\nheight = {height}\npar = {par}"))
}

fn strewn(mode: &str, lanterns: usize, dice: &mut Chance) -> Snow {
    let mut tiles: Vec<char> = (0..100).map(|index| if index < lanterns { '*' } else { 'A' }).collect();
    dice.shuffle(&mut tiles);
    let rows: Vec<String> = tiles.chunks(10).map(String::from_iter).collect();
    Snow::new(&written(&format!("mode = \"{mode}\""), &rows.join(" ")))
}

/// The moves that a player takes to win.
fn moves_to_win(mut game: Snow, mut choose: impl FnMut(&Snow) -> Option<Move>) -> u32 {
    while let Some(swap) = choose(&game) {
        game.play(swap, &mut Chance::imagined(0), &mut Quiet).unwrap();
        assert!(game.moves_made() < 500, "no progress on {game:#?}");
    }
    assert_eq!(game.status(), Status::Won, "{game:#?}");
    game.moves_made()
}

/// A search's line, once it has been seen to win.
fn solved(game: &Snow, effort: &Effort<'_>) -> Line<Move> {
    let line = SnowBots::search(game, effort).unwrap();
    let mut moves = line.moves.iter().copied();
    moves_to_win(game.clone(), |_| moves.next());
    line
}

#[test]
fn a_lantern_behind_a_row_of_others_pushes_the_row_along() {
    let game = Snow::new(&written("", "AAAAAA ****AA AAAAAA AAAAAA AAAAAA"));
    let line = solved(&game, &Effort::nodes(PLENTY));
    assert_eq!((line.moves.len(), line.optimal), (2, true));
    let game = Snow::new(&written("", "*AAAA A***A A***A A**AA AAAAA"));
    assert_eq!(solved(&game, &Effort::nodes(PLENTY)).moves.len(), 6);
}

#[test]
fn any_number_of_lanterns_gets_a_whole_line_at_any_effort() {
    let mut dice = Chance::imagined(1);
    for mode in MODES {
        for lanterns in 1..=64 {
            let game = strewn(mode, lanterns, &mut dice);
            let [hasty, careful] = [0, 3000].map(|nodes| solved(&game, &Effort::nodes(nodes)));
            assert!(careful.optimal || (10..45).contains(&lanterns), "{game:#?}");
            assert!(!hasty.optimal || hasty.moves.len() == careful.moves.len(), "{game:#?}");
        }
    }
}

#[test]
fn a_search_cut_short_claims_no_proof() {
    for mode in MODES {
        let game = Snow::new(&written(&format!("mode = \"{mode}\""), SCATTERED));
        assert!(!solved(&game, &Effort::nodes(5)).optimal);
        assert!(!solved(&game, &Effort { nodes: None, threads: 1, watch: &Stopped }).optimal);
    }
}

#[test]
fn refining_proves_the_par_whatever_was_stated() {
    for keys in ["", "par = 9", "par = 1", "par = 4\nproved = true"] {
        let mut setup = written(keys, "ABCAB B*ABC CABCA ABC*B BCABC");
        SnowBots::refine(&mut setup);
        assert_eq!(setup.par, Some(Par { moves: 3, proved: true }), "{keys}");
    }
}

#[test]
fn a_generated_par_is_an_upper_bound_and_nearly_always_the_minimum() {
    for (mode, size, asked) in
        [("slide", (6, 7), 6), ("slide", (10, 9), 14), ("leap", (8, 7), 5), ("leap", (9, 10), 11)]
    {
        let refined = (0..20).map(|seed| {
            let mut setup = generated(mode, size, asked, seed);
            SnowBots::refine(&mut setup);
            setup.par.unwrap()
        });
        let pars: Vec<Par> = refined.collect();
        assert!(pars.iter().all(|par| par.proved && par.moves <= asked), "{pars:?}");
        assert!(pars.iter().filter(|par| par.moves == asked).count() >= 15, "{mode} {size:?}: {pars:?}");
    }
}

#[test]
fn the_expert_and_the_hints_make_par_and_the_casual_bot_finishes_a_little_over() {
    for mode in MODES {
        let (mut pars, mut casual_moves) = (0, 0);
        for seed in 0..20 {
            let game = Snow::new(&generated(mode, (9, 7), 4 + seed as u32 / 2, seed));
            let par = solved(&game, &Effort::nodes(PLENTY)).moves.len() as u32;
            let [mut expert, mut casual] =
                [Skill::Expert, Skill::Casual].map(|skill| Bot::<SnowBots>::new(skill, seed));
            assert_eq!(moves_to_win(game.clone(), |game| expert.choose(game)), par);
            assert_eq!(moves_to_win(game.clone(), |game| SnowBots::hint(game, &mut Chance::imagined(seed))), par);
            casual_moves += moves_to_win(game, |game| casual.choose(game));
            pars += par;
        }
        assert!(pars < casual_moves && casual_moves < 2 * pars, "{mode}: {casual_moves} against {pars}");
    }
}

#[test]
fn the_casual_bot_finishes_even_a_crowded_board() {
    let mut dice = Chance::imagined(2);
    for mode in MODES {
        for lanterns in [2, 9, 25, 50, 64] {
            let mut casual = Bot::<SnowBots>::new(Skill::Casual, 0);
            assert!(moves_to_win(strewn(mode, lanterns, &mut dice), |game| casual.choose(game)) > 0);
        }
    }
}

#[test]
fn among_obstacles_a_line_is_whole_at_any_effort_and_the_casual_bot_finishes() {
    let mut dice = Chance::imagined(4);
    for round in 0..120 {
        let game = any_cluttered([Mode::Slide, Mode::Leap][round % 2], 10, 19, &mut dice);
        let [hasty, careful] = [0, 300].map(|nodes| solved(&game, &Effort::nodes(nodes)));
        assert!(careful.moves.len() <= hasty.moves.len(), "{game:#?}");
        if round < 30 {
            let mut casual = Bot::<SnowBots>::new(Skill::Casual, 0);
            moves_to_win(game, |game| casual.choose(game));
        }
    }
}

#[test]
fn the_expert_drops_its_plan_when_the_board_is_not_what_it_expected() {
    let mut expert = Bot::<SnowBots>::new(Skill::Expert, 0);
    expert.choose(&Snow::new(&generated("slide", (8, 8), 9, 1)));
    let other = Snow::new(&written("", "ABCAB B*ABC CABCA ABC*B BCABC"));
    assert_eq!(moves_to_win(other, |game| expert.choose(game)), 3);
}

#[test]
fn every_mode_can_be_won() {
    let has_goal = SnowSamples::BOT_LEVELS.iter().map(|keys| SnowBots::has_goal(levels::start(keys).game()));
    assert_eq!(has_goal.collect::<Vec<_>>(), [true; 3]);
}
