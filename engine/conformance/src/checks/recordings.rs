//! Recorded games, which pin the generator, the rules, the order of draws and the clock.
//!
//! `e2e/tests/platforms.spec.js` plays the same files in WebAssembly.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_core::{Chance, Game, stable_hash};
use tilefair_levels::Level;
use tilefair_session::{Replay, Session, Stored};

use super::rules::{LONGEST_GAME, SEEDS};
use crate::Samples;
use crate::support::append_only;
use crate::support::levels::{file_text, parse_file, seeded};

const FILE: &str = "tests/recorded.jsonl";

/// Each sample is recorded with these seeds, bots and limits. Random play loses in every way; the expert wins, and
/// lasts until the late stages of every schedule.
const RUNS: [(u64, Skill, usize); 2] = [(0, Skill::Random, 60), (1, Skill::Expert, 400)];

#[derive(Serialize, Deserialize)]
struct Recording {
    /// The level before its board was generated.
    source: String,
    /// The fields of `play --json` after the last move.
    end: Value,
    /// A hash of the board, the score and the clocks after every move.
    trail: String,
    replay: Replay,
}

impl Recording {
    fn of<G: Game>(source: String, replay: Replay) -> Recording {
        let (mut session, mut trail) =
            (Session::<G>::start(parse_file::<G>(&replay.level).unwrap()).unwrap(), String::new());
        for made in replay.moves.chunks(1) {
            session.extend(made).unwrap_or_else(|why| panic!("{why}\n{source}"));
            let game = session.game();
            trail += &format!("{:?}\n", (game.rows(), game.score(), session.time_left(), session.chain_left()));
        }
        session.advance(replay.clock);
        let end = session.referee().fields(&[]).into_iter().collect();
        Recording { source, end, trail: format!("{:016x}", stable_hash(trail.bytes())), replay }
    }

    fn check<G: Game>(&self) {
        let (source, now) = (&self.source, Recording::of::<G>(self.source.clone(), self.replay.clone()));
        let generated = parse_file::<G>(source).unwrap().setup::<G>();
        assert_eq!(
            generated,
            parse_file::<G>(&self.replay.level).unwrap().setup::<G>(),
            "the generator has changed:\n{source}"
        );
        for (name, then) in self.end.as_object().unwrap() {
            assert_eq!(&now.end[name], then, "the last `{name}` has changed:\n{source}");
        }
        assert_eq!(now.trail, self.trail, "a board, a score or a clock on the way has changed:\n{source}");
    }
}

/// A bot's game at an uneven pace, with some pauses long enough for a chain to lapse.
fn play<S: Strategy>(level: Level, skill: Skill, longest: usize) -> Session<S::Game> {
    let (mut session, mut bot) = (Session::start(level).unwrap(), Bot::<S>::new(skill, 0));
    let mut dice = Chance::imagined(2);
    for _ in 0..longest {
        let pause = if dice.below(10) == 0 { 3000 } else { 100 };
        session.advance(session.now() + pause + dice.below(2000));
        let Some(choice) = bot.choose(session.game()) else { break };
        session.play(choice).unwrap();
    }
    session
}

fn read() -> Vec<Recording> {
    append_only::lines(FILE).iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn record_new_samples<S: Samples>() {
    let known = read();
    for (keys, (seed, skill, longest)) in S::LEVELS.iter().flat_map(|keys| RUNS.map(|run| (keys, run))) {
        let source = file_text::<S::Game>(&format!("seed = {seed}\n{keys}"));
        if known.iter().all(|recording| recording.source != source) {
            append_only::record(FILE, &source, || {
                let replay = play::<S::Bots>(parse_file::<S::Game>(&source).unwrap(), skill, longest).record();
                serde_json::to_string(&Recording::of::<S::Game>(source.clone(), replay)).unwrap()
            });
        }
    }
}

pub fn recorded_games_play_as_they_always_did<S: Samples>() {
    record_new_samples::<S>();
    read().iter().for_each(Recording::check::<S::Game>);
}

pub fn a_replay_survives_being_text<S: Samples>() {
    for (level, _) in seeded::<S::Game>(S::LEVELS, SEEDS) {
        let played = play::<S::Bots>(level, Skill::Random, LONGEST_GAME);
        let replay = Replay::from_json(&played.record().to_json()).unwrap();
        let reread = Session::<S::Game>::replay(parse_file::<S::Game>(&replay.level).unwrap(), &replay.log()).unwrap();
        assert_eq!((reread.referee(), reread.record()), (played.referee(), played.record()));
        assert_eq!((reread.time_left(), reread.chain_left()), (played.time_left(), played.chain_left()));
    }
}
