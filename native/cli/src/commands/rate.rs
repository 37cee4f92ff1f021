//! `tilefair rate`

use std::path::PathBuf;

use clap::{Args, value_parser};
use serde_json::{Value, json};
use tilefair_bots::Skill;
use tilefair_core::{Keys, Named};
use tilefair_tools::figures::counted;
use tilefair_tools::files::{self, Entry};
use tilefair_tools::rate::{BotRating, LevelRating, Plan};
use tilefair_tools::report;

use crate::arguments::{Threads, named};
use crate::failure::{Failure, Outcome};
use crate::output::{self, FAINT};
use crate::progress::{self, Interruptible};

#[derive(Args)]
pub struct Rate {
    /// Levels, packs, folders or foreign files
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
    #[command(flatten)]
    threads: Threads,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

impl Rate {
    pub fn run(self) -> Outcome {
        let (entries, plan) = (files::entries(&self.paths)?, self.plan());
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
            files::write(file, report::page(&ratings, &plan, self.want).as_bytes())?;
            output::note(&format!("the charts are in {}", file.display()));
        }
        printed
    }

    fn plan(&self) -> Plan {
        let skills = Skill::NAMES.iter().map(|&(_, skill)| skill);
        let chosen = skills.filter(|skill| self.bot.is_empty() || self.bot.contains(skill));
        let games = |skill| self.games.unwrap_or(if skill == Skill::Expert { 50 } else { 1000 });
        Plan {
            bots: chosen.map(|skill| (skill, games(skill))).collect(),
            max_moves: self.max_moves,
            vary_seed: self.vary_seed,
            lift_limits: self.want.is_some() || self.html.is_some(),
        }
    }

    /// People are shown each level's table as soon as it is known.
    fn rate<'a>(&self, entries: &'a [Entry], plan: &Plan) -> Result<Vec<LevelRating<'a>>, Failure> {
        let bar = progress::bar(entries.iter().map(|entry| plan.games(&entry.level)).sum());
        let mut ratings = Vec::new();
        for entry in entries {
            bar.set_message(output::printable(&entry.label));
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

    fn row(&self, level: &LevelRating<'_>, bot: &BotRating) -> Value {
        let (tally, interval) = (&bot.as_written, bot.as_written.interval());
        let mut row = json!({
            "level": level.entry.label,
            "name": level.entry.level.about.name,
            "bot": bot.skill.name(),
            "games": tally.games(),
            "wins": tally.wins(),
            "win_rate": tally.win_rate(),
            "win_rate_interval": [interval.low, interval.high],
            "moves_to_win": tally.moves_needed(),
            "mean_moves": tally.mean_moves(),
            "mean_score": tally.mean_score(),
            "mean_shuffles": tally.mean_shuffles(),
            "cut_off": tally.cut_off(),
        });
        if let Some(want) = self.want {
            row["moves_for_want"] = bot.unlimited.as_ref().and_then(|tally| tally.limit_for(want)).into();
        }
        row
    }
}
