//! What a game shows away from its board, held to its rules, its art and its text.

use std::{env, fs};

use tilefair_bots::Strategy;
use tilefair_core::Seed;
use tilefair_levels::{LevelReader, Referee};
use tilefair_scene::{Choice, DisplayOptions, HelpPanel, Illustration, Sprite};

use crate::Samples;
use crate::support::drawing::{SHEETS, assert_paintable};

fn assert_in_a_sheet(id: &'static str) {
    assert!(SHEETS.size(Sprite::new(id)).is_some(), "no sheet has {id}");
}

pub fn the_showcase_has_a_picture_with_each_of_its_options<S: Samples>() {
    let view = S::MODULE.view();
    let picks =
        |Choice { id, values, .. }| values.into_iter().map(move |value| [(id.to_owned(), value.0.to_owned())].into());
    for choices in view.choices().into_iter().flat_map(picks).chain([Default::default()]) {
        let name = format!("the showcase with {choices:?}");
        let picture = view.showcase(&DisplayOptions { choices, ..DisplayOptions::default() });
        assert!(!picture.draws.is_empty(), "{name} is empty");
        picture.draws.iter().for_each(|draw| assert_paintable(draw, &name));
    }
}

pub fn every_illustration_is_a_legal_move_that_changes_the_board_or_a_sprite_that_exists<S: Samples>() {
    let panels = S::MODULE.view().help(&DisplayOptions::default());
    assert!(!panels.is_empty(), "the first panel says how to make a move");
    for HelpPanel { heading, illustration, .. } in panels {
        match illustration {
            Illustration::Sprites(sprites) => sprites.iter().copied().for_each(assert_in_a_sheet),
            Illustration::BeforeAfter([before, after]) => {
                assert_ne!(before.to_svg(&SHEETS), after.to_svg(&SHEETS), "{heading}");
            }
        }
    }
}

pub fn every_sprite_that_menus_show_is_in_a_sheet<S: Samples>() {
    let info = S::MODULE.info;
    assert!(!info.map_sprites.is_empty(), "the first map sprite is the game's emblem");
    let icons = info.presets.iter().map(|preset| preset.icon);
    let emblems = info.achievements.iter().map(|achievement| achievement.emblem);
    icons.chain(emblems).chain(info.map_sprites.iter().copied()).for_each(assert_in_a_sheet);
}

/// Records would otherwise download the game's whole sheet.
pub fn the_sprites_that_records_shows_are_listed_as_emblems<S: Samples>() {
    let (info, listed) = (S::MODULE.info, fs::read_to_string("art/emblems.txt").unwrap_or_default());
    let shown = info.achievements.iter().map(|earned| earned.emblem).chain(info.map_sprites.first().copied());
    let missing: Vec<_> =
        shown.filter(|id| id.starts_with(info.id.name()) && !listed.lines().any(|line| line == *id)).collect();
    assert!(missing.is_empty(), "art/emblems.txt lacks {missing:?}");
}

/// Home shows that file, so that it needs none of the game's code.
pub fn the_showcase_is_recorded_in_the_art<S: Samples>() {
    const PATH: &str = "art/showcase.svg";
    let picture = S::MODULE.view().showcase(&DisplayOptions::default()).to_svg(&SHEETS);
    let picture = picture.replacen("<svg", r#"<svg xmlns="http://www.w3.org/2000/svg""#, 1) + "\n";
    if fs::read_to_string(PATH).is_ok_and(|recorded| recorded == picture) {
        return;
    }
    assert!(env::var_os("TILEFAIR_RECORD").is_some(), "run once with TILEFAIR_RECORD=1 to draw {PATH} afresh");
    fs::write(PATH, picture).unwrap();
}

pub fn every_text_that_menus_ask_for_exists<S: Samples>() {
    let info = S::MODULE.info;
    let mut keys = Vec::from(["title", "tagline", "keys", "gamepad"].map(str::to_owned));
    for preset in info.presets {
        let mode = preset.id.split('_').next().unwrap();
        keys.extend([preset.id.to_owned(), mode.to_owned(), format!("{mode}_blurb")]);
    }
    keys.extend(info.achievements.iter().flat_map(|earned| [earned.id.to_owned(), format!("{}_how", earned.id)]));
    keys.extend(info.statistics.iter().map(|&(key, _)| key.to_owned()));
    keys.retain(|key| info.text(key).is_none());
    assert!(keys.is_empty(), "the text catalogue lacks {keys:?}");

    for preset in info.presets {
        let level = preset.level(&LevelReader::of::<S::Game>(), 1, &Seed::default()).unwrap();
        let aim = level.mode().and_then(|mode| info.text(&format!("aim_{mode}"))).or(info.text("aim"));
        let has_goal = S::Bots::has_goal(Referee::start(&level).unwrap().game());
        assert!(aim.is_some() || !has_goal, "the text catalogue has no `aim` for {}", preset.id);
    }
}
