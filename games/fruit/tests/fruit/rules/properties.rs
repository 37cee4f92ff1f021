//! What holds after every move, on boards of any shape.

use std::collections::BTreeSet;

use tilefair_core::{Cell, Chance, Game};
use tilefair_fruit::rules::{Board, Event, Fruit, Motion, Move, Obstacle, Occupant, Refill, Step, Wave};
use tilefair_levels::Referee;

use super::{level, waves};
use crate::oracle::random_level;

fn random_game(dice: &mut Chance) -> Option<Fruit> {
    let setup = random_level(dice)?.setup::<Fruit>().ok()?;
    Some(Fruit::start(&setup, dice))
}

/// Plays random levels at random, showing each move with the positions before and after it.
fn each_move(seed: u64, mut visit: impl FnMut(&Fruit, Move, &[Event], &Fruit)) {
    let (mut dice, mut moves, mut played) = (Chance::imagined(seed), Vec::new(), 0);
    while played < 1_200 {
        let Some(mut game) = random_game(&mut dice) else { continue };
        for _ in 0..8 {
            game.legal_moves(&mut moves);
            let Some(choice) = dice.pick(&moves) else { break };
            let (before, mut events) = (game.clone(), Vec::new());
            game.apply(choice, &mut dice, &mut events);
            visit(&before, choice, &events, &game);
            played += 1;
        }
    }
}

fn is_reachable(board: &Board, cell: Cell) -> bool {
    let mut above = (0..cell.row).rev().map(|row| board.tile(Cell::new(cell.col, row)));
    let roof = above.find(|tile| !matches!(tile.occupant, Occupant::Empty | Occupant::Missing));
    let mut diagonals = [-1, 1].into_iter().filter_map(|right| board.size().step(cell, right, -1));
    roof.is_none_or(|tile| tile.loose().is_some()) || diagonals.any(|from| board.tile(from).loose().is_some())
}

fn holds_match(board: &Board) -> bool {
    let colour = |cell: Cell| board.colour(cell).filter(|_| !board.holding(Obstacle::Ice).contains(cell));
    let run = |cell: Cell, (right, down): (u8, u8)| {
        (1..3).all(|away| colour(Cell::new(cell.col + away * right, cell.row + away * down)) == colour(cell))
    };
    board.size().cells().any(|cell| colour(cell).is_some() && (run(cell, (1, 0)) || run(cell, (0, 1))))
}

#[test]
fn every_move_ends_with_no_match_and_every_reachable_cell_full() {
    let mut sheltered = 0;
    each_move(1, |_, _, _, after| {
        let board = after.board();
        let is_full = !board.empty().iter().any(|cell| is_reachable(board, cell));
        assert!(!holds_match(board) && (is_full || after.rules().refill == Refill::None), "{board:#?}");
        assert!((board.holding(Obstacle::Coconut) & board.lowest()).is_empty(), "{board:#?}");
        sheltered += board.empty().len();
    });
    assert!(sheltered > 100);
}

#[test]
fn a_preview_is_the_first_wave_without_its_settling() {
    each_move(2, |before, choice, events, _| {
        let first = Wave { steps: Vec::new(), ..waves(events)[0].clone() };
        assert_eq!(before.glimpse(choice).score(), before.score().map(|score| score + first.points));
        assert_eq!(before.preview(choice), Ok(first));
    });
}

/// The cell where a step's piece is after so many of its ticks, as a column and a row that may be above the board.
fn place(step: &Step, ticks: u32) -> (u8, i64) {
    let col = if ticks == 0 { step.from.col } else { step.to.col };
    (col, i64::from(step.to.row) - i64::from(step.ticks - ticks))
}

/// The places of the pieces that move in a wave, at one tick.
fn places_at(steps: &[Step], tick: u32) -> Vec<(u8, i64)> {
    let mut journeys: Vec<Vec<&Step>> = Vec::new();
    for step in steps {
        let resumes =
            |journey: &&mut Vec<&Step>| step.motion != Motion::Enter && journey.last().unwrap().to == step.from;
        match journeys.iter_mut().find(resumes) {
            Some(journey) => journey.push(step),
            None => journeys.push(vec![step]),
        }
    }
    let now = |journey: &Vec<&Step>| {
        assert!(journey.windows(2).all(|two| two[0].start + two[0].ticks <= two[1].start));
        match journey.iter().rfind(|step| step.start <= tick) {
            Some(step) => Some(place(step, (tick - step.start).min(step.ticks))),
            None => (journey[0].motion != Motion::Enter).then(|| place(journey[0], 0)),
        }
    };
    journeys.iter().filter_map(now).collect()
}

#[test]
fn pieces_that_keep_to_their_times_never_share_a_cell() {
    each_move(3, |_, _, events, _| {
        let wave = waves(events)[0];
        for tick in 0..=wave.settle_ticks() {
            let places = places_at(&wave.steps, tick);
            assert_eq!(places.iter().collect::<BTreeSet<_>>().len(), places.len(), "tick {tick} of {:#?}", wave.steps);
        }
    });
}

#[test]
fn after_wave_100_new_fruit_make_no_match() {
    let level = level("seed = 286\nwidth = 12\nheight = 12\ncolours = 3\npowers = []").unwrap();
    let events = Referee::<Fruit>::start(&level).unwrap().play_line("d9-e9").unwrap();
    let new_fruit_match = |two: &[&Wave]| {
        let mut new_fruit = two[0].steps.iter().filter(|step| step.motion == Motion::Enter);
        new_fruit.any(|step| two[1].groups.iter().any(|group| group.cells.contains(&step.to)))
    };
    let waves = waves(&events);
    assert!(waves.len() > 105 && waves[..101].windows(2).any(new_fruit_match));
    assert!(!waves[100..].windows(2).any(new_fruit_match));
}
