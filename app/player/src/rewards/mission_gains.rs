//! What a result card says of missions.

use super::introductions::System;
use crate::context::Context;
use crate::dialog::Gain;
use crate::missions::Mission;
use crate::progress::Progress;
use crate::records::Counted;
use crate::route::Route;
use crate::text::today as text;

/// The missions that a game has finished or, if there are none, the nearest to its target of those that it moved.
pub(crate) fn gains(context: &Context, before: &Progress, counted: &Counted) -> Vec<Gain> {
    if !System::Missions.is_earned(context) {
        return Vec::new();
    }
    let (progress, counts) = (context.progress(), &context.records.statistics().missions);
    let mut moved = Mission::of_date(context.games, progress, context.today());
    moved.retain(|mission| {
        counted.has_had(mission.kind.event) && !mission.is_done(before) && counts.reached(*mission) > 0
    });
    let finished = moved.iter().filter(|mission| mission.is_done(progress));
    let mut gains: Vec<Gain> =
        finished.map(|mission| Gain::new("ui-check", text::mission_done(mission.words()))).collect();
    let nearest = moved.iter().max_by_key(|mission| 100 * counts.reached(**mission) / mission.target());
    gains.extend(nearest.filter(|_| gains.is_empty()).map(|&mission| {
        Gain::new(mission.kind.emblem, text::mission(mission.words()))
            .with_progress(counts.reached(mission), mission.target())
    }));
    gains.into_iter().map(|gain| gain.leading_to(Route::Today)).collect()
}
