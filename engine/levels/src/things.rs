//! What a level uses that a player has to learn.

use tilefair_core::{Cell, Fault, Named};
use tilefair_games::bubbles::{Bubble, Bubbles, Shot};
use tilefair_games::fruit::{self, Fruit, Goal, Obstacle, Power, Refill};
use tilefair_games::{GameId, blocks::Blocks, snow::Snow, stars::Stars};

use crate::Level;

/// One lesson. A goal to clear an obstacle is part of that obstacle's, and Stars' power-ups are part of their mode's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// By its name in level files.
    Mode(&'static str),
    Timer,
    CollectGoal,
    ScoreGoal,
    /// One that matches can make, or that starts on the board.
    Power(Power),
    /// Two powers start side by side.
    Combo,
    Obstacle(Obstacle),
    NoRefill,
    Stone,
    Bomb,
    /// One that the level hands out in `shots`.
    Rainbow,
    Ceiling,
}

impl Thing {
    /// Lasting, and different for each thing of one game.
    pub fn name(self) -> &'static str {
        match self {
            Thing::Mode(name) => name,
            Thing::Timer => "timer",
            Thing::CollectGoal => "collect",
            Thing::ScoreGoal => "score",
            Thing::Power(power) => power.name(),
            Thing::Combo => "combo",
            Thing::Obstacle(obstacle) => obstacle.name(),
            Thing::NoRefill => "no_refill",
            Thing::Stone => "stone",
            Thing::Bomb => "bomb",
            Thing::Rainbow => "rainbow",
            Thing::Ceiling => "ceiling",
        }
    }
}

/// Everything that a level uses, each once and in a fixed order.
pub fn things(level: &Level) -> Vec<Thing> {
    let mut things = own_things(level).unwrap_or_default();
    things.extend(level.written().get("seconds").map(|_| Thing::Timer));
    things
}

/// For each level in turn, what it uses that no earlier level of its game did.
pub fn new_things<'a>(levels: impl IntoIterator<Item = &'a Level>) -> Vec<Vec<Thing>> {
    let mut met = Vec::new();
    let news = |level: &Level| {
        let mut new = things(level);
        new.retain(|&thing| !met.contains(&(level.game(), thing)));
        met.extend(new.iter().map(|&thing| (level.game(), thing)));
        new
    };
    levels.into_iter().map(news).collect()
}

fn own_things(level: &Level) -> Result<Vec<Thing>, Fault> {
    Ok(match level.game() {
        GameId::Stars => vec![Thing::Mode(level.setup::<Stars>()?.mode().name())],
        GameId::Blocks => vec![Thing::Mode(level.setup::<Blocks>()?.mode.name())],
        GameId::Snow => vec![Thing::Mode(level.setup::<Snow>()?.mode.name())],
        GameId::Fruit => of_fruit(&level.setup::<Fruit>()?),
        GameId::Bubbles => {
            let setup = level.setup::<Bubbles>()?;
            let holds = |bubble| !setup.board.holding(bubble).is_empty();
            used([
                (Thing::Mode(setup.mode.name()), true),
                (Thing::Stone, holds(Bubble::Stone)),
                (Thing::Bomb, holds(Bubble::Bomb)),
                (Thing::Rainbow, setup.shots.contains(&Shot::Rainbow)),
                (Thing::Ceiling, setup.ceiling_every.is_some()),
            ])
        }
    })
}

fn of_fruit(setup: &fruit::Setup) -> Vec<Thing> {
    let (board, rules) = (setup.board(), setup.rules());
    let goals = [
        (Thing::CollectGoal, rules.goals.iter().any(|goal| matches!(goal, Goal::Collect(_)))),
        (Thing::ScoreGoal, rules.goals.score.is_some()),
    ];
    let powers =
        Power::ALL.map(|power| (Thing::Power(power), rules.powers.contains(power) || board.powers_of(power).any()));
    let obstacles = Obstacle::ALL.map(|obstacle| (Thing::Obstacle(obstacle), board.holding(obstacle).any()));
    let placed: Vec<Cell> = board.size().cells().filter(|&cell| board.power(cell).is_some()).collect();
    let has_pair = placed.iter().any(|one| placed.iter().any(|&other| one.steps_to(other) == 1));
    let others = [(Thing::Combo, has_pair), (Thing::NoRefill, rules.refill == Refill::None)];
    used([&goals[..], &powers, &obstacles, &others].concat())
}

fn used(things: impl IntoIterator<Item = (Thing, bool)>) -> Vec<Thing> {
    things.into_iter().filter_map(|(thing, is_used)| is_used.then_some(thing)).collect()
}
