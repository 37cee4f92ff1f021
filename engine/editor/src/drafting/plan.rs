//! What each level of a pack is to be.
//!
//! A pack is a row of teeth. Each begins easy, which is where anything new is taught, and grows harder to its last
//! level. Both ends of a tooth grow harder through the pack.

use tilefair_core::{Chance, Seed};
use tilefair_levels::{Difficulty, Level, new_mechanics, numbered_id};

use super::names;
use crate::syllabus::Syllabus;

pub const MOST_LEVELS: usize = 500;
const TOOTH: usize = 5;
/// The most teeth between one lesson and the next.
const WIDEST_LESSON_GAP: usize = 4;
const LESSON_PERCENT: u8 = 93;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brief {
    /// Sets its dice apart from those of every other level.
    pub(super) seed: String,
    pub(super) id: Option<String>,
    pub(super) name: String,
    pub(super) chapter: Option<String>,
    /// Places in the syllabus, the lesson that the level is about first. It is never empty.
    pub(super) uses: Vec<usize>,
    /// Whether that first one is new here, and so has a tutorial.
    pub(super) is_lesson: bool,
    /// How often the casual bot should win it.
    pub percent: u8,
    pub(super) weight: u32,
}

/// The briefs for a pack of so many levels.
pub fn plan(syllabus: &Syllabus, levels: usize, seed: &Seed) -> Vec<Brief> {
    let mut dice = Chance::for_setup(&Seed::new(format!("{seed}/plan")));
    let (mut moods, mut places) = (names::Moods::new(&mut dice), names::chapters(&mut dice).into_iter());
    let chapter_length = if levels <= 60 { 2 * TOOTH } else { 4 * TOOTH };
    let gap = (levels / TOOTH * 3 / 4 / syllabus.lessons.len()).clamp(1, WIDEST_LESSON_GAP);
    let brief = |place: usize| {
        let (tooth, step) = (place / TOOTH, place % TOOTH);
        // The first thing after the game itself comes at once, however long the pack.
        let newest_by = |tooth: usize| tooth.div_ceil(gap).min(syllabus.lessons.len() - 1);
        let (newest, is_new) = (newest_by(tooth), tooth == 0 || newest_by(tooth) != newest_by(tooth - 1));
        let (progress, is_lesson) = (100 * place / levels.saturating_sub(1).max(2 * TOOTH), is_new && step == 0);
        let (top, bottom) = (92 - 16 * progress / 100, 66 - 46 * progress / 100);
        let percent = (top - (top - bottom) * step / (TOOTH - 1)) as u8;
        let uses = match step {
            0 | 1 if is_new => vec![newest],
            _ => mixture(&mut dice, newest, is_new && step != 2, 1 + (step + progress / 34) / 3),
        };
        // A level or two left over are no chapter.
        let starts_chapter = place.is_multiple_of(chapter_length) && (place == 0 || levels - place >= TOOTH);
        Brief {
            seed: format!("{seed}-{}", place + 1),
            id: Some(numbered_id(place + 1)),
            name: moods.name(syllabus.lessons[uses[0]].noun),
            chapter: starts_chapter.then(|| places.next()).flatten(),
            uses,
            is_lesson,
            percent: if is_lesson { LESSON_PERCENT } else { percent },
            weight: if is_lesson { 0 } else { (progress * 7 / 10 + step * 30 / (TOOTH - 1)) as u32 },
        }
    };
    (0..levels).map(brief).collect()
}

/// Up to so many of the lessons so far, each once. Later ones are likelier.
fn mixture(dice: &mut Chance, newest: usize, starts_with_newest: bool, count: usize) -> Vec<usize> {
    let mut uses: Vec<usize> = starts_with_newest.then_some(newest).into_iter().collect();
    while uses.len() < count {
        let weight = |lesson: usize| if uses.contains(&lesson) { 0 } else { 4 + lesson as u32 };
        let Some(next) = dice.weighted(&(0..=newest).map(weight).collect::<Vec<_>>()) else { break };
        uses.push(next);
    }
    uses
}

impl Brief {
    /// For a level that stands alone, and has no obstacle.
    pub fn alone(syllabus: &Syllabus, difficulty: Difficulty, seed: &Seed) -> Brief {
        let (percent, weight) = usual(difficulty);
        let name = names::Moods::new(&mut Chance::for_setup(seed)).name(syllabus.lessons[0].noun);
        Brief {
            seed: seed.to_string(),
            id: None,
            name,
            chapter: None,
            uses: vec![0],
            is_lesson: false,
            percent,
            weight,
        }
    }

    /// For another level in place of the last of these: with its mechanics, its lesson, and its win rate if it has one.
    pub fn like(syllabus: &Syllabus, so_far: &[Level], percent: Option<u8>, seed: &Seed) -> Option<Brief> {
        let (level, new) = (so_far.last()?, new_mechanics(so_far).pop()?);
        let among = |mechanics: &[tilefair_core::Mechanic], lesson: &usize| {
            mechanics.iter().any(|mechanic| mechanic.name() == syllabus.lessons[*lesson].mechanics[0])
        };
        let (mechanics, latest_first) = (level.mechanics(), (0..syllabus.lessons.len()).rev());
        let (mut uses, known): (Vec<usize>, Vec<usize>) =
            latest_first.filter(|lesson| among(&mechanics, lesson)).partition(|lesson| among(&new, lesson));
        let is_lesson = !uses.is_empty() && !level.about.tutorial.is_empty();
        uses.extend(known);
        uses.extend(uses.is_empty().then_some(0));
        let like = Brief::alone(syllabus, level.about.difficulty.unwrap_or(Difficulty::Medium), seed);
        Some(Brief {
            id: level.about.id.clone(),
            name: names::Moods::new(&mut Chance::for_setup(seed)).name(syllabus.lessons[uses[0]].noun),
            chapter: level.about.chapter.clone(),
            percent: percent.map_or(like.percent, |percent| percent.clamp(15, LESSON_PERCENT)),
            weight: if is_lesson { 0 } else { like.weight },
            uses,
            is_lesson,
            ..like
        })
    }

    pub fn difficulty(&self) -> Difficulty {
        [Difficulty::Hard, Difficulty::Medium]
            .into_iter()
            .find(|difficulty| self.percent <= *difficulty.band().end())
            .unwrap_or(Difficulty::Easy)
    }
}

/// A win rate well inside the band, and a weight to suit.
fn usual(difficulty: Difficulty) -> (u8, u32) {
    match difficulty {
        Difficulty::Easy => (85, 20),
        Difficulty::Medium => (55, 50),
        Difficulty::Hard => (24, 80),
    }
}
