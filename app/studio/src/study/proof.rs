//! The best line known, and how it is stored in its level.

use tilefair_core::{Named, Value};
use tilefair_games::snow;
use tilefair_levels::{Difficulty, split_moves};

use crate::Document;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub moves: String,
    pub is_optimal: bool,
}

impl Line {
    /// The level's own, if it wins or, in a game for score, if it can be played.
    pub fn written(document: &Document, has_goal: bool) -> Option<Line> {
        let is_good = |line: &String| if has_goal { document.is_won_by(line) } else { document.ending(line).is_some() };
        document.words("solution").filter(is_good).map(|moves| Line { moves, is_optimal: false })
    }

    pub fn length(&self) -> u32 {
        split_moves(&self.moves).count() as u32
    }
}

/// The level with a `solution` that is true, or with none. A game for score is not given one.
pub(super) fn store(document: &Document, line: Option<&Line>, has_goal: bool, par: Option<snow::Mode>) -> Document {
    let kept = if has_goal { line.cloned() } else { Line::written(document, false) };
    let kept = kept.filter(|line| line.length() > 0);
    let mut changes = vec![("solution", kept.as_ref().map(|line| Value::from(line.moves.as_str())))];
    // The `par` of a level that has no board is what its generator is asked for, so it must stay.
    if let (Some(mode), Some(line), Some(_)) = (par, line, document.get("board")) {
        let band = line.is_optimal.then(|| Difficulty::of_par(mode, line.length()).name().into());
        let proved = line.is_optimal.then_some(true.into());
        changes.extend([("par", Some(line.length().into())), ("proved", proved), ("difficulty", band)]);
    }
    document.with(changes)
}
