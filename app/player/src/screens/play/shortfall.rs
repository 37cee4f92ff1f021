//! What a lost game left undone, and how near to a win that was.

use tilefair_module::GameInfo;
use tilefair_scene::{Counter, CounterKind, Hud};

use crate::text::{play, result as text};

/// A loss is close if no goal has more than one part in so many left.
const CLOSE: i64 = 6;

/// The goals that were not met.
pub(super) fn goals_left(counters: &[Counter]) -> Vec<Counter> {
    counters.iter().filter(|counter| counter.kind == CounterKind::Goal && counter.value > 0).cloned().collect()
}

/// What ended a lost game: its clock, the limit that leads its counters, or else a dead end.
pub(super) fn cause(game: &GameInfo, hud: &Hud) -> Option<&'static str> {
    let is_spent = |limit: &Counter| matches!(limit.kind, CounterKind::Limit { .. }) && limit.value == 0;
    match hud.seconds_left {
        Some(0) => Some(text::out_of_time()),
        _ if hud.counters.first().is_some_and(is_spent) => game.text("lost_to_limit"),
        _ => game.text("lost_to_board"),
    }
}

/// It goes by the goal that was furthest from done. `opening` is the counters before the first move.
pub(super) fn heading(opening: &[Counter], left: &[Counter]) -> &'static str {
    let whole = |goal: &Counter| opening.iter().find(|it| it.label == goal.label).map_or(0, |it| it.value);
    let all = |test: fn(i64, i64) -> bool| !left.is_empty() && left.iter().all(|goal| test(goal.value, whole(goal)));
    if all(|left, whole| left <= whole / CLOSE) {
        text::close()
    } else if all(|left, whole| left < whole - left) {
        text::over_halfway()
    } else {
        play::lost()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heading_with(left: [i64; 2]) -> &'static str {
        let counters = |[shells, pears]: [i64; 2]| {
            [Counter::limit("Moves", 9), Counter::goal("Shells", None, shells), Counter::goal("Pears", None, pears)]
        };
        heading(&counters([85, 12]), &goals_left(&counters(left)))
    }

    #[test]
    fn a_loss_is_close_only_if_every_goal_was() {
        assert_eq!(heading_with([14, 2]), "So close!");
        assert_eq!(heading_with([1, 0]), "So close!");
        assert_eq!(heading_with([15, 0]), "Good try");
        assert_eq!(heading_with([1, 5]), "Good try");
        assert_eq!(heading_with([1, 6]), "Not this time");
        assert_eq!(heading_with([70, 0]), "Not this time");
    }

    #[test]
    fn a_loss_with_no_goal_to_measure_claims_nothing() {
        assert_eq!(heading_with([0, 0]), "Not this time");
    }
}
