//! The rules of Bubbles that the rule cases leave out.

mod covers;
mod flight;
mod launcher;
mod levels;
mod pressure;
mod specials;
mod tall;

use tilefair_bubbles::rules::Bubbles;
use tilefair_conformance::support::levels::parse;
use tilefair_core::Fault;
use tilefair_levels::{Level, Referee};

/// The keys start on line 3.
fn level(keys: &str) -> Result<Level, Fault> {
    parse::<Bubbles>(keys)
}

fn start(keys: &str) -> Referee<Bubbles> {
    Referee::start(&level(keys).unwrap()).unwrap()
}

fn on_board(keys: &str, rows: &[&str]) -> Referee<Bubbles> {
    start(&format!("{keys}\nboard = '''\n{}'''", rows.join("\n")))
}
