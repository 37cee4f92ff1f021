use std::collections::BTreeMap;

use tilefair_core::{Cell, Colour, Game, Size};
use tilefair_games::stars::{Event, Shift, Star, Stars};

use crate::Sampled;

impl Sampled for Stars {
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

    fn candidates(&self) -> Vec<String> {
        let beyond = Size::new(self.size().width + 1, self.size().height + 1);
        let aimed = beyond.cells().flat_map(|cell| ["", "bomb:", "colour:"].map(|kind| format!("{kind}{cell}")));
        aimed.chain(["shuffle", "wait", "timeup"].map(String::from)).collect()
    }

    fn follow(&self, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let (mut picture, mut score) = (Picture::default(), self.score().unwrap());
        picture.put(self.stars());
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
        (self.size().draw(|cell| picture.0.get(&cell).map_or('.', |colour| colour.letter())), Some(score))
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
