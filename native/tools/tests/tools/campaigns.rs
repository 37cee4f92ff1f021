//! Our own campaigns keep the contract, and promise more besides.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use tilefair_core::{Mechanic, Status};
use tilefair_levels::{Difficulty, Level, chapters, new_mechanics, split_moves};
use tilefair_registry::GAMES;
use tilefair_tools::check::{Demands, LevelSet};
use tilefair_tools::level_files;

fn folder(game: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../games/{game}/campaign"))
}

fn campaign(game: &str) -> Vec<Level> {
    level_files::pack(&folder(game)).unwrap().levels
}

fn campaigns() -> impl Iterator<Item = Vec<Level>> {
    GAMES.ids().map(|game| campaign(game.name()))
}

fn name(level: &Level) -> &str {
    level.about.name.as_deref().unwrap()
}

fn tutorial(level: &Level) -> Vec<&str> {
    level.about.tutorial.iter().map(|step| step.point_at.as_str()).collect()
}

/// A campaign in chapters is held to `--design` too.
fn assert_checks(is_in_sample: &(dyn Fn(&Level) -> bool + Sync)) {
    for game in GAMES.ids() {
        let set = LevelSet::of(&[folder(game.name())]);
        let design = set.entries.iter().any(|entry| entry.level.about.chapter.is_some());
        assert_eq!(set.check_sample(Demands { strict: true, design }, is_in_sample, &|| ()), []);
    }
}

#[test]
fn every_level_passes_check_with_the_bots_playing_one_in_forty() {
    assert_checks(&|level| level.hash() % 40 == 0);
}

#[test]
#[ignore = "thorough"]
fn every_level_passes_check_with_the_bots_playing_all() {
    assert_checks(&|_| true);
}

#[test]
fn every_level_has_a_band_a_name_of_its_own_and_a_comment_that_states_its_idea() {
    for game in GAMES.ids() {
        let levels = campaign(game.name());
        assert_eq!(levels.iter().map(name).collect::<BTreeSet<_>>().len(), levels.len());
        for level in &levels {
            assert!(level.game() == game && level.about.difficulty.is_some(), "{}", name(level));
            assert!(game.name() != "bubbles" || level.move_limit().is_some(), "{}", name(level));
        }
        for file in level_files::list(&folder(game.name())).unwrap() {
            assert!(std::fs::read_to_string(&file).unwrap().starts_with("# "), "{}", file.display());
        }
    }
}

#[test]
fn every_released_id_is_kept() {
    for (module, count) in GAMES.iter().zip([40, 120, 40, 60, 60]) {
        let levels = campaign(module.id().name());
        assert_eq!(module.info.released_order.lines().count(), count);
        for id in module.info.released_order.lines() {
            assert!(levels.iter().any(|level| level.about.id.as_deref() == Some(id)), "{:?} lacks {id}", module.id());
        }
    }
}

#[test]
fn chapters_have_twenty_levels_and_names_of_their_own_and_each_but_the_last_brings_something_new() {
    let mut names = BTreeSet::new();
    for levels in campaigns() {
        let (chapters, lessons) = (chapters(&levels), new_mechanics(&levels));
        for (chapter, place) in chapters.iter().zip(0..) {
            assert_eq!(chapter.levels, 20 * place..20 * (place + 1), "{}", chapter.name);
            assert!(names.insert(chapter.name.to_owned()), "{}", chapter.name);
            let is_new = lessons[chapter.levels.clone()].iter().any(|new| !new.is_empty());
            assert!(is_new || place + 1 == chapters.len(), "{} brings nothing new", chapter.name);
        }
    }
}

#[test]
fn whatever_is_new_comes_in_an_easy_level_with_a_tutorial() {
    for levels in campaigns() {
        for (level, _) in levels.iter().zip(new_mechanics(&levels)).filter(|(_, new)| !new.is_empty()) {
            assert!(!tutorial(level).is_empty() && level.about.difficulty == Some(Difficulty::Easy), "{}", name(level));
        }
    }
}

#[test]
fn a_tutorial_opens_the_solution_and_leaves_the_win_to_the_player() {
    for level in &campaigns().flatten().collect::<Vec<_>>() {
        let solution: Vec<&str> = split_moves(level.about.solution.as_deref().unwrap()).collect();
        let start = GAMES[level.game()].rules().session(level.clone()).unwrap();
        let status = start.position(Some(&tutorial(level).join(" "))).unwrap().status;
        assert!(solution.starts_with(&tutorial(level)) && status == Status::Playing, "{}", name(level));
    }
}

#[test]
fn a_hard_level_is_followed_by_an_easy_one_or_in_snow_by_an_easier_one() {
    for levels in campaigns() {
        for pair in levels.windows(2).filter(|pair| pair[0].about.difficulty == Some(Difficulty::Hard)) {
            let is_a_rest = match pair[1].about.difficulty.unwrap() {
                Difficulty::Easy => true,
                Difficulty::Medium => pair[1].game().name() == "snow",
                Difficulty::Hard => false,
            };
            assert!(is_a_rest, "{}", name(&pair[1]));
        }
    }
}

#[test]
fn once_fruit_has_taught_its_powers_every_fifth_level_is_hard() {
    let levels = campaign("fruit");
    let hard = (1..).zip(&levels).filter(|(_, level)| level.about.difficulty == Some(Difficulty::Hard));
    assert_eq!(hard.map(|(number, _)| number).collect::<Vec<u32>>(), (15..=240).step_by(5).collect::<Vec<_>>());
}

#[test]
fn fruit_has_an_obstacle_by_level_5_and_something_new_every_10_levels_to_100_and_every_20_after() {
    let levels = campaign("fruit");
    assert!(levels[4].mechanics().contains(&Mechanic("syrup")));
    let lessons = (1..).zip(new_mechanics(&levels)).filter(|(_, new)| !new.is_empty());
    let numbers: Vec<usize> = lessons.map(|(number, _)| number).chain([levels.len() + 1]).collect();
    assert!(numbers.windows(2).all(|two| two[1] - two[0] <= if two[0] <= 100 { 10 } else { 20 }), "{numbers:?}");
}
