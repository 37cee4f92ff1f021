//! Working names for a draft's levels and chapters.

use tilefair_core::Chance;

const MOODS: &str = "Quiet Early Hidden Scattered Sleepy Busy Lucky Stubborn Tangled Bright Restless Tidy Distant \
    Curious Patient Twisting Secret Merry Lonely Crowded Gentle Wild Drifting Bold Clever Midnight Morning Winding \
    Playful Tricky Grand";
const WEATHERS: &str = "Amber Misty Mossy Silver Sunny Windy Copper Willow Whispering Starlit Crooked Golden Hazel";
const PLACES: &str =
    "Meadow Hollow Harbour Ridge Valley Orchard Caves Heights Crossing Springs Gardens Shore Woods Falls";

/// Deals its words in a random order, so that none comes twice until all have.
pub(super) struct Moods(std::iter::Cycle<std::vec::IntoIter<&'static str>>);

impl Moods {
    pub fn new(dice: &mut Chance) -> Moods {
        Moods(shuffled(MOODS, dice).into_iter().cycle())
    }

    pub fn name(&mut self, noun: &str) -> String {
        format!("{} {noun}", self.0.next().unwrap_or_default())
    }
}

/// More than the longest pack has, and all different, as the two lists' lengths share no factor.
pub(super) fn chapters(dice: &mut Chance) -> Vec<String> {
    let (weathers, places) = (shuffled(WEATHERS, dice), shuffled(PLACES, dice));
    let pairs = weathers.iter().cycle().zip(places.iter().cycle()).take(weathers.len() * places.len());
    pairs.map(|(weather, place)| format!("{weather} {place}")).collect()
}

fn shuffled(words: &'static str, dice: &mut Chance) -> Vec<&'static str> {
    let mut words: Vec<&str> = words.split_whitespace().collect();
    dice.shuffle(&mut words);
    words
}
