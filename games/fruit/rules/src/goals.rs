//! What a level asks for, and how far a game has got.

use tilefair_core::{Colour, Fault, Item, Keys, Named, Value};

use super::{COLOURS, Obstacle, Refill, Setup};

const MOST_TO_COLLECT: u32 = 1_000_000;
const HIGHEST_SCORE: i64 = 1_000_000_000;

/// All that must be met to win. A level with none is played for score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goals {
    /// The fruit wanted of each of [`COLOURS`].
    pub collect: [u32; COLOURS.len()],
    /// Whether each of [`Obstacle::ALL`] must be gone.
    pub clear: [bool; Obstacle::ALL.len()],
    pub score: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Collect(Colour),
    Clear(Obstacle),
    Score,
}

impl Goal {
    const ALL: [Goal; 12] = {
        use {Colour::*, Goal::*, Obstacle::*};
        [
            Collect(Red),
            Collect(Green),
            Collect(Blue),
            Collect(Yellow),
            Collect(Purple),
            Collect(Orange),
            Clear(Shell),
            Clear(Syrup),
            Clear(Net),
            Clear(Ice),
            Clear(Seaweed),
            Score,
        ]
    };
}

/// One goal's counter, in fruit, obstacle layers or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub goal: Goal,
    /// Zero once the goal is met. Seaweed can grow, so this may pass `total`.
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
}

impl ImpossibleGoal {
    /// The fault, on the line where a level's keys set this goal.
    pub fn fault(self, written: &Keys) -> Fault {
        let key = match self {
            ImpossibleGoal::NothingToClear(_) => "clear",
            ImpossibleGoal::TooFewFruit { .. } => "collect",
        };
        let item = written.table("goals").ok().flatten().and_then(|goals| goals.get(key));
        Fault::new(item.and_then(|item| item.line), self.to_string())
    }
}

impl Setup {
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

impl Goals {
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Goals::default()
    }

    /// Fruit in colour order, then obstacles, then the score.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Goal> + use<> {
        let goals = *self;
        Goal::ALL.into_iter().filter(move |&goal| match goal {
            Goal::Collect(colour) => goals.collect[colour.index()] > 0,
            Goal::Clear(obstacle) => goals.clear[obstacle as usize],
            Goal::Score => goals.score.is_some(),
        })
    }

    pub(super) fn read(table: &Keys) -> Result<Goals, Fault> {
        table.refuse_unknown(&["collect", "clear", "score"])?;
        let mut goals = Goals { score: table.number("score", 1..=HIGHEST_SCORE)?, ..Goals::default() };
        for (letter, item) in table.table("collect")?.into_iter().flat_map(Keys::iter) {
            let colour = fruit_named(letter, item)?;
            goals.collect[colour.index()] =
                item.number(&format!("collect.{}", colour.letter()), 1..=MOST_TO_COLLECT)?;
        }
        for item in table.list("clear")?.unwrap_or_default() {
            goals.clear[item.choice::<Obstacle>("clear")? as usize] = true;
        }
        Ok(goals)
    }

    pub(super) fn write(&self) -> Keys {
        let (mut table, mut collect, mut clear) = (Keys::default(), Keys::default(), Vec::new());
        for goal in self.iter() {
            match goal {
                Goal::Collect(colour) => collect.put(&colour.letter().to_string(), self.collect[colour.index()]),
                Goal::Clear(obstacle) => clear.push(obstacle.name()),
                Goal::Score => {}
            }
        }
        table.put_some("collect", (!collect.is_empty()).then_some(collect));
        table.put_some("clear", (!clear.is_empty()).then(|| Value::list(clear)));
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
