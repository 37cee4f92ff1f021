//! Exactly which cells each power and combo reaches, and that the events draw it from the right origin.

use std::collections::BTreeSet;

use tilefair_core::{Cell, Size};
use tilefair_fruit::rules::Power::{self, Earth, Solar, Volcano, Water, Wind};
use tilefair_fruit::rules::{Firing, Move, Shape, Wave};

use super::{cell, start};

const SIZE: Size = Size::new(9, 7);

/// The first wave of a move, with these powers on a board that holds no match and has most of green.
fn fire(powers: &[(Cell, Power)], fired: Move) -> Wave {
    let fruit = |cell: Cell| b"GRBYGPO"[usize::from(cell.col + 2 * cell.row) % 7] as char;
    let symbol =
        |cell| powers.iter().find(|(place, _)| *place == cell).map_or(fruit(cell), |(_, power)| power.symbol());
    start(&SIZE.draw(symbol).join(" "), "").game().preview(fired).unwrap()
}

fn combo(one: Power, other: Power, from: Cell, to: Cell) -> Wave {
    fire(&[(from, one), (to, other)], Move::Swap(from, to))
}

fn hit(wave: &Wave) -> BTreeSet<Cell> {
    wave.hits.iter().map(|hit| hit.cell).collect()
}

fn picture(wave: &Wave) -> Vec<String> {
    SIZE.draw(|cell| if hit(wave).contains(&cell) { 'x' } else { '.' })
}

/// Each reach that takes no colour, as a test of the rows and columns from its origin.
fn rule(firing: Firing) -> Option<fn(i32, i32) -> bool> {
    fn ray(dr: i32, dc: i32) -> bool {
        dr == 0 || dc == 0 || dr.abs() == dc.abs()
    }
    Some(match firing {
        Firing::Single(Wind) => |dr, _| dr == 0,
        Firing::Single(Water) => |_, dc| dc == 0,
        Firing::Single(Volcano) => |dr, dc| matches!((dr, dc), (-1..=2, -1..=2)),
        Firing::Single(Earth) => ray,
        Firing::Combo(Wind, Wind) => |dr, _| dr.abs() <= 1,
        Firing::Combo(Wind, Water) => |dr, dc| dr.abs() <= 1 || dc.abs() <= 1,
        Firing::Combo(Wind, Volcano) => |dr, _| matches!(dr, -1..=2),
        Firing::Combo(Wind, Earth) => |dr, dc| dr.abs() <= 1 || ray(dr, dc),
        Firing::Combo(Water, Water) => |_, dc| dc.abs() <= 1,
        Firing::Combo(Water, Volcano) => |_, dc| matches!(dc, -1..=2),
        Firing::Combo(Water, Earth) => |dr, dc| dc.abs() <= 1 || ray(dr, dc),
        Firing::Combo(Solar, Solar) => |_, _| true,
        Firing::Combo(Volcano, Volcano) => |dr, dc| matches!((dr, dc), (-2..=3, -2..=3)),
        Firing::Combo(Volcano, Earth) => |dr, dc| dr.abs().max(dc.abs()) <= 2 || ray(dr, dc),
        Firing::Combo(Earth, Earth) => |dr, dc| dr.abs() <= 1 || dc.abs() <= 1 || (dr.abs() - dc.abs()).abs() <= 1,
        _ => return None,
    })
}

fn reached(test: fn(i32, i32) -> bool, origin: Cell) -> BTreeSet<Cell> {
    let away = |there: u8, here: u8| i32::from(there) - i32::from(here);
    SIZE.cells().filter(|cell| test(away(cell.row, origin.row), away(cell.col, origin.col))).collect()
}

/// The reach by its rule, where Solar's colour is green.
fn expected(wave: &Wave) -> BTreeSet<Cell> {
    let blast = &wave.blasts[0];
    let mut cells: BTreeSet<Cell> = blast.partner.into_iter().chain([blast.origin]).collect();
    if let Some(test) = rule(blast.firing) {
        cells.extend(reached(test, blast.origin));
        return cells;
    }
    let is_green = |cell: &Cell| [0, 4].contains(&((cell.col + 2 * cell.row) % 7)) && !cells.contains(cell);
    let green: Vec<Cell> = SIZE.cells().filter(is_green).collect();
    let farthest_from = |places: &[Cell]| {
        let gap = |cell: &&Cell| places.iter().map(|&place| cell.squared_distance(place)).min();
        *green.iter().rev().max_by_key(gap).unwrap()
    };
    let (power, origins) = match blast.firing {
        Firing::Combo(power @ (Wind | Water), _) => (power, green.clone()),
        Firing::Combo(_, Earth) => (Earth, vec![blast.origin, farthest_from(&[blast.origin])]),
        Firing::Combo(..) => {
            let mut centres = vec![*green.iter().min_by_key(|cell| cell.squared_distance(blast.origin)).unwrap()];
            (0..3).for_each(|_| centres.push(farthest_from(&centres)));
            (Volcano, centres)
        }
        Firing::Single(_) => (Solar, Vec::new()),
    };
    cells.extend(origins.into_iter().flat_map(|origin| reached(rule(Firing::Single(power)).unwrap(), origin)));
    cells.extend(green);
    cells
}

#[test]
fn every_power_reaches_its_exact_cells_from_every_cell() {
    for (power, origin) in Power::ALL.into_iter().flat_map(|power| SIZE.cells().map(move |cell| (power, cell))) {
        let wave = fire(&[(origin, power)], Move::Fire(origin));
        assert_eq!((wave.blasts[0].firing, wave.blasts[0].origin), (Firing::Single(power), origin));
        assert_eq!(hit(&wave), expected(&wave), "{power:?} at {origin}");
    }
}

#[test]
fn resolver_pair_and_drawn_origin_agree_for_every_combo_at_the_centre_edges_and_corners() {
    let places = "e4-f4 e4-e5 e1-f1 e6-e7 a4-a5 h4-i4 a1-b1 a1-a2 h1-i1 i1-i2 a7-b7 a6-a7 h7-i7 i6-i7";
    for (anchor, partner) in places.split(' ').filter_map(Cell::parse_pair) {
        for (one, other) in Power::ALL.into_iter().flat_map(|one| Power::ALL.map(|other| (one, other))) {
            let wave = combo(one, other, anchor, partner);
            let [blast] = wave.blasts.as_slice() else { panic!("{wave:?}") };
            assert_eq!((blast.firing, blast.origin, blast.partner), (Firing::combo(one, other), anchor, Some(partner)));
            assert_eq!(hit(&wave), expected(&wave), "{one:?} + {other:?} at {anchor}");
            let drawn = blast.parts.iter().flat_map(|part| part.cells.clone()).chain([anchor, partner]);
            assert_eq!(drawn.collect::<BTreeSet<_>>(), hit(&wave));
            assert_eq!(combo(one, other, partner, anchor).blasts, wave.blasts);
        }
    }
}

#[test]
fn wind_and_water_make_a_cross_three_cells_wide() {
    let centre = ["...xxx...", "...xxx...", "xxxxxxxxx", "xxxxxxxxx", "xxxxxxxxx", "...xxx...", "...xxx..."];
    assert_eq!(picture(&combo(Wind, Water, cell("f4"), cell("e4"))), centre);
    let corner = combo(Wind, Water, cell("a1"), cell("a2"));
    assert_eq!(
        picture(&corner),
        ["xxxxxxxxx", "xxxxxxxxx", "xx.......", "xx.......", "xx.......", "xx.......", "xx......."]
    );
    let (row, column) = (|name| Shape::Row { origin: cell(name) }, |name| Shape::Column { origin: cell(name) });
    let shapes: Vec<Shape> = corner.blasts[0].parts.iter().map(|part| part.shape).collect();
    assert_eq!(shapes, [row("a1"), row("a2"), column("a1"), column("b1")]);
}
