//! `tilefair rate`

use std::path::PathBuf;

use clap::{Args, value_parser};
use serde_json::{Value, json};
use tilefair_bots::Skill;
use tilefair_core::{Keys, Named};
use tilefair_tools::figures::counted;
use tilefair_tools::level_files::{self, LocatedLevel};
use tilefair_tools::rate::{BotResults, LevelRating, RatingPlan};
use tilefair_tools::{disk, report};

use crate::arguments::{Threads, named};
use crate::escape;
use crate::failure::{CommandResult, Failure};
use crate::output::{self, FAINT};
use crate::progress::{self, Interruptible};

#[derive(Args)]
pub struct RateCommand {
    /// Levels, packs, folders or other programs' files
    #[arg(value_name = "LEVEL", required = true)]
    paths: Vec<PathBuf>,
    /// Games for each level and bot [default: 1000, and 50 for the expert]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// The bot to play; may be given more than once [default: all three]
    #[arg(long, value_name = "B", value_parser = named::<Skill>(), ignore_case = true, value_delimiter = ',')]
    bot: Vec<Skill>,
    /// Cut off a game that is still going after this many moves
    #[arg(long, value_name = "N", default_value = "1000")]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(*Keys::MOVES.end())))]
    max_moves: u32,
    /// Give each game a new seed, rather than the level's own
    #[arg(long)]
    vary_seed: bool,
    /// Find the move limit that gives this win rate, by playing again with the limit lifted
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(1..=100))]
    want: Option<u8>,
    /// Also write the results as a page of charts
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Let --html replace a file that is not an earlier report
    #[arg(long, requires = "html")]
    force: bool,
    #[command(flatten)]
    threads: Threads,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

impl RateCommand {
    pub fn run(self) -> CommandResult {
        self.check_page_is_free()?;
        let (entries, plan) = (level_files::entries(&self.paths)?, self.plan());
        output::import_notes(&entries);
        self.threads.start()?;
        progress::catch_interrupt();
        let ratings = self.rate(&entries, &plan)?;
        if progress::was_interrupted() {
            output::note("stopped by Ctrl-C: these are the games that had finished");
        }
        let printed = if self.json {
            output::json(&ratings.iter().flat_map(|level| level.bots.iter().map(|bot| self.row(level, bot))).collect())
        } else {
            let levels = counted(ratings.len() as u64, "level");
            let seeds = if self.vary_seed { "with a new seed for each game" } else { "as written" };
            output::say(format!("{FAINT}Bot-measured: {levels}, {seeds}.{FAINT:#}"))
        };
        if let Some(file) = &self.html {
            // A long run leaves time for the file to change.
            self.check_page_is_free()?;
            disk::write(file, report::page(&ratings, &plan, self.want).as_bytes())?;
            output::note(&format!("the charts are in {}", file.display()));
        }
        printed
    }

    fn check_page_is_free(&self) -> CommandResult {
        let Some(file) = self.html.as_ref().filter(|file| !self.force && !report::may_replace(file)) else {
            return Ok(());
        };
        let advice = "this is not an earlier report, so it was not replaced; give --html another name, or add --force";
        Err(Failure::Refused(format!("{}: {advice}", file.display())))
    }

    fn plan(&self) -> RatingPlan {
        let skills = Skill::NAMES.iter().map(|&(_, skill)| skill);
        let chosen = skills.filter(|skill| self.bot.is_empty() || self.bot.contains(skill));
        let games = |skill| self.games.unwrap_or(if skill == Skill::Expert { 50 } else { 1000 });
        RatingPlan {
            bots: chosen.map(|skill| (skill, games(skill))).collect(),
            max_moves: self.max_moves,
            vary_seed: self.vary_seed,
            lift_limits: self.want.is_some() || self.html.is_some(),
        }
    }

    /// People are shown each level's table as soon as it is known.
    fn rate<'a>(&self, entries: &'a [LocatedLevel], plan: &RatingPlan) -> Result<Vec<LevelRating<'a>>, Failure> {
        let bar = progress::bar(entries.iter().map(|entry| plan.games(&entry.level)).sum());
        let mut ratings = Vec::new();
        for entry in entries {
            bar.set_message(escape::printable(&entry.label));
            let rating = plan.rate(entry, &Interruptible, &|| bar.inc(1)).map_err(|fault| entry.locate(fault))?;
            if rating.bots.is_empty() {
                break;
            }
            if !self.json {
                let table = output::table(&rating.columns(self.want));
                let said =
                    bar.suspend(|| output::say(format!("{}\n{table}\n", output::heading(&entry.label, &entry.level))));
                // The page is still wanted when nobody reads the tables.
                said.or_else(|failure| if self.html.is_some() { Ok(()) } else { Err(failure) })?;
            }
            ratings.push(rating);
        }
        Ok(ratings)
    }

    fn row(&self, level: &LevelRating<'_>, bot: &BotResults) -> Value {
        let (summary, interval) = (&bot.as_written, bot.as_written.interval());
        let mut row = json!({
            "level": level.entry.label,
            "name": level.entry.level.about.name,
            "bot": bot.skill.name(),
            "games": summary.games(),
            "wins": summary.wins(),
            "win_rate": summary.win_rate(),
            "win_rate_interval": [interval.low, interval.high],
            "moves_to_win": summary.moves_needed(),
            "mean_moves": summary.mean_moves(),
            "mean_score": summary.mean_score(),
            "mean_shuffles": summary.mean_shuffles(),
            "cut_off": summary.cut_off(),
        });
        if let Some(want) = self.want {
            row["moves_for_want"] = bot.unlimited.as_ref().and_then(|summary| summary.limit_for(want)).into();
        }
        row
    }
}
