//! Which of the boosters that were earned have been spent.
//!
//! Boosters of one kind are numbered in the order that they are earned, and the lowest that is free is spent first.
//! Two devices that each spend one while apart have so spent the same one, and merging leaves neither with fewer.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BoosterLedger(
    /// By kind, in order of name. A map of a new type would add to every first download.
    Vec<(String, Vec<Entry>)>,
);

/// What became of one booster. Of two copies the greater is the later, field by field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
struct Entry {
    /// Whether a level was won with it, after which no undo gives it back.
    won: bool,
    changes: u32,
    /// The id of the game that it is spent in.
    game: Option<u64>,
}

impl Entry {
    fn move_to(&mut self, game: Option<u64>) {
        (self.game, self.changes) = (game, self.changes.saturating_add(1));
    }
}

impl BoosterLedger {
    fn entries(&self, kind: &str) -> impl Iterator<Item = &Entry> {
        self.0.iter().find(|(name, _)| name == kind).into_iter().flat_map(|(_, entries)| entries)
    }

    fn entries_mut(&mut self, kind: &str) -> &mut Vec<Entry> {
        let place = self.0.iter().position(|(name, _)| name == kind).unwrap_or_else(|| {
            let place = self.0.iter().take_while(|(name, _)| name.as_str() < kind).count();
            self.0.insert(place, (kind.to_owned(), Vec::new()));
            place
        });
        &mut self.0[place].1
    }

    pub fn spent(&self, kind: &str) -> usize {
        self.entries(kind).filter(|entry| entry.game.is_some()).count()
    }

    pub fn spent_in(&self, kind: &str, game: u64) -> usize {
        self.entries(kind).filter(|entry| entry.game == Some(game)).count()
    }

    pub fn spend(&mut self, kind: &str, game: u64) {
        let entries = self.entries_mut(kind);
        match entries.iter_mut().find(|entry| entry.game.is_none()) {
            Some(free) => free.move_to(Some(game)),
            None => entries.push(Entry { game: Some(game), ..Entry::default() }),
        }
    }

    pub fn give_back(&mut self, kind: &str, game: u64) {
        if let Some(entry) = self.entries_mut(kind).iter_mut().rfind(|entry| entry.game == Some(game) && !entry.won) {
            entry.move_to(None);
        }
    }

    /// Makes all that this game has spent spent for good.
    pub fn note_win(&mut self, game: u64) {
        let entries = self.0.iter_mut().flat_map(|(_, entries)| entries);
        entries.filter(|entry| entry.game == Some(game)).for_each(|entry| entry.won = true);
    }

    pub fn merge(&mut self, other: &BoosterLedger) {
        for (kind, theirs) in &other.0 {
            let ours = self.entries_mut(kind);
            ours.iter_mut().zip(theirs).for_each(|(ours, theirs)| *ours = *theirs.max(ours));
            ours.extend(theirs.iter().skip(ours.len()));
        }
    }
}

#[cfg(test)]
mod tests {
    use tilefair_core::Chance;

    use super::*;

    fn merged(one: &BoosterLedger, other: &BoosterLedger) -> BoosterLedger {
        let mut both = one.clone();
        both.merge(other);
        both
    }

    #[test]
    fn copies_merge_alike_in_any_order_and_any_number_of_times() {
        let (mut dice, mut copies) = (Chance::imagined(1), [(); 3].map(|()| BoosterLedger::default()));
        for _ in 0..400 {
            let (kind, game) = (dice.pick(&["a", "b", "c"]).unwrap(), dice.below(6).into());
            let [own, other] = [(); 2].map(|()| dice.below(3) as usize);
            match dice.below(8) {
                0..3 => copies[own].spend(kind, game),
                3..6 => copies[own].give_back(kind, game),
                6 => copies[own].note_win(game),
                _ => copies[own] = merged(&copies[own], &copies[other]),
            }
            let [one, two, three] = &copies;
            assert_eq!(merged(&merged(one, two), three), merged(&merged(three, two), one));
            assert_eq!(merged(&merged(one, two), two), merged(one, two));
        }
    }
}
