//! How-to-play pages, statistics and achievements, held to the rules and the art that they speak of.

use std::collections::BTreeSet;
use std::fs;

use tilefair_core::Named;
use tilefair_games::fruit::Fruit;
use tilefair_games::{GameId, with_game};
use tilefair_runtime::ACHIEVEMENTS;
use tilefair_scene::{Illustration, Look, Lore, Panel, Sheets, Still};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn art() -> Vec<String> {
    fs::read_dir(format!("{ROOT}/assets/art"))
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect()
}

fn is_drawn(art: &[String], sprite: &str) -> bool {
    art.iter().any(|sheet| sheet.contains(&format!("<symbol id=\"{sprite}\"")))
}

#[test]
fn every_illustration_is_a_legal_move_that_changes_the_board_or_a_sprite_that_exists() {
    let (art, mut sheets) = (art(), Sheets::default());
    art.iter().for_each(|sheet| sheets.add(sheet));
    for &game in GameId::ALL {
        with_game!(game, G => {
            for &Panel(heading, _, illustration) in G::PANELS {
                match illustration {
                    Illustration::Sprites(sprites) => assert!(sprites.iter().all(|id| is_drawn(&art, id)), "{heading}"),
                    Illustration::Move(keys, made) => {
                        let [before, after] = Still::around_move::<G>(keys, made, &Look::default()).expect(heading);
                        assert_ne!(before.to_svg(&sheets), after.to_svg(&sheets), "{heading}");
                    }
                }
            }
            assert!(G::TRINKETS.iter().all(|id| is_drawn(&art, id)));
        });
    }
}

#[test]
fn the_combo_table_names_fifteen_combos() {
    let table = Fruit::combo_table().unwrap();
    assert_eq!(table.pairs.iter().flatten().map(|reach| reach.name).collect::<BTreeSet<_>>().len(), 15);
    assert_eq!(table.powers.len(), 5);
}

#[test]
fn every_achievement_has_its_badge_and_its_words() {
    let art = art();
    assert!(ACHIEVEMENTS.len() >= 30);
    for achievement in ACHIEVEMENTS {
        let has_words = |key: &str| tilefair_text::achievements::get(key).is_some();
        assert!(has_words(achievement.id) && has_words(&format!("{}_how", achievement.id)), "{}", achievement.id);
        assert!(is_drawn(&art, achievement.emblem), "{}", achievement.id);
    }
}

#[test]
fn a_campaign_achievement_asks_for_all_of_its_levels() {
    for game in GameId::ALL.iter().map(|game| game.name()) {
        let achievement = ACHIEVEMENTS.iter().find(|achievement| achievement.id == format!("{game}_campaign")).unwrap();
        assert_eq!(achievement.target, fs::read_dir(format!("{ROOT}/campaigns/{game}")).unwrap().count() as u64);
    }
}
