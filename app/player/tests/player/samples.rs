//! Levels and games that several tests use.

use std::cell::RefCell;
use std::collections::BTreeMap;

use tilefair_app::SavedGame;
use tilefair_core::GameId;
use tilefair_levels::{Level, built_campaign};
use tilefair_module::{Advice, Job, JobResult, JobRunner, Part};
use tilefair_registry::GAMES;
use tilefair_session::{MoveLog, Origin};

/// Four groups in a row, any of which can go first.
pub const PAIRS: &str = "format = 1\ngame = \"stars\"\nmode = \"clear\"\nboard = \"RGBY\\nRGBY\"";

/// `b1 a1` wins it, and after `d1` it cannot be won.
pub const TRAP: &str = "format = 1\ngame = \"stars\"\nmode = \"clear\"\nboard = \"RGGRR\"";

/// Every order of moves wins it, and those that join the reds score most.
pub const JOINABLE: &str = "format = 1\ngame = \"stars\"\nmode = \"clear\"\nboard = \"RRGGRRBB\"";

/// The trap, under an id that an address must escape, and a level that one move wins.
pub const PACK: &str = r#"format = 1
title = "Two"
[[level]]
id = "a trap/1"
game = "stars"
mode = "clear"
solution = "b1 a1"
board = "RGGRR"
[[level]]
id = "end"
game = "stars"
mode = "clear"
board = "RR"
"#;

pub fn game(name: &str) -> GameId {
    GAMES.find(name).unwrap()
}

pub fn level_text(game: &str, keys: &str) -> String {
    format!("format = 1\ngame = \"{game}\"\n{keys}")
}

pub fn level(text: &str) -> Level {
    Level::parse(text, &GAMES).unwrap()
}

/// The texts of a game's campaign, in order.
pub fn campaign_texts(game: GameId) -> Vec<String> {
    let folder = format!("{}/../../games/{}/campaign", env!("CARGO_MANIFEST_DIR"), game.name());
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

/// The moves of the line that a level carries or, where it has none, of one that the bots find.
pub fn solution(level: &Level) -> Vec<String> {
    let search = || {
        let log = MoveLog { moves: Vec::new(), clock: 0 };
        let job = Job::Advise { level: level.to_keys(), log, want: Advice::Solution };
        let JobResult::Line(line) = JobRunner::new(GAMES).run(job) else { panic!("no line was found") };
        line.log
    };
    GAMES.written_solution(level).unwrap_or_else(search).moves.into_iter().map(|(_, made)| made).collect()
}

/// The rows that the rules alone give after these moves.
pub fn rows_after(level: &Level, moves: &[String]) -> Vec<String> {
    let start = GAMES[level.game()].rules().session(level.clone()).unwrap();
    start.position(Some(&moves.join(" "))).ok().unwrap().rows
}

/// A game of `PAIRS`, with its moves half a second apart.
pub fn save_after(moves: &str) -> SavedGame {
    let mut stage = GAMES[game("stars")].view().start(level(PAIRS), &Default::default()).unwrap();
    for (made, count) in moves.split_whitespace().zip(0..) {
        stage.tick(500.0 * f64::from(count));
        stage.play(made);
    }
    stage.save(Origin::Opened { place: 0 }).into()
}

/// What the site's build makes of a part that is data.
pub fn bytes_of(part: Part) -> Vec<u8> {
    thread_local!(static FILES: RefCell<BTreeMap<String, Vec<u8>>> = RefCell::default());
    let (Part::Campaign(game) | Part::Levels(game, _)) = part else { return Vec::new() };
    FILES.with_borrow_mut(|files| {
        if !files.contains_key(&part.to_string()) {
            files.extend(built_campaign::write(game.name(), &campaign_texts(game)).unwrap());
        }
        files[&part.to_string()].clone()
    })
}
