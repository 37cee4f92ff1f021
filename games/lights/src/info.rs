//! What menus show of Lights.

use tilefair_core::{GameId, Keys, Revision};
use tilefair_levels::calendar::Date;
use tilefair_levels::{Preset, Purpose};
use tilefair_module::GameInfo;
use tilefair_session::Achievement;
use tilefair_session::Measure::Total;

use crate::rules::Lights;
use crate::text;

/// The first day of dailies and weekly boards under revision 2.
pub const SECOND_REVISION_FROM: Date = Date::new(2026, 12, 21).unwrap();

pub static INFO: GameInfo = GameInfo {
    id: GameId::of::<Lights>(),
    presets: &[Preset::new::<Lights>("classic", "ui-star-full", Purpose::Score, |_| Keys::new())
        .revised(&[(SECOND_REVISION_FROM, Revision(2))])],
    achievements: &[Achievement::new("lights_many", "lights-on", Total("lights_switched"), 1000)],
    statistics: &[("statistic_switched", Total("lights_switched"))],
    missions: crate::missions::all,
    map_sprites: &["lights-on", "lights-off"],
    boosters: &[],
    piece_sets: &[],
    backdrops: &[],
    text: text::get,
    released_order: "",
};
