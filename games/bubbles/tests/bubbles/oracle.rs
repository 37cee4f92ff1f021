//! The fast engine of Bubbles against the plain one, shot by shot.

use tilefair_bubbles::plain;
use tilefair_bubbles::rules::{Angle, Bubble, Bubbles, Cells, Event, Mode, Move, Setup, Shot};
use tilefair_core::{Cell, Chance, Game, Keys, Revision, Seed, Setup as _, Status};
use tilefair_levels::Referee;

/// The table's directions are rounded, so a shot that stops this near to midway between two cells may take either.
const NEAR_TIE: f64 = 1e-3;

/// A board of any width and height, with stones, bombs and rainbows.
fn random_setup(dice: &mut Chance) -> Setup {
    let mut keys = Keys::default();
    keys.put("mode", ["puzzle", "endless"][dice.below(2) as usize]);
    keys.put("width", 5 + dice.below(12));
    keys.put("height", 2 + dice.below(8));
    keys.put("colours", 2 + dice.below(3));
    keys.put("max_angle", 85_u8);
    keys.put("ceiling_every", 4 + dice.below(30));
    keys.put("shots", ["", "*R*"][dice.below(2) as usize]);
    let mut setup = Setup::read(&keys, Revision::FIRST, dice).unwrap();
    for cell in setup.board.occupied().iter().skip(1) {
        if let Some(&special) = [Bubble::Stone, Bubble::Bomb].get(dice.below(14) as usize) {
            setup.board.remove(Cells::only(cell));
            setup.board.put(cell, special);
        }
    }
    setup
}

fn place(cell: Cell) -> plain::Place {
    (cell.row.into(), cell.col.into())
}

fn assert_same_landing(game: &Bubbles, plain: &plain::PlainBubbles, angle: Angle) {
    let stop = plain.stop(f64::from(angle.half_degrees()) / 2.0);
    let (fast, slow) = (place(game.board().landing(angle)), plain.snap(stop).unwrap());
    let is_near_tie = angle != Angle::UP && plain.distance(fast, stop) - plain.distance(slow, stop) < NEAR_TIE;
    assert!(fast == slow || is_near_tie, "{angle}: {fast:?}, {slow:?} in {:?} {:#?}", game.layout(), game.rows());
}

/// Makes the shot, takes what chance gave from the events, and gives the points.
fn follow(plain: &mut plain::PlainBubbles, shot: Shot, cell: Cell, events: &[Event], after: &Bubbles) -> i64 {
    let (popped, dropped) = plain.land(place(cell), shot.letter());
    let mut points = 10 * popped + 20 * dropped;
    if !plain.has_colour() && after.mode() == Mode::Endless {
        *plain = plain::PlainBubbles::new(&after.rows());
        points += 1000;
    } else if plain.has_colour() && after.shots_until_ceiling() == after.ceiling_every() {
        plain.depth += 1;
    }
    for event in events {
        if let Event::RowPushed { row, .. } = event {
            plain.push_row(row.iter().map(|colour| colour.letter()).collect());
        }
    }
    points as i64
}

#[test]
fn both_engines_agree_on_landings_boards_scores_and_endings() {
    let mut dice = Chance::imagined(1);
    for seed in 0..150 {
        let mut referee = Referee::<Bubbles>::from_setup(&random_setup(&mut dice), &Seed::new(seed.to_string()));
        let (mut plain, mut score) = (plain::PlainBubbles::new(&referee.game().rows()), 0);
        while !referee.status().has_ended() && referee.moves_made() < 60 {
            let game = referee.game();
            let angles: Vec<Angle> = (0..12).map(|_| Angle::from_half_degrees(dice.below(341) as i16 - 170)).collect();
            angles.iter().chain([&Angle::UP]).for_each(|&angle| assert_same_landing(game, &plain, angle));
            let angle = *angles[..3].iter().max_by_key(|&&angle| game.preview(angle).points()).unwrap();
            let (shot, cell, mut events) = (game.loaded(), game.board().landing(angle), Vec::new());
            referee.play(Move::Shoot(angle), &mut events).unwrap();
            score += follow(&mut plain, shot, cell, &events, referee.game());
            assert_eq!((referee.game().rows(), referee.game().score()), (plain.rows(), Some(score)));
            assert_eq!(referee.status() == Status::Won, !plain.has_colour());
            assert_eq!(referee.status().has_ended(), !plain.has_colour() || plain.is_too_low());
        }
    }
}
