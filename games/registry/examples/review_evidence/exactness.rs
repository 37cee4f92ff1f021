//! Reviews of random games on small boards, against searches that try every line. The registry's tests run it too.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use tilefair_bots::Skill;
use tilefair_conformance::support::levels::{level, parse};
use tilefair_conformance::support::reviews::{after, played_on, review};
use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_levels::Level;
use tilefair_review::{Judge, ONE};
use tilefair_snow::SnowBots;
use tilefair_snow::rules::Snow;
use tilefair_stars::StarsBots;
use tilefair_stars::rules::Stars;

const SNOW_MOVES: usize = 4;

#[derive(Debug, Default)]
pub struct Agreement {
    pub boards: &'static str,
    pub moves: usize,
    /// The moves whose verdict is called proved, and has the loss that the exhaustive search gives.
    pub exact: usize,
    pub mistakes: usize,
}

pub fn measure(seeds: Range<u64>) -> [Agreement; 3] {
    let stars = |keys: &'static str| {
        seeds
            .clone()
            .map(move |seed| level::<Stars>(&format!("seed = {seed}\nwidth = 5\nheight = 4\ncolours = 3\n{keys}")))
    };
    [
        compare::<StarsBots>("Stars, to be emptied", stars("mode = 'clear'"), usize::MAX, |game| {
            most(game, |end| (end.status() == Status::Won).into(), &mut HashMap::new())
        }),
        compare::<StarsBots>("Stars, for score", stars("scoring = 'samegame'"), usize::MAX, |game| {
            most(game, |end| end.score().unwrap(), &mut HashMap::new())
        }),
        compare::<SnowBots>("Snow", seeds.clone().filter_map(three_lanterns), SNOW_MOVES, |game| -fewest_moves(game)),
    ]
}

fn compare<S: Judge>(
    boards: &'static str,
    levels: impl Iterator<Item = Level>,
    most_moves: usize,
    merit: fn(&S::Game) -> i64,
) -> Agreement {
    let mut tally = Agreement { boards, ..Agreement::default() };
    for (level, run) in levels.zip(0..) {
        let mut line = played_on::<S>(&level, &[], Skill::Random, run).0;
        line.truncate(most_moves);
        let merits: Vec<i64> = (0..=line.len()).map(|made| merit(after::<S>(&level, &line[..made]).game())).collect();
        let reviewed = review::<S>(&level, &line);
        let is_exact = |&place: &usize| {
            let loss = ONE * (merits[place - 1] - merits[place]);
            reviewed.at(place).is_some_and(|verdict| verdict.is_proved && verdict.loss == loss)
        };
        tally.moves += line.len();
        tally.exact += (1..=line.len()).filter(is_exact).count();
        tally.mistakes += reviewed.mistakes().count();
    }
    tally
}

/// `None` where they are joined already.
fn three_lanterns(seed: u64) -> Option<Level> {
    let (mut tiles, mut dice) = (*b"***ABABABABABABABABABABAB", Chance::imagined(seed));
    dice.shuffle(&mut tiles);
    let rows: Vec<_> = tiles.chunks(5).map(String::from_utf8_lossy).collect();
    parse::<Snow>(&format!("board = '''\n{}\n'''", rows.join("\n"))).ok()
}

/// Those of the whole game, by breadth-first search.
fn fewest_moves(game: &Snow) -> i64 {
    let (mut layer, mut seen, mut moves) = (vec![game.clone()], HashSet::new(), game.moves_made());
    while layer.iter().all(|game| game.status() != Status::Won) {
        let next = layer.iter().flat_map(successors);
        layer = next.filter(|next| seen.insert(next.board().lanterns().iter().collect::<Vec<_>>())).collect();
        moves += 1;
    }
    moves.into()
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
