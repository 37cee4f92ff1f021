//! The bots and the search of Stars.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tilefair_bots::{Bot, Effort, Line, Skill, Strategy, Watch};
use tilefair_conformance::Samples;
use tilefair_conformance::support::levels;
use tilefair_conformance::support::play::play_bot;
use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_levels::Referee;
use tilefair_stars::StarsBots;
use tilefair_stars::rules::{Move, Stars};

use crate::conformance::StarsSamples;

fn start(keys: &str) -> Referee<Stars> {
    levels::start(keys)
}

fn replayed(start: &Referee<Stars>, line: &Line<Move>) -> Stars {
    let mut referee = start.clone();
    line.moves.iter().for_each(|&choice| referee.play(choice, &mut Quiet).unwrap());
    assert!(referee.status().has_ended());
    referee.game().clone()
}

/// Says stop once it has heard of so many nodes.
#[derive(Default)]
struct Counter {
    stop_at: u64,
    nodes: AtomicU64,
    best: AtomicU64,
}

impl Watch for Counter {
    fn must_stop(&self) -> bool {
        self.nodes.load(Relaxed) >= self.stop_at
    }

    fn progress(&self, nodes: u64, best: Option<i64>) {
        self.nodes.store(nodes, Relaxed);
        self.best.store(best.unwrap_or(0) as u64, Relaxed);
    }
}

#[test]
fn a_search_spends_its_nodes_and_its_line_scores_what_it_claims() {
    let scorings = ["combo", "burst", "samegame", "tatham1", "tatham2"].map(|name| format!("scoring = '{name}'"));
    for keys in scorings.iter().map(String::as_str).chain(["moves = 12", "scoring = 'samegame'\nmoves = 50"]) {
        let (start, watch) = (start(keys), Counter { stop_at: u64::MAX, ..Counter::default() });
        let line = StarsBots::search(start.game(), &Effort { nodes: Some(50_000), threads: 1, watch: &watch }).unwrap();
        assert_eq!(replayed(&start, &line).score(), Some(watch.best.into_inner() as i64), "{keys}");
        assert!((45_000..53_000).contains(&watch.nodes.into_inner()) && !line.optimal, "{keys}");
    }
}

#[test]
fn the_same_nodes_give_the_same_line_on_any_number_of_threads() {
    // Few layers make a wide beam, so that the work really is shared out.
    let start = start("scoring = 'burst'\nwidth = 8\nheight = 8\nmoves = 8");
    let search = |threads| StarsBots::search(start.game(), &Effort { threads, ..Effort::nodes(600_000) });
    assert_eq!(search(1), search(3));
}

#[test]
fn a_search_that_is_stopped_still_gives_a_whole_line() {
    for (keys, stop_at) in [("width = 26\nheight = 26\ncolours = 9", 0), ("mode = 'clear'", 0), ("", 40_000)] {
        let (start, watch) = (start(keys), Counter { stop_at, ..Counter::default() });
        let line = StarsBots::search(start.game(), &Effort { nodes: None, threads: 1, watch: &watch }).unwrap();
        replayed(&start, &line);
        assert!(!line.optimal);
    }
}

#[test]
fn a_win_outranks_points_only_where_the_level_can_be_lost() {
    let outcome = |mode| {
        let start = start(&format!("mode = '{mode}'\nscoring = 'tatham2'\nboard = 'GRRRRGGRRRR'"));
        let end = replayed(&start, &StarsBots::search(start.game(), &Effort::nodes(100_000)).unwrap());
        (end.status(), end.score())
    };
    assert_eq!(outcome("classic"), (Status::Over, Some(36)));
    assert_eq!(outcome("clear"), (Status::Won, Some(9)));
}

#[test]
fn new_stars_and_power_ups_are_left_to_the_expert() {
    for keys in ["mode = 'timed'", "mode = 'endless'", "mode = 'challenge'\ntarget = 999999"] {
        assert_eq!(StarsBots::search(start(keys).game(), &Effort::nodes(10_000)), None);
    }
}

#[test]
fn the_expert_uses_a_power_up_to_win() {
    let mut game = start("mode = 'challenge'\ntarget = 350\nmoves = 2\nboard = 'RRRRRRRRGBY'");
    play_bot(&mut game, &mut Bot::<StarsBots>::new(Skill::Expert, 0), 9);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn the_expert_wins_generated_levels() {
    for keys in ["mode = 'clear'\nwidth = 6\nheight = 8", "mode = 'clear'", "mode = 'challenge'"] {
        let mut game = start(keys);
        play_bot(&mut game, &mut Bot::<StarsBots>::new(Skill::Expert, 0), 200);
        assert_eq!(game.status(), Status::Won, "{keys}");
    }
}

#[test]
fn skill_shows_in_the_score() {
    for mode in ["classic'\nscoring = 'burst", "timed", "endless"] {
        let totals = [Skill::Random, Skill::Casual, Skill::Expert].map(|skill| {
            let score = |run| {
                let mut game = start(&format!("mode = '{mode}'\nseed = {run}"));
                play_bot(&mut game, &mut Bot::<StarsBots>::new(skill, run), 60);
                game.game().score().unwrap()
            };
            (0..if skill == Skill::Expert { 1 } else { 10 }).map(score).sum::<i64>()
                * if skill == Skill::Expert { 10 } else { 1 }
        });
        let [random, casual, expert] = totals;
        assert!(expert > random.max(casual), "{mode}: {totals:?}");
        // Taking the biggest group in sight pays only where fresh boards keep coming.
        assert!(casual > random || mode != "timed", "{mode}: {totals:?}");
    }
}

#[test]
fn the_casual_bot_always_has_a_legal_move() {
    for (mode, run) in ["classic", "clear", "timed", "challenge", "endless"].into_iter().cycle().zip(0..40) {
        let mut game = start(&format!("mode = '{mode}'\nseed = {run}\nwidth = 7\nheight = 6\ncolours = 3"));
        let line = play_bot(&mut game, &mut Bot::<StarsBots>::new(Skill::Casual, run), 100);
        assert!(game.status().has_ended() || line.len() == 100, "{mode} {run}");
    }
}

#[test]
fn the_expert_drops_a_plan_that_was_not_followed() {
    let (mut game, mut bot) = (start("width = 6\nheight = 6"), Bot::<StarsBots>::new(Skill::Expert, 0));
    bot.choose(game.game());
    play_bot(&mut game, &mut Bot::<StarsBots>::new(Skill::Random, 0), 3);
    assert_eq!(
        bot.choose(game.game()),
        StarsBots::expert(game.game(), &mut Default::default(), &mut Chance::imagined(0))
    );
}

#[test]
fn a_loss_is_proved_only_within_the_nodes() {
    let lost = |keys: &str, nodes| StarsBots::proved_lost(start(&format!("mode = 'clear'\n{keys}")).game(), nodes);
    assert!(lost("board = 'RRGGB'", 0));
    assert!(lost("board = 'RRGBGBYY'", 100) && !lost("board = 'RRGBGBYY'", 1));
    assert!(lost("board = 'RRGGBB'\nmoves = 2", 100) && !lost("board = 'RRGGBB'\nmoves = 3", 100));
}

#[test]
fn only_a_mode_without_new_stars_can_be_won() {
    let has_goal = StarsSamples::BOT_LEVELS.iter().map(|keys| StarsBots::has_goal(levels::start(keys).game()));
    assert_eq!(has_goal.collect::<Vec<_>>(), [true, true, false, true, false, false, true, true]);
}

#[test]
fn skill_brings_moons_down() {
    let wins = |skill, runs: u64| {
        let is_won = |&run: &u64| {
            let mut game = start(&format!("mode = 'moons'\nseed = {run}\nwidth = 7\nheight = 7\nmoves = 14"));
            play_bot(&mut game, &mut Bot::<StarsBots>::new(skill, run), 60);
            game.status() == Status::Won
        };
        (0..runs).filter(is_won).count()
    };
    let (random, casual) = (wins(Skill::Random, 100), wins(Skill::Casual, 100));
    assert!(casual > 2 * random && wins(Skill::Expert, 3) == 3, "{random} {casual}");
}

#[test]
fn skill_pays_on_a_board_of_galaxy() {
    let mean = |skill, runs: u64| {
        let score = |run| {
            let (mut game, mut bot) =
                (start(&format!("mode = 'galaxy'\nseed = {run}")), Bot::<StarsBots>::new(skill, run));
            game.play_out(60, |game| (game.board_number() == 1).then(|| bot.choose(game))?);
            game.game().score().unwrap()
        };
        (0..runs).map(score).sum::<i64>() / runs as i64
    };
    let means = [mean(Skill::Random, 30), mean(Skill::Casual, 30), mean(Skill::Expert, 1)];
    assert!(means.is_sorted_by(|less, more| less * 11 < more * 10), "{means:?}");
}
