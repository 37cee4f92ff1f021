//! What Fruit gives the suite that every game must pass.

use std::collections::BTreeMap;

use tilefair_conformance::{Samples, conformance_tests};
use tilefair_core::{Cell, Game, Size};
use tilefair_fruit::rules::{Cells, Event, Fruit, Motion, Occupant, Stack, Step, Wave};
use tilefair_fruit::{FruitBots, FruitScene, MODULE};
use tilefair_module::GameModule;

conformance_tests!(FruitSamples);

/// Driftwood beside powers, above a gap, and where it can slide under a shell.
const DRIFTWOOD: &str = r#"
    moves = 20
    goals = { clear = ["driftwood"] }
    board = """
    D ? ? D ? ? D
    ? D * ? ? D ?
    # ? D ? 3 D ?
    ? ? ? ? ? ? ?
    ? D - ? ? ? %
    D ? ? D D ? ?"""
    "#;

/// Coconuts, with more to come, above chests, a clam, a reef and painted shells.
const TREASURE: &str = r#"
    moves = 20
    colours = 4
    more_coconuts = 2
    chest_hits = 4
    chest_power = "earth"
    goals = { clear = ["coconut", "chest", "painted_shell"], pearls = 9 }
    board = """
    ? N ? ? N ? #
    ? ? ? @ ? ? ?
    ? ? ? ? ? ? ?
    S ? U ? ? ? E
    ? ? ? ? ? ? ?
    H H ? ? H H ?
    H H F ? H H L"""
    "#;

/// A current that passes under a shell and a net, and crabs that cross it, meet, and walk out from over empty cells.
const CURRENT_AND_CRABS: &str = r#"
    moves = 14
    goals = { clear = ["crab", "shell"] }
    board = """
    ? ? V ? ? ? ?
    ? ? ? ? 3 ? ?
    > ? ? ? ? ? ?
    ? ? D ? ? ? ?
    ? ? ? ? > ? <
    ? - ? ? ? 3 ?
    ? ^ ? ? # ? ."""
    cover = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . N . . .
    . . . . . . .
    . . . . . . .
    . . . . . . ."""
    current = """
    . . . . . . .
    . > > > > V .
    . ^ . . . V .
    . ^ < < < < .
    . . . . . . .
    . . > V . . .
    . . ^ < . . ."""
    "#;

pub struct FruitSamples;

impl Samples for FruitSamples {
    type Game = Fruit;
    type Bots = FruitBots;
    type Scene = FruitScene;

    const MODULE: &GameModule = &MODULE;

    const LEVELS: &[&str] = &[
        "width = 7\nheight = 9\nmoves = 12\nassist = 1\ngoals = { collect = { R = 12, B = 9 }, score = 500 }",
        "width = 12\nheight = 5\ncolours = 4\nseconds = 60",
        "width = 4\nheight = 5\ncolours = 6\npowers = ['wind']",
        "width = 5\nheight = 12\ncolours = 4\nrefill = 'none'",
        r#"
        moves = 30
        goals = { clear = ["shell", "syrup", "net", "ice", "seaweed"] }
        board = """
        # ? ? ? ? ? #
        ? ? - | ? ? ?
        ? 3 * @ ? # ?
        ? ? + ? ? # ?
        ? ? ? 2 1 ? ?
        % ? ? . ? ? ?"""
        cover = """
        . . . . . . .
        . . . . . N .
        . . . . . . .
        . . . . 2 . .
        . N . . . . 1
        . . . . . . ."""
        floor = """
        . . . . . . .
        . . . . . 1 .
        . 1 . . . . .
        . . 2 2 . . .
        . . . . . . .
        1 . . 2 . . 1"""
        "#,
        DRIFTWOOD,
        TREASURE,
        CURRENT_AND_CRABS,
    ];

    const ANIMATED_LEVELS: &[&str] = &[
        "colours = 4\nmoves = 8\ngoals = { collect = { R = 20, G = 12 }, score = 900 }",
        "width = 4\nheight = 4\ncolours = 6\nseconds = 30",
        "width = 6\nheight = 6\ncolours = 3\nmoves = 3",
        "width = 5\nheight = 5\ncolours = 4\nrefill = 'none'",
        r#"moves = 25
        board = """
            #?????#
            ?3?*?%?
            ??-@???
            ?#???2?
            ??+|???
            1??#??%
            ???????"""
        cover = """
            .......
            .......
            N.....2
            .......
            .1...N.
            .......
            ......."""
        floor = """
            .......
            .1.....
            1..2...
            ...1...
            .2.....
            .......
            1122211"""
        goals = { clear = ["shell", "syrup", "net", "ice", "seaweed"] }"#,
        DRIFTWOOD,
        TREASURE,
        CURRENT_AND_CRABS,
    ];

    const BOT_LEVELS: &[&str] = &[
        "width = 6\nheight = 5\nmoves = 6\ngoals.collect.r = 9",
        "width = 5\nheight = 6\nseconds = 12",
        "width = 6\nheight = 5",
    ];

    fn candidates(game: &Fruit) -> Vec<String> {
        let size = game.board().size();
        let around = Size::new(size.width + 1, size.height + 1);
        let swaps = |cell| around.neighbours(cell).chain(around.step(cell, 1, 1)).map(move |to| format!("{cell}-{to}"));
        around.cells().flat_map(|cell| swaps(cell).chain([cell.to_string()])).chain(["timeup".into()]).collect()
    }

    fn follow(game: &Fruit, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let size = game.board().size();
        let mut board: Picture = size.cells().map(|cell| (cell, game.board().tile(cell).occupant)).collect();
        let mut points = 0;
        for event in events {
            match event {
                Event::Swapped { from, to } => board.extend([(*from, board[to]), (*to, board[from])]),
                Event::Wave(wave) => points += follow_wave(&mut board, wave),
                Event::Carried(shifts) => {
                    let moved: Vec<_> = shifts.iter().map(|shift| (shift.to, board[&shift.from])).collect();
                    board.extend(shifts.iter().map(|shift| (shift.from, Occupant::Empty)).chain(moved));
                }
                Event::Walked(walks) => {
                    for walk in walks {
                        board.extend([(walk.from, board[&walk.to]), (walk.to, Occupant::Obstacle(walk.walker))]);
                    }
                }
                Event::Settled(steps) => follow_steps(&mut board, steps),
                &Event::Spread { obstacle, to, .. } => board.extend([(to, Occupant::Obstacle(Stack::thin(obstacle)))]),
                Event::Shuffled(fruit) => {
                    let moved: Vec<_> = fruit.iter().map(|fruit| (fruit.to, board[&fruit.from])).collect();
                    board.extend(moved);
                }
                Event::Bonus { points: bonus, .. } => points += bonus,
                Event::Boosted(_) | Event::Ended(_) => {}
            }
        }
        (size.draw(|cell| board[&cell].symbol()), game.score().map(|score| score + points))
    }
}

type Picture = BTreeMap<Cell, Occupant>;

fn follow_wave(board: &mut Picture, wave: &Wave) -> i64 {
    board.extend(wave.hits.iter().map(|hit| (hit.cell, hit.left.occupant)));
    board.extend(
        wave.opened.iter().flat_map(|&corner| Cells::square(corner).iter()).map(|cell| (cell, Occupant::Empty)),
    );
    board.extend(wave.made.iter().map(|made| (made.cell, Occupant::Power(made.power))));
    follow_steps(board, &wave.steps);
    wave.hits.iter().map(|hit| hit.points).sum()
}

fn follow_steps(board: &mut Picture, steps: &[Step]) {
    for step in steps {
        if step.motion != Motion::Enter {
            assert_eq!(board.insert(step.from, Occupant::Empty), Some(step.piece.into()));
        }
        assert_eq!(board.insert(step.to, step.piece.into()), Some(Occupant::Empty));
    }
}
