//! Fruit's names, and what a screen reader hears.

use super::listed;
use super::obstacles::view_of;
use super::picture;
use crate::rules::{
    Board, Cells, Event, Firing, Fruit, Goal, Hit, Motion, Obstacle, Occupant, Piece, Power, Stack, Step, Taken, Wave,
};
use crate::text;
use tilefair_core::{Cell, Game};
use tilefair_scene::common::words::{goal_progress, scored, sentences};
use tilefair_scene::text as board;
use tilefair_session::Turn;

pub(super) fn power(power: Power) -> &'static str {
    listed(text::powers(), power as usize)
}

pub(super) fn firing(firing: Firing) -> &'static str {
    match firing {
        Firing::Single(only) => power(only),
        Firing::Combo(one, other) => {
            let earlier_rows: usize = (0..one as usize).map(|row| Power::ALL.len() - row).sum();
            listed(text::combos(), earlier_rows + (other as usize).abs_diff(one as usize))
        }
    }
}

/// The label of a goal's counter.
pub(super) fn goal(goal: Goal) -> &'static str {
    match goal {
        Goal::Collect(colour) => listed(text::fruit_goals(), colour.index()),
        Goal::Clear(obstacle) => (view_of(obstacle).goal)(),
        Goal::Pearls => text::clam_goal(),
        Goal::Score => text::target(),
    }
}

pub(super) fn cell(board: &Board, cell: Cell) -> String {
    let tile = board.tile(cell);
    let occupant = match tile.occupant {
        Occupant::Missing => text::missing().to_owned(),
        Occupant::Empty => board::empty().to_owned(),
        Occupant::Fruit(colour) => listed(text::fruit(), colour.index()).to_owned(),
        Occupant::Power(kind) => text::power(power(kind)),
        Occupant::Obstacle(stack) => with_obstacle(String::new(), stack),
    };
    let contents = tile.cover.into_iter().chain(tile.floor).fold(occupant, with_obstacle);
    match board.currents().at(cell) {
        Some(way) => board::cell(cell, text::on_current(contents, listed(text::directions(), way as usize))),
        None => board::cell(cell, contents),
    }
}

fn with_obstacle(contents: String, stack: Stack) -> String {
    (view_of(stack.obstacle).describe)(contents, stack)
}

pub(super) fn waves(turn: &Turn<Fruit>) -> impl Iterator<Item = &Wave> + Clone {
    turn.events.iter().filter_map(|event| match event {
        Event::Wave(wave) => Some(wave),
        _ => None,
    })
}

pub(super) fn fruit_cleared(turn: &Turn<Fruit>) -> usize {
    let hits = waves(turn).flat_map(|wave| &wave.hits);
    hits.filter(|hit| matches!(hit.took, Some(Taken::Piece(Piece::Fruit(_))))).count()
}

fn is_arrival(step: &&Step) -> bool {
    step.motion == Motion::Enter && matches!(step.piece, Piece::Obstacle(_))
}

/// The obstacles that were hit and remain, where their goal's counter does not tell of it.
fn weakened(turn: &Turn<Fruit>) -> Vec<String> {
    let hits = waves(turn).flat_map(|wave| &wave.hits);
    let uncounted = |hit: &&Hit| matches!(hit.took, Some(Taken::Layer(obstacle)) if !obstacle.spec().is_layered());
    let cells: Cells = hits.filter(uncounted).map(|hit| picture::home(hit.found, hit.cell)).collect();
    let (after, kinds) = (turn.after.board(), Obstacle::ALL.into_iter().filter(|kind| !kind.spec().is_layered()));
    let standing = kinds.flat_map(|kind| (after.holding(kind) & cells).iter());
    standing.map(|place| text::weakened(cell(after, place))).collect()
}

/// What a move did, and what is left to do.
pub(super) fn outcome(turn: &Turn<Fruit>) -> String {
    let (before, after) = (&turn.before, &turn.after);
    let mut said = Vec::new();
    if let Some(first) = waves(turn).next() {
        said.extend(first.blasts.first().map(|blast| text::fired(firing(blast.firing))));
        said.push(text::cleared(fruit_cleared(turn)));
        said.extend(Some(waves(turn).count()).filter(|&count| count > 1).map(text::waves));
    }
    said.extend(waves(turn).flat_map(|wave| &wave.made).map(|made| text::made(made.cell, power(made.power))));
    said.extend(waves(turn).flat_map(|wave| &wave.steps).filter(is_arrival).map(|step| text::coconut_entered(step.to)));
    said.extend(weakened(turn));
    let score = after.score().unwrap_or(0);
    said.push(scored(score - before.score().unwrap_or(0), score));
    for progress in after.progress().filter(|progress| progress.left != before.left(progress.goal)) {
        said.push(goal_progress(goal(progress.goal), progress.left));
    }
    said.extend(after.moves_left().map(text::moves_left));
    sentences(&said)
}
