use tilefair_bubbles::rules::{Angle, Point, UNIT};
use tilefair_core::{Cell, Game};

use super::{on_board, start};

#[test]
fn a_shot_between_two_cells_takes_the_left() {
    let referee = on_board("", &["R......."]);
    let flight = referee.game().flight(Angle::UP);
    assert_eq!(flight.path, [Point { x: 4 * UNIT, y: 11_758_000 }, Point { x: 4 * UNIT, y: UNIT / 2 }]);
    assert_eq!(flight.cell, Some(Cell::new(3, 0)));
}

#[test]
fn a_shot_at_45_degrees_bounces_as_high_as_it_has_gone_across() {
    let referee = on_board("", &["...R...."]);
    let path = referee.game().flight(Angle::from_degrees(45)).path;
    assert_eq!(path[1..3], [Point { x: 7_500_000, y: 8_258_000 }, Point { x: 500_000, y: 1_258_000 }]);
}

#[test]
fn a_shot_squeezes_through_a_gap_of_one_bubble() {
    let referee = on_board("", &["..R...G..", "..R..G..", "...R.G..."]);
    assert_eq!(referee.game().flight(Angle::UP).cell, Some(Cell::new(4, 0)));
}

#[test]
fn every_shot_stays_between_the_walls_and_stops_at_exact_contact() {
    for (seed, width) in (0..24).zip((5..=16).cycle()) {
        let referee = start(&format!("seed = {seed}\nwidth = {width}\nheight = {}\nmax_angle = 85", 1 + seed / 2));
        let (game, layout) = (referee.game(), referee.game().layout());
        for angle in game.max_angle().sweep() {
            let flight = game.flight(angle);
            assert!(flight.path.iter().all(|point| (UNIT / 2..=width * UNIT - UNIT / 2).contains(&point.x)));
            assert!(flight.path.is_sorted_by(|earlier, later| earlier.y >= later.y));
            let stop = *flight.path.last().unwrap();
            let gaps = game.board().occupied().iter().map(|cell| layout.centre(cell).squared_distance(stop).isqrt());
            assert!(gaps.min().unwrap().abs_diff(820_000) < 20, "{angle} {:#?}", game.rows());
            assert_eq!((game.board().get(flight.cell.unwrap()), game.board().landing(angle)), (None, flight.cell));
        }
    }
}
