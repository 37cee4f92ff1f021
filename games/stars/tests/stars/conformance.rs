//! What Stars gives the suite that every game must pass.

use std::collections::BTreeMap;

use tilefair_conformance::{Samples, conformance_tests};
use tilefair_core::{Cell, Game, Size};
use tilefair_module::GameModule;
use tilefair_stars::rules::{Event, Piece, Placed, Shift, Stars};
use tilefair_stars::{MODULE, StarsBots, StarsScene};

conformance_tests!(StarsSamples);

/// Its first pops earn every power-up.
const MOONS: &str = "mode = 'moons'\nmoves = 12
    board = '''\n@G@B#@G\nYYYYYY@\nYYYYYYB\nRRRRRRG\nRRRRRR#\nRRRRGBG\nPPPP#GB\nPPPPBGB\nGB#GBGG'''
    frost = '''\n.*.....\n.......\n......*\n.......\n.......\n....*..\n.......\n....**.\n*..*...'''";
const CLEAR: &str = "mode = 'clear'
    board = '''\nRR#GG\nB#GGB\nBBRRB\nG#R#B\nGGBBR'''
    frost = '''\n.....\n..*..\n*....\n.....\n...**'''";
const ENDLESS: &str = "mode = 'endless'\ncolours = 3
    board = '''\n.....\n.....\n#R#GB\nGRBGB\nB#B#R'''
    frost = '''\n.....\n.....\n....*\n*....\n*....'''";

pub struct StarsSamples;

impl Samples for StarsSamples {
    type Game = Stars;
    type Bots = StarsBots;
    type Scene = StarsScene;

    const MODULE: &GameModule = &MODULE;

    const LEVELS: &[&str] = &[
        "width = 7\nheight = 5",
        "width = 18\nheight = 3\ncolours = 9\nscoring = \"samegame\"",
        "width = 3\nheight = 26\nscoring = \"tatham1\"\nmoves = 9\nseconds = 30",
        "mode = \"clear\"\nwidth = 6\nheight = 8",
        "mode = \"timed\"\nwidth = 7\nheight = 6\ncolours = 2",
        "mode = \"challenge\"\nwidth = 9\nheight = 12\ncolours = 3\ntarget = 90000",
        "mode = \"challenge\"\nwidth = 6\nheight = 7",
        "mode = \"endless\"\nwidth = 8\nheight = 7\ncolours = 3",
        "mode = \"endless\"\nwidth = 3\nheight = 5\ncolours = 6",
        "mode = 'galaxy'\nwidth = 6\nheight = 5\ncolours = 3",
        "mode = 'moons'\nwidth = 7\nheight = 7\ncolours = 3\nmoves = 14",
        MOONS,
        CLEAR,
        ENDLESS,
    ];

    const ANIMATED_LEVELS: &[&str] = &[
        "width = 6\nheight = 7\ncolours = 3",
        "mode = 'clear'\nwidth = 5\nheight = 6",
        "mode = 'timed'\nwidth = 6\nheight = 6\ncolours = 2\nseconds = 20",
        "mode = 'challenge'\ncolours = 3\nmoves = 12\ntarget = 6000",
        "mode = 'endless'\nwidth = 6\nheight = 8\ncolours = 3",
        "mode = 'endless'\nwidth = 4\nheight = 4\ncolours = 6",
        "mode = 'galaxy'\nwidth = 6\nheight = 5\ncolours = 2",
        MOONS,
        CLEAR,
        ENDLESS,
    ];

    const BOT_LEVELS: &[&str] = &[
        "width = 6\nheight = 5",
        "mode = 'clear'\nwidth = 5\nheight = 6",
        "mode = 'timed'\nwidth = 6\nheight = 5\nseconds = 20",
        "mode = 'challenge'\nwidth = 6\nheight = 7\ncolours = 3",
        "mode = 'endless'\nwidth = 5\nheight = 6\nmoves = 15",
        "mode = 'galaxy'\nwidth = 4\nheight = 4\nmoves = 15",
        MOONS,
        CLEAR,
    ];

    fn candidates(game: &Stars) -> Vec<String> {
        let beyond = Size::new(game.size().width + 1, game.size().height + 1);
        let aimed = beyond.cells().flat_map(|cell| ["", "bomb:", "colour:"].map(|kind| format!("{kind}{cell}")));
        aimed.chain(["shuffle", "wait", "timeup"].map(String::from)).collect()
    }

    fn follow(game: &Stars, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let (mut picture, mut score) = (Picture::default(), game.score().unwrap());
        picture.put(game.pieces());
        for event in events.iter().cloned() {
            match event {
                Event::Popped { colour, cells, points, .. } => {
                    picture.take(cells.into_iter().map(|cell| Placed { cell, piece: Piece::Star(colour) }));
                    score += points;
                }
                Event::Thawed { cells } => cells.into_iter().for_each(|cell| {
                    let Some(Piece::Frosted(colour)) = picture.0.remove(&cell) else { panic!("no frost at {cell}") };
                    picture.0.insert(cell, Piece::Star(colour));
                }),
                Event::Broke { cells } => {
                    picture.take(cells.into_iter().map(|cell| Placed { cell, piece: Piece::Meteor }))
                }
                Event::Landed { cells, points } => {
                    picture.take(cells.into_iter().map(|cell| Placed { cell, piece: Piece::Moon }));
                    score += points;
                }
                Event::Blasted { pieces, points, .. } | Event::Boosted { pieces, points, .. } => {
                    picture.take(pieces);
                    score += points;
                }
                Event::Shuffled { shifts } | Event::Fell { shifts } | Event::Closed { shifts } => {
                    picture.shift(&shifts)
                }
                Event::Rose { shifts, row } => {
                    picture.shift(&shifts);
                    picture.put(row);
                }
                Event::Dealt { swept, stars } => {
                    picture.take(swept);
                    picture.put(stars);
                }
                Event::Reckoned { points, .. } | Event::Spared { points } => score += points,
                Event::Earned { .. } | Event::Overflowed { .. } | Event::ComboEnded { .. } | Event::Ended { .. } => {}
            }
        }
        (game.size().draw(|cell| picture.0.get(&cell).map_or('.', |piece| piece.symbol())), Some(score))
    }
}

#[derive(Default)]
struct Picture(BTreeMap<Cell, Piece>);

impl Picture {
    fn put(&mut self, stars: impl IntoIterator<Item = Placed>) {
        stars.into_iter().for_each(|star| assert_eq!(self.0.insert(star.cell, star.piece), None));
    }

    fn take(&mut self, stars: impl IntoIterator<Item = Placed>) {
        stars.into_iter().for_each(|star| assert_eq!(self.0.remove(&star.cell), Some(star.piece)));
    }

    fn shift(&mut self, shifts: &[Shift]) {
        self.take(shifts.iter().map(|shift| Placed { cell: shift.from, piece: shift.piece }));
        self.put(shifts.iter().map(|shift| Placed { cell: shift.to, piece: shift.piece }));
    }
}
