//! What our own campaigns promise beyond the contract, which `tilefair check --strict` holds them to.

use std::collections::BTreeSet;
use std::path::Path;

use tilefair_core::{Mechanic, Status};
use tilefair_levels::{Difficulty, Level, new_mechanics, split_moves};
use tilefair_registry::GAMES;
use tilefair_tools::level_files;

fn campaign(game: &str) -> Vec<Level> {
    level_files::pack(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../games/{game}/campaign")))
        .unwrap()
        .levels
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

#[test]
fn each_campaign_is_whole_and_every_level_has_a_band_and_a_name_of_its_own() {
    for (game, count) in [("fruit", 120), ("bubbles", 60), ("snow", 60), ("stars", 40), ("blocks", 40)] {
        let levels = campaign(game);
        assert_eq!((levels.len(), levels.iter().map(name).collect::<BTreeSet<_>>().len()), (count, count));
        for level in &levels {
            assert!(level.game().name() == game && level.about.difficulty.is_some(), "{}", name(level));
            assert!(game != "bubbles" || level.move_limit().is_some(), "{}", name(level));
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
    assert_eq!(hard.map(|(number, _)| number).collect::<Vec<u32>>(), (15..=120).step_by(5).collect::<Vec<_>>());
}

#[test]
fn fruit_teaches_goals_powers_and_combos_and_then_each_obstacle_alone() {
    let levels = campaign("fruit");
    let is_obstacle = |mechanic: &&Mechanic| ["syrup", "shell", "net", "ice", "seaweed"].contains(&mechanic.name());
    let obstacles = |level: &Level| level.mechanics().iter().filter(is_obstacle).count();
    let unmixed = levels.iter().take_while(|level| obstacles(level) <= 1);
    assert_eq!(
        new_mechanics(unmixed).into_iter().flatten().map(Mechanic::name).collect::<Vec<_>>().join(" "),
        "collect wind water score volcano solar combo earth syrup timer shell net no_refill ice seaweed"
    );
}
