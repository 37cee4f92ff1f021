//! What Snow gives the suite that every game must pass.

use tilefair_conformance::{Samples, conformance_tests};
use tilefair_core::{Cell, Game, Size};
use tilefair_module::GameModule;
use tilefair_snow::rules::{Event, Snow};
use tilefair_snow::{MODULE, SnowBots, SnowScene};

conformance_tests!(SnowSamples);

pub struct SnowSamples;

const OBSTACLES: &str =
    "board = '''\nA*CABA\nHCA#*B\nCA*CAC\n*BC*BH\nB*#B*B'''\nfloor = '''\n......\n..~...\n....~.\n.~....\n......'''";
const LEAP_AMONG_OBSTACLES: &str = "mode = 'leap'\nboard = '''\n*BHAB\nBCA*C\nC*#CA\nABC*B\nB*ABH\nCA*CA'''\nfloor = '''\n.....\n.....\n.~...\n.....\n.....\n.....'''";

impl Samples for SnowSamples {
    type Game = Snow;
    type Bots = SnowBots;
    type Scene = SnowScene;

    const MODULE: &GameModule = &MODULE;

    const LEVELS: &[&str] = &[
        "width = 5\nheight = 6\npar = 1",
        "width = 10\nheight = 5\npar = 9",
        "mode = \"leap\"\nwidth = 6\nheight = 5\npar = 2",
        "board = \"\"\"\nA*CABA\nBCABCB\nCABCAC\nABCABA\nBCABCB\n\"\"\"",
        OBSTACLES,
        LEAP_AMONG_OBSTACLES,
    ];

    const ANIMATED_LEVELS: &[&str] = &[
        "width = 5\nheight = 5\npar = 3",
        "mode = 'leap'\nwidth = 7\nheight = 7\npar = 4",
        OBSTACLES,
        LEAP_AMONG_OBSTACLES,
    ];

    const BOT_LEVELS: &[&str] = &["width = 6\nheight = 5", "mode = 'leap'\nwidth = 5\nheight = 7", OBSTACLES];

    fn candidates(game: &Snow) -> Vec<String> {
        let cells = Size::new(game.size().width + 1, game.size().height + 1).cells();
        cells.clone().flat_map(|from| cells.clone().map(move |to| format!("{from}-{to}"))).collect()
    }

    fn follow(game: &Snow, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let mut rows: Vec<Vec<char>> = game.rows().iter().map(|row| row.chars().collect()).collect();
        let mut put = |cell: Cell, character| rows[usize::from(cell.row)][usize::from(cell.col)] = character;
        for event in events {
            if let Event::Swapped { from, to, carried, displaced, .. } = *event {
                put(to, carried.character());
                put(from, displaced.character());
            }
        }
        (rows.iter().map(String::from_iter).collect(), None)
    }
}
