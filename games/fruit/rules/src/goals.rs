//! What a level asks for, and how far a game has got.

use tilefair_core::{Cell, Colour, Fault, Item, Keys, Named, Value};

use crate::obstacles::{Obstacle, obstacles_where};
use crate::tile::COLOURS;

const MOST_TO_COLLECT: u32 = 1_000_000;
const HIGHEST_SCORE: i64 = 1_000_000_000;

/// All that must be met to win. A level with none is played for score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goals {
    /// The fruit wanted of each of [`COLOURS`].
    pub collect: [u32; COLOURS.len()],
    /// Whether each of [`Obstacle::ALL`] must be gone.
    pub clear: [bool; Obstacle::ALL.len()],
    pub pearls: u32,
    pub score: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Collect(Colour),
    Clear(Obstacle),
    Pearls,
    Score,
}

impl Goal {
    /// The obstacles that `clear` may name.
    pub const CLEARABLE: &[Obstacle] = obstacles_where!(|spec| spec.is_goal());

    /// As a level's `[goals]` names it.
    pub fn name(self) -> String {
        match self {
            Goal::Collect(colour) => colour.letter().into(),
            Goal::Clear(obstacle) => obstacle.name().to_owned(),
            Goal::Pearls => "pearls".to_owned(),
            Goal::Score => "score".to_owned(),
        }
    }

    const ALL: [Goal; COLOURS.len() + Goal::CLEARABLE.len() + 2] = {
        let (mut all, mut next) = ([Goal::Score; COLOURS.len() + Goal::CLEARABLE.len() + 2], 0);
        while next + 2 < all.len() {
            all[next] = match next.checked_sub(COLOURS.len()) {
                None => Goal::Collect(COLOURS[next]),
                Some(place) => Goal::Clear(Goal::CLEARABLE[place]),
            };
            next += 1;
        }
        all[next] = Goal::Pearls;
        all
    };
}

const _: () = assert!(Goal::ALL.len() <= u32::BITS as usize, "`GoalSet` has a bit for each goal");

/// Some goals, as a bit for each. Bots go through them after every move that they imagine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalSet(u32);

impl GoalSet {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl Iterator for GoalSet {
    type Item = Goal;

    #[inline]
    fn next(&mut self) -> Option<Goal> {
        let goal = *Goal::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(goal)
    }
}

/// One goal's counter, in fruit, obstacles or their layers, pearls or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub goal: Goal,
    /// Zero once the goal is met. An obstacle can spread, so this may pass `total`.
    pub left: i64,
    /// What was left at the start.
    pub total: i64,
}

/// A goal that shows a mistake in its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImpossibleGoal {
    #[error("`clear` names {}, but the board has none", .0.name())]
    NothingToClear(Obstacle),
    #[error("`collect` asks for {wanted} of {}, but the board has {present} and no more can appear", .colour.letter())]
    TooFewFruit { colour: Colour, wanted: u32, present: u32 },
    #[error("`pearls` asks for pearls, but the board has no clam")]
    NoClam,
    #[error("`clear` names {}, but only a power can break the one at {cell}, and the level has none", .obstacle.name())]
    NoPower { obstacle: Obstacle, cell: Cell },
}

impl ImpossibleGoal {
    /// The fault, on the line where a level's keys set this goal.
    pub fn fault(self, written: &Keys) -> Fault {
        let key = match self {
            ImpossibleGoal::NothingToClear(_) | ImpossibleGoal::NoPower { .. } => "clear",
            ImpossibleGoal::NoClam => "pearls",
            ImpossibleGoal::TooFewFruit { .. } => "collect",
        };
        let item = written.table("goals").ok().flatten().and_then(|goals| goals.get(key));
        let cell = if let ImpossibleGoal::NoPower { cell, .. } = self { Some(cell) } else { None };
        Fault::new(item.and_then(|item| item.line), self.to_string()).on_cells(cell)
    }
}

impl Goals {
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Goals::default()
    }

    /// Fruit in colour order, then obstacles, pearls and the score.
    pub fn iter(&self) -> GoalSet {
        let is_set = |goal| match goal {
            Goal::Collect(colour) => self.collect[colour.index()] > 0,
            Goal::Clear(obstacle) => self.clear[obstacle as usize],
            Goal::Pearls => self.pearls > 0,
            Goal::Score => self.score.is_some(),
        };
        GoalSet(Goal::ALL.iter().rev().fold(0, |set, &goal| set << 1 | u32::from(is_set(goal))))
    }

    pub(super) fn read(table: &Keys) -> Result<Goals, Fault> {
        table.refuse_unknown(&["collect", "clear", "pearls", "score"])?;
        let mut goals = Goals { score: table.number("score", 1..=HIGHEST_SCORE)?, ..Goals::default() };
        goals.pearls = table.number("pearls", 1..=MOST_TO_COLLECT)?.unwrap_or(0);
        for (letter, item) in table.table("collect")?.into_iter().flat_map(Keys::iter) {
            let colour = fruit_named(letter, item)?;
            goals.collect[colour.index()] =
                item.number(&format!("collect.{}", colour.letter()), 1..=MOST_TO_COLLECT)?;
        }
        let clearable: Vec<_> = Goal::CLEARABLE.iter().map(|&obstacle| (obstacle.name(), obstacle)).collect();
        for item in table.list("clear")?.unwrap_or_default() {
            goals.clear[item.one_of("clear", &clearable)? as usize] = true;
        }
        Ok(goals)
    }

    pub(super) fn write(&self) -> Keys {
        let (mut table, mut collect, mut clear) = (Keys::default(), Keys::default(), Vec::new());
        for goal in self.iter() {
            match goal {
                Goal::Collect(colour) => collect.put(&colour.letter().to_string(), self.collect[colour.index()]),
                Goal::Clear(obstacle) => clear.push(obstacle.name()),
                Goal::Pearls | Goal::Score => {}
            }
        }
        table.put_some("collect", (!collect.is_empty()).then_some(collect));
        table.put_some("clear", (!clear.is_empty()).then(|| Value::list(clear)));
        table.put_some("pearls", (self.pearls > 0).then_some(self.pearls));
        table.put_some("score", self.score);
        table
    }
}

fn fruit_named(letter: &str, item: &Item) -> Result<Colour, Fault> {
    let colour = letter.parse().ok().and_then(Colour::from_letter).filter(|colour| COLOURS.contains(colour));
    colour.ok_or_else(|| {
        item.fault("collect", &format!("names {}, which is not one of R G B Y P O", Fault::quote(letter)))
    })
}
