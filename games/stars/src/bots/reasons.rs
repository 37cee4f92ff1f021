//! What a move of Stars is sure to do.

use tilefair_core::{Game, Status};
use tilefair_review::Fact;
use tilefair_session::Turn;

use crate::rules::board::{Cells, Large};
use crate::rules::{Event, Mode, Move, Power, Scoring, Stars};

/// A group is worth speaking of from this size.
const BIG_GROUP: u32 = 5;

pub(super) fn facts(Turn { before, made, events, after }: &Turn<Stars>) -> Vec<Fact> {
    let total = |count: &dyn Fn(&Event) -> Option<usize>| events.iter().filter_map(count).sum::<usize>();
    let earns = |wanted| events.iter().any(|event| matches!(event, Event::Earned { power, .. } if *power == wanted));
    let is_by_chance =
        |event: &Event| matches!(event, Event::Rose { .. } | Event::Dealt { .. } | Event::Shuffled { .. });
    // The board that chance leaves is not the move's doing.
    let left = if events.iter().any(is_by_chance) { before } else { after };
    let (mode, points) = (before.mode(), after.score().unwrap_or(0) - before.score().unwrap_or(0));
    let wants_empty = mode == Mode::Clear || mode == Mode::Classic && before.scoring() == Scoring::SameGame;
    let wants_points = !matches!(mode, Mode::Clear | Mode::Moons);
    let (was, is) = (Survey::of(before), Survey::of(left));
    let popped = total(&|event| if let Event::Popped { cells, .. } = event { Some(cells.len()) } else { None });
    let is_power = matches!(made, Move::Bomb(_) | Move::ColourBomb(_));
    vec![
        Fact::good("wins", left.status() == Status::Won),
        Fact::bad("ends_the_game", left.status().has_ended() && left.status() != Status::Won),
        Fact::bad("strands_a_colour", wants_empty && is.has_last_star && !was.has_last_star),
        Fact::good(
            "lands_moons",
            total(&|event| if let Event::Landed { cells, .. } = event { Some(cells.len()) } else { None }),
        ),
        Fact::good("lowers_danger", before.columns_in_danger().len() > left.columns_in_danger().len()),
        Fact::good("earns_colour_bomb", earns(Power::ColourBomb)),
        Fact::good("earns_bomb", earns(Power::Bomb)),
        Fact::good("earns_shuffle", earns(Power::Shuffle)),
        Fact::good("digs_under_moons", was.under_moons.saturating_sub(is.under_moons)),
        Fact::good(
            "breaks_meteors",
            total(&|event| if let Event::Broke { cells } = event { Some(cells.len()) } else { None }),
        ),
        Fact::good("thaws", total(&|event| if let Event::Thawed { cells } = event { Some(cells.len()) } else { None })),
        Fact::good("grows_a_group", if is.largest > was.largest.max(BIG_GROUP - 1) { is.largest } else { 0 }),
        Fact::good(
            "pops",
            if wants_points && popped >= BIG_GROUP as usize && before.scoring() != Scoring::Combo { popped } else { 0 },
        ),
        Fact::bad("spends_a_power", is_power),
        Fact::good("joins_lone_stars", if is_power { 0 } else { was.lone.saturating_sub(is.lone) }),
        Fact::bad("leaves_lone_stars", is.lone.saturating_sub(was.lone)),
        Fact::bad("spends_many_stars", if before.scoring() == Scoring::Combo && popped > 2 { popped } else { 0 }),
        Fact::good("scores", if wants_points && left.status().has_ended() { points } else { 0 }),
    ]
}

struct Survey {
    /// The stars in no group.
    lone: u32,
    largest: u32,
    under_moons: u32,
    has_last_star: bool,
}

impl Survey {
    fn of(game: &Stars) -> Survey {
        let sky = game.sky::<Large>();
        let (links, mut largest) = (sky.links(), 0);
        let mut untried = links.grouped();
        while let Some(spot) = untried.first() {
            let group = links.group_at(spot);
            (untried, largest) = (untried - group, largest.max(group.count()));
        }
        let (lone, under_moons) = ((sky.stars() - links.grouped()).count(), sky.under_moons().count());
        Survey { lone, largest, under_moons, has_last_star: sky.census().1 }
    }
}
