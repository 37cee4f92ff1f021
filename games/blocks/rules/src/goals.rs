//! What a puzzle asks for.

use std::ops::RangeInclusive;

use tilefair_core::{Fault, Keys, Named, Value};

use super::{Board, Cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Gems,
    Crates,
    Fuses,
    Lines,
    Streak,
    Score,
}

impl Named for Goal {
    const NAMES: &[(&str, Goal)] = &[
        ("gem", Goal::Gems),
        ("crate", Goal::Crates),
        ("fuse", Goal::Fuses),
        ("lines", Goal::Lines),
        ("streak", Goal::Streak),
        ("score", Goal::Score),
    ];
}

impl Goal {
    pub const ALL: [Goal; 6] = [Goal::Gems, Goal::Crates, Goal::Fuses, Goal::Lines, Goal::Streak, Goal::Score];
    /// Those that `goals.clear` may name. Gems need no naming: they are always a goal.
    pub const CLEARABLE: [Goal; 2] = [Goal::Crates, Goal::Fuses];
    /// Those that are a key of `goals` with a number.
    pub const COUNTED: [Goal; 3] = [Goal::Lines, Goal::Streak, Goal::Score];
    pub const AMOUNTS: RangeInclusive<u32> = 1..=1_000_000;

    /// The blocks that it wants gone: none, if it is counted.
    #[inline]
    pub fn blocks(self, board: &Board) -> Cells {
        match self {
            Goal::Gems => board.gems(),
            Goal::Crates => board.crates(),
            Goal::Fuses => board.fuses(),
            Goal::Lines | Goal::Streak | Goal::Score => Cells::NONE,
        }
    }
}

/// How much is wanted of each goal, all of which must be met to win. A game played for score has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goals([u32; Goal::ALL.len()]);

impl Goals {
    /// The goal that a board sets by itself.
    pub fn gems_of(board: &Board) -> Goals {
        let mut goals = Goals::default();
        goals.0[Goal::Gems as usize] = board.gems().count();
        goals
    }

    /// 0 for a goal that is not set.
    #[inline]
    pub fn wanted(&self, goal: Goal) -> u32 {
        self.0[goal as usize]
    }

    #[inline]
    pub fn has(&self, goal: Goal) -> bool {
        self.wanted(goal) > 0
    }

    pub fn is_empty(&self) -> bool {
        *self == Goals::default()
    }

    /// Whether it has a goal that only the key `goals` can set.
    pub fn asks_for_more_than_gems(&self) -> bool {
        self.iter().any(|goal| goal != Goal::Gems)
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Goal> + use<> {
        let goals = *self;
        Goal::ALL.into_iter().filter(move |&goal| goals.has(goal))
    }

    pub(super) fn read(table: &Keys, board: &Board) -> Result<Goals, Fault> {
        table.refuse_unknown(&["clear", "lines", "streak", "score"])?;
        let mut goals = Goals::gems_of(board);
        for item in table.list("clear")?.unwrap_or_default() {
            let goal = item.one_of("clear", &Goal::CLEARABLE.map(|goal| (goal.name(), goal)))?;
            goals.0[goal as usize] = goal.blocks(board).count();
            if !goals.has(goal) {
                return Err(item.fault("clear", &format!("names {}, but the board has none", goal.name())));
            }
        }
        for goal in Goal::COUNTED {
            goals.0[goal as usize] = table.number(goal.name(), Goal::AMOUNTS)?.unwrap_or(0);
        }
        Ok(goals)
    }

    pub(super) fn write(&self) -> Keys {
        let clear: Vec<&str> = Goal::CLEARABLE.into_iter().filter(|&goal| self.has(goal)).map(Goal::name).collect();
        let mut table = Keys::new();
        table.put_some("clear", (!clear.is_empty()).then(|| Value::list(clear)));
        for goal in Goal::COUNTED {
            table.put_some(goal.name(), self.has(goal).then(|| self.wanted(goal)));
        }
        table
    }
}
