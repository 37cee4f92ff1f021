//! Fruit's rules beyond the cases: chance, clocks, events, faults, and properties of any board.

mod chest;
mod coconut;
mod crab;
mod current;
mod driftwood;
mod fixed_obstacles;
mod levels;
mod play;
mod properties;
mod reach;

use tilefair_conformance::support::levels::parse;
use tilefair_core::{Cell, Fault, Game};
use tilefair_fruit::rules::{Event, Fruit, Wave};
use tilefair_levels::{Level, Referee};

/// Reads a level whose own keys start on line 3.
fn level(keys: &str) -> Result<Level, Fault> {
    parse::<Fruit>(keys)
}

/// The key of a grid whose rows are parted by spaces.
fn grid(name: &str, rows: &str) -> String {
    format!("{name} = '''\n{}'''\n", rows.split_whitespace().collect::<Vec<_>>().join("\n"))
}

fn start(rows: &str, keys: &str) -> Referee<Fruit> {
    Referee::start(&level(&(grid("board", rows) + keys)).unwrap()).unwrap()
}

fn waves(events: &[Event]) -> Vec<&Wave> {
    events.iter().filter_map(|event| if let Event::Wave(wave) = event { Some(wave) } else { None }).collect()
}

const NO_REFILL: &str = "refill = 'none'\n";

fn picture(referee: &Referee<Fruit>) -> String {
    referee.game().rows().join(" ")
}

/// The board and the score after a move, with no new fruit.
fn after(rows: &str, made: &str) -> (String, i64) {
    after_with(rows, "", made)
}

fn after_with(rows: &str, keys: &str, made: &str) -> (String, i64) {
    let mut referee = start(rows, &format!("{NO_REFILL}{keys}"));
    referee.play_line(made).unwrap();
    (picture(&referee), referee.game().score().unwrap())
}

fn fault(keys: &str) -> String {
    level(keys).unwrap_err().to_string()
}

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}
