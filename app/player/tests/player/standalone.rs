//! A maker's own game.

use tilefair_app::dialog::{Dialog, ResultChoice};
use tilefair_app::screens::Screen;
use tilefair_app::{HelpKind, MemoryStore, Message, PlayMessage, PortalEvent, PortalReporter, PortalRequest};
use tilefair_module::Part;

use crate::fake_shell::{Browser, Tab};
use crate::samples::{PACK, PAIRS};

const FIRST_LEVEL: &str = "#/stars/own/a%20trap%2F1";

fn site(pack: &str) -> Browser {
    let mut browser = Browser::new();
    (browser.own_pack, browser.is_standalone) = (Some(pack.to_owned()), true);
    browser
}

fn visit(browser: &Browser) -> Tab {
    browser.load(vec![String::new()], MemoryStore::default())
}

#[test]
fn it_opens_on_the_first_level_and_once_that_is_won_on_the_map_whatever_the_title_becomes() {
    let mut browser = site(PACK);
    let mut tab = visit(&browser);
    assert_eq!(tab.history, [FIRST_LEVEL]);
    assert_eq!(tab.go("own").address(), "#/own");
    assert!(visit(&browser).win().result().achievements.is_empty());
    browser.own_pack = Some(PACK.replace("Two", "A better title"));
    let mut tab = visit(&browser);
    assert_eq!(tab.address(), "#/own");
    assert_eq!(tab.go("stars/own/end").goal().title, "Level 2");
}

#[test]
fn nothing_of_ours_can_be_reached_and_no_part_is_asked_for_that_the_site_lacks() {
    let mut tab = visit(&site(PACK));
    tab.win().choose(ResultChoice::NextLevel);
    let ours = ["", "stars", "fruit/map", "fruit/help", "stars/daily", "stars/level/a", "fruit/own/end", "records"];
    for path in ours.into_iter().chain(["today", "fair", "studio", "pack", "levels", "watch", "link/1/abc"]) {
        assert_eq!(tab.go(path).address(), "#/own", "{path}");
    }
    assert_eq!(tab.go("stars/help").address(), "#/stars/help");
    assert_eq!(tab.send(Message::OpenText(PAIRS.to_owned())).wait(1000.0).address(), "#/stars/help");
    let is_lacking = |part: &&Part| {
        part.is_data() || matches!(part, Part::Files | Part::Links | Part::Online | Part::Review | Part::Studio)
    };
    assert_eq!(tab.loaded.iter().find(is_lacking), None);
}

#[test]
fn a_pack_that_cannot_be_read_is_refused_with_its_cause() {
    let tab = visit(&site("format = 1\n[[level]]\nid = 1\ngame = 'stars'\nmoves = 'many'"));
    assert!(matches!(&tab.state.screen, Screen::Refusal(why) if why.contains("moves")));
}

#[test]
fn a_portal_hears_of_each_start_stop_and_end_once() {
    use PortalEvent::*;
    let (mut tab, mut reporter) = (visit(&site(PACK)), PortalReporter::default());
    assert_eq!(reporter.events(&tab.state), [Loaded]);
    assert_eq!(reporter.events(&tab.send(Message::CloseDialog).state), [Play]);
    assert_eq!(reporter.events(&tab.send(PlayMessage::Pause).state), [Pause]);
    assert_eq!(reporter.events(&tab.send(Message::CloseDialog).state), [Play]);
    let events = reporter.events(&tab.win().state);
    assert!(matches!(&events[..], [Pause, LevelEnded { id, number: 1, is_won: true, .. }] if id == "a trap/1"));
    assert_eq!(reporter.events(&tab.wait(1000.0).state), []);
    assert_eq!(PortalReporter::default().events(&tab.reload().rest().state), [Loaded]);
}

#[test]
fn a_portal_s_pause_stops_the_board_and_a_clock_waits_for_the_player() {
    let request = |is_paused| Message::Portal(PortalRequest { is_paused, is_muted: false });
    let mut tab = visit(&site(PACK));
    tab.send(Message::CloseDialog).send(request(true));
    assert!(tab.state.board().unwrap().is_paused() && tab.state.context.device.is_silent());
    assert!(!tab.send(request(false)).state.board().unwrap().is_paused());

    let mut tab = visit(&site("format = 1\n[[level]]\nid = 1\ngame = 'fruit'\nseconds = 60"));
    tab.send(Message::CloseAllDialogs).send(request(true)).send(request(false));
    assert!(matches!(tab.dialog(), Some(Dialog::Pause(_))));
}

#[test]
fn every_kind_of_help_works_in_every_game() {
    for game in tilefair_registry::GAMES.ids() {
        let level =
            crate::samples::campaign_texts(game).remove(3).replace("\n[", "\n[level.").replace("[level.[", "[[level.");
        let mut tab = visit(&site(&format!("format = 1\n[[level]]\n{level}")).used_to_help());
        tab.send(Message::CloseAllDialogs)
            .send(PlayMessage::EndTutorial)
            .rest()
            .send(PlayMessage::AskForHelp(HelpKind::Hint));
        assert!(tab.is_assisted(), "{game:?}");
        tab.send(PlayMessage::Pause).send(Message::ShowOptions);
        assert!(matches!(tab.dialog(), Some(Dialog::Options(_))), "{game:?}");
        tab.send(Message::CloseAllDialogs).send(PlayMessage::AskForHelp(HelpKind::WrittenSolution));
        assert_eq!(tab.address(), "#/watch", "{game:?}");
    }
}
