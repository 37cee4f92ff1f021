//! A level's keys.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Chance, Fault, Keys, Mechanic, Named, Revision, Value};

use super::{Board, COLOURS, Goal, Goals, Obstacle, Power, Powers, layout};

const USUAL_COLOURS: u8 = 5;

/// A checked level. Its board is at rest, holds no match and has a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    board: Board,
    rules: Rules,
}

/// All of a level but its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// New fruit are drawn from this many of [`COLOURS`].
    pub colours: u8,
    pub powers: Powers,
    pub refill: Refill,
    pub limit: Limit,
    pub goals: Goals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refill {
    Random,
    /// No new fruit, and no shuffles.
    None,
}

impl Named for Refill {
    const NAMES: &[(&str, Refill)] = &[("random", Refill::Random), ("none", Refill::None)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    None,
    /// `assist` adds one to `moves`.
    Moves {
        moves: u32,
        assist: bool,
    },
    Seconds(u32),
}

impl Limit {
    /// The moves allowed, with any assist.
    #[inline]
    pub fn moves(self) -> Option<u32> {
        match self {
            Limit::Moves { moves, assist } => Some(moves + u32::from(assist)),
            _ => None,
        }
    }

    pub fn seconds(self) -> Option<u32> {
        match self {
            Limit::Seconds(seconds) => Some(seconds),
            _ => None,
        }
    }

    fn read(keys: &Keys) -> Result<Limit, Fault> {
        let assist = keys.number("assist", 0..=i64::MAX)?.is_some_and(|extra| extra > 0);
        match (keys.number("moves", Keys::MOVES)?, keys.number("seconds", Keys::SECONDS)?) {
            (Some(_), Some(_)) => Err(keys.fault("seconds", "cannot be set as well as `moves`; a level has one limit")),
            (Some(moves), None) => Ok(Limit::Moves { moves, assist }),
            (None, _) if assist => Err(keys.fault("assist", "adds to `moves`, which this level does not set")),
            (None, seconds) => Ok(seconds.map_or(Limit::None, Limit::Seconds)),
        }
    }
}

impl Setup {
    pub const SIDES: RangeInclusive<u8> = layout::SIDES;
    pub const COLOURS: RangeInclusive<u8> = 3..=COLOURS.len() as u8;

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}

impl tilefair_core::Setup for Setup {
    const KEYS: &[&str] = &[
        "width", "height", "colours", "moves", "seconds", "assist", "powers", "refill", "board", "cover", "floor",
        "goals",
    ];

    fn read(keys: &Keys, _: Revision, chance: &mut Chance) -> Result<Setup, Fault> {
        let powers =
            keys.list("powers")?.map(|items| items.iter().map(|item| item.choice::<Power>("powers")).collect());
        let rules = Rules {
            colours: keys.number("colours", Setup::COLOURS)?.unwrap_or(USUAL_COLOURS),
            powers: powers.unwrap_or(Ok(Powers::ALL))?,
            refill: keys.choice("refill")?.unwrap_or(Refill::Random),
            limit: Limit::read(keys)?,
            goals: keys.table("goals")?.map(Goals::read).transpose()?.unwrap_or_default(),
        };
        Ok(Setup { board: layout::read(keys, &rules, chance)?, rules })
    }

    fn write(&self) -> Keys {
        let (Setup { board, rules }, mut keys) = (self, Keys::default());
        keys.put_some("colours", (rules.colours != USUAL_COLOURS).then_some(rules.colours));
        if let Limit::Moves { moves, assist } = rules.limit {
            keys.put("moves", moves);
            keys.put_some("assist", assist.then_some(1_u8));
        }
        keys.put_some("seconds", rules.limit.seconds());
        keys.put_some(
            "powers",
            (rules.powers != Powers::ALL).then(|| Value::list(rules.powers.iter().map(Power::name))),
        );
        keys.put_some("refill", (rules.refill != Refill::Random).then(|| rules.refill.name()));
        keys.put("board", Value::grid(&board.rows()));
        keys.put_some("cover", (board.fixed() & board.fruit()).any().then(|| Value::grid(&board.cover_rows())));
        keys.put_some("floor", board.holding(Obstacle::Syrup).any().then(|| Value::grid(&board.floor_rows())));
        keys.put_some("goals", (!rules.goals.is_empty()).then(|| rules.goals.write()));
        keys
    }

    fn mechanics(&self) -> Vec<Mechanic> {
        let (board, rules) = (self.board(), self.rules());
        let goals = [
            ("collect", rules.goals.iter().any(|goal| matches!(goal, Goal::Collect(_)))),
            ("score", rules.goals.score.is_some()),
        ];
        let powers =
            Power::ALL.map(|power| (power.name(), rules.powers.contains(power) || board.powers_of(power).any()));
        let obstacles = Obstacle::ALL.map(|obstacle| (obstacle.name(), board.holding(obstacle).any()));
        let placed: Vec<Cell> = board.size().cells().filter(|&cell| board.power(cell).is_some()).collect();
        let has_pair = placed.iter().any(|one| placed.iter().any(|&other| one.steps_to(other) == 1));
        let others = [("combo", has_pair), ("no_refill", rules.refill == Refill::None)];
        Mechanic::those_used([&goals[..], &powers, &obstacles, &others].concat())
    }
}
