//! The studio's addresses, which follow `#/studio`.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// New levels and the drafts.
    Lobby,
    /// A draft, by its number: a level's editor, or a pack's list.
    Draft(u64),
    /// The editor of the level at this place, from 0, in a pack.
    Member(u64, usize),
}

impl Page {
    pub fn parse(parts: &[&str]) -> Page {
        let number = |place: usize| parts.get(place).and_then(|part| part.parse::<u64>().ok());
        match (number(0), number(1).and_then(|place| usize::try_from(place).ok()?.checked_sub(1))) {
            (Some(draft), Some(place)) => Page::Member(draft, place),
            (Some(draft), None) => Page::Draft(draft),
            (None, _) => Page::Lobby,
        }
    }
}

impl fmt::Display for Page {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Page::Lobby => Ok(()),
            Page::Draft(draft) => write!(out, "/{draft}"),
            Page::Member(draft, place) => write!(out, "/{draft}/{}", place + 1),
        }
    }
}
