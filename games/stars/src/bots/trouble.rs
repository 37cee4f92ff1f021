//! What stands between a position and a win. The casual bot goes by it, so it never changes.

use tilefair_core::{Game, Status};

use crate::rules::board::{Cells, Task};
use crate::rules::{Mode, Stars};

/// In `clear`, what it costs to have made a win impossible.
const RUIN: i64 = 1000;

/// In `clear`, the pieces that are in no group, and far more if a colour is down to one star. In `galaxy`, just the
/// former, and in `moons`, the pieces under a moon. Otherwise nothing.
pub fn trouble(game: &Stars) -> i64 {
    match game.mode() {
        Mode::Clear | Mode::Galaxy | Mode::Moons => Trouble(game).run_fastest(game.size()),
        _ => 0,
    }
}

struct Trouble<'a>(&'a Stars);

impl Task for Trouble<'_> {
    type Output = i64;

    #[inline(always)]
    fn run<C: Cells>(self) -> i64 {
        let sky = self.0.sky::<C>();
        if self.0.mode() == Mode::Moons {
            return sky.under_moons().count().into();
        }
        let (lone, (_, has_last_star)) = ((sky.pieces() - sky.links().grouped()).count(), sky.census());
        let is_ruined = self.0.mode() == Mode::Clear && (self.0.status() == Status::Lost || has_last_star);
        i64::from(lone) + RUIN * i64::from(is_ruined)
    }
}
