use tilefair_registry::GAMES;

use crate::support::{TestFolder, level};

#[test]
fn a_new_level_plays_the_same_as_its_seed() {
    let folder = TestFolder::new();
    for game in GAMES.ids().map(|game| game.name()) {
        folder.write("new.toml", folder.run(&format!("new {game} --seed -7")).done());
        folder.write("seed.toml", level(game, "seed = -7"));
        assert_eq!(folder.play("new.toml", "").json(), folder.play("seed.toml", "").json());
    }
}

#[test]
fn a_new_snow_level_has_a_proved_par() {
    let folder = TestFolder::new();
    let text = folder.run("new SNOW").done();
    assert!(text.contains("proved = true"), "{text}");
    folder.write("a.toml", text).run("check a.toml").done();
}

#[test]
fn an_unknown_game_or_mode_is_refused_with_the_known_ones() {
    TestFolder::new().run("new chess").ends(2, "stars, fruit, blocks, bubbles, snow");
    TestFolder::new().run("new snow --mode hop").ends(2, "slide, leap");
    TestFolder::new()
        .run("new fruit --mode hop")
        .ends(2, "no mode `hop`; it must be one of harvest, classic, rush, zen");
    TestFolder::new().run("bench chess").ends(2, "no benchmark starts with `chess`");
}

#[test]
fn every_mode_that_the_app_offers_makes_a_level() {
    let folder = TestFolder::new();
    for preset in GAMES.iter().flat_map(|game| game.info.presets) {
        let text = folder.run(&format!("new {} --mode {}", preset.game().name(), preset.id)).done();
        assert_eq!(folder.write("a.toml", text).play("a.toml", "").json()["status"], "playing", "{}", preset.key());
    }
    assert!(folder.run("new fruit --mode RUSH").done().contains("seconds = 90"));
}
