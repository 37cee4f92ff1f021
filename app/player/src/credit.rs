//! What a move and a finished game count towards.

use tilefair_core::{Named, Status};
use tilefair_games::GameId;
use tilefair_levels::daily::Date;
use tilefair_levels::{Preset, Purpose};

use crate::{Campaign, Feat, Origin, Outcome, Progress, Standing, Statistics, Summary};

/// A game that has ended.
#[derive(Clone, Copy, Debug)]
pub struct Finish<'a> {
    pub game: GameId,
    pub origin: &'a Origin,
    pub outcome: Outcome,
    /// False if it had ended before, and was undone and ended again.
    pub is_first: bool,
    pub today: Date,
}

impl Origin {
    /// The key of the [`Standing`] that a game from here counts towards.
    pub fn standing_key(&self, game: GameId) -> Option<String> {
        match self {
            Origin::Campaign { campaign, id, .. } => Some(Campaign::level_key(campaign, id)),
            Origin::Daily { date } => Some(Standing::daily_key(game, *date)),
            Origin::Weekly { preset, week } => Some(Standing::weekly_key(game, preset, *week)),
            Origin::Preset { .. } | Origin::Opened { .. } | Origin::Shared { .. } => None,
        }
    }

    /// Whether everyone plays the same board for a rank.
    pub fn is_ranked(&self) -> bool {
        matches!(self, Origin::Daily { .. } | Origin::Weekly { .. })
    }
}

impl Progress {
    /// Takes in a result, and says whether it is a new best. Taking the same one in twice changes nothing more.
    pub fn credit(&mut self, Finish { game, origin, outcome, is_first, today }: Finish) -> bool {
        if let Origin::Preset { id, round } = origin {
            return Preset::find(game, id).is_some_and(|preset| self.credit_preset(preset, *round, outcome));
        }
        let Some(key) = origin.standing_key(game) else { return false };
        let standing = self.level_mut(&key);
        if !outcome.is_success() {
            standing.losses = standing.losses.saturating_add(is_first.into());
            return false;
        }
        standing.on_time |= *origin == Origin::Daily { date: today };
        standing.succeed(outcome)
    }

    fn credit_preset(&mut self, preset: &Preset, round: u32, outcome: Outcome) -> bool {
        match (preset.purpose, outcome.score) {
            (Purpose::Run, _) if outcome.status == Status::Won => {
                self.offer_best(&preset.key(), round.into());
                false
            }
            (Purpose::Score | Purpose::Win, Some(score)) if outcome.is_success() && !outcome.assisted => {
                self.offer_best(&preset.key(), score) && score > 0
            }
            _ => false,
        }
    }

    pub fn dailies_done(&self, game: GameId) -> usize {
        self.levels_under(&format!("daily/{}/", game.name())).filter(|daily| daily.done).count()
    }
}

impl Statistics {
    /// The name of a figure that every game has: `moves`, `played`, `won`, `levels` or `days_running`.
    pub fn of_game(game: GameId, figure: &str) -> String {
        format!("{}_{figure}", game.name())
    }

    pub fn credit_move(&mut self, writer: &str, game: GameId, feats: &[Feat]) {
        feats.iter().for_each(|&(feat, amount)| self.note(writer, feat, amount));
        self.note(writer, &Statistics::of_game(game, "moves"), 1);
        let tried = GameId::ALL.iter().filter(|&&game| self.total(&Statistics::of_game(game, "moves")) > 0).count();
        self.reach("all_games_tried", tried as u64);
    }

    /// `progress` has already taken the result in.
    pub fn credit_finish(&mut self, writer: &str, finish: Finish, progress: &Progress) {
        let Finish { game, outcome, is_first, today, .. } = finish;
        let won = u64::from(is_first && outcome.status == Status::Won);
        self.note(writer, &Statistics::of_game(game, "played"), is_first.into());
        self.note(writer, &Statistics::of_game(game, "won"), won);
        self.note(writer, "all_wins", won);

        let days_running = progress.streak(game, today) as u64;
        self.reach(&Statistics::of_game(game, "days_running"), days_running);
        self.reach("all_days_running", days_running);
        self.reach("all_dailies", GameId::ALL.iter().map(|&game| progress.dailies_done(game) as u64).sum());
        self.reach(&Statistics::of_game(game, "levels"), Summary::of(progress, game.name()).done as u64);
    }
}
