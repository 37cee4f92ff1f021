//! Notes at the top of the page, which never interrupt play: errors of storage, and achievements.

use std::mem::discriminant;

use tilefair_sound::Sound;

use crate::device::Device;
use crate::effect::Timer;
use crate::records::Badge;
use crate::storage::StorageError;

/// How long an achievement is on show. The styles use the same.
const ACHIEVEMENT_MILLIS: u32 = 3600;

#[derive(Default)]
pub struct Banners {
    /// Each kind that has come up, and whether it is still on show.
    errors: Vec<(StorageError, bool)>,
    pub achievements: Vec<Badge>,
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
