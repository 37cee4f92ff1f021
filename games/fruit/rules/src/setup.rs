//! A level's keys.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Chance, Fault, Keys, Mechanic, Named, Revision, Value};

use crate::board::Board;
use crate::goals::{Goal, Goals, ImpossibleGoal};
use crate::landing::{self, CARGO};
use crate::layout;
use crate::level_rules::{Limit, Refill, Rules};
use crate::obstacles::{GridKey, HitBy, Obstacle};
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
    pub const MORE_COCONUTS: RangeInclusive<u8> = 0..=99;
    /// A chest has the most unless `chest_hits` says otherwise.
    pub const CHEST_HITS: RangeInclusive<u8> = 1..=Obstacle::Chest.spec().most_hits();
    pub const USUAL_CHEST_POWER: Power = Power::Volcano;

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
            Goal::Clear(obstacle) if board.holding(obstacle).is_empty() => {
                Some(ImpossibleGoal::NothingToClear(obstacle))
            }
            Goal::Clear(obstacle) => {
                let cell = board.holding(obstacle).iter().find(|&cell| self.needs_power(cell, obstacle))?;
                (!self.has_powers()).then_some(ImpossibleGoal::NoPower { obstacle, cell })
            }
            Goal::Pearls => board.permanent().is_empty().then_some(ImpossibleGoal::NoClam),
            Goal::Collect(colour) => {
                let (wanted, present) = (rules.goals.collect[colour.index()], board.fruit_of(colour).len());
                let supplied = rules.refill == Refill::Random && colour.index() < rules.colours.into();
                (!supplied && present < wanted).then_some(ImpossibleGoal::TooFewFruit { colour, wanted, present })
            }
            Goal::Score => None,
        };
        rules.goals.iter().filter_map(judge).collect()
    }

    /// Whether no match could ever hit the obstacle in this cell.
    fn needs_power(&self, cell: Cell, obstacle: Obstacle) -> bool {
        match (obstacle.spec().hit_by, self.board.tile(cell).stack(GridKey::Board)) {
            (HitBy::Contact, Some(stack)) => stack.obstacle == obstacle,
            (HitBy::ContactOrOwnColourBeside, Some(stack)) => {
                let is_supplied = self.rules.refill == Refill::Random && stack.variant < self.rules.colours;
                !is_supplied && self.board.fruit_of(COLOURS[usize::from(stack.variant)]).len() < 3
            }
            _ => false,
        }
    }

    fn has_powers(&self) -> bool {
        self.rules.powers.iter().next().is_some() || (self.board.powers() | self.board.holding(Obstacle::Chest)).any()
    }

    /// The hits that each chest starts with, if there is one.
    fn chest_hits(&self) -> Option<u8> {
        Some(self.board.tile(self.board.holding(Obstacle::Chest).first()?).stack(GridKey::Board)?.layers)
    }

    fn check_supply(&self, keys: &Keys) -> Result<(), Fault> {
        let complaint = if self.rules.more_coconuts == 0 {
            return Ok(());
        } else if self.board.holding(CARGO).is_empty() {
            "replaces coconuts that leave, but the board has none"
        } else if self.rules.refill == Refill::None {
            "needs new fruit to enter with, but `refill` is `none`"
        } else if landing::entrances(&self.board).is_empty() {
            "needs a column whose highest cell has a way down, but the board has none"
        } else {
            return Ok(());
        };
        Err(keys.fault("more_coconuts", complaint))
    }
}

impl tilefair_core::Setup for Setup {
    const KEYS: &[&str] = &[
        "width",
        "height",
        "colours",
        "moves",
        "seconds",
        "assist",
        "powers",
        "refill",
        "board",
        "cover",
        "floor",
        "goals",
        "current",
        "more_coconuts",
        "chest_hits",
        "chest_power",
    ];

    fn read(keys: &Keys, _: Revision, chance: &mut Chance) -> Result<Setup, Fault> {
        let powers =
            keys.list("powers")?.map(|items| items.iter().map(|item| item.choice::<Power>("powers")).collect());
        let rules = Rules {
            colours: keys.number("colours", Setup::COLOURS)?.unwrap_or(USUAL_COLOURS),
            powers: powers.unwrap_or(Ok(Powers::ALL))?,
            refill: keys.choice("refill")?.unwrap_or(Refill::Random),
            more_coconuts: keys.number("more_coconuts", Setup::MORE_COCONUTS)?.unwrap_or(0),
            chest_power: keys.choice("chest_power")?.unwrap_or(Setup::USUAL_CHEST_POWER),
            limit: Limit::read(keys)?,
            goals: keys.table("goals")?.map(Goals::read).transpose()?.unwrap_or_default(),
        };
        let chest_hits = keys.number("chest_hits", Setup::CHEST_HITS)?.unwrap_or(*Setup::CHEST_HITS.end());
        let setup = Setup { board: layout::read(keys, &rules, chest_hits, chance)?, rules };
        setup.check_supply(keys).map(|()| setup)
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
        keys.put_some("more_coconuts", (rules.more_coconuts > 0).then_some(rules.more_coconuts));
        keys.put_some("chest_hits", self.chest_hits().filter(|hits| hits != Setup::CHEST_HITS.end()));
        keys.put_some("chest_power", (rules.chest_power != Setup::USUAL_CHEST_POWER).then(|| rules.chest_power.name()));
        let uses = |grid| Obstacle::ALL.iter().any(|&kind| kind.spec().grid() == grid && board.holding(kind).any());
        keys.put("board", Value::grid(&board.rows()));
        keys.put_some("cover", uses(GridKey::Cover).then(|| Value::grid(&board.cover_rows())));
        keys.put_some("floor", uses(GridKey::Floor).then(|| Value::grid(&board.floor_rows())));
        keys.put_some("current", board.currents().cells().any().then(|| Value::grid(&board.current_rows())));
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
        let others = [
            ("combo", has_pair),
            ("no_refill", rules.refill == Refill::None),
            ("more_coconuts", rules.more_coconuts > 0),
            ("current", board.currents().cells().any()),
        ];
        Mechanic::those_used([&goals[..], &powers, &obstacles, &others].concat())
    }
}
