//! Drafts a pack on every core.

use std::path::Path;

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use tilefair_bots::{Unwatched, Watch};
use tilefair_core::{Fault, GameId, Keys, Seed};
use tilefair_editor::EditorSpec;
use tilefair_editor::drafting::{Brief, DraftedLevel, Syllabus, draft, plan};
use tilefair_levels::{Difficulty, FileFault, write_keys};
use tilefair_registry::{EDITORS, GAMES};

use crate::disk;

pub const UNTITLED: &str = "Untitled pack";

fn drafter(game: GameId) -> Result<(&'static dyn EditorSpec, &'static Syllabus), Fault> {
    let found = EDITORS.get(game).and_then(|editor| Some((editor, editor.syllabus()?)));
    found.ok_or_else(|| Fault::new(None, format!("levels of {} cannot be drafted", game.name())))
}

/// A level with a goal, a limit and a solution.
pub fn one_level(game: GameId, difficulty: Difficulty, seed: &Seed) -> Result<DraftedLevel, Fault> {
    let (editor, syllabus) = drafter(game)?;
    draft(editor, &GAMES, &Brief::alone(syllabus, difficulty, seed), &[], &Unwatched)
}

/// The same on any number of threads, and in the studio. If the watch says stop, it gives those before the first missing.
pub fn levels(
    game: GameId,
    count: usize,
    seed: &Seed,
    watch: &dyn Watch,
    on_level: &(dyn Fn() + Sync),
) -> Result<Vec<DraftedLevel>, Fault> {
    let (editor, syllabus) = drafter(game)?;
    let briefs = plan(syllabus, count, seed);
    let first_choice = |brief| draft(editor, &GAMES, brief, &[], watch).inspect(|_| on_level());
    let drafted: Vec<_> = briefs.par_iter().map(first_choice).collect();
    let layout = |drafted: &DraftedLevel| editor.analyzer().layout(&drafted.level);
    let (mut levels, mut taken) = (Vec::new(), Vec::new());
    for (brief, drafted) in briefs.iter().zip(drafted) {
        let repeats = drafted.as_ref().ok().and_then(layout).is_some_and(|layout| taken.contains(&layout));
        match if repeats { draft(editor, &GAMES, brief, &taken, watch) } else { drafted } {
            Err(_) if watch.must_stop() => break,
            drafted => taken.extend(layout(levels.push_mut(drafted?))),
        }
    }
    Ok(levels)
}

pub fn pack_text(title: &str, author: Option<&str>, levels: &[DraftedLevel]) -> String {
    let mut heading = Keys::new().with("format", 1_u8).with("title", title);
    heading.put_some("author", author);
    write_keys(&heading) + &levels.iter().map(DraftedLevel::to_pack_text).collect::<String>()
}

/// Refuses a place where a pack could not be written, or would replace a file, before any time goes into drafting it.
pub fn check_place(file: &Path, may_replace: bool) -> Result<(), FileFault> {
    let cause = match file {
        _ if file.is_dir() => "this is a folder; name a file, such as levels.toml",
        _ if !may_replace && !disk::is_vacant(file) => "this file is in the way; choose another, or add --force",
        _ => return file.parent().map_or(Ok(()), disk::make_folder),
    };
    Err(FileFault::new(file.display(), Fault::new(None, cause)))
}
