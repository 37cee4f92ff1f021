//! What a shot is sure to do to the bubbles in view.

use tilefair_review::Fact;

use crate::rules::{Bubble, Bubbles, Cause, Cells, Event, Landing, Mode, Move, Shot};

pub(super) fn facts(game: &Bubbles, made: Move) -> Vec<Fact> {
    let Move::Shoot(angle) = made else { return vec![Fact::good("swaps", true)] };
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
