//! The rules of Stars that the cases leave out.

mod galaxy;
mod generators;
mod keys;
mod modes;
mod obstacles;
mod powers;

use tilefair_conformance::support::levels::parse;
use tilefair_core::{Cell, Game, Illegal};
use tilefair_levels::Referee;
use tilefair_stars::rules::{Event, Refusal, Stars};

fn generated(keys: &str) -> Referee<Stars> {
    Referee::start(&parse::<Stars>(keys).unwrap()).unwrap()
}

/// The board's rows are parted by spaces.
fn written(keys: &str, board: &str) -> Referee<Stars> {
    generated(&format!("{keys}\nboard = \"\"\"\n{}\"\"\"", board.replace(' ', "\n")))
}

fn play(referee: &mut Referee<Stars>, line: &str) -> Vec<Event> {
    referee.play_line(line).unwrap()
}

fn refusal(referee: &Referee<Stars>, choice: &str) -> Refusal {
    match referee.clone().play(choice.parse().unwrap(), &mut Vec::new()) {
        Err(Illegal::Rule(refusal)) => refusal,
        other => panic!("{other:?}"),
    }
}

fn board(referee: &Referee<Stars>) -> String {
    referee.game().rows().join(" ")
}

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}
