//! What a shot is sure to do to the bubbles in view.

use tilefair_core::{Cell, Quiet};
use tilefair_review::Fact;

use crate::rules::{Angle, Booster, Bubble, Bubbles, Cause, Cells, Event, Landing, Mode, Move, Shot};

pub(super) fn facts(game: &Bubbles, made: Move) -> Vec<Fact> {
    match made {
        Move::Shoot(angle) => of_shot(game, angle),
        Move::Swap => vec![Fact::good("swaps", true)],
        Move::Boost(Booster::Pin(cell)) => {
            let landing = game.board().clone().prick(in_view(game, cell), &mut Quiet);
            vec![Fact::good("pin_frees", landing.freed), Fact::good("pin_drops", landing.dropped)]
        }
        _ => Vec::new(),
    }
}

/// A move's cell is counted from the ceiling, which on a tall board is out of sight.
pub(super) fn in_view(game: &Bubbles, cell: Cell) -> Cell {
    Cell::new(cell.col, cell.row - game.layout().hidden_rows())
}

fn of_shot(game: &Bubbles, angle: Angle) -> Vec<Fact> {
    let (before, cell, mut events) = (game.board(), game.board().landing(angle), Vec::new());
    let mut after = before.clone();
    let landing = cell.map_or(Landing::default(), |cell| after.land(cell, game.loaded(), &mut events));
    let total = |count: &dyn Fn(&Event) -> usize| events.iter().map(count).sum::<usize>();
    let is_won = game.mode() == Mode::Puzzle
        && game.fireflies_left().map_or(after.coloured().is_empty() && !game.is_tall(), |left| left == landing.freed);
    let pairs = match (cell, game.loaded()) {
        (Some(cell), Shot::Coloured(colour)) => {
            !(before.layout().around(Cells::only(cell)) & before.holding(Bubble::Coloured(colour))).is_empty()
        }
        _ => false,
    };
    let is_miss = landing.popped == 0;
    vec![
        Fact::good("wins", is_won),
        Fact::bad("crosses_the_line", after.headroom() < 0),
        Fact::bad("comes_back", cell.is_none()),
        Fact::good("frees_fireflies", landing.freed),
        Fact::good("earns_a_rainbow", landing.earns_rainbow()),
        Fact::good(
            "sets_off_a_bomb",
            total(&|event| matches!(event, Event::Popped { cause: Cause::Bomb, .. }).into()) > 0,
        ),
        Fact::good("drops", landing.dropped),
        Fact::good("removes_a_colour", !game.is_tall() && after.colours().len() < before.colours().len()),
        Fact::good("opens_cages", total(&|event| if let Event::Opened { cells } = event { cells.len() } else { 0 })),
        Fact::good("pops", landing.popped),
        Fact::bad("spends_a_rainbow", game.loaded() == Shot::Rainbow),
        Fact::good("pairs", is_miss && pairs),
        Fact::bad("hangs_lower", after.headroom() < before.headroom()),
    ]
}
