//! `tilefair new`

use clap::Args;
use serde_json::json;
use tilefair_core::{Fault, GameId, Keys, Seed};
use tilefair_levels::calendar::Date;
use tilefair_levels::{Difficulty, Level, write_keys};
use tilefair_registry::{GAMES, analyzer};
use tilefair_tools::generate;

use crate::failure::{CommandResult, Failure};
use crate::{arguments, escape, output};

#[derive(Args)]
pub struct NewCommand {
    #[arg(value_parser = arguments::game(), ignore_case = true)]
    game: GameId,
    /// A value of the level's `mode` key, or any mode that the app offers [default: the game's first]
    #[arg(long, value_name = "M")]
    mode: Option<String>,
    /// Any text; the same seed gives the same level
    #[arg(long, value_name = "S", default_value = "0", allow_negative_numbers = true)]
    seed: String,
    /// Print the daily puzzle of this date, such as 2027-01-04
    #[arg(long, value_name = "DATE", conflicts_with_all = ["mode", "seed"])]
    daily: Option<Date>,
    /// Give it a goal, a limit, star scores and a solution, tuned to this
    #[arg(long, value_name = "D", value_parser = arguments::named::<Difficulty>(), ignore_case = true, conflicts_with_all = ["mode", "daily"])]
    difficulty: Option<Difficulty>,
}

impl NewCommand {
    pub fn run(self) -> CommandResult {
        if let Some(date) = self.daily {
            return output::verbatim(&GAMES.daily(self.game, date).to_text());
        }
        if let Some(difficulty) = self.difficulty {
            let seed = Seed::new(escape::printable(&self.seed));
            return output::verbatim(&generate::one_level(self.game, difficulty, &seed)?.to_text());
        }
        let mut level = self.generate(&Seed::new(&self.seed))?;
        analyzer(self.game).refine(&mut level)?;
        output::verbatim(&with_safe_seed(&level))
    }

    /// Where a value of `mode` and one of the app's presets share a name, the name means the former.
    fn generate(&self, seed: &Seed) -> Result<Level, Failure> {
        let (generated, presets) =
            (Level::generate(&GAMES, self.game, self.mode.as_deref(), seed), GAMES[self.game].info.presets);
        let (Err(_), Some(mode)) = (&generated, &self.mode) else { return Ok(generated?) };
        match presets.iter().find(|preset| preset.id.eq_ignore_ascii_case(mode)) {
            Some(preset) => Ok(preset.level(&GAMES, 1, seed)?),
            None => {
                let (game, mode, modes) = (self.game.name(), Fault::quote(mode), self.modes(seed)?.join(", "));
                Err(Failure::Refused(format!("{game} has no mode {mode}; it must be one of {modes}")))
            }
        }
    }

    fn modes(&self, seed: &Seed) -> Result<Vec<String>, Fault> {
        let mut modes = Vec::new();
        for preset in GAMES[self.game].info.presets {
            let level = preset.level(&GAMES, 1, seed)?;
            for name in level.mode().into_iter().chain([preset.id]).map(str::to_owned) {
                if !modes.contains(&name) {
                    modes.push(name);
                }
            }
        }
        Ok(modes)
    }
}

/// The seed is the only text of the user's. The TOML writer leaves some unsafe characters as they are, in strings that
/// may allow no escapes, so such a seed is written as JSON would write it, which is also TOML.
fn with_safe_seed(level: &Level) -> String {
    let (text, seed) = (level.to_text(), level.seed().as_str());
    let as_written = write_keys(&Keys::default().with("seed", seed));
    match escape::in_json(&as_written) == as_written {
        true => text,
        false => text.replacen(&as_written, &format!("seed = {}\n", escape::in_json(&json!(seed).to_string())), 1),
    }
}
