//! What finishing a chapter of a game's own campaign earns.

use tilefair_core::GameId;

use super::boosters::{Booster, PER_CHAPTER};
use super::chapters::chapters_finished;
use super::looks;
use crate::context::Context;
use crate::dialog::Gain;
use crate::progress::Progress;
use crate::text::rewards as text;

/// What is earned by finishing the chapter at this place, from 0, with all those before it.
pub fn chapter_gifts(context: &Context, game: GameId, chapter: usize) -> Vec<Gain> {
    let boosters = Booster::all(context, game).next().map(|first| Gain::new(first.icon(), text::of_each(PER_CHAPTER)));
    boosters.into_iter().chain(looks::gains(context, game, chapter + 1)).collect()
}

/// The gifts of a chapter that has just been finished.
pub(crate) fn chapter_gains(context: &Context, before: &Progress, game: GameId) -> Vec<Gain> {
    let [earlier, now] = [before, context.progress()].map(|progress| chapters_finished(context, progress, game));
    (earlier..now).flat_map(|chapter| chapter_gifts(context, game, chapter)).collect()
}
