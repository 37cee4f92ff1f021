//! The fewest joined cells that meet each of several sets: a group Steiner tree, by the method of Dreyfus and Wagner.

use tilefair_core::Cell;

use super::Cells;

/// `None` if no joined part of `within` meets them all.
pub(super) fn smallest_tree(within: Cells, goals: &[Cells]) -> Option<Cells> {
    let cells: Vec<Cell> = within.iter().collect();
    // For each subset of the goals and each cell, the smallest tree that holds the cell and meets those goals.
    let mut trees: Vec<Vec<Tree>> = Vec::new();
    for subset in 0..1_usize << goals.len() {
        let meets_all = |cell| goals.iter().zip(0..).all(|(goal, bit)| subset >> bit & 1 == 0 || goal.contains(cell));
        let mut best: Vec<Tree> =
            cells.iter().map(|&cell| if meets_all(cell) { Tree::of(Cells::only(cell)) } else { Tree::NONE }).collect();
        for part in (1..subset).filter(|part| part & subset == *part && *part < subset - part) {
            for (best, (one, other)) in best.iter_mut().zip(trees[part].iter().zip(&trees[subset - part])) {
                if one.size + other.size - 1 < best.size {
                    *best = Tree::of(one.cells | other.cells);
                }
            }
        }
        extend(&mut best, within);
        trees.push(best);
    }
    trees.last()?.iter().min_by_key(|tree| tree.size).map(|tree| tree.cells).filter(|cells| !cells.is_empty())
}

#[derive(Clone, Copy)]
struct Tree {
    cells: Cells,
    size: u32,
}

impl Tree {
    /// Larger than any board.
    const NONE: Tree = Tree { cells: Cells::NONE, size: 1000 };

    fn of(cells: Cells) -> Tree {
        Tree { cells, size: cells.len() }
    }
}

/// Lets each cell take a neighbour's tree, and a step, until none gains by it.
fn extend(best: &mut [Tree], within: Cells) {
    let mut changed = within;
    while let Some(cell) = changed.first() {
        changed = changed.without(cell);
        let tree = best[within.count_before(cell)];
        for next in (Cells::only(cell).grown() & within).iter() {
            let place = within.count_before(next);
            if tree.size + 1 < best[place].size {
                best[place] = Tree::of(tree.cells.with(next));
                changed = changed.with(next);
            }
        }
    }
}
