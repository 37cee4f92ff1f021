//! What our own campaigns promise beyond the contract, which `tilefair check --strict campaigns` holds them to.

use std::collections::BTreeSet;
use std::path::Path;

use tilefair_bots::Strategy;
use tilefair_core::{Named, Status};
use tilefair_games::{GameId, with_game};
use tilefair_levels::{Difficulty, Level, Referee, Thing, new_things, split_moves, things};
use tilefair_tools::files;

fn campaign(game: GameId) -> Vec<Level> {
    files::pack(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../campaigns").join(game.name())).unwrap().levels
}

fn campaigns() -> impl Iterator<Item = Vec<Level>> {
    GameId::ALL.iter().map(|&game| campaign(game))
}

fn name(level: &Level) -> &str {
    level.about.name.as_deref().unwrap()
}

fn tutorial(level: &Level) -> Vec<&str> {
    level.about.tutorial.iter().map(|step| step.point_at.as_str()).collect()
}

#[test]
fn each_campaign_is_whole_and_every_level_has_a_band_and_a_name_of_its_own() {
    use GameId::{Blocks, Bubbles, Fruit, Snow, Stars};
    for (game, count) in [(Fruit, 120), (Bubbles, 60), (Snow, 60), (Stars, 40), (Blocks, 40)] {
        let levels = campaign(game);
        assert_eq!((levels.len(), levels.iter().map(name).collect::<BTreeSet<_>>().len()), (count, count));
        for level in &levels {
            assert!(level.game() == game && level.about.difficulty.is_some(), "{}", name(level));
            assert!(game != Bubbles || level.move_limit().is_some(), "{}", name(level));
        }
    }
}

#[test]
fn whatever_is_new_comes_in_an_easy_level_with_a_tutorial() {
    for levels in campaigns() {
        for (level, _) in levels.iter().zip(new_things(&levels)).filter(|(_, new)| !new.is_empty()) {
            assert!(!tutorial(level).is_empty() && level.about.difficulty == Some(Difficulty::Easy), "{}", name(level));
        }
    }
}

#[test]
fn a_tutorial_opens_the_solution_and_leaves_the_win_to_the_player() {
    fn status_after<G: Strategy>(level: &Level, moves: &[&str]) -> Status {
        let mut referee = Referee::<G>::start(level).unwrap();
        referee.play_line(&moves.join(" ")).unwrap();
        referee.status()
    }
    for level in &campaigns().flatten().collect::<Vec<_>>() {
        let solution: Vec<&str> = split_moves(level.about.solution.as_deref().unwrap()).collect();
        let status = with_game!(level.game(), G => status_after::<G>(level, &tutorial(level)));
        assert!(solution.starts_with(&tutorial(level)) && status == Status::Playing, "{}", name(level));
    }
}

#[test]
fn a_hard_level_is_followed_by_an_easy_one_or_in_snow_by_an_easier_one() {
    for levels in campaigns() {
        for pair in levels.windows(2).filter(|pair| pair[0].about.difficulty == Some(Difficulty::Hard)) {
            let is_a_rest = match pair[1].about.difficulty.unwrap() {
                Difficulty::Easy => true,
                Difficulty::Medium => pair[1].game() == GameId::Snow,
                Difficulty::Hard => false,
            };
            assert!(is_a_rest, "{}", name(&pair[1]));
        }
    }
}

#[test]
fn once_fruit_has_taught_its_powers_every_fifth_level_is_hard() {
    let levels = campaign(GameId::Fruit);
    let hard = (1..).zip(&levels).filter(|(_, level)| level.about.difficulty == Some(Difficulty::Hard));
    assert_eq!(hard.map(|(number, _)| number).collect::<Vec<u32>>(), (15..=120).step_by(5).collect::<Vec<_>>());
}

#[test]
fn fruit_teaches_goals_powers_and_combos_and_then_each_obstacle_alone() {
    let levels = campaign(GameId::Fruit);
    let obstacles = |level| things(level).iter().filter(|thing| matches!(thing, Thing::Obstacle(_))).count();
    let unmixed = levels.iter().take_while(|level| obstacles(level) <= 1);
    assert_eq!(
        new_things(unmixed).into_iter().flatten().map(Thing::name).collect::<Vec<_>>().join(" "),
        "collect wind water score volcano solar combo earth syrup timer shell net no_refill ice seaweed"
    );
}
