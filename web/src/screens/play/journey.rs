//! A level's place in its campaign, and the ways on from it.

use std::rc::Rc;

use sycamore::prelude::*;
use tilefair_runtime::Campaign;
use tilefair_text::campaign as text;

use super::Play;
use crate::app::app;
use crate::route::{Route, Slot, Trail};
use crate::{campaigns, widgets};

impl Play {
    pub(super) fn place_in_campaign(self) -> Option<(Trail, Rc<Campaign>, usize)> {
        let Slot::Level(trail, id) = self.slot.get_clone_untracked() else { return None };
        let campaign = campaigns::loaded(trail)?;
        let place = campaign.place_of(&id).filter(|&place| campaign.levels[place].game() == self.game)?;
        Some((trail, campaign, place))
    }

    pub(super) fn next_level(self) -> Option<Route> {
        let (trail, campaign, place) = self.place_in_campaign()?;
        campaigns::route_to(trail, &campaign, place + 1)
    }

    /// Offered once the level has beaten the player often enough. It stays on the map, unchanged.
    pub(super) fn skip_button(self) -> Option<View> {
        let origin = self.origin.get_clone_untracked().filter(|_| self.place_in_campaign().is_some())?;
        let key = origin.standing_key(self.game).filter(|_| self.standing_of(&origin).can_skip())?;
        let skip = move || {
            app().change_progress(|progress| progress.level_mut(&key).skipped = true);
            self.next_level().unwrap_or_else(|| self.way_out()).replace();
        };
        Some(widgets::labelled("violet", "ui-skip", text::SKIP, skip).into())
    }
}
