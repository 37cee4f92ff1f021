//! A quick seeded form of the evidence that `examples/review_evidence.rs` measures.

use std::collections::{HashMap, HashSet};

use tilefair_blocks::BlocksBots;
use tilefair_bots::Skill;
use tilefair_bubbles::BubblesBots;
use tilefair_conformance::support::levels::level;
use tilefair_conformance::support::reviews::{after, planted, played_on, review, wins_from};
use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_fruit::FruitBots;
use tilefair_levels::Level;
use tilefair_registry::GAMES;
use tilefair_review::{Judge, ONE, Review};
use tilefair_session::MoveLog;
use tilefair_snow::SnowBots;
use tilefair_stars::StarsBots;

const STARS: &str = "mode = 'clear'\nwidth = 6\nheight = 6\ncolours = 3";
const FRUIT: &str = "width = 6\nheight = 6\nmoves = 6\ngoals.collect.r = 16";
const BLOCKS: &str = "mode = 'puzzle'\nmoves = 15";
const BUBBLES: &str = "height = 3\ncolours = 3\nmoves = 9";
const SNOW: &str = "width = 6\nheight = 6\npar = 5";

fn seeded<S: Judge>(keys: &str, seed: u64) -> Level {
    level::<S::Game>(&format!("seed = {seed}\n{keys}"))
}

fn reviewed(game: &str, keys: &str, line: &str) -> Review {
    let level = crate::support::level(game, keys);
    GAMES[level.game()].bots().reviewer(level, &MoveLog::default(), line).unwrap().finish()
}

/// Holds a game to the first three claims, on so many of the expert's wins.
fn assert_judges_skill<S: Judge>(keys: &str, games: usize) {
    let (mut accuracy, mut invented, mut judged, mut found) = ([0; 3], 0, 0, 0);
    let trial = |seed| {
        let level = seeded::<S>(keys, seed);
        let (win, status) = played_on::<S>(&level, &[], Skill::Expert, seed);
        Some((seed, (status == Status::Won).then(|| planted::<S>(&level, &win, seed))??, level, win))
    };
    let trials: Vec<_> = (0..20 * games as u64).filter_map(trial).take(games).collect();
    for (seed, (spoilt, place), level, win) in &trials {
        let own = review::<S>(level, win);
        (invented, judged) = (invented + own.mistakes().count(), judged + own.verdicts.len());
        found +=
            usize::from(review::<S>(level, spoilt).turning_points().first().is_some_and(|first| first.place == *place));
        let of = |skill| review::<S>(level, &played_on::<S>(level, &[], skill, *seed).0).accuracy();
        let figures = [own.accuracy(), of(Skill::Casual), of(Skill::Random)];
        accuracy.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += usize::from(figure));
    }
    let figures = format!("{}: found {found} of {games}, invented {invented} in {judged}, {accuracy:?}", S::Game::NAME);
    assert!(trials.len() == games && found >= games - games / 5 && 20 * invented <= judged, "{figures}");
    assert!(accuracy[0] >= accuracy[1] && accuracy[1] > accuracy[2], "{figures}");
}

fn assert_every_game_judges_skill(games: usize) {
    assert_judges_skill::<StarsBots>(STARS, games);
    assert_judges_skill::<FruitBots>(FRUIT, games);
    assert_judges_skill::<BlocksBots>(BLOCKS, games);
    assert_judges_skill::<BubblesBots>(BUBBLES, games);
    assert_judges_skill::<SnowBots>(SNOW, games);
}

#[test]
fn a_planted_mistake_is_found_none_is_invented_and_accuracy_follows_skill() {
    assert_every_game_judges_skill(1);
}

#[test]
#[ignore = "thorough"]
fn and_so_over_more_games() {
    assert_every_game_judges_skill(10);
}

#[test]
fn the_chance_of_winning_follows_the_expert_as_the_moves_are_cut() {
    for moves in [2, 4, 9] {
        let level = seeded::<FruitBots>(&FRUIT.replace("moves = 6", &format!("moves = {moves}")), 1);
        let (chance, start) = (review::<FruitBots>(&level, &[]).outcome.unwrap(), after::<FruitBots>(&level, &[]));
        let wins = (0..20).filter(|&run| wins_from::<FruitBots>(start.game(), Skill::Expert, run)).count() as i64;
        assert!((chance - wins * ONE / 20).abs() <= 250, "{moves} moves: {chance} in 1,000, and {wins} wins in 20");
    }
}

fn successors<G: Game>(game: &G) -> Vec<G> {
    let mut legal = Vec::new();
    game.legal_moves(&mut legal);
    let after = |made| {
        let mut after = game.clone();
        after.apply(made, &mut Chance::imagined(0), &mut Quiet);
        after
    };
    legal.into_iter().map(after).collect()
}

/// By trying every line.
fn most<G: Game>(game: &G, value: fn(&G) -> i64, known: &mut HashMap<(Vec<String>, Option<i64>), i64>) -> i64 {
    let key = (game.rows(), game.score());
    if let Some(&most) = known.get(&key) {
        return most;
    }
    let most = successors(game).iter().map(|next| most(next, value, known)).max().unwrap_or_else(|| value(game));
    *known.entry(key).or_insert(most)
}

/// Every verdict on some random games must be proved, with the loss that an exhaustive search gives.
fn assert_exact<S: Judge>(keys: &str, moves: usize, mut merit: impl FnMut(&S::Game) -> i64) {
    let mut mistakes = 0;
    for seed in 0..6 {
        let level = seeded::<S>(keys, seed);
        let mut line = played_on::<S>(&level, &[], Skill::Random, seed).0;
        line.truncate(moves);
        let merits: Vec<i64> = (0..=line.len()).map(|made| merit(after::<S>(&level, &line[..made]).game())).collect();
        let verdicts = review::<S>(&level, &line).verdicts;
        let losses: Vec<_> = verdicts.iter().map(|verdict| (verdict.loss, verdict.is_proved)).collect();
        assert_eq!(
            losses,
            Vec::from_iter(merits.windows(2).map(|pair| (ONE * (pair[0] - pair[1]), true))),
            "{seed}\n{keys}"
        );
        mistakes += verdicts.iter().filter(|verdict| verdict.is_mistake()).count();
    }
    assert!(mistakes > 0, "{keys}");
}

#[test]
fn small_boards_of_stars_agree_with_exhaustive_search() {
    let size = "width = 5\nheight = 4\ncolours = 3";
    assert_exact::<StarsBots>(&format!("mode = 'clear'\n{size}"), usize::MAX, |game| {
        most(game, |end| (end.status() == Status::Won).into(), &mut HashMap::new())
    });
    assert_exact::<StarsBots>(&format!("scoring = 'samegame'\n{size}"), usize::MAX, |game| {
        most(game, |end| end.score().unwrap(), &mut HashMap::new())
    });
}

#[test]
fn snow_agrees_with_breadth_first_search() {
    assert_exact::<SnowBots>("board = '''\n*ABAB\nABABA\nBAB*B\nABABA\nBABA*\n'''", 4, |game| {
        let (mut layer, mut seen, mut moves) = (vec![game.clone()], HashSet::new(), game.moves_made());
        while layer.iter().all(|game| game.status() != Status::Won) {
            layer = layer
                .iter()
                .flat_map(successors)
                .filter(|next| seen.insert(next.board().lanterns().iter().collect::<Vec<_>>()))
                .collect();
            moves += 1;
        }
        -i64::from(moves)
    });
}

#[test]
fn a_verdict_on_a_board_too_large_to_search_is_no_proof() {
    let level = seeded::<StarsBots>("scoring = 'samegame'\nwidth = 15\nheight = 15\ncolours = 5", 1);
    let line = played_on::<StarsBots>(&level, &[], Skill::Random, 1).0;
    assert!(!review::<StarsBots>(&level, &line[..1]).verdicts[0].is_proved);
}

#[test]
fn boosters_and_the_clock_are_played_but_not_judged() {
    let review = reviewed("stars", "scoring = 'samegame'\nboard = 'RGGRRBYY'", "boost:wand:f1 wait b1 a1");
    assert_eq!(Vec::from_iter(review.verdicts.iter().map(|verdict| verdict.place)), [3, 4]);
    assert_eq!(review.moves, 4);
}

#[test]
fn a_reason_tells_what_the_better_move_does_or_what_the_worse_one_spoils() {
    let said = |game: &str, keys, line| {
        let review = reviewed(game, keys, line);
        let worst = review.turning_points()[0];
        (worst.better.join(" "), GAMES[GAMES.find(game).unwrap()].bots().explain(worst.reason.as_ref().unwrap()))
    };
    let (better, why) = said("stars", "mode = 'clear'\nboard = 'RGGRR'", "d1");
    assert_eq!((&*better, &*why), ("b1", "The move played leaves one star of a colour, which can never pop."));
    let row =
        format!("mode = 'puzzle'\nhands = [['#', '##', '###']]\nboard = '''\n*######.\n{}'''", "........\n".repeat(7));
    let (better, why) = said("blocks", &row, "1:a8");
    assert_eq!((&*better, &*why), ("1:h1", "This move wins at once."));
}
