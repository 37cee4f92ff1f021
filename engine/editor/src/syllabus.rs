//! What a game supplies so that its levels can be drafted.

use std::ops::RangeInclusive;

use tilefair_core::{Chance, Keys};
use tilefair_levels::{Difficulty, Level, LevelReader};

pub struct Syllabus {
    /// In the order that a pack teaches them. The first is the game itself.
    pub lessons: &'static [Lesson],
    /// Puts a board and its goals in the sketch's keys. `None` gives up on this sketch, and another is begun.
    pub sketch: fn(&mut Sketch) -> Option<()>,
    /// The game's own [`opening`](crate::drafting::opening).
    pub opening: fn(&Level, &Lesson) -> Option<String>,
}

/// Something that a player has to learn. Its words go into level files, so they are not in a catalogue.
pub struct Lesson {
    /// As [`Level::mechanics`] names them. Only the first lesson may have several.
    pub mechanics: &'static [&'static str],
    /// What levels about it are named after, in lower case.
    pub noun: &'static str,
    /// What its tutorial says: the first sentence before its move, and any others after.
    pub sentence: &'static str,
    /// The sprite with which a goal card announces it, without the game's name.
    pub sprite: Option<&'static str>,
    /// A grid of `play --json`, and characters in it, that the tutorial's move must change.
    pub shown_by: Option<(&'static str, &'static str)>,
}

impl Lesson {
    pub const fn new(mechanics: &'static [&'static str], noun: &'static str, sentence: &'static str) -> Lesson {
        Lesson { mechanics, noun, sentence, sprite: None, shown_by: None }
    }

    pub const fn pictured(self, sprite: &'static str) -> Lesson {
        Lesson { sprite: Some(sprite), ..self }
    }

    pub const fn shown_by(self, grid: &'static str, characters: &'static str) -> Lesson {
        Lesson { shown_by: Some((grid, characters)), ..self }
    }
}

/// How a sketch is brought to its difficulty.
pub enum Fit {
    /// By its `moves`, which must come out in this range.
    Moves(RangeInclusive<u32>),
    /// It has no limit, so it must have that difficulty as it is drawn.
    AsDrawn,
    /// By the score that it asks for.
    Target,
    /// By its proved par, which must come out in this range.
    Par(RangeInclusive<u32>),
}

/// One attempt at a level.
pub struct Sketch {
    /// At first the game, the revision and the seed.
    pub keys: Keys,
    pub dice: Chance,
    pub fit: Fit,
    /// The mechanics to use, the one that the level is about first.
    pub uses: Vec<&'static str>,
    pub difficulty: Difficulty,
    /// How often the casual bot should win, in per cent.
    pub percent: u8,
    /// How large and crowded the level should be, from 0 for a first lesson to 100 for a pack's finale.
    pub weight: u32,
    pub(crate) reader: LevelReader,
}

impl Sketch {
    pub fn has(&self, mechanic: &str) -> bool {
        self.uses.contains(&mechanic)
    }

    /// A number in the range that rises with the weight, give or take a little.
    pub fn amount(&mut self, range: RangeInclusive<u32>) -> u32 {
        const SPREAD: u32 = 40;
        let share = (self.weight * (100 - SPREAD) / 100 + self.dice.below(SPREAD)).min(99);
        range.start() + (range.end() - range.start() + 1) * share / 100
    }

    /// The level that the keys make as they stand.
    pub fn level(&self) -> Option<Level> {
        Level::from_keys(self.keys.clone(), &self.reader).ok()
    }

    /// The rows of the board that the keys generate, to draw on.
    pub fn generated_rows(&self) -> Option<Vec<Vec<char>>> {
        let grid = self.level()?.to_keys().grid("board").ok()??;
        Some(grid.rows().iter().map(|row| row.characters.clone()).collect())
    }

    /// Sets a grid, unless it has nothing but dots.
    pub fn put_grid(&mut self, key: &str, rows: &[Vec<char>]) {
        if rows.iter().flatten().any(|&character| character != '.') {
            let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
            self.keys.put(key, tilefair_core::Value::grid(&rows));
        }
    }
}
