//! Words that several games share.

use crate::text;
use tilefair_core::Colour;
use tilefair_text::number;

pub fn colour(colour: Colour) -> &'static str {
    text::colours().get(colour.index()).copied().unwrap_or_default()
}

/// What a move scored, and the score that it leaves.
pub fn scored(points: i64, score: i64) -> String {
    text::scored(number(points), number(score))
}

/// What is left to do for the goal whose counter has this label.
pub fn goal_progress(goal: &str, left: i64) -> String {
    if left == 0 { text::goal_met(goal) } else { text::goal_left(goal, number(left)) }
}

/// Points as they are lettered on a board, always with a sign.
pub fn signed(points: i64) -> String {
    [if points < 0 { "" } else { "+" }, &number(points)].concat()
}

/// About how wide a text is, in Latin letters. Chinese and Japanese characters are as wide as two.
pub fn width(text: &str) -> usize {
    const FIRST_WIDE: char = '\u{2e80}';
    text.chars().map(|letter| if letter < FIRST_WIDE { 1 } else { 2 }).sum()
}

/// Words or phrases as the language lists them.
pub fn list(items: &[impl AsRef<str>]) -> String {
    joined(items, |first, second| text::list(first, second))
}

/// Whole sentences, one after another.
pub fn sentences(all: &[impl AsRef<str>]) -> String {
    joined(all, |first, second| text::sentences(first, second))
}

fn joined(parts: &[impl AsRef<str>], join: fn(&str, &str) -> String) -> String {
    let parts = parts.iter().map(AsRef::as_ref).filter(|part| !part.is_empty());
    parts.fold(String::new(), |so_far, part| if so_far.is_empty() { part.to_owned() } else { join(&so_far, part) })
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
    fn joining_leaves_out_what_is_empty() {
        assert_eq!(list(&["a1", "", "b2", "c3"]), "a1, b2, c3");
        assert_eq!(sentences(&["", "One.", "Two.", ""]), "One. Two.");
    }

    #[test]
    fn points_are_written_as_the_language_writes_numbers() {
        assert_eq!([signed(1200), signed(-5), scored(1, 2500)], ["+1,200", "−5", "1 point. Score 2,500."]);
    }

    #[test]
    fn praise_is_never_the_same_twice_running() {
        let mut praise = Praise::default();
        let words = [0, 0, 1, 1, 0, 99, 99, 99].map(|rank| praise.word(rank));
        assert!(words.windows(2).all(|pair| pair[0] != pair[1]), "{words:?}");
    }
}
