//! Changing keys in the file that a level came from.

use std::cmp::Reverse;

use tilefair_core::{Fault, Keys, Status};
use tilefair_levels::{FileFault, Level};
use tilefair_registry::GAMES;

use crate::disk;
use crate::level_files::{self, LocatedLevel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionUpdate {
    Stored,
    /// The file's own solution is at least as good.
    KeptExisting,
}

/// Stores a line as a level's `solution`, unless the one that its file has by now is as good.
pub fn store_solution(located: &LocatedLevel, line: &str) -> Result<SolutionUpdate, FileFault> {
    let (bytes, level) = reread(located)?;
    if level.about.solution.as_deref().is_some_and(|old| old != line && merit(&level, old) >= merit(&level, line)) {
        return Ok(SolutionUpdate::KeptExisting);
    }
    rewrite(located, &bytes, &Keys::default().with("solution", line)).map(|()| SolutionUpdate::Stored)
}

pub fn store_keys(located: &LocatedLevel, changes: &Keys) -> Result<(), FileFault> {
    rewrite(located, &reread(located)?.0, changes)
}

/// The file and the level as they are now. It fails if the level plays otherwise than when it was read.
fn reread(located: &LocatedLevel) -> Result<(Vec<u8>, Level), FileFault> {
    let in_file = |fault| FileFault::new(located.path.display(), fault);
    let bytes = level_files::read(&located.path)?;
    let now = tilefair_levels::open(&bytes, &GAMES).map_err(in_file)?.levels.into_iter().nth(located.index);
    let changed = || in_file(Fault::new(None, "the level changed meanwhile, so nothing was written"));
    Ok((bytes, now.filter(|level| level.hash() == located.level.hash()).ok_or_else(changed)?))
}

fn rewrite(located: &LocatedLevel, bytes: &[u8], changes: &Keys) -> Result<(), FileFault> {
    let changed = tilefair_levels::with_keys(bytes, located.index, changes, &GAMES);
    disk::write(&located.path, &changed.map_err(|fault| FileFault::new(located.path.display(), fault))?)
}

/// A win comes first, then any other line that `check` accepts, and then the score and the fewest moves decide.
/// `None`, the worst, for a line that does not play.
fn merit(level: &Level, line: &str) -> Option<impl Ord + use<>> {
    let end = GAMES[level.game()].rules().session(level.clone()).ok()?.position(Some(line)).ok()?;
    let is_accepted = end.status == Status::Over || !tilefair_registry::analyzer(level.game()).has_goal(level);
    Some((end.status == Status::Won, is_accepted, end.score, Reverse(end.moves_made)))
}
