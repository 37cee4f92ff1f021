//! The moments of a campaign that its map celebrates, once each.

use crate::campaign::Campaign;
use crate::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ceremony {
    /// The gate before the level at this index opens.
    Gate(usize),
    Finale,
}

impl Ceremony {
    /// The one that the player has reached and not yet been shown.
    pub(crate) fn due(campaign: &Campaign, progress: &Progress) -> Option<Ceremony> {
        Ceremony::reached(campaign, progress).filter(|ceremony| !progress.level(&ceremony.key(campaign)).skipped)
    }

    /// A gate that the player is already beyond has none, so progress from elsewhere brings no queue of them.
    pub(crate) fn reached(campaign: &Campaign, progress: &Progress) -> Option<Ceremony> {
        let Some(next) = campaign.next_index(progress) else {
            let last = campaign.levels.len().checked_sub(1)?;
            return campaign.progress_at(progress, last).done.then_some(Ceremony::Finale);
        };
        let is_at_gate = campaign.levels[next].summary.chapter.is_some()
            && campaign.progress_at(progress, next.checked_sub(1)?).is_passed();
        is_at_gate.then_some(Ceremony::Gate(next))
    }

    /// It is kept among the levels, so that it merges as they do.
    pub(crate) fn note_shown(self, campaign: &Campaign, progress: &mut Progress) {
        progress.level_mut(&self.key(campaign)).skipped = true;
    }

    /// It names a level, so that a campaign which grows has another finale.
    fn key(self, campaign: &Campaign) -> String {
        let (kind, index) = match self {
            Ceremony::Gate(index) => ("gate", index),
            Ceremony::Finale => ("finale", campaign.levels.len().saturating_sub(1)),
        };
        format!("{kind}/{}", Campaign::level_key(campaign.key(), &campaign.id(index)))
    }
}
