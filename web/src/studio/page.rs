//! The studio's addresses, which follow `#/studio`.

use std::fmt;

use crate::route::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// New levels and the drafts.
    Lobby,
    /// A level's editor, or a pack's list.
    Edit(Place),
    Test(Place),
}

/// A draft by its number and, in a pack, perhaps the level at a place from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub(super) draft: u64,
    pub(super) member: Option<usize>,
}

impl Place {
    pub(super) fn of(draft: u64) -> Place {
        Place { draft, member: None }
    }

    /// Which of its draft's levels it is.
    pub(super) fn index(self) -> usize {
        self.member.unwrap_or(0)
    }

    pub(super) fn route(self) -> Route {
        Route::Studio(Page::Edit(self))
    }
}

impl Page {
    pub fn parse(parts: &[&str]) -> Page {
        let Some(draft) = parts.first().and_then(|part| part.parse().ok()) else { return Page::Lobby };
        let member = parts.get(1).and_then(|part| part.parse::<usize>().ok()?.checked_sub(1));
        let place = Place { draft, member };
        if parts.last() == Some(&"test") { Page::Test(place) } else { Page::Edit(place) }
    }
}

impl fmt::Display for Page {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Page::Lobby => Ok(()),
            Page::Edit(Place { draft, member: None }) => write!(out, "/{draft}"),
            Page::Edit(Place { draft, member: Some(place) }) => write!(out, "/{draft}/{}", place + 1),
            Page::Test(place) => write!(out, "{}/test", Page::Edit(place)),
        }
    }
}
