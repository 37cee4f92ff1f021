//! The ways to play that a game's start screen offers, each a recipe for levels.

use tilefair_bots::{Effort, Strategy};
use tilefair_core::{Fault, Named, Seed, Status};
use tilefair_games::{GameId, with_game};

use crate::{Level, Referee, solve};

#[derive(Clone, Copy, Debug)]
pub struct Preset {
    game: &'static str,
    /// Lasting, because bests and saves are kept under it.
    pub id: &'static str,
    pub purpose: Purpose,
    /// The level's own keys in a given round.
    keys: fn(u32) -> String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Played for a best score.
    Score,
    /// A level to win, and a best score among the wins.
    Win,
    /// One level to win after another, each a little harder.
    Run,
    /// It never ends.
    Pastime,
}

const fn preset(game: &'static str, id: &'static str, purpose: Purpose, keys: fn(u32) -> String) -> Preset {
    Preset { game, id, purpose, keys }
}

fn mode(name: &str) -> String {
    format!("mode = \"{name}\"\n")
}

fn sized(name: &str, width: u32, height: u32) -> String {
    format!("{}width = {width}\nheight = {height}\n", mode(name))
}

const PRESETS: &[Preset] = &[
    preset("stars", "classic", Purpose::Score, |_| mode("classic")),
    preset("stars", "timed", Purpose::Score, |_| mode("timed")),
    preset("stars", "challenge", Purpose::Win, |_| mode("challenge")),
    preset("stars", "endless", Purpose::Score, |_| mode("endless")),
    preset("stars", "clear_small", Purpose::Win, |_| sized("clear", 6, 8)),
    preset("stars", "clear_medium", Purpose::Win, |_| sized("clear", 8, 11)),
    preset("stars", "clear_large", Purpose::Win, |_| mode("clear")),
    preset("fruit", "harvest", Purpose::Run, harvest),
    preset("fruit", "classic", Purpose::Score, |_| "moves = 25".to_owned()),
    preset("fruit", "rush", Purpose::Score, |_| "seconds = 90".to_owned()),
    preset("fruit", "zen", Purpose::Pastime, |_| String::new()),
    preset("blocks", "classic", Purpose::Score, |_| mode("classic")),
    preset("blocks", "hard", Purpose::Score, |_| mode("hard")),
    preset("blocks", "puzzle", Purpose::Win, |_| mode("puzzle")),
    preset("blocks", "pure", Purpose::Score, |_| mode("pure")),
    preset("bubbles", "puzzle", Purpose::Run, bubble_puzzle),
    preset("bubbles", "endless", Purpose::Score, |_| mode("endless")),
    preset("snow", "slide", Purpose::Run, |round| snow("slide", round, (1 + round).min(2 + round * 2 / 3).min(16))),
    preset("snow", "leap", Purpose::Run, |round| snow("leap", round, (2 + round / 4).min(6))),
];

/// Two fruit to collect, and a third from the fourth round, in amounts that level off.
fn harvest(round: u32) -> String {
    let amount = 14 + 2 * round.min(13);
    let wanted = "RGBYP".chars().cycle().skip(round as usize % 5).step_by(2).take(if round < 4 { 2 } else { 3 });
    let wanted: Vec<String> = wanted.map(|fruit| format!("{fruit} = {amount}")).collect();
    format!("moves = 20\n[goals]\ncollect = {{ {} }}", wanted.join(", "))
}

fn bubble_puzzle(round: u32) -> String {
    let (rows, colours) = ((4 + round / 3).min(8), (3 + round / 2).min(7));
    format!("{}colours = {colours}\nceiling_every = 9", sized("puzzle", 8, rows))
}

fn snow(name: &str, round: u32, par: u32) -> String {
    let side = (5 + (round + 1) / 4).min(10);
    format!("{}par = {par}", sized(name, side, side))
}

impl Preset {
    /// How many seeds `deal` tries, and how many moves the expert may spend on each.
    const SEEDS: u32 = 12;
    const MOVES_A_SEED: u64 = 100;

    pub fn all(game: GameId) -> impl Iterator<Item = &'static Preset> {
        PRESETS.iter().filter(move |preset| preset.game == game.name())
    }

    pub fn find(game: GameId, id: &str) -> Option<&'static Preset> {
        Preset::all(game).find(|preset| preset.id == id)
    }

    /// Its name among all games' presets: `stars/classic`.
    pub fn key(&self) -> String {
        format!("{}/{}", self.game, self.id)
    }

    /// The level that a seed makes in a round, counted from 1.
    pub fn level(&self, round: u32, seed: &Seed) -> Result<Level, Fault> {
        let mut keys = crate::toml_read::parse(&(self.keys)(round.min(1000)))?;
        keys.put("game", self.game);
        keys.put("seed", seed.as_str());
        Level::from_keys(keys)
    }

    /// A level fit to offer a player: its par is as low as the solver can prove, and where chance could make it
    /// unwinnable, the expert has won it.
    pub fn deal(&self, round: u32, seed: &Seed) -> Result<Level, Fault> {
        for attempt in 0..Preset::SEEDS {
            let mut level = self.level(round, &Seed::new(format!("{seed}-{attempt}")))?;
            if with_game!(level.game(), G => self.is_fit::<G>(&mut level)?) {
                return Ok(level);
            }
        }
        Err(Fault::new(None, "no board that can be won was found; try again"))
    }

    fn is_fit<G: Strategy>(&self, level: &mut Level) -> Result<bool, Fault> {
        level.refine::<G>()?;
        let start = Referee::<G>::start(level)?;
        let needs_proof = matches!(self.purpose, Purpose::Win | Purpose::Run) && start.game().has_hidden_chance();
        Ok(!start.status().has_ended()
            && (!needs_proof || solve(&start, &Effort::nodes(Preset::MOVES_A_SEED)).status == Status::Won))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_deals_a_level_in_early_and_late_rounds() {
        for preset in GameId::ALL.iter().flat_map(|&game| Preset::all(game)) {
            let rounds: &[u32] = if preset.purpose == Purpose::Run { &[1, 2, 3, 4, 7, 12, 20, u32::MAX] } else { &[1] };
            for &round in rounds {
                let dealt = preset.deal(round, &Seed::new("fair"));
                assert!(dealt.is_ok(), "{}, round {round}: {dealt:?}", preset.key());
            }
        }
    }
}
