//! The games that have ended, so that an earlier copy of one, from a backup or a conflict save, is not counted again.

use serde::{Deserialize, Serialize};
use tilefair_session::Stored;

use super::credit::Counted;
use crate::storage::{Merged, Storage};

/// About 100 kB of a storage that holds 5 MB.
const MOST_KEPT: usize = 1000;

/// It is stored apart from the statistics, which are read and written on every move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EndedGames {
    /// The latest last.
    games: Vec<Counted>,
}

impl Stored for EndedGames {
    const FORMAT: u32 = 1;
}

impl Merged for EndedGames {
    const NAME: &str = "ended";

    fn merge(&mut self, other: &EndedGames) {
        if self.games.is_empty() {
            return self.clone_from(other);
        }
        other.games.iter().for_each(|game| self.add(game.clone()));
    }
}

impl EndedGames {
    /// A game with no move has no id, and no copy to come back.
    pub fn note(storage: &Storage, game: &Counted) {
        if game.id.is_some() {
            storage.change(&mut EndedGames::default(), |ended| ended.add(game.clone()));
        }
    }

    /// Adds what was counted of this game before, and says whether it has ever ended.
    pub fn recall(storage: &Storage, game: &mut Counted) -> bool {
        let ended = game.id.and_then(|_| storage.load::<EndedGames>(EndedGames::NAME).ok().flatten());
        let earlier = ended.iter().flat_map(|ended| &ended.games).find(|earlier| earlier.id == game.id);
        earlier.inspect(|earlier| game.merge(earlier)).is_some()
    }

    fn add(&mut self, mut game: Counted) {
        if let Some(place) = self.games.iter().position(|earlier| earlier.id == game.id) {
            game.merge(&self.games.remove(place));
        } else if self.games.len() >= MOST_KEPT {
            self.games.remove(0);
        }
        self.games.push(game);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn games(ids: std::ops::Range<u64>) -> EndedGames {
        EndedGames { games: ids.map(|id| Counted { id: Some(id), ..Counted::default() }).collect() }
    }

    #[test]
    fn only_the_latest_games_are_kept_and_a_second_merge_changes_nothing() {
        let (mut file, device) = (games(0..600), games(500..1200));
        file.merge(&device);
        assert_eq!(file, games(200..1200));
        let mut again = games(0..600);
        again.merge(&file);
        assert_eq!(again, file);
    }
}
