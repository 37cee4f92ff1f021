//! What a map shows as the player arrives: where the host stands, what is celebrated, and what is played next.

use std::rc::Rc;

use tilefair_core::GameId;
use tilefair_lazy::lazy;

use super::modes::Modes;
use super::trail::{Point, Trail};
use crate::campaign::Campaign;
use crate::ceremony::Ceremony;
use crate::context::Context;
use crate::dialog::Gain;
use crate::progress::Progress;
use crate::rewards::chapter_gifts;
use crate::route::{CampaignId, Route, Slot};
use crate::saves::SaveSlot;

#[derive(Clone)]
pub struct MapScreen {
    pub id: CampaignId,
    pub campaign: Rc<Campaign>,
    pub trail: Rc<Trail>,
    /// Only a game's own map has them.
    pub modes: Option<Modes>,
    pub ceremony: Option<Ceremony>,
    /// The index of the level that the host walks on from.
    pub walks_from: Option<usize>,
}

/// Where the host stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Level(usize),
    Trophy,
}

/// `None` for a pack whose address has outlived it.
#[lazy(menus)]
pub(crate) fn open(context: &mut Context, id: CampaignId, previous: &Route) -> Option<Box<MapScreen>> {
    context.read_campaign(id);
    let campaign = context.campaigns.loaded(id)?;
    let ceremony = Ceremony::due(&campaign, context.progress());
    if let Some(ceremony) = ceremony {
        context.records.change_progress(|progress| ceremony.note_shown(&campaign, progress));
    }
    let modes = if let CampaignId::Game(game) = id { Some(modes_of(context, game)) } else { None };
    let trail = Rc::new(Trail::of(&campaign, modes.is_some()));
    let mut screen = MapScreen { id, campaign, trail, modes, ceremony, walks_from: None };
    let behind = match screen.place(context.progress()) {
        Place::Level(index) => index.checked_sub(1),
        Place::Trophy => screen.campaign.levels.len().checked_sub(1),
    };
    let has_just_passed = |&index: &usize| {
        screen.campaign.route_to(id, index).as_ref() == Some(previous)
            && screen.campaign.progress_at(context.progress(), index).is_passed()
    };
    screen.walks_from = behind.filter(|index| ceremony.is_some() || has_just_passed(index));
    Some(Box::new(screen))
}

#[lazy(menus, extra)]
fn modes_of(context: &Context, game: GameId) -> Modes {
    Modes::of(context, game)
}

impl MapScreen {
    pub fn place(&self, progress: &Progress) -> Place {
        match Ceremony::reached(&self.campaign, progress) {
            Some(Ceremony::Finale) => Place::Trophy,
            _ => {
                Place::Level(self.campaign.next_index(progress).unwrap_or(self.campaign.levels.len().saturating_sub(1)))
            }
        }
    }

    pub fn point(&self, place: Place) -> Point {
        match place {
            Place::Level(index) => self.trail.stop(index),
            Place::Trophy => self.trail.trophy(),
        }
    }

    /// The index of the level that the big button plays: after the finale, one that was skipped or lacks a star.
    pub fn onward(&self, progress: &Progress) -> Option<usize> {
        let first_under = |stars| {
            (0..self.campaign.levels.len()).find(|&index| self.campaign.progress_at(progress, index).stars < stars)
        };
        match self.place(progress) {
            Place::Level(index) => (index < self.campaign.levels.len()).then_some(index),
            Place::Trophy => first_under(1).or_else(|| first_under(3)),
        }
    }

    /// Whether the level at this index has a game to continue.
    pub fn is_in_progress(&self, context: &Context, index: usize) -> bool {
        let place = Slot::Level(self.id, self.campaign.id(index)).place(self.campaign.levels[index].game);
        SaveSlot::new(place).load(&context.device.storage).is_some_and(|saved| saved.is_in_progress())
    }

    /// Whether the level at this index has had three stars without a booster.
    pub fn has_crown(&self, progress: &Progress, index: usize) -> bool {
        self.campaign.progress_at(progress, index).has_crown()
    }

    /// What comes with a ceremony. A maker's pack gives nothing.
    pub fn gifts(&self, context: &Context, ceremony: Ceremony) -> Vec<Gain> {
        let CampaignId::Game(game) = self.id else { return Vec::new() };
        let end = if let Ceremony::Gate(index) = ceremony { index } else { self.campaign.levels.len() };
        let finished = self.campaign.chapters().iter().position(|chapter| chapter.levels.end == end);
        finished.map_or_else(Vec::new, |chapter| chapter_gifts(context, game, chapter))
    }
}
