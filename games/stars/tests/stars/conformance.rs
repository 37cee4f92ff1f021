//! What Stars gives the suite that every game must pass.

use std::collections::BTreeMap;

use tilefair_conformance::{Samples, conformance_tests};
use tilefair_core::{Cell, Colour, Game, Size};
use tilefair_module::GameModule;
use tilefair_stars::rules::{Event, Shift, Star, Stars};
use tilefair_stars::{MODULE, StarsBots, StarsScene};

conformance_tests!(StarsSamples);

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
    ];

    const ANIMATED_LEVELS: &[&str] = &[
        "width = 6\nheight = 7\ncolours = 3",
        "mode = 'clear'\nwidth = 5\nheight = 6",
        "mode = 'timed'\nwidth = 6\nheight = 6\ncolours = 2\nseconds = 20",
        "mode = 'challenge'\ncolours = 3\nmoves = 12\ntarget = 6000",
        "mode = 'endless'\nwidth = 6\nheight = 8\ncolours = 3",
        "mode = 'endless'\nwidth = 4\nheight = 4\ncolours = 6",
    ];

    const BOT_LEVELS: &[&str] = &[
        "width = 6\nheight = 5",
        "mode = 'clear'\nwidth = 5\nheight = 6",
        "mode = 'timed'\nwidth = 6\nheight = 5\nseconds = 20",
        "mode = 'challenge'\nwidth = 6\nheight = 7\ncolours = 3",
        "mode = 'endless'\nwidth = 5\nheight = 6\nmoves = 15",
    ];

    fn candidates(game: &Stars) -> Vec<String> {
        let beyond = Size::new(game.size().width + 1, game.size().height + 1);
        let aimed = beyond.cells().flat_map(|cell| ["", "bomb:", "colour:"].map(|kind| format!("{kind}{cell}")));
        aimed.chain(["shuffle", "wait", "timeup"].map(String::from)).collect()
    }

    fn follow(game: &Stars, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let (mut picture, mut score) = (Picture::default(), game.score().unwrap());
        picture.put(game.stars());
        for event in events.iter().cloned() {
            match event {
                Event::Popped { colour, cells, points, .. } => {
                    picture.take(cells.into_iter().map(|cell| Star { cell, colour }));
                    score += points;
                }
                Event::Blasted { stars, points, .. } => {
                    picture.take(stars);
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
                Event::Reckoned { points, .. } => score += points,
                Event::Earned { .. } | Event::Overflowed { .. } | Event::ComboEnded { .. } | Event::Ended { .. } => {}
            }
        }
        (game.size().draw(|cell| picture.0.get(&cell).map_or('.', |colour| colour.letter())), Some(score))
    }
}

#[derive(Default)]
struct Picture(BTreeMap<Cell, Colour>);

impl Picture {
    fn put(&mut self, stars: impl IntoIterator<Item = Star>) {
        stars.into_iter().for_each(|star| assert_eq!(self.0.insert(star.cell, star.colour), None));
    }

    fn take(&mut self, stars: impl IntoIterator<Item = Star>) {
        stars.into_iter().for_each(|star| assert_eq!(self.0.remove(&star.cell), Some(star.colour)));
    }

    fn shift(&mut self, shifts: &[Shift]) {
        self.take(shifts.iter().map(|shift| Star { cell: shift.from, colour: shift.colour }));
        self.put(shifts.iter().map(|shift| Star { cell: shift.to, colour: shift.colour }));
    }
}
