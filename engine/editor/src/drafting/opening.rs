//! The move that a lesson's tutorial points at.

use tilefair_bots::{Bot, Skill, Strategy};
use tilefair_core::{Game, Quiet};
use tilefair_levels::{Level, Referee};

use crate::syllabus::Lesson;

/// A first move that shows the lesson: the casual bot's if that does, and otherwise the one that scores most.
pub fn opening<S: Strategy>(level: &Level, lesson: &Lesson) -> Option<String> {
    let (start, mut moves) = (Referee::<S::Game>::start(level).ok()?, Vec::new());
    start.game().legal_moves(&mut moves);
    let (casual, before) = (Bot::<S>::new(Skill::Casual, 0).choose(start.game()), telling_cells(&start, lesson));
    let merit = |choice| {
        let mut after = start.clone();
        after.play(choice, &mut Quiet).ok()?;
        let shows = lesson.shown_by.is_none() || telling_cells(&after, lesson) != before;
        let is_fit = shows && !S::is_free(choice) && !after.status().has_ended();
        is_fit.then(|| ((Some(choice) == casual, after.game().score()), choice))
    };
    moves.into_iter().filter_map(merit).max_by_key(|(merit, _)| *merit).map(|(_, choice)| choice.to_string())
}

fn telling_cells<G: Game>(referee: &Referee<G>, lesson: &Lesson) -> Vec<char> {
    let Some((grid, characters)) = lesson.shown_by else { return Vec::new() };
    let field = referee.fields(&[]).into_iter().find(|(name, _)| *name == grid);
    let mut cells: Vec<char> = field.map(|(_, rows)| rows.to_string()).unwrap_or_default().chars().collect();
    cells.retain(|&cell| characters.contains(cell));
    cells.sort_unstable();
    cells
}
