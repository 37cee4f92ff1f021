//! Notes beside the screen, which never interrupt play: errors of storage, and achievements.

use std::mem::discriminant;

use tilefair_sound::Sound;

use crate::device::Device;
use crate::effect::Timer;
use crate::records::Badge;
use crate::storage::{Storage, StorageError};

/// How long an achievement is on show. The styles use the same.
const ACHIEVEMENT_MILLIS: u32 = 3600;

/// The name under which a store notes that its player has been told that it may be evicted.
pub(crate) const TOLD_OF_EVICTION: &str = "told_of_eviction";

#[derive(Default)]
pub struct Banners {
    /// Each kind that has come up, and whether it is still on show.
    errors: Vec<(StorageError, bool)>,
    pub achievements: Vec<Badge>,
    /// Whether the browser has refused to keep storage, and the player has yet to be told.
    pub(crate) may_be_evicted: bool,
}

impl Banners {
    /// Those on show, each with the number that dismisses it.
    pub fn errors(&self) -> Vec<(usize, StorageError)> {
        let shown = self.errors.iter().enumerate().filter(|(_, (_, is_shown))| *is_shown);
        shown.map(|(number, (error, _))| (number, error.clone())).collect()
    }

    /// The player is told of each kind once.
    pub(crate) fn report(&mut self, error: StorageError) {
        if self.errors.iter().all(|(told, _)| discriminant(told) != discriminant(&error)) {
            self.errors.push((error, true));
        }
    }

    /// It is said once on a device, however often the browser refuses, and never of storage that keeps nothing anyway.
    pub(crate) fn warn_of_eviction(&mut self, storage: &Storage) {
        let is_due = std::mem::take(&mut self.may_be_evicted) && storage.get(TOLD_OF_EVICTION).is_none();
        if is_due && storage.set(TOLD_OF_EVICTION, "true") {
            self.report(StorageError::MayBeEvicted);
        }
    }

    pub(crate) fn hide_eviction_warning(&mut self) {
        self.errors.retain(|(error, _)| *error != StorageError::MayBeEvicted);
    }

    pub(crate) fn dismiss(&mut self, number: usize) {
        if let Some((_, is_shown)) = self.errors.get_mut(number) {
            *is_shown = false;
        }
    }

    pub(crate) fn celebrate(&mut self, device: &mut Device, earned: Vec<Badge>) {
        if !earned.is_empty() {
            self.achievements = earned;
            device.play_sound(Sound::NEW_BEST);
            device.set_timer(Timer::HideAchievements, ACHIEVEMENT_MILLIS);
        }
    }
}
