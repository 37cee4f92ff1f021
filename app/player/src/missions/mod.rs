//! Missions: three a day and three a week, made from the date alone, so that everyone has the same.

pub mod counts;

use tilefair_contest::Period;
use tilefair_core::{Chance, GameId, stable_hash};
use tilefair_levels::calendar::{Date, Week};
use tilefair_module::{Games, MissionKind};

use crate::progress::Progress;

const AT_ONCE: usize = 3;
/// A week's mission asks for this many days' worth.
const DAYS_IN_A_WEEKLY: u64 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Mission {
    pub period: Period,
    pub game: GameId,
    pub kind: &'static MissionKind,
    /// The game whose booster it earns.
    pub reward: GameId,
}

impl PartialEq for Mission {
    fn eq(&self, other: &Mission) -> bool {
        (self.period, self.kind.event) == (other.period, other.kind.event)
    }
}

impl Mission {
    /// The day's, and then the week's.
    pub fn of_date(games: Games, progress: &Progress, date: Date) -> Vec<Mission> {
        periods_of(date).iter().flat_map(|&period| Mission::of_period(games, progress, period)).collect()
    }

    /// A mission that was swapped gives way to a spare, unless another device has finished it meanwhile.
    pub fn of_period(games: Games, progress: &Progress, period: Period) -> Vec<Mission> {
        let drawn = draw(games, period);
        let (first, mut spares) = (drawn.iter().take(AT_ONCE), drawn.iter().skip(AT_ONCE));
        let shown = first.map(|mission| {
            let spare = mission.is_swapped(progress).then(|| spares.next()).flatten();
            *spare.filter(|spare| spare.is_done(progress) || !mission.is_done(progress)).unwrap_or(mission)
        });
        shown.collect()
    }

    pub fn target(self) -> u64 {
        self.kind.daily * if self.is_weekly() { DAYS_IN_A_WEEKLY } else { 1 }
    }

    pub fn is_weekly(self) -> bool {
        matches!(self.period, Period::Week(_))
    }

    pub fn words(self) -> String {
        (self.kind.words)(tilefair_text::number(self.target() as i64))
    }

    pub fn is_done(self, progress: &Progress) -> bool {
        progress.level(&self.key()).done
    }

    fn is_swapped(self, progress: &Progress) -> bool {
        progress.level(&self.key()).skipped
    }

    /// One of today's that is not done may be, once a day.
    pub fn can_swap(self, games: Games, progress: &Progress, today: Date) -> bool {
        let drawn = draw(games, Period::Day(today));
        drawn.len() > AT_ONCE
            && drawn[..AT_ONCE].contains(&self)
            && !self.is_done(progress)
            && !drawn.iter().any(|mission| mission.is_swapped(progress))
    }

    pub(crate) fn swap(self, progress: &mut Progress) {
        progress.level_mut(&self.key()).skipped = true;
    }

    pub(crate) fn finish(self, progress: &mut Progress) {
        progress.level_mut(&self.key()).done = true;
    }

    /// Its name in [`Progress`].
    fn key(self) -> String {
        format!("{}{}", reward_prefix(self.reward), self.counter())
    }

    /// Its name among the counts of events.
    pub(crate) fn counter(self) -> String {
        format!("{}/{}", self.period, self.kind.event)
    }
}

/// Each finished mission earns one.
pub fn boosters_earned(progress: &Progress, game: GameId) -> usize {
    progress.levels_under(&reward_prefix(game)).filter(|mission| mission.done).count()
}

/// Those whose events are counted on this date. The spares are among them, so that a swap loses nothing.
pub(crate) fn counted_on(games: Games, date: Date) -> Vec<Mission> {
    periods_of(date).iter().flat_map(|&period| draw(games, period)).collect()
}

fn periods_of(date: Date) -> [Period; 2] {
    [Period::Day(date), Period::Week(Week::of(date))]
}

fn reward_prefix(game: GameId) -> String {
    format!("mission/{}/", game.name())
}

/// One of each game, in an order of the period's own: the first three, and then the spares.
fn draw(games: Games, period: Period) -> Vec<Mission> {
    let mut chance = Chance::imagined(stable_hash(format!("missions/{period}").bytes()));
    let mut order: Vec<GameId> = games.ids().collect();
    chance.shuffle(&mut order);
    let has_boosters = |game: &GameId| !games[*game].info.boosters.is_empty();
    // A game without boosters earns another's.
    let stand_in = order.iter().copied().rfind(has_boosters);
    let mission = |&game: &GameId| {
        let kinds = (games[game].info.missions)();
        let kind = kinds.get(chance.below(kinds.len().max(1) as u32) as usize)?;
        Some(Mission { period, game, kind, reward: Some(game).filter(has_boosters).or(stand_in).unwrap_or(game) })
    };
    order.iter().filter_map(mission).collect()
}
