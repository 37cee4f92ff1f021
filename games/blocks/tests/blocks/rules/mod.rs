//! The rules of Blocks that the rule cases leave out.

mod crates;
mod dealer;
mod fuses;
mod gaps;
mod goals;
mod levels;
mod pieces;
mod play;

use tilefair_blocks::rules::Blocks;
use tilefair_conformance::support::levels::parse;
use tilefair_core::Fault;
use tilefair_levels::{Level, Referee};

/// The keys start on line 3.
fn level(keys: &str) -> Result<Level, Fault> {
    parse::<Blocks>(keys)
}

fn start(keys: &str) -> Referee<Blocks> {
    Referee::start(&level(keys).unwrap()).unwrap()
}

/// The key for a board that starts with these rows and is empty below them.
fn board(top: &[&str]) -> String {
    let rows: Vec<&str> = top.iter().copied().chain(["........"; 8]).take(8).collect();
    format!("board = '''\n{}'''", rows.join("\n"))
}

const CHEQUERS: [&str; 8] =
    ["#.#.#.#.", ".#.#.#.#", "#.#.#.#.", ".#.#.#.#", "#.#.#.#.", ".#.#.#.#", "#.#.#.#.", "#######."];
