//! Tutorials point at a move, take only that, and explain it afterwards.

use tilefair_app::screens::Screen;
use tilefair_app::{CampaignId, HelpKind, Message, PlayMessage, Store};
use tilefair_registry::GAMES;

use crate::fake_shell::{Browser, Tab};
use crate::samples::{campaign_texts, game, level, solution};

fn words(tab: &Tab) -> Option<&str> {
    Some(&tab.screen().tutorial()?.words)
}

const LESSON: &str = r#"format = 1
[[level]]
id = "first"
game = "stars"
board = "RGBY\nRGBY"
tutorial = [{ move = "d1", text = "Yellow has gone." }, { move = "c1", text = "So has blue." }]
"#;

fn lesson() -> Tab {
    let mut tab = Browser::new().paste(LESSON);
    tab.go("stars/pack/first").send(Message::CloseDialog).rest();
    tab
}

/// The instruction for the first step of a campaign's tutorials that is wanted, given its level's text and its move.
fn instruction(name: &str, is_wanted: fn(&str, &str) -> bool) -> String {
    let mut won = Vec::new();
    for text in campaign_texts(game(name)) {
        let about = level(&text).about;
        let id = about.id.unwrap();
        if let Some(place) = about.tutorial.iter().position(|step| is_wanted(&text, &step.point_at)) {
            let progress = format!(r#""bests":{{}},"levels":{{{}}}"#, won.join(","));
            let mut tab = Browser::new().storing("progress", &progress).open(&format!("{name}/level/{id}"));
            tab.send(Message::CloseAllDialogs).rest();
            about.tutorial[..place].iter().for_each(|step| _ = tab.play(&step.point_at));
            return words(&tab).unwrap().to_owned();
        }
        won.push(format!(r#""{name}/{id}":{{"done":true}}"#));
    }
    panic!("no tutorial of {name} has such a step")
}

#[test]
fn every_tutorial_says_each_sentence_after_its_move() {
    for game in GAMES.ids() {
        let levels: Vec<_> = campaign_texts(game).iter().map(|text| level(text).about).collect();
        let won =
            levels.iter().map(|about| format!(r#""{}/{}":{{"done":true}}"#, game.name(), about.id.as_ref().unwrap()));
        let progress = format!(r#""bests":{{}},"levels":{{{}}}"#, won.collect::<Vec<_>>().join(","));
        let mut tab = Browser::new().storing("progress", &progress).open("");
        assert!(levels.iter().any(|about| !about.tutorial.is_empty()), "{game:?}");
        for about in levels.into_iter().filter(|about| !about.tutorial.is_empty()) {
            tab.go(&format!("{}/level/{}", game.name(), about.id.unwrap()));
            assert_eq!(words(&tab), None);
            let replay = tab.goal().replay_tutorial.clone().unwrap();
            let (intro, first) = (about.intro.unwrap(), words(tab.send(replay)).unwrap());
            assert!(first.starts_with(&intro.text) && first.contains("Follow the hand"), "{first}");
            tab.send(Message::CloseDialog).rest();
            for step in about.tutorial {
                assert!(words(tab.play(&step.point_at)).unwrap().starts_with(&step.text));
            }
        }
    }
}

#[test]
fn a_tutorial_takes_only_its_move_and_keeps_its_words_until_the_board_has_settled() {
    let mut tab = lesson();
    let (before, step) = (tab.rows(), tab.stage().level().about.tutorial[0].clone());
    assert_eq!(tab.play("a1").rows(), before);
    assert!(words(tab.make(&step.point_at)).unwrap().starts_with("Follow the hand"));
    assert_eq!(words(tab.rest()), Some(step.text.as_str()));
    assert!(tab.announcement().starts_with(&step.text));
}

#[test]
fn a_skipped_tutorial_stays_skipped_through_a_reload_and_a_restart() {
    let mut tab = lesson();
    let before = tab.rows();
    assert_ne!(tab.send(PlayMessage::EndTutorial).play("a1").rows(), before);
    assert_eq!(words(tab.reload().rest()), None);
    assert_eq!(words(tab.send(PlayMessage::Restart).rest()), None);
}

#[test]
fn a_skipped_tutorial_stays_skipped_once_its_game_has_gone_and_keeps_its_room_until_then() {
    let browser = Browser::new();
    let mut tab = browser.open("fruit/level/first-bite");
    assert!(tab.send(PlayMessage::EndTutorial).screen().has_room_for_tutorial());
    tab.go("");
    browser.store.remove("save/fruit/level/first-bite");
    let tab = browser.open("fruit/level/first-bite");
    assert_eq!(words(&tab), None);
    assert!(tab.goal().replay_tutorial.is_some());
}

#[test]
fn a_level_says_what_is_new_in_it_until_it_has_been_won() {
    let browser = Browser::new().storing("progress", r#""bests":{},"levels":{"fruit/waterfall":{"done":true}}"#);
    let mut tab = browser.open("fruit/level/sticky-fingers");
    assert_eq!(tab.goal().novelty.as_ref().unwrap().name.as_deref(), Some("Syrup"));
    assert_eq!(tab.win().go("").go("fruit/level/sticky-fingers").goal().novelty, None);
}

#[test]
fn every_intro_shows_a_sprite_of_its_game() {
    for game in GAMES.ids() {
        let sheet = std::fs::read_to_string(format!("../../games/{}/art/sprites.svg", game.name())).unwrap();
        for sprite in campaign_texts(game).iter().filter_map(|text| level(text).about.intro?.sprite) {
            assert!(sheet.contains(&format!("<symbol id=\"{}-{sprite}\"", game.name())), "{sprite}");
        }
    }
}

#[test]
fn an_intros_sprite_can_only_be_an_id() {
    let text = "format = 1\ngame = 'stars'\nintro = { text = 'Hello', sprite = '\"><b>' }";
    let refusal = tilefair_levels::open(text.as_bytes(), &GAMES).err().unwrap().to_string();
    assert!(refusal.contains("`sprite` must be small letters"), "{refusal}");
}

#[test]
fn how_to_play_leads_with_the_pieces_of_the_level_that_it_was_opened_from() {
    let topics = |tab: &Tab| match &tab.state.screen {
        Screen::HowToPlay { topics, .. } => topics.clone(),
        _ => panic!("How to play is not on show"),
    };
    let browser = Browser::new().storing("progress", r#""bests":{},"levels":{"fruit/waterfall":{"done":true}}"#);
    let mut tab = browser.open("fruit/level/sticky-fingers");
    assert_eq!(topics(tab.go("fruit/help")), ["Syrup"]);
    assert!(topics(tab.go("").go("fruit/help")).is_empty());
}

#[test]
fn only_the_tutorials_of_open_levels_are_offered() {
    let tab = Browser::new().open("stars/help");
    let campaign = tab.state.context.campaigns.loaded(CampaignId::Game(game("stars"))).unwrap();
    assert_eq!(campaign.tutorials(tab.progress()).collect::<Vec<_>>(), [0]);
}

#[test]
fn replaying_a_tutorial_asks_before_it_replaces_a_game_in_progress() {
    let levels: Vec<_> = campaign_texts(game("snow")).iter().map(|text| level(text)).collect();
    let index = levels.iter().position(|level| solution(level).len() > 5).unwrap();
    let (id, browser) = (levels[index].about.id.clone().unwrap(), Browser::new());
    let browser = browser.storing("progress", &format!(r#""bests":{{}},"levels":{{"snow/{id}":{{"done":true}}}}"#));
    let mut tab = browser.open(&format!("snow/level/{id}"));
    tab.send(Message::CloseDialog).play(&solution(&levels[index])[..5].join(" ")).go("snow/help");
    tab.send(Message::AskToReplayTutorial(CampaignId::Game(game("snow")), index)).expect_words("Its 5 moves");
    assert_eq!(tab.send(Message::Confirm).stage().result().moves, 0);
}

#[test]
fn the_words_describe_the_kind_of_move_that_the_hand_shows() {
    assert!(instruction("bubbles", |_, made| made == "swap").contains("tap the waiting bubble"));
    assert!(instruction("bubbles", |_, made| made != "swap").contains("drag to aim"));
    assert!(instruction("snow", |level, _| level.contains(r#"mode = "leap""#)).contains("leap to"));
    assert!(instruction("stars", |_, made| made.starts_with("bomb:")).contains("press the glowing power-up"));
}

#[test]
fn a_hint_during_a_tutorial_refers_to_the_hand_and_costs_nothing() {
    let mut tab = lesson();
    assert!(tab.send(PlayMessage::AskForHelp(HelpKind::Hint)).screen().notice().unwrap().contains("The hand"));
    assert!(!tab.is_assisted());
    assert_eq!(tab.send(PlayMessage::EndTutorial).screen().notice(), None);
}
