//! Whether a power or a combo reaches a cell.

use std::cmp::Reverse;

use crate::rules::Power::{self, Earth, Solar, Volcano, Water, Wind};
use tilefair_core::Cell;

/// `powers` is one power or a sorted pair, and `targets` are the fruit of Solar's colour in reading order.
pub fn reaches(powers: &[Power], origin: Cell, targets: &[Cell], cell: Cell) -> bool {
    let (dr, dc) = offset(origin, cell);
    let (three_rows, three_columns, target) = (dr.abs() <= 1, dc.abs() <= 1, targets.contains(&cell));
    match powers {
        [Wind] => dr == 0,
        [Water] => dc == 0,
        [Solar] => target,
        [Volcano] => in_block(origin, cell),
        [Earth] => on_ray(origin, cell),
        [Wind, Wind] => three_rows,
        [Wind, Water] => three_rows || three_columns,
        [Wind, Solar] => targets.iter().any(|fruit| fruit.row == cell.row),
        [Wind, Volcano] => (-1..=2).contains(&dr),
        [Wind, Earth] => three_rows || on_ray(origin, cell),
        [Water, Water] => three_columns,
        [Water, Solar] => targets.iter().any(|fruit| fruit.col == cell.col),
        [Water, Volcano] => (-1..=2).contains(&dc),
        [Water, Earth] => three_columns || on_ray(origin, cell),
        [Solar, Solar] => true,
        [Solar, Volcano] => target || centres(origin, targets).into_iter().any(|centre| in_block(centre, cell)),
        [Solar, Earth] => {
            let farthest = targets.iter().min_by_key(|fruit| Reverse(fruit.squared_distance(origin)));
            target || on_ray(origin, cell) || farthest.is_some_and(|&fruit| on_ray(fruit, cell))
        }
        [Volcano, Volcano] => (-2..=3).contains(&dr) && (-2..=3).contains(&dc),
        [Volcano, Earth] => dr.abs() <= 2 && dc.abs() <= 2 || on_ray(origin, cell),
        [Earth, Earth] => three_rows || three_columns || (dr.abs() - dc.abs()).abs() <= 1,
        _ => false,
    }
}

fn offset(from: Cell, to: Cell) -> (i32, i32) {
    (i32::from(to.row) - i32::from(from.row), i32::from(to.col) - i32::from(from.col))
}

fn on_ray(origin: Cell, cell: Cell) -> bool {
    let (dr, dc) = offset(origin, cell);
    dr == 0 || dc == 0 || dr.abs() == dc.abs()
}

fn in_block(centre: Cell, cell: Cell) -> bool {
    let (dr, dc) = offset(centre, cell);
    (-1..=2).contains(&dr) && (-1..=2).contains(&dc)
}

fn centres(anchor: Cell, targets: &[Cell]) -> Vec<Cell> {
    let mut centres = Vec::from_iter(targets.iter().copied().min_by_key(|fruit| fruit.squared_distance(anchor)));
    while centres.len() < targets.len().min(4) {
        let gap = |fruit: &Cell| centres.iter().map(|&centre| fruit.squared_distance(centre)).min();
        let next = targets.iter().copied().min_by_key(|fruit| Reverse(gap(fruit)));
        centres.extend(next);
    }
    centres
}
