//! How a review judges Snow: by the exact search, which all but always proves its line the shortest.

use tilefair_bots::Effort;
use tilefair_core::{Game, Status};
use tilefair_review::{Depth, Fact, Judge, Measure, ONE, Plan, Scale, Unit};
use tilefair_session::Turn;
use tilefair_text::Messages;

use super::{HINT_NODES, PAR_NODES, SnowBots, best_line};
use crate::rules::{Board, Cells, Event, Move, Snow, Tile};

mod text {
    tilefair_text::messages!("snow_review");
    pub static ALL: &tilefair_text::Messages = &MESSAGES;
}

/// Of two lines that are not proved the shortest, either may be a move too long.
const MARGIN: i64 = ONE;
const QUICK_NODES: u64 = 30_000;

impl Judge for SnowBots {
    const REASONS: &'static Messages = text::ALL;
    const MOST_JUDGED: usize = 100;

    fn scale(_: &Snow) -> Scale {
        Scale::searched(Measure::MovesNeeded, Unit::Moves, MARGIN)
    }

    fn plan(_: &Snow, game: &Snow, depth: Depth) -> Option<Plan<Move>> {
        let nodes = match depth {
            Depth::Quick => QUICK_NODES,
            Depth::Thorough => 2 * HINT_NODES,
            Depth::Opening => PAR_NODES,
        };
        let line = best_line(game, &Effort::nodes(nodes));
        let moves: Vec<Move> = line.moves.into_iter().map(Move::in_reading_order).collect();
        Some(Plan { merit: -ONE * (i64::from(game.moves_made()) + moves.len() as i64), moves, is_proved: line.optimal })
    }

    fn facts(Turn { before, events, after, .. }: &Turn<Snow>) -> Vec<Fact> {
        let any = |is_wanted: fn(&Event) -> bool| events.iter().any(is_wanted);
        let (was, is) = (before.board(), after.board());
        let moves_a_lantern = |event: &Event| matches!(event, Event::Swapped { carried, displaced, .. } if [*carried, *displaced].contains(&Tile::Lantern));
        let (largest_was, largest_is) = (largest_group(was).len(), largest_group(is).len());
        vec![
            Fact::good("wins", after.status() == Status::Won),
            Fact::bad("moves_no_lantern", !any(moves_a_lantern)),
            Fact::bad("darkens_a_cabin", any(|event| matches!(event, Event::CabinDarkened(_)))),
            Fact::good("lights_a_cabin", any(|event| matches!(event, Event::CabinLit(_)))),
            Fact::bad("dims", any(|event| matches!(event, Event::Dimmed(_)))),
            Fact::good("grows_the_group", if largest_is > largest_was.max(1) { largest_is } else { 0 }),
            Fact::good("lights", any(|event| matches!(event, Event::Lit(_)))),
            Fact::bad("steps_on_ice", any(|event| matches!(event, Event::Creaked(_)))),
            Fact::bad("splits", is.groups().len() > was.groups().len() && is.lit().len() <= was.lit().len()),
            Fact::good("joins", is.groups().len() < was.groups().len() && is.lit().len() >= was.lit().len()),
            Fact::good("draws_together", spread(is) < spread(was)),
        ]
    }
}

fn largest_group(board: &Board) -> Cells {
    board.groups().into_iter().max_by_key(|group| group.len()).unwrap_or_default()
}

/// The steps between every two lanterns.
fn spread(board: &Board) -> u32 {
    let lanterns = board.lanterns();
    lanterns.iter().flat_map(|one| lanterns.iter().map(move |other| one.steps_to(other))).sum()
}
