//! What a move does, and the sentence that says so.

use serde::{Deserialize, Serialize};
use tilefair_text::Messages;

use crate::text;

/// Something that a move does, so many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    /// That of its sentence, which may have a `{count}`.
    key: &'static str,
    pub(crate) count: i64,
    pub(crate) is_good: bool,
}

impl Fact {
    /// Its sentence is said of the better of two moves.
    pub fn good(key: &'static str, count: impl TryInto<i64>) -> Fact {
        Fact { key, count: count.try_into().unwrap_or(0).max(0), is_good: true }
    }

    /// Its sentence is said of the worse.
    pub fn bad(key: &'static str, count: impl TryInto<i64>) -> Fact {
        Fact { is_good: false, ..Fact::good(key, count) }
    }

    pub fn reason(&self) -> Reason {
        Reason { key: self.key.to_owned(), count: self.count, is_fault: !self.is_good }
    }
}

/// A sentence in no language yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub key: String,
    pub count: i64,
    /// Whether it tells what is wrong with the worse move, rather than what is right with the better.
    pub is_fault: bool,
}

impl Reason {
    /// `own` is the game's [`Judge::REASONS`](crate::Judge::REASONS).
    pub fn words(&self, own: &Messages) -> String {
        let (count, plural) = (tilefair_text::number(self.count), format!("{}.other", self.key));
        let say = |messages: &Messages| match messages.get(&plural) {
            Some(_) => Some(messages.plural(&self.key, &[("count", &count)])),
            None => messages.get(&self.key).map(str::to_owned),
        };
        say(own).or_else(|| say(text::ALL)).unwrap_or_else(|| self.key.clone())
    }
}
