//! The order in which powers go off on the screen: each when the first effect touches it.

use crate::rules::Blast;

use super::{Contacts, Director};
use tilefair_scene::timeline::Ms;

impl Director<'_> {
    /// Shows a wave's blasts, and gives the time before which nothing may clear.
    pub(super) fn chain(&mut self, blasts: &[Blast], contacts: &mut Contacts) -> Ms {
        let Some((first, struck)) = blasts.split_first() else { return self.now };
        let clearing = self.introduce(first, self.now);
        self.discharge(first, clearing, contacts);
        let mut waiting: Vec<&Blast> = struck.iter().collect();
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
