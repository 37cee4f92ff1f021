//! Levels that open one after another, and what playing them earns.

use tilefair_app::dialog::ResultChoice;
use tilefair_app::{
    BoardMessage, CampaignId, CampaignSummary, Ceremony, HelpKind, MemoryStore, Message, PlayMessage, Store,
};
use tilefair_core::Status;
use tilefair_registry::GAMES;

use crate::fake_shell::{Browser, Tab};
use crate::samples::{PACK, PAIRS, TRAP, campaign_texts, game, level, level_text};

const FIRST_OF_PACK: &str = "stars/pack/a%20trap%2F1";

fn opened_pack(tab: &Tab) -> (CampaignSummary, Option<usize>) {
    let campaign = tab.state.context.campaigns.loaded(CampaignId::Opened).unwrap();
    (CampaignSummary::of(tab.progress(), campaign.key()), campaign.next_index(tab.progress()))
}

#[test]
fn the_first_ten_levels_of_each_game_are_won_one_after_another_from_its_map() {
    for game in GAMES.ids() {
        let (id, mut tab) = (CampaignId::Game(game), Browser::new().open(&format!("{}/map", game.name())));
        let campaign = tab.state.context.campaigns.loaded(id).unwrap();
        tab.send(Message::Go(campaign.route_to(id, 0).unwrap()));
        for number in 1..=10 {
            assert_eq!(tab.dialog().is_some(), number > 1);
            assert!(number == 1 || tab.goal().title == format!("Level {number}"));
            assert_eq!(tab.win().result().result.status, Status::Won, "{game:?} {number}");
            tab.choose(ResultChoice::NextLevel);
        }
        assert_eq!(tab.goal().title, "Level 11");
        assert_eq!(tab.send(Message::Back).address(), format!("#/{}/map", game.name()));
        assert_eq!(
            (CampaignSummary::of(tab.progress(), game.name()).done, campaign.next_index(tab.progress())),
            (10, Some(10))
        );
    }
}

#[test]
fn a_level_that_has_been_lost_three_times_can_be_skipped_and_stays_as_it_was() {
    let mut tab = Browser::new().paste(PACK);
    tab.go(FIRST_OF_PACK).send(Message::CloseDialog);
    for _ in 0..2 {
        assert_eq!(tab.play("d1 b1").choices(), [ResultChoice::Retry, ResultChoice::WatchSolution]);
        assert_eq!(tab.choose(ResultChoice::Retry).rows(), "RGGRR");
    }
    assert_eq!(tab.play("d1 b1").choose(ResultChoice::Skip).goal().title, "Level 2");
    assert_eq!(tab.reload().goal().title, "Level 2");
    tab.send(Message::CloseDialog).play("a1").choose(ResultChoice::Ceremony(Ceremony::Finale));
    assert_eq!(opened_pack(&tab), (CampaignSummary { passed: 2, done: 1, stars: 3 }, None));
    assert!(!tab.state.context.campaigns.loaded(CampaignId::Opened).unwrap().is_complete(tab.progress()));
}

#[test]
fn watching_a_level_solved_is_marked_opens_the_next_level_and_earns_two_stars() {
    let mut tab = Browser::new().paste(PACK);
    assert!(tab.go(FIRST_OF_PACK).goal().can_watch_solution);
    tab.send(PlayMessage::AskForHelp(HelpKind::WrittenSolution)).send(Message::Confirm);
    assert_eq!(tab.address(), "#/watch");
    assert!(tab.send(Message::Back).win().result().remarks[0].starts_with("Assisted"));
    assert_eq!(opened_pack(&tab), (CampaignSummary { passed: 1, done: 1, stars: 2 }, Some(1)));
}

#[test]
fn an_address_of_a_locked_level_an_unknown_one_or_a_day_to_come_says_why_it_leads_back() {
    let locked = format!("snow/level/{}", level(&campaign_texts(game("snow"))[5]).about.id.unwrap());
    for (path, words, leads_to) in [
        (locked.as_str(), "Win the level before it", "#/snow/map"),
        ("snow/level/nowhere", "There is no level", "#/snow/map"),
        ("snow/daily/2999-01-01", "has not come yet", "#/snow/daily"),
    ] {
        assert_eq!(Browser::new().open(path).expect_words(words).history, [leads_to]);
    }
}

#[test]
fn a_game_of_another_pack_with_the_same_id_is_set_aside() {
    let mut tab = Browser::new().paste(PACK);
    tab.go(FIRST_OF_PACK).send(Message::CloseDialog).play("b1");
    tab.send(Message::OpenText(PACK.replace("Two", "Other")));
    assert_eq!(tab.go(FIRST_OF_PACK).rows(), "RGGRR");
    assert_eq!(tilefair_app::ConflictSave::all(&tab.state.context.device.storage).len(), 1);
}

#[test]
fn a_restart_gives_the_level_as_its_maker_now_has_it() {
    let mut tab = Browser::new().paste(PACK);
    tab.go(FIRST_OF_PACK).send(Message::CloseDialog).play("b1");
    tab.send(Message::OpenText(PACK.replace("RGGRR", "BGGBB")));
    assert!(tab.go(FIRST_OF_PACK).screen().notice().unwrap().contains("has changed"));
    assert_eq!((tab.send(PlayMessage::Restart).rows().as_str(), tab.screen().notice()), ("BGGBB", None));
    tab.send(Message::OpenText(PACK.into())).go(FIRST_OF_PACK);
    assert_eq!(tab.rows(), "RGGRR");
}

#[test]
fn a_site_with_a_pack_of_its_own_opens_on_its_map() {
    let mut browser = Browser::new();
    browser.own_pack = Some(PACK.to_owned());
    let mut tab = browser.load(vec![String::new()], MemoryStore::default());
    assert_eq!(tab.history, ["#/own"]);
    assert_eq!(tab.go("stars/own/a%20trap%2F1").rows(), "RGGRR");
}

#[test]
fn winning_a_round_of_a_run_leads_to_the_next() {
    let mut tab = Browser::new().open("snow/play/slide");
    assert_eq!(tab.screen().title(), Some("Slide · Level 1"));
    assert_eq!(tab.win().choose(ResultChoice::NextLevel).screen().title(), Some("Slide · Level 2"));
}

#[test]
fn a_game_that_is_undone_and_ended_again_counts_once() {
    let mut tab = Browser::new().paste(PAIRS);
    tab.play("a1 a1 a1 a1").send(Message::CloseDialog).send(BoardMessage::Undo).reload().play("a1");
    assert_eq!(["stars_played", "stars_won"].map(|figure| tab.total(figure)), [1, 1]);
}

#[test]
fn an_achievement_is_shown_after_the_move_that_earns_it_and_is_in_the_records() {
    let mut tab = Browser::new().paste(&level_text("stars", &format!("board = \"GGBB{}\"", "\\nRRRR".repeat(7))));
    let shown =
        |tab: &mut Tab| tab.state.context.banners.achievements.iter().map(|badge| badge.name()).collect::<Vec<_>>();
    assert_eq!(shown(tab.make("a2")), [""; 0]);
    assert_eq!(shown(tab.rest()), ["Constellation"]);
    assert_eq!(shown(tab.wait(4000.0)), [""; 0]);
    let records = &tab.reload().state.context.records;
    assert_eq!(records.badges(None)[0].name(), "Constellation");
    assert!(records.figures(Some(game("stars"))).contains(&("Biggest pop", 28)));
}

fn untitled(last_board: &str) -> String {
    PACK.replace("title = \"Two\"\n", "").replace("\"RR\"", &format!("{last_board:?}"))
}

#[test]
fn two_untitled_packs_that_start_alike_each_have_their_own_progress() {
    let mut tab = Browser::new().paste(&untitled("RR"));
    tab.go(FIRST_OF_PACK).win().send(Message::OpenText(untitled("GG")));
    assert_eq!(opened_pack(&tab).0.done, 0);
    assert_eq!(opened_pack(tab.send(Message::OpenText(untitled("RR"))).reload()).0.done, 1);
}

#[test]
fn an_untitled_pack_keeps_the_progress_and_the_game_stored_under_its_first_levels_hash() {
    let browser = Browser::new();
    let mut tab = browser.paste(&untitled("RR"));
    tab.go(FIRST_OF_PACK).win().choose(ResultChoice::Replay).rest().play("b1");
    let campaign = tab.state.context.campaigns.loaded(CampaignId::Opened).unwrap();
    let shared_key = format!("pack/{:016x}", level(TRAP).hash());
    for name in browser.store.names() {
        browser.store.set(&name, &browser.store.get(&name).unwrap().replace(campaign.key(), &shared_key));
    }
    let mut tab = browser.paste(&untitled("RR"));
    assert_eq!(opened_pack(&tab), (CampaignSummary { passed: 1, done: 1, stars: 3 }, Some(1)));
    assert_eq!(tab.go(FIRST_OF_PACK).rows(), "RRR..");
}
