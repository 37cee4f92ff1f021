//! What a player may be called.

use std::str::FromStr;

/// Any script and any punctuation, on one line, with nothing that hides or that reorders the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("a name needs at least one visible character")]
    Empty,
    #[error("the name is too long: the limit is 24 characters")]
    TooLong,
    #[error("a name may not hold control or invisible characters")]
    Hidden,
}

impl Name {
    pub const MAX_CHARS: usize = 24;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its characters, but for those that only shape their neighbours.
    pub fn visible(&self) -> impl Iterator<Item = char> {
        self.0.chars().filter(|&letter| !is_shaping(letter))
    }
}

impl FromStr for Name {
    type Err = BadName;

    /// Blanks are trimmed, and each run of them becomes one space.
    fn from_str(text: &str) -> Result<Name, BadName> {
        let name = Name(text.split_whitespace().collect::<Vec<_>>().join(" "));
        if name.0.chars().count() > Name::MAX_CHARS {
            Err(BadName::TooLong)
        } else if name.0.chars().any(is_hidden) {
            Err(BadName::Hidden)
        } else if name.visible().all(char::is_whitespace) {
            Err(BadName::Empty)
        } else {
            Ok(name)
        }
    }
}

/// Joiners, variation selectors and tags, which Persian, the scripts of India, emoji and flags need.
fn is_shaping(letter: char) -> bool {
    matches!(letter,
        '\u{34f}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}')
}

/// Controls, marks of direction, and fillers that draw nothing.
fn is_hidden(letter: char) -> bool {
    letter.is_control()
        || matches!(letter,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}')
}
