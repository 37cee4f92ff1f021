//! A booster's tool at work.

use tilefair_scene::common::boosters::{present, strike, sweep};
use tilefair_scene::timeline::Ms;
use tilefair_scene::{Point, Sprite};

use super::{Contacts, Director};
use crate::rules::{Booster, Move, Wave};
use crate::{sound, text};

impl Director<'_> {
    /// Shows the tool that hits this wave's first cells, if one does.
    pub(super) fn boost(&mut self, wave: &Wave, contacts: &mut Contacts) {
        match self.turn.made {
            _ if wave.boosted.is_empty() => {}
            Move::Boost(Booster::Hammer(cell)) => {
                let hammer = Sprite::new("fruit_boosters-hammer");
                let lands = strike(self.timeline, hammer, Point::centre_of(cell), self.bounds);
                self.timeline.sound(lands, sound::HAMMER);
                self.timeline.say(text::hammered(cell));
                contacts.touch(cell, lands);
            }
            Move::Boost(Booster::Rake(aim)) => {
                let rake = Sprite::new("fruit_boosters-rake");
                let reaches = sweep(self.timeline, rake, Point::centre_of(aim).y, self.bounds);
                self.timeline.sound(reaches(0.0), sound::RAKE);
                self.timeline.say(text::raked(aim.row + 1));
                wave.boosted.iter().for_each(|&cell| contacts.touch(cell, reaches(cell.col.into())));
            }
            _ => {}
        }
    }

    /// Gives the time that the fruit start to move.
    pub(super) fn whirl(&mut self) -> Ms {
        self.timeline.say(text::whirled().to_owned());
        present(self.timeline, Sprite::new("fruit_boosters-shuffle"), self.bounds.centre(), self.bounds)
    }
}
