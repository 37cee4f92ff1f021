//! Sketches levels for a brief until one can be tuned to it and passes every check.

use std::ops::RangeInclusive;

use tilefair_analysis::contract::{self, BAND_RUNS, blind_percent};
use tilefair_analysis::{Analyzer, LONGEST_TRY, Layout, Trial, TuneTarget};
use tilefair_bots::{Skill, Unwatched, Watch};
use tilefair_core::{Chance, Fault, Keys, Named, Seed, Status, Value};
use tilefair_levels::{Catalog, Level, LevelReader, split_moves, write_keys};

use super::plan::Brief;
use crate::EditorSpec;
use crate::syllabus::{Fit, Lesson, Sketch, Syllabus};

/// Nearly all levels take fewer than thirty.
const ATTEMPTS: u32 = 600;
/// After so many, a level makes do with the one mechanic that it is about.
const ATTEMPTS_AT_A_MIXTURE: u32 = 150;
/// How many points a level's win rate may be from the brief's. It grows by one with every fifth attempt.
const TOLERANCE: u32 = 4;
/// The games that weed out most sketches cheaply, and the points that they are allowed for being few.
const TRIAL_RUNS: u32 = 25;
const TRIAL_SLACK: u32 = 8;
/// What a tutorial says after its move, where the lesson has only one sentence.
const LAST_WORDS: &str = "Now meet every goal to win.";

#[derive(Clone, Debug)]
pub struct DraftedLevel {
    pub level: Level,
    /// A sentence on what it is, for a comment.
    pub idea: String,
}

struct Drafter<'a> {
    syllabus: &'a Syllabus,
    analyzer: &'a dyn Analyzer,
    reader: LevelReader,
    brief: &'a Brief,
    taken: &'a [Layout],
    watch: &'a dyn Watch,
}

/// The first level for this brief that repeats none of the `taken` layouts.
pub fn draft(
    editor: &dyn EditorSpec,
    games: &dyn Catalog,
    brief: &Brief,
    taken: &[Layout],
    watch: &dyn Watch,
) -> Result<DraftedLevel, Fault> {
    let syllabus = editor.syllabus().ok_or_else(|| Fault::new(None, "this game's levels cannot be drafted"))?;
    let drafter =
        Drafter { syllabus, analyzer: editor.analyzer(), reader: games.reader(editor.game()), brief, taken, watch };
    let drafted = (0..ATTEMPTS).take_while(|_| !watch.must_stop()).find_map(|attempt| drafter.attempt(attempt));
    drafted.ok_or_else(|| Fault::new(None, "no level could be drafted from this seed; try another"))
}

impl Drafter<'_> {
    fn attempt(&self, attempt: u32) -> Option<DraftedLevel> {
        let uses = if attempt < ATTEMPTS_AT_A_MIXTURE { &self.brief.uses[..] } else { &self.brief.uses[..1] };
        let lessons: Vec<&Lesson> = uses.iter().map(|&lesson| &self.syllabus.lessons[lesson]).collect();
        let mut sketch = self.blank_sketch(attempt, &lessons);
        (self.syllabus.sketch)(&mut sketch)?;
        if let Fit::Moves(range) = &sketch.fit {
            sketch.keys.put("moves", *range.end());
        }
        let level = sketch.level().filter(|level| self.keeps_to(level, &lessons))?;
        if self.analyzer.layout(&level).is_some_and(|layout| self.taken.contains(&layout)) {
            return None;
        }
        let tolerance = TOLERANCE + attempt / 5;
        for (runs, slack) in [(TRIAL_RUNS, TRIAL_SLACK), (BAND_RUNS, 0)] {
            self.is_promising(&level, &sketch.fit, runs, tolerance + slack)?.then_some(())?;
        }
        let (level, casual_wins) = self.tuned(level, lessons[0])?;
        let has_par = |pars: &RangeInclusive<u32>| self.analyzer.par(&level).is_some_and(|par| pars.contains(&par));
        let is_sound = !matches!(&sketch.fit, Fit::Par(pars) if !has_par(pars))
            && self.analyzer.stars_and_goals(&level).ok()?.is_empty()
            && self.analyzer.blind_play(&level, casual_wins).ok()?.is_none()
            && self.analyzer.remarks(&level).ok()?.is_empty();
        is_sound.then(|| DraftedLevel { idea: self.idea(&level, casual_wins), level })
    }

    fn blank_sketch(&self, attempt: u32, lessons: &[&Lesson]) -> Sketch {
        let (brief, reader) = (self.brief, self.reader);
        let seed = if attempt == 0 { brief.seed.clone() } else { format!("{}.{attempt}", brief.seed) };
        let mut keys = Keys::new().with("game", reader.game.name()).with("rules", reader.newest_revision.0);
        keys.put_some("id", brief.id.as_deref());
        keys.put("name", brief.name.as_str());
        keys.put_some("chapter", brief.chapter.as_deref());
        Sketch {
            dice: Chance::for_setup(&Seed::new(format!("{seed}/sketch"))),
            keys: keys.with("seed", seed),
            fit: Fit::Target,
            uses: lessons.iter().map(|lesson| lesson.mechanics[0]).collect(),
            difficulty: brief.difficulty(),
            percent: brief.percent,
            weight: brief.weight,
            reader,
        }
    }

    /// Whether it has what it is about, and nothing that has not been taught.
    fn keeps_to(&self, level: &Level, lessons: &[&Lesson]) -> bool {
        let used: Vec<&str> = level.mechanics().into_iter().map(|mechanic| mechanic.name()).collect();
        let is_taught =
            |name| lessons.iter().copied().chain(&self.syllabus.lessons[..1]).any(|it| it.mechanics.contains(name));
        used.iter().all(is_taught) && lessons[0].mechanics.iter().all(|name| used.contains(name))
    }

    /// Whether so many games suggest that it can have the brief's win rate, and that blind play would do much worse.
    fn is_promising(&self, level: &Level, fit: &Fit, runs: u32, tolerance: u32) -> Option<bool> {
        let limits = match fit {
            Fit::Moves(range) => range.clone(),
            Fit::AsDrawn => LONGEST_TRY..=LONGEST_TRY,
            Fit::Par(_) | Fit::Target => return Some(true),
        };
        let wins = |skill| {
            let trial = Trial { skill, max_moves: LONGEST_TRY, vary_seed: false, lift_limit: true };
            let rater = self.analyzer.rater(level, trial).ok()?;
            let played = (0..runs).filter_map(|number| rater.play(number, &Unwatched).ok());
            let lengths: Vec<u32> = played.filter(|run| run.status == Status::Won).map(|run| run.moves).collect();
            Some(move |limit: u32| 100 * lengths.iter().filter(|&&moves| moves <= limit).count() as u32 / runs)
        };
        let (casual, wanted) = (wins(Skill::Casual)?, u32::from(self.brief.percent));
        // Tuning takes the best limit of all, wherever it lies.
        let all = if matches!(fit, Fit::AsDrawn) { limits.clone() } else { 1..=Trial::lifted(*limits.end()) };
        let limit = all.min_by_key(|&limit| casual(limit).abs_diff(wanted)).filter(|limit| limits.contains(limit))?;
        let blind_limit = casual(limit) * blind_percent(Some(self.brief.difficulty())) / 100;
        Some(
            casual(limit).abs_diff(wanted) <= tolerance
                && (self.brief.is_lesson || wins(Skill::Random)?(limit) <= blind_limit),
        )
    }

    /// With its tutorial, and the casual bot's wins where they count.
    fn tuned(&self, level: Level, lesson: &Lesson) -> Option<(Level, Option<u32>)> {
        let with_tutorial = |level: Level, opening: &str| {
            let (first, rest) = lesson.sentence.split_once(". ").unwrap_or((lesson.sentence, LAST_WORDS));
            let mut intro = Keys::new();
            intro.put_some("name", lesson.sprite.map(|_| lesson.noun[..1].to_uppercase() + &lesson.noun[1..]));
            intro.put_some("sprite", lesson.sprite);
            intro.put("text", format!("{}.", first.trim_end_matches('.')));
            let step = Keys::new().with("move", opening).with("text", rest);
            level.with_keys(&Keys::new().with("intro", intro).with("tutorial", Value::list([step]))).ok()
        };
        let (difficulty, goes_by_par) = (self.brief.difficulty(), self.analyzer.par_bands(&level).is_some());
        let level = match self.brief.is_lesson && !goes_by_par {
            true => (self.syllabus.opening)(&level, lesson).and_then(|opening| with_tutorial(level, &opening))?,
            false => level,
        };
        let tuned = self.analyzer.tune(&level, difficulty, TuneTarget::Percent(self.brief.percent), self.watch).ok()?;
        // A tutorial's move must not spoil the level, and where par counts it must be one of the fewest.
        let is_fair = tuned.casual_wins.is_none_or(|wins| contract::admits(difficulty, wins, 0))
            && tuned.wins_after_tutorial.is_none_or(|wins| contract::admits(difficulty, wins, 0));
        let level = match tuned.level.about.solution.clone().filter(|_| self.brief.is_lesson && goes_by_par) {
            Some(solution) => with_tutorial(tuned.level, split_moves(&solution).next()?)?,
            None => tuned.level,
        };
        is_fair.then_some((level, tuned.casual_wins))
    }

    fn idea(&self, level: &Level, casual_wins: Option<u32>) -> String {
        let is_used = |lesson: &&Lesson| level.mechanics().iter().any(|it| it.name() == lesson.mechanics[0]);
        let lessons = self.brief.uses.iter().map(|&lesson| &self.syllabus.lessons[lesson]).filter(is_used);
        let about = lessons.map(|lesson| lesson.noun).collect::<Vec<_>>().join(", ");
        let rate = casual_wins.map(|wins| format!("; the casual bot wins {}%", 100 * wins / BAND_RUNS));
        let start = if self.brief.is_lesson { "Teaches" } else { "About" };
        format!("{start}: {about}. Drafted as {}{}.", self.brief.difficulty().name(), rate.unwrap_or_default())
    }
}

impl DraftedLevel {
    /// As a file of its own.
    pub fn to_text(&self) -> String {
        let keys: Keys = [("format".to_owned(), Value::from(1_u8).into())].into_iter().chain(self.keys()).collect();
        format!("# {}\n{}", self.idea, write_keys(&keys))
    }

    /// As it follows the heading of a pack's file, or another level.
    pub fn to_pack_text(&self) -> String {
        let text = write_keys(&Keys::new().with("level", Value::list([self.keys().collect::<Keys>()])));
        format!("\n# {}{text}", self.idea)
    }

    /// As they were sketched, so that cells left to chance still are, with the grids last.
    fn keys(&self) -> impl Iterator<Item = (String, tilefair_core::Item)> {
        let (grids, others): (Vec<_>, Vec<_>) =
            self.level.written().iter().partition(|(_, item)| matches!(item.value, Value::Lines(..)));
        others.into_iter().chain(grids).map(|(name, item)| (name.to_owned(), item.clone()))
    }
}
