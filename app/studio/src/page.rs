//! The studio's addresses, which follow `#/studio`.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudioPage {
    /// New levels and the drafts.
    Start,
    /// A level's editor, or a pack's list.
    Edit(DraftAddress),
    Playtest(DraftAddress),
    /// The theme of the pack that is this draft.
    OwnGame(u64),
}

/// A draft by its number and, in a pack, perhaps the level at a place from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftAddress {
    pub draft: u64,
    pub member: Option<usize>,
}

impl DraftAddress {
    /// Which of its draft's levels it is.
    pub(crate) fn index(self) -> usize {
        self.member.unwrap_or(0)
    }
}

impl StudioPage {
    pub fn of_draft(draft: u64) -> StudioPage {
        StudioPage::Edit(DraftAddress { draft, member: None })
    }

    /// Reads what `Display` writes. Anything else is the start page.
    pub fn parse(path: &str) -> StudioPage {
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        let Some(draft) = parts.first().and_then(|part| part.parse().ok()) else { return StudioPage::Start };
        let member = parts.get(1).and_then(|part| part.parse::<usize>().ok()?.checked_sub(1));
        let address = DraftAddress { draft, member };
        match parts.last() {
            Some(&"test") => StudioPage::Playtest(address),
            Some(&"theme") => StudioPage::OwnGame(draft),
            _ => StudioPage::Edit(address),
        }
    }
}

impl fmt::Display for StudioPage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            StudioPage::Start => Ok(()),
            StudioPage::Edit(DraftAddress { draft, member: None }) => write!(out, "/{draft}"),
            StudioPage::Edit(DraftAddress { draft, member: Some(place) }) => write!(out, "/{draft}/{}", place + 1),
            StudioPage::Playtest(address) => write!(out, "{}/test", StudioPage::Edit(address)),
            StudioPage::OwnGame(draft) => write!(out, "/{draft}/theme"),
        }
    }
}
