//! Words that several games share.

use crate::text;
use tilefair_core::Colour;

pub fn colour(colour: Colour) -> &'static str {
    text::colours().get(colour.index()).copied().unwrap_or_default()
}

/// Picks words of praise, never the same twice running.
#[derive(Clone, Copy, Debug, Default)]
pub struct Praise {
    last: Option<usize>,
}

impl Praise {
    /// The word for a feat of this rank, from 0 for the least.
    pub fn word(&mut self, rank: usize) -> &'static str {
        let top = text::praise().len().saturating_sub(1);
        let wanted = rank.min(top);
        let other = if wanted == top { top.saturating_sub(1) } else { wanted + 1 };
        let chosen = if self.last == Some(wanted) { other } else { wanted };
        self.last = Some(chosen);
        text::praise().get(chosen).copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn praise_is_never_the_same_twice_running() {
        let mut praise = Praise::default();
        let words = [0, 0, 1, 1, 0, 99, 99, 99].map(|rank| praise.word(rank));
        assert!(words.windows(2).all(|pair| pair[0] != pair[1]), "{words:?}");
    }
}
