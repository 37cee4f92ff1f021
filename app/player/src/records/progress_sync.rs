//! The player's progress and statistics, kept in step with storage and with other tabs.

use tilefair_core::{CompactSort, GameId};
use tilefair_levels::calendar::Date;
use tilefair_module::Games;
use tilefair_session::{Origin, StatEvent};

use super::achievements::Badge;
use super::credit::{Counted, FinishedGame, credit_move};
use super::statistics::Statistics;
use super::travel::Zone;
use crate::campaign::CampaignSummary;
use crate::device::Now;
use crate::missions::Mission;
use crate::progress::Progress;
use crate::storage::Storage;
use crate::text::records as text;

/// Every change first takes in whatever other tabs have stored, and is stored at once.
pub struct Records {
    games: Games,
    storage: Storage,
    /// The writer's id that this device takes, if it has none when it first counts something.
    new_writer: u64,
    progress: Progress,
    statistics: Statistics,
    version: u32,
}

impl Records {
    pub(crate) fn new(games: Games, storage: Storage, new_writer: u64) -> Records {
        let (progress, statistics) = Default::default();
        Records { games, storage, new_writer, progress, statistics, version: 0 }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// Rises whenever either may have changed, so that a screen need not keep a copy to compare.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Takes in what has been stored from elsewhere.
    pub(crate) fn reload(&mut self) {
        let before = (self.progress.clone(), self.statistics.clone());
        self.storage.change(&mut self.progress, |_| ());
        self.storage.change(&mut self.statistics, |_| ());
        self.version += u32::from((&before.0, &before.1) != (&self.progress, &self.statistics));
    }

    pub(crate) fn change_progress<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.version += 1;
        self.storage.change(&mut self.progress, change)
    }

    /// Excuses the dates that a change of time zone has taken.
    pub(crate) fn follow_zone(&mut self, now: Now) {
        for date in Zone::follow(&self.storage, now) {
            self.change_progress(|progress| progress.excuse(date));
        }
    }

    /// Gives the achievements that the move earns.
    pub(crate) fn count_move(
        &mut self,
        (game, today): (GameId, Date),
        made: (usize, &[StatEvent]),
        counted: &mut Counted,
    ) -> Vec<Badge> {
        let games = self.games;
        self.count(|statistics, writer, _| credit_move(statistics, writer, (games, game, today), made, counted))
    }

    /// Notes the recent missions whose counts have reached their targets, here or on several devices together, and gives them.
    pub(crate) fn finish_missions(&mut self, dates: impl Iterator<Item = Date>) -> Vec<Mission> {
        let mut finished = Vec::new();
        for date in dates {
            for mission in Mission::of_date(self.games, &self.progress, date) {
                if !mission.is_done(&self.progress) && self.statistics.missions.reached(mission) == mission.target() {
                    self.change_progress(|progress| mission.finish(progress));
                    finished.push(mission);
                }
            }
        }
        finished
    }

    /// Says whether the game is a new best, and gives the achievements that it earns.
    pub(crate) fn count_game(&mut self, finished: FinishedGame, now: Now) -> (bool, Vec<Badge>) {
        if matches!(finished.origin, Origin::Daily { .. }) {
            Zone::keep(&self.storage, now);
        }
        let (games, writer) = (self.games, self.writer());
        let is_best = self.change_progress(|progress| finished.credit_progress(games, progress, &writer));
        (
            is_best,
            self.count(|statistics, writer, progress| finished.credit_statistics(games, statistics, writer, progress)),
        )
    }

    fn count(&mut self, count: impl FnOnce(&mut Statistics, &str, &Progress)) -> Vec<Badge> {
        let (writer, mut badges) = (self.writer(), Badge::all(self.games));
        self.version += 1;
        self.storage.change(&mut self.statistics, |statistics| {
            badges.retain(|badge| !badge.is_earned(statistics));
            count(statistics, &writer, &self.progress);
            badges.retain(|badge| badge.is_earned(statistics));
        });
        badges
    }

    /// `id` tells the game that was reviewed from any other.
    pub(crate) fn note_accuracy(&mut self, game: GameId, id: u64, accuracy: u8, now: Now) {
        self.version += 1;
        self.storage.change(&mut self.statistics, |all| all.accuracy.note(game, id, accuracy, now.unix_seconds));
    }

    /// Names this device among those whose counts are merged.
    fn writer(&self) -> String {
        self.storage.get(Statistics::WRITER).unwrap_or_else(|| {
            let writer = format!("{:x}", self.new_writer);
            self.storage.set(Statistics::WRITER, &writer);
            writer
        })
    }

    /// The labelled figures of one game, or of all together.
    pub fn figures(&self, game: Option<GameId>) -> Vec<(&'static str, u64)> {
        let Records { progress, statistics, .. } = self;
        let each = || self.games.ids().filter(move |&each| game.is_none_or(|game| game == each));
        let total = |figure| {
            each().map(|game| statistics.total(&Statistics::of_game(game, figure))).fold(0, u64::saturating_add)
        };
        let mut figures = vec![
            (text::played(), total("played")),
            (text::won(), total("won")),
            (text::moves(), total("moves")),
            (text::campaign_stars(), each().map(|game| CampaignSummary::of(progress, game.name()).stars as u64).sum()),
            (text::dailies(), each().map(|game| progress.dailies_done(game) as u64).sum()),
            (text::days_running(), statistics.peak("all_days_running")),
        ];
        if let Some(info) = game.map(|game| self.games[game].info) {
            let own = |&(key, measure)| (info.text(key).unwrap_or_default(), statistics.measure(measure));
            figures.extend(info.statistics.iter().map(own));
        }
        figures
    }

    /// The achievements of one game, or all of them, with the earned ones first.
    pub fn badges(&self, game: Option<GameId>) -> Vec<Badge> {
        let mut badges = Badge::all(self.games);
        badges.retain(|badge| game.is_none() || game == badge.game.map(|info| info.id));
        badges.order_by_key(|badge| !badge.is_earned(&self.statistics));
        badges
    }
}
