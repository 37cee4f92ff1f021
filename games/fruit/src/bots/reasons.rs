//! What a move of Fruit is sure to do: its first wave, which no refill has a hand in.

use tilefair_core::Game;
use tilefair_review::Fact;

use super::effort::{hits_needed, in_the_way};
use crate::rules::{Firing, Fruit, Goal, Move, Obstacle, Piece, Power, Taken, Wave};

/// From the rarest.
const POWERS: [(Power, &str, &str); 5] = [
    (Power::Earth, "makes_earth", "spends_earth"),
    (Power::Solar, "makes_solar", "spends_solar"),
    (Power::Volcano, "makes_volcano", "spends_volcano"),
    (Power::Wind, "makes_wind", "spends_wind"),
    (Power::Water, "makes_water", "spends_water"),
];

/// For an obstacle that a goal wants gone.
fn hit_key(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Shell | Obstacle::PaintedShell => "hits_shells",
        Obstacle::Syrup => "hits_syrup",
        Obstacle::Net => "hits_nets",
        Obstacle::Ice => "hits_ice",
        Obstacle::Seaweed => "hits_seaweed",
        _ => "hits_goal",
    }
}

pub(super) fn facts(game: &Fruit, made: Move) -> Vec<Fact> {
    let Ok(wave) = game.preview(made) else { return Vec::new() };
    let after = game.glimpse(made);
    let is_met = |goal| match goal {
        Goal::Clear(obstacle) => hits_needed(&after, obstacle) == 0,
        _ => after.left(goal) == 0,
    };
    let is_combo = wave.blasts.first().is_some_and(|blast| matches!(blast.firing, Firing::Combo(..)));
    let mut facts = vec![
        Fact::good("wins", !game.goals().is_empty() && game.goals().all(is_met)),
        Fact::good("fires_combo", is_combo),
    ];
    // A power that there is no move left to fire is no reason for anything.
    let can_go_on = game.moves_left() != Some(1);
    facts.extend(
        POWERS.map(|(power, key, _)| Fact::good(key, can_go_on && wave.made.iter().any(|made| made.power == power))),
    );
    let mut fruit_wanted = 0;
    for goal in game.goals() {
        let gain = game.left(goal) - after.left(goal);
        match goal {
            Goal::Clear(obstacle) => facts.extend([
                Fact::good(hit_key(obstacle), hits_needed(game, obstacle) - hits_needed(&after, obstacle)),
                Fact::good("lowers_coconut", in_the_way(game, obstacle) - in_the_way(&after, obstacle)),
            ]),
            Goal::Pearls => facts.push(Fact::good("collects_pearls", gain)),
            Goal::Collect(_) => fruit_wanted += gain,
            Goal::Score => {}
        }
    }
    facts.push(Fact::good("collects_fruit", fruit_wanted));
    facts.extend(POWERS.map(|(power, _, key)| Fact::bad(key, can_go_on && fires_alone(&wave, power))));
    let taken = |is_counted: fn(Taken) -> bool| wave.hits.iter().filter(|hit| hit.took.is_some_and(is_counted)).count();
    let (obstacles, fruit) =
        (taken(|took| matches!(took, Taken::Layer(_))), taken(|took| matches!(took, Taken::Piece(Piece::Fruit(_)))));
    let wants_points = game.goals().is_empty() || game.left(Goal::Score) > 0;
    facts.extend([
        Fact::good("hits_obstacles", obstacles),
        Fact::good("clears_fruit", if fruit > 3 { fruit } else { 0 }),
        Fact::good(
            "scores",
            if wants_points && !can_go_on { after.score().unwrap_or(0) - game.score().unwrap_or(0) } else { 0 },
        ),
        Fact::good("stirs_board", rows_above(&wave).filter(|&rows| rows >= 3).unwrap_or(0)),
    ]);
    facts
}

fn fires_alone(wave: &Wave, power: Power) -> bool {
    wave.blasts.first().is_some_and(|blast| blast.firing == Firing::Single(power))
}

fn rows_above(wave: &Wave) -> Option<u8> {
    wave.groups.iter().flat_map(|group| &group.cells).map(|cell| cell.row).max()
}
