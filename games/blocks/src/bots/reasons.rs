//! What a placement is sure to do. The hand that it may bring is left out.

use tilefair_core::{Game, Status};
use tilefair_review::Fact;
use tilefair_session::Turn;

use super::casual::holes;
use super::shortfall::Shortfall;
use crate::rules::{Blocks, Cells, Event, Family, Mode};

pub(super) fn facts(Turn { before, events, after, .. }: &Turn<Blocks>) -> Vec<Fact> {
    let (mut lines, mut gems, mut cracked, mut streak, mut streak_ended) = (0, 0, 0, 0, 0);
    let (mut is_dealt, mut is_emptied, mut has_burnt) = (false, false, false);
    for event in events {
        match event {
            Event::Cleared { lines: full, gems: freed, cracked: crates, streak: length, .. } => {
                (lines, gems, cracked, streak) = (full.count(), freed.count(), crates.count(), *length);
            }
            Event::StreakEnded { length } => streak_ended = *length,
            Event::Dealt { .. } => is_dealt = true,
            Event::Emptied { .. } => is_emptied = true,
            Event::FusesRanOut { .. } => has_burnt = true,
            Event::Placed { .. } | Event::Boosted { .. } | Event::Ended(_) => {}
        }
    }
    let (was, is) = (before.board(), after.board());
    let jams = !is_dealt && !after.hand().is_empty() && after.hand().fitting(is.occupancy()).is_none();
    let fits = |family: Family, taken| family.poses().iter().any(|pose| !pose.spots(taken).is_empty());
    let shuts_out = |family| fits(family, was.taken()) && !fits(family, is.taken());
    let lacking = |taken, blocks: Cells| blocks.iter().map(|block| Shortfall::of(taken).at(block)).sum::<i32>();
    let nears = |blocks: Cells| lacking(was.taken(), blocks) > lacking(is.taken(), blocks);
    let wants_streak = before.mode() != Mode::Pure;
    vec![
        Fact::good("wins", after.status() == Status::Won),
        Fact::bad("lets_a_fuse_burn", has_burnt),
        Fact::bad("jams_the_hand", jams && after.status() != Status::Won),
        Fact::good("clears_fuses", (was.fuses() - is.fuses()).count()),
        Fact::good("frees_gems", gems),
        Fact::good("hits_crates", cracked + (was.crates() - is.crates()).count()),
        Fact::good("empties_the_board", is_emptied),
        Fact::bad("ends_a_streak", if wants_streak && streak_ended > 1 { streak_ended } else { 0 }),
        Fact::good("extends_a_streak", if wants_streak && streak > 2 && lines == 1 { streak } else { 0 }),
        Fact::good("clears_lines", lines),
        Fact::bad("no_room_for_the_square", shuts_out(Family::Square3)),
        Fact::bad("no_room_for_five", shuts_out(Family::Line5)),
        Fact::good("nears_a_fuse", nears(is.fuses())),
        Fact::good("nears_a_goal", nears(after.goal_blocks())),
        Fact::bad("leaves_holes", (holes(is.taken()) - holes(was.taken())).count()),
        Fact::good("sets_up_a_clear", !is_dealt && can_clear(after)),
    ]
}

fn can_clear(game: &Blocks) -> bool {
    let board = game.board().occupancy();
    game.hand().placements(board.taken).any(|(_, piece)| !board.after_placing(piece).1.is_empty())
}
