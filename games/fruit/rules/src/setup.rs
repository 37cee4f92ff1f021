//! A level's keys.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Chance, Fault, Keys, Mechanic, Named, Revision, Value};

use crate::board::Board;
use crate::goals::{Goal, Goals, ImpossibleGoal};
use crate::layout;
use crate::level_rules::{Limit, Refill, Rules};
use crate::obstacles::{GridKey, Obstacle};
use crate::tile::{COLOURS, Power, Powers};

const USUAL_COLOURS: u8 = 5;

/// A checked level. Its board is at rest, holds no match and has a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    board: Board,
    rules: Rules,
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

    /// The goals that name what is not there and never will be. Such a level still loads, so that it can be edited.
    pub fn impossible_goals(&self) -> Vec<ImpossibleGoal> {
        let (board, rules) = (self.board(), self.rules());
        let judge = |goal| match goal {
            Goal::Clear(obstacle) => {
                board.holding(obstacle).is_empty().then_some(ImpossibleGoal::NothingToClear(obstacle))
            }
            Goal::Collect(colour) => {
                let (wanted, present) = (rules.goals.collect[colour.index()], board.fruit_of(colour).len());
                let supplied = rules.refill == Refill::Random && colour.index() < rules.colours.into();
                (!supplied && present < wanted).then_some(ImpossibleGoal::TooFewFruit { colour, wanted, present })
            }
            Goal::Score => None,
        };
        rules.goals.iter().filter_map(judge).collect()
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
        let uses = |grid| Obstacle::ALL.iter().any(|&kind| kind.spec().grid() == grid && board.holding(kind).any());
        keys.put("board", Value::grid(&board.rows()));
        keys.put_some("cover", uses(GridKey::Cover).then(|| Value::grid(&board.cover_rows())));
        keys.put_some("floor", uses(GridKey::Floor).then(|| Value::grid(&board.floor_rows())));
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
