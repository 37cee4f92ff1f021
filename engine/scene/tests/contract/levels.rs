//! Levels that between them make every kind of event happen.

use tilefair_core::Game;
use tilefair_games::GameId;
use tilefair_levels::Level;

const STARS: &[&str] = &[
    "width = 6\nheight = 7\ncolours = 3",
    "mode = 'clear'\nwidth = 5\nheight = 6",
    "mode = 'timed'\nwidth = 6\nheight = 6\ncolours = 2\nseconds = 20",
    "mode = 'challenge'\ncolours = 3\nmoves = 12\ntarget = 6000",
    "mode = 'endless'\nwidth = 6\nheight = 8\ncolours = 3",
    "mode = 'endless'\nwidth = 4\nheight = 4\ncolours = 6",
];

const FRUIT: &[&str] = &[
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
];

const BLOCKS: &[&str] = &[
    "",
    "mode = 'pure'",
    "mode = 'puzzle'\nmoves = 20",
    "mode = 'hard'\nseconds = 15",
    "hands = [['####', '####', '#']]",
    "mode = 'puzzle'\nhands = [['#', '#', '#']]\nboard = '''*RRRRRR.\n........\n........\n........\n........\n........\n........\n........'''",
];

const BUBBLES: &[&str] = &[
    "colours = 2\nheight = 4\nmoves = 30",
    "colours = 5\nceiling_every = 3\nmax_angle = 85",
    "mode = 'endless'\nwidth = 5\nheight = 2\ncolours = 2",
    "shots = '*R*'\nmoves = 9\nboard = '''RG#BB#GR\nG@YYY@G\nBB#RR#BB\n.Y@@@Y.'''",
    "shots = 'R'\nseconds = 10\nboard = '''G..RR..B\n...R...\n...GB...\n..YYY..\n..BGGB..'''",
];

const SNOW: &[&str] = &["width = 5\nheight = 5\npar = 3", "mode = 'leap'\nwidth = 7\nheight = 7\npar = 4"];

pub fn level<G: Game>(keys: &str) -> Level {
    Level::parse(&format!("format = 1\ngame = '{}'\n{keys}", G::NAME)).unwrap_or_else(|fault| panic!("{fault}: {keys}"))
}

/// Each of a game's levels with several seeds, and the keys that name it in a failure.
pub fn varied<G: Game>(game: GameId, seeds: u64) -> impl Iterator<Item = (Level, String)> {
    let levels = match game {
        GameId::Stars => STARS,
        GameId::Fruit => FRUIT,
        GameId::Blocks => BLOCKS,
        GameId::Bubbles => BUBBLES,
        GameId::Snow => SNOW,
    };
    let seeded = levels.iter().flat_map(move |keys| (0..seeds).map(move |seed| format!("seed = {seed}\n{keys}")));
    seeded.map(|keys| (level::<G>(&keys), keys))
}
