//! The countdown and the chain's lapse, worked out from the times of moves alone.

use tilefair_core::{Game, Pace};

/// Time on a game's clock, which starts at 0 and stands still in a pause.
pub type Millis = u32;

/// The countdown always runs for this long after a move. Otherwise moves made inside one another's animations would
/// cost no time at all, and a timed game need never end.
const ALWAYS_COUNTED: Millis = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clocks {
    last_move: Millis,
    /// The time charged to the countdown up to the last move.
    charged: Millis,
    /// How long the last move's animation stops the countdown, once `ALWAYS_COUNTED` has passed.
    hold: Millis,
    /// When the chain's lapse starts to run.
    chain_rests_from: Millis,
}

impl Clocks {
    pub(crate) fn note_move(&mut self, at: Millis, pace: Pace) {
        let rests_from = if pace.renews_chain { at } else { self.chain_rests_from };
        *self = Clocks {
            last_move: at,
            charged: self.charged_by(at),
            hold: pace.settle_millis.saturating_sub(ALWAYS_COUNTED),
            chain_rests_from: rests_from.saturating_add(pace.settle_millis),
        };
    }

    fn charged_by(&self, now: Millis) -> Millis {
        let gap = now.saturating_sub(self.last_move);
        self.charged.saturating_add(gap - gap.saturating_sub(ALWAYS_COUNTED).min(self.hold))
    }

    pub(crate) fn time_left<G: Game>(&self, game: &G, now: Millis) -> Option<Millis> {
        Some(game.limit_seconds()?.saturating_mul(1000).saturating_sub(self.charged_by(now)))
    }

    pub(crate) fn lapses_at<G: Game>(&self, game: &G) -> Option<Millis> {
        Some(self.chain_rests_from.saturating_add(game.lapse_millis()?))
    }

    /// The clock's next move if the player makes none, and when it falls.
    pub(crate) fn next_move<G: Game>(&self, game: &G) -> Option<(Millis, G::Move)> {
        let time_up = self.time_left(game, self.last_move).map(|left| {
            let held = if left > ALWAYS_COUNTED { self.hold } else { 0 };
            self.last_move.saturating_add(left).saturating_add(held)
        });
        [time_up.zip(G::TIME_UP), self.lapses_at(game).zip(G::WAIT)].into_iter().flatten().min_by_key(|(at, _)| *at)
    }
}
