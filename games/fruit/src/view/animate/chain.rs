//! The order in which powers go off on the screen: each when the first effect touches it.

use crate::rules::{Blast, Wave};

use super::{Contacts, Director};
use tilefair_scene::timeline::Ms;

impl Director<'_> {
    /// Shows a wave's blasts, and gives the time before which nothing may clear.
    pub(super) fn chain(&mut self, wave: &Wave, contacts: &mut Contacts) -> Ms {
        let (mut waiting, mut clearing): (Vec<&Blast>, _) = (wave.blasts.iter().collect(), self.now);
        if wave.boosted.is_empty() && !waiting.is_empty() {
            let fired = waiting.remove(0);
            clearing = self.introduce(fired, self.now);
            self.discharge(fired, clearing, contacts);
        }
        while let Some((place, struck_at)) = soonest(&waiting, contacts) {
            let blast = waiting.swap_remove(place);
            let launch = self.introduce(blast, struck_at);
            self.discharge(blast, launch, contacts);
        }
        clearing
    }
}

fn soonest(waiting: &[&Blast], contacts: &Contacts) -> Option<(usize, Ms)> {
    let touched = waiting.iter().enumerate().filter_map(|(place, blast)| Some((place, contacts.at(blast.origin)?)));
    touched.min_by(|one, other| one.1.total_cmp(&other.1))
}
