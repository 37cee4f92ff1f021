//! A campaign's map: where things stand on it, and what it celebrates.

use std::path::Path;

use tilefair_app::dialog::ResultChoice;
use tilefair_app::screens::{MapScreen, Place, Screen};
use tilefair_app::{Ceremony, Message, PlayMessage};
use tilefair_registry::GAMES;

use crate::fake_shell::{Browser, Tab};
use crate::samples::{PACK, campaign_texts, game, level};

fn map(tab: &Tab) -> &MapScreen {
    let Screen::Map(map) = &tab.state.screen else { panic!("{} is no map", tab.address()) };
    map
}

/// A player who has won so many of Snow's levels, with two stars each.
fn snow_player(won: usize) -> Browser {
    let entry =
        |text: &String| format!(r#""snow/{}":{{"done":true,"stars":2,"edition":1}}"#, level(text).about.id.unwrap());
    let levels: Vec<String> = campaign_texts(game("snow"))[..won].iter().map(entry).collect();
    Browser::new().storing("progress", &format!(r#""bests":{{}},"levels":{{{}}}"#, levels.join(",")))
}

/// Presses the big button.
fn play_on(tab: &mut Tab) -> &mut Tab {
    let map = map(tab);
    let route = map.campaign.route_to(map.id, map.onward(tab.progress()).unwrap()).unwrap();
    tab.send(Message::Go(route))
}

/// A pack with a chapter of each of these lengths, after so many levels in none.
fn pack(unnamed: usize, chapters: &[usize]) -> String {
    let level = |keys: &str| format!("\n[[level]]\ngame = \"stars\"\nmode = \"clear\"\nboard = \"RR\"\n{keys}\n");
    let chapter = |(number, length): (usize, &usize)| {
        level(&format!("chapter = \"Part {number}\"")) + &level("").repeat(length - 1)
    };
    let header = &PACK[..PACK.find("[[").unwrap()];
    let levels = level("").repeat(unnamed) + &chapters.iter().enumerate().map(chapter).collect::<String>();
    let named =
        levels.split("[[level]]").skip(1).enumerate().map(|(id, keys)| format!("[[level]]\nid = \"n{id}\"{keys}"));
    header.to_owned() + &named.collect::<String>()
}

#[test]
fn a_games_address_and_its_maps_both_show_the_map_with_its_modes() {
    for path in ["snow", "snow/map"] {
        let tab = Browser::new().open(path);
        assert_eq!(tab.address(), format!("#/{path}"));
        assert_eq!(map(&tab).modes.as_ref().map(|modes| modes.game), Some(game("snow")));
        assert_eq!((map(&tab).onward(tab.progress()), map(&tab).ceremony), (Some(0), None));
    }
}

#[test]
fn the_host_walks_on_from_a_level_just_won_but_not_from_one_left() {
    let mut tab = snow_player(4).open("snow");
    assert_eq!((map(&tab).place(tab.progress()), map(&tab).walks_from), (Place::Level(4), None));
    assert_eq!(map(play_on(&mut tab).go("snow")).walks_from, None);
    play_on(&mut tab).win().go("snow");
    assert_eq!((map(&tab).place(tab.progress()), map(&tab).walks_from), (Place::Level(5), Some(4)));
    assert_eq!(map(tab.reload()).walks_from, None);
}

#[test]
fn the_last_win_of_a_chapter_leads_to_its_gate_which_opens_once_on_any_device() {
    let mut tab = snow_player(19).open("snow");
    play_on(&mut tab).win().choose(ResultChoice::Ceremony(Ceremony::Gate(20)));
    assert_eq!((map(&tab).ceremony, map(&tab).walks_from), (Some(Ceremony::Gate(20)), Some(19)));
    assert_eq!(map(tab.reload()).ceremony, None);
    let mut elsewhere = Browser::new().open("");
    assert_eq!(map(elsewhere.open_file("backup.json", &tab.export()).go("snow")).ceremony, None);
    assert_eq!(map(&elsewhere).place(elsewhere.progress()), Place::Level(20));

    let again = map(&elsewhere).campaign.route_to(map(&elsewhere).id, 19).unwrap();
    assert_eq!(elsewhere.send(Message::PlayAt(again)).win().choices()[0], ResultChoice::NextLevel);
}

#[test]
fn a_ceremony_that_was_shown_is_stored_like_this() {
    let id = level(&campaign_texts(game("snow"))[20]).about.id.unwrap();
    let backup = snow_player(20).open("snow").export().replace('\\', "");
    assert!(backup.contains(&format!(r#""gate/snow/{id}":{{"skipped":true}}"#)), "{backup}");
}

#[test]
fn gates_that_an_earlier_player_is_beyond_have_no_ceremony() {
    assert_eq!(map(&snow_player(47).open("snow")).ceremony, None);
    assert_eq!(map(&snow_player(60).open("snow")).ceremony, Some(Ceremony::Gate(60)));
}

#[test]
fn the_last_win_of_a_campaign_leads_to_its_finale_and_then_to_the_stars_that_are_left() {
    let mut tab = snow_player(99).open("snow");
    play_on(&mut tab).win().choose(ResultChoice::Ceremony(Ceremony::Finale));
    assert_eq!((map(&tab).ceremony, map(&tab).place(tab.progress())), (Some(Ceremony::Finale), Place::Trophy));
    tab.reload();
    assert_eq!((map(&tab).ceremony, map(&tab).onward(tab.progress())), (None, Some(0)));
}

#[test]
fn the_big_button_knows_of_a_level_in_progress() {
    let mut tab = Browser::new().paste(PACK);
    assert!(!map(&tab).is_in_progress(&tab.state.context, 0));
    play_on(&mut tab).send(Message::CloseDialog).play("d1").send(PlayMessage::Pause).go("pack");
    assert!(map(&tab).is_in_progress(&tab.state.context, 0));
}

#[test]
fn a_mode_is_introduced_until_it_has_been_played() {
    let sizes = &GAMES[game("stars")].info.presets[..1];
    let starts = |tab: &Tab| map(tab).modes.as_ref().unwrap().starts_at_once(&tab.state.context, sizes).is_some();
    assert!(!starts(&Browser::new().open("stars")));
    let mut tab = Browser::new().dealing(crate::samples::PAIRS).open(&format!("stars/play/{}", sizes[0].id));
    assert!(starts(tab.play("a1").go("stars")));
}

#[test]
fn a_pack_of_any_shape_has_a_road_that_climbs_through_every_level() {
    for (unnamed, chapters) in [(2, &[][..]), (45, &[]), (3, &[1, 1, 41, 20]), (0, &[20, 20])] {
        let tab = Browser::new().paste(&pack(unnamed, chapters));
        let (trail, count) = (&map(&tab).trail, unnamed + chapters.iter().sum::<usize>());
        assert!(!trail.has_landscapes);
        assert!(trail.stretches.iter().flat_map(|stretch| stretch.levels.clone()).eq(0..count));
        assert_eq!(trail.stretches.iter().filter(|stretch| stretch.chapter.is_some()).count(), chapters.len());
        let heights: Vec<i32> = (0..count).map(|index| trail.stop(index).y).chain([trail.trophy().y]).collect();
        assert!(heights.windows(2).all(|pair| pair[1] - pair[0] > 55), "{heights:?}");
        for (index, &height) in heights.iter().enumerate() {
            let near = &trail.stretches[trail.between(height, height)];
            assert!(near.len() <= 2 && near.iter().any(|stretch| stretch.levels.contains(&index.min(count - 1))));
        }
    }
}

#[test]
fn every_chapter_of_ours_has_a_landscape_and_a_backdrop_which_only_its_levels_show() {
    for game in GAMES.ids() {
        let mut tab = Browser::new().open(game.name());
        let art = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../games/{}/art", game.name()));
        let MapScreen { campaign, trail, .. } = map(&tab).clone();
        assert!(trail.has_landscapes);
        for stretch in &trail.stretches {
            let name = campaign.chapter_art(stretch.levels.end - 1).unwrap();
            let is_last = stretch.levels.end == campaign.levels.len();
            let frame = if is_last { "0 -400 1600 2400" } else { "0 0 1600 2000" };
            for (folder, frame) in [("chapters", frame), ("worlds", "0 0 1600 1600")] {
                let picture = std::fs::read_to_string(art.join(format!("{folder}/{name}.svg"))).expect(&name);
                assert!(picture.contains(&format!(r#"viewBox="{frame}""#)), "{folder}/{name}");
            }
        }
        play_on(&mut tab);
        assert_eq!(tab.screen().chapter_art(&tab.state.context), campaign.chapter_art(0));
    }
    let mut tab = Browser::new().paste(&pack(0, &[2]));
    play_on(&mut tab);
    assert_eq!(tab.screen().chapter_art(&tab.state.context), None);
}
