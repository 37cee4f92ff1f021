//! The ways to play Fruit.

use tilefair_core::Keys;
use tilefair_levels::{Preset, Purpose};

use crate::rules::Fruit;

pub const ALL: &[Preset] = &[
    Preset::new::<Fruit>("harvest", "ui-flag", Purpose::Run, harvest),
    Preset::new::<Fruit>("classic", "ui-star-full", Purpose::Score, |_| Keys::new().with("moves", 25_u32)),
    Preset::new::<Fruit>("rush", "ui-clock", Purpose::Score, |_| Keys::new().with("seconds", 90_u32)),
    Preset::new::<Fruit>("zen", "ui-infinity", Purpose::Pastime, |_| Keys::new()),
];

/// Two fruit to collect, and a third from the fourth round, in amounts that level off.
fn harvest(round: u32) -> Keys {
    let amount = 14 + 2 * round.min(13);
    let wanted = ["r", "g", "b", "y", "p"].into_iter().cycle().skip(round as usize % 5).step_by(2);
    let collect = wanted.take(if round < 4 { 2 } else { 3 }).fold(Keys::new(), |keys, fruit| keys.with(fruit, amount));
    Keys::new().with("moves", 20_u32).with("goals", Keys::new().with("collect", collect))
}
