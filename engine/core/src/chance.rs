//! The chance stream: the only source of luck in the rules.

use std::sync::Arc;

use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::{Colour, Seed, stable_hash};

/// A stream of luck, which starts with whatever the level scripts.
///
/// It lives outside a game's state, so whoever is handed only the state cannot see the future. Every draw here is
/// part of the rules of all five games, which is why sampling and shuffling are not left to a library that may
/// change them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance {
    bits: Pcg32,
    script: Option<Arc<[u8]>>,
    scripted_so_far: usize,
}

impl Chance {
    /// The stream that generates a level's board.
    pub fn for_setup(seed: &Seed) -> Chance {
        Chance::named("setup:", seed.as_str().as_bytes())
    }

    /// The stream that a level is played with. The script's codes mean what the game says they mean.
    pub fn for_play(seed: &Seed, script: Vec<u8>) -> Chance {
        let script = (!script.is_empty()).then(|| script.into());
        Chance { script, ..Chance::named("play:", seed.as_str().as_bytes()) }
    }

    /// A stream unrelated to any level's, for a bot's guesses or an effect's sparks.
    pub fn imagined(number: u64) -> Chance {
        Chance::named("imagined:", &number.to_le_bytes())
    }

    fn named(purpose: &str, name: &[u8]) -> Chance {
        let state = stable_hash(purpose.bytes().chain(name.iter().copied()));
        Chance { bits: Pcg32::new(state, stable_hash(state.to_le_bytes())), script: None, scripted_so_far: 0 }
    }

    /// An independent stream with no script, for one imagined future among many.
    pub fn fork(&mut self) -> Chance {
        Chance::imagined(self.bits.next_u64())
    }

    /// The next scripted code, until the script runs out.
    #[inline]
    pub fn scripted(&mut self) -> Option<u8> {
        let code = *self.script.as_ref()?.get(self.scripted_so_far)?;
        self.scripted_so_far += 1;
        Some(code)
    }

    /// 32 raw bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.bits.next_u32()
    }

    /// A number below `bound`, each equally likely (Lemire's method). A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.bits()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// One of the first `colours` colours.
    #[inline]
    pub fn colour(&mut self, colours: u8) -> Colour {
        Colour::ALL[self.below(u32::from(colours)) as usize % Colour::ALL.len()]
    }

    /// One of the items, each equally likely.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// The place of one weight, as likely as its share of their sum.
    pub fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let mut left = self.below(weights.iter().sum());
        weights.iter().position(|&weight| left.checked_sub(weight).map(|rest| left = rest).is_none())
    }

    /// Fisher-Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn setting_up_and_playing_use_separate_streams() {
        let seed = Seed::new("7");
        assert_ne!(Chance::for_setup(&seed).bits(), Chance::for_play(&seed, Vec::new()).bits());
    }

    #[test]
    fn a_script_is_dealt_once_and_a_fork_cannot_see_it() {
        let mut chance = Chance::for_play(&Seed::default(), vec![4, 2]);
        assert_eq!(chance.fork().scripted(), None);
        assert_eq!([chance.scripted(), chance.scripted(), chance.scripted()], [Some(4), Some(2), None]);
    }

    #[test]
    fn weights_set_the_odds() {
        let mut chance = Chance::imagined(1);
        let mut counts = [0; 3];
        for _ in 0..4000 {
            counts[chance.weighted(&[1, 0, 3]).unwrap()] += 1;
        }
        assert!((900..1100).contains(&counts[0]) && counts[1] == 0, "{counts:?}");
        assert_eq!(chance.weighted(&[0, 0]), None);
        assert_eq!(chance.pick::<u8>(&[]), None);
    }
}
