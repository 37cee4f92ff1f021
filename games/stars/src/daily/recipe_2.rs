//! Stars' dailies: moons to bring down, or on Tuesday, Thursday and Saturday a target to reach, among meteors and frost.
//!
//! **Frozen:** recorded hashes pin every level that it makes. Its player is the casual bot, whose choices never change.

use tilefair_analysis::daily::{DailyDraft, verify};
use tilefair_bots::Strategy;
use tilefair_core::{Colour, Size, Value};
use tilefair_levels::Level;

use crate::bots::StarsBots;
use crate::rules::{Piece, Stars, frost};

struct Day {
    name: &'static str,
    size: Size,
    colours: u8,
    meteors: usize,
    frosted: usize,
    goal: Goal,
    /// The runs in a hundred that set the limit. On days of moons far more then win, because a limit is a whole number
    /// of pops, and the bot spends its power-ups before the last.
    wins: usize,
}

enum Goal {
    Moons(usize),
    /// A target within so many pops.
    Target(u32),
}

const fn day(
    name: &'static str,
    (width, height, colours): (u8, u8, u8),
    [meteors, frosted]: [usize; 2],
    goal: Goal,
    wins: usize,
) -> Day {
    Day { name, size: Size::new(width, height), colours, meteors, frosted, goal, wins }
}

const DAYS: [Day; 7] = [
    day("Moonrise", (7, 7, 3), [0, 0], Goal::Moons(2), 76),
    day("Meteor night", (8, 9, 4), [8, 0], Goal::Target(8), 76),
    day("Rocky moons", (7, 8, 3), [4, 0], Goal::Moons(3), 57),
    day("Cold snap", (8, 10, 4), [0, 12], Goal::Target(9), 62),
    day("Frosty moons", (8, 8, 3), [0, 8], Goal::Moons(3), 34),
    day("Hailstorm", (9, 11, 4), [8, 10], Goal::Target(10), 44),
    day("Deep sky", (8, 9, 3), [5, 7], Goal::Moons(4), 18),
];

pub(super) fn make(mut draft: DailyDraft) -> Option<Level> {
    let day = &DAYS[draft.day as usize];
    draft.keys.put("name", day.name);
    draft.wins_wanted = day.wins;
    draw_board(day, &mut draft);
    let level = match day.goal {
        Goal::Moons(_) => {
            draft.keys.put("mode", "moons");
            verify::with_moves(draft, StarsBots::casual, 5..=22, 0, Stars::pops_made)
        }
        Goal::Target(pops) => {
            draft.keys.put("mode", "challenge");
            draft.keys.put("moves", pops);
            verify::with_target(draft, StarsBots::casual)
        }
    };
    verify::where_skill_matters::<StarsBots>(level?)
}

/// Moons take the top row for themselves. Meteors keep off the bottom row, where few pops can reach them.
fn draw_board(&Day { size, colours, meteors, frosted, ref goal, .. }: &Day, draft: &mut DailyDraft) {
    let (width, dice) = (usize::from(size.width), &mut draft.dice);
    let mut board: Vec<char> = size.cells().map(|_| Colour::letter(dice.colour(colours))).collect();
    let mut cover = vec!['.'; size.area()];
    let mut inner: Vec<usize> = (width..size.area() - width).collect();
    dice.shuffle(&mut inner);
    inner[..meteors].iter().for_each(|&place| board[place] = Piece::Meteor.symbol());
    inner[meteors..][..frosted].iter().for_each(|&place| cover[place] = frost::SYMBOL);
    if let Goal::Moons(moons) = *goal {
        board[..width].fill('.');
        board[..moons].fill(Piece::Moon.symbol());
        dice.shuffle(&mut board[..width]);
    }
    for (key, symbols) in [("board", board), (frost::KEY, cover)] {
        draft.keys.put(key, Value::grid(&size.draw(|cell| symbols[size.index(cell)])));
    }
}
