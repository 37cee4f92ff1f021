//! The accuracy of the games that the player has reviewed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tilefair_contest::Seconds;
use tilefair_core::{CompactSort, GameId};

/// Of each game, only so many of the latest are kept.
const KEPT: usize = 40;
const ACCURACIES: u64 = 1000;

/// By the game's name, then by the id of a game played: the Unix time of its review times 1,000, plus its accuracy.
/// Two copies merge by the greater figure, so a game that two devices have reviewed counts once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accuracies(BTreeMap<String, BTreeMap<String, u64>>);

impl Accuracies {
    /// Reviewing a game again changes nothing.
    pub fn note(&mut self, game: GameId, id: u64, accuracy: u8, at: Seconds) {
        let games = self.0.entry(game.name().to_owned()).or_default();
        games
            .entry(format!("{id:x}"))
            .or_insert((at.max(0) as u64).saturating_mul(ACCURACIES).saturating_add(accuracy.into()));
        keep_latest(games);
    }

    pub(crate) fn merge(&mut self, other: &Accuracies) {
        for (game, theirs) in &other.0 {
            let ours = self.0.entry(game.clone()).or_default();
            for (id, &figure) in theirs {
                let known = ours.entry(id.clone()).or_default();
                *known = figure.max(*known);
            }
            keep_latest(ours);
        }
    }

    /// With the time of each, the earliest first.
    pub fn of(&self, game: GameId) -> Vec<(Seconds, u8)> {
        let mut figures: Vec<u64> = self.0.get(game.name()).into_iter().flat_map(BTreeMap::values).copied().collect();
        figures.order();
        figures
            .into_iter()
            .map(|figure| ((figure / ACCURACIES) as Seconds, (figure % ACCURACIES).min(100) as u8))
            .collect()
    }
}

fn keep_latest(games: &mut BTreeMap<String, u64>) {
    while games.len() > KEPT
        && let Some(earliest) = games.iter().min_by_key(|(_, figure)| **figure).map(|(id, _)| id.clone())
    {
        games.remove(&earliest);
    }
}
