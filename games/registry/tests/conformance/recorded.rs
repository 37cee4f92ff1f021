//! Games recorded in `tests/recorded/`, which pin each game's generator, rules, order of draws and clock.
//!
//! The files are only ever added to: if one no longer plays the same, the change needs a new revision of the rules.
//! `TILEFAIR_RECORD=1` records the samples that have no recording yet. `e2e/tests/platforms.spec.js` plays the same
//! files in WebAssembly.

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_core::{Chance, Game, stable_hash};
use tilefair_levels::Level;
use tilefair_runtime::{Replay, Session};

use crate::{Sampled, level_text};

/// Each sample is recorded with these seeds, bots and limits. Random play loses in every way; the expert wins, and
/// lasts until the late stages of every schedule.
const TAKES: [(u64, Skill, usize); 2] = [(0, Skill::Random, 60), (1, Skill::Expert, 400)];

#[derive(Serialize, Deserialize)]
pub struct Recording {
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
        let (mut session, mut trail) = (Session::<G>::start(replay.level().unwrap()).unwrap(), String::new());
        for made in replay.moves.chunks(1) {
            session.extend(made).unwrap_or_else(|why| panic!("{why}\n{source}"));
            let game = session.game();
            trail += &format!("{:?}\n", (game.rows(), game.score(), session.time_left(), session.chain_left()));
        }
        session.advance(replay.clock);
        let end = session.referee().fields(&[]).into_iter().collect();
        Recording { source, end, trail: format!("{:016x}", stable_hash(trail.bytes())), replay }
    }

    pub fn check<G: Game>(&self) {
        let (source, now) = (&self.source, Recording::of::<G>(self.source.clone(), self.replay.clone()));
        let generated = Level::parse(source).unwrap().setup::<G>();
        assert_eq!(generated, self.replay.level().unwrap().setup::<G>(), "the generator has changed:\n{source}");
        for (name, then) in self.end.as_object().unwrap() {
            assert_eq!(&now.end[name], then, "the last `{name}` has changed:\n{source}");
        }
        assert_eq!(now.trail, self.trail, "a board, a score or a clock on the way has changed:\n{source}");
    }
}

/// A bot's game at an uneven pace, with some pauses long enough for a chain to lapse.
pub fn play<G: Strategy>(level: Level, skill: Skill, longest: usize) -> Session<G> {
    let (mut session, mut bot) = (Session::<G>::start(level).unwrap(), Bot::new(skill, 0));
    let mut dice = Chance::imagined(2);
    for _ in 0..longest {
        let pause = if dice.below(10) == 0 { 3000 } else { 100 };
        session.advance(session.now() + pause + dice.below(2000));
        let Some(choice) = bot.choose(session.game()) else { break };
        session.play(choice).unwrap();
    }
    session
}

fn file<G: Game>() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "recorded", &format!("{}.jsonl", G::NAME)].iter().collect()
}

pub fn read<G: Game>() -> Vec<Recording> {
    let lines = fs::read_to_string(file::<G>()).unwrap_or_default();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn record_new_samples<G: Sampled>() {
    let known = read::<G>();
    for (keys, (seed, skill, longest)) in G::LEVELS.iter().flat_map(|keys| TAKES.map(|take| (keys, take))) {
        let source = level_text::<G>(keys, seed);
        if known.iter().all(|recording| recording.source != source) {
            assert!(env::var_os("TILEFAIR_RECORD").is_some(), "run once with TILEFAIR_RECORD=1 to record:\n{source}");
            let replay = play::<G>(Level::parse(&source).unwrap(), skill, longest).record();
            let line = serde_json::to_string(&Recording::of::<G>(source, replay)).unwrap();
            writeln!(fs::File::options().create(true).append(true).open(file::<G>()).unwrap(), "{line}").unwrap();
        }
    }
}
