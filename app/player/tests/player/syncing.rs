//! Progress that follows the player between devices.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use tilefair_app::online::{SyncStatus, Syncer};
use tilefair_app::rewards::looks::{LookKind, chosen_backdrop};
use tilefair_app::{CipherTask, Message, PostingMessage, Store, SyncMessage};

use crate::comparing::give_name;
use crate::fake_online::cipher;
use crate::fake_shell::{Browser, HOUR, Tab};
use crate::looks::offers;
use crate::samples::{JOINABLE, game};
use crate::{boosters, missions};

const START: SyncMessage = SyncMessage::Start { random: [[0x1d; 16], [0xce; 16]] };

fn syncer(tab: &Tab) -> &Syncer {
    &tab.state.context.online.as_ref().unwrap().sync
}

fn link(tab: &Tab) -> String {
    syncer(tab).link.as_ref().unwrap().to_string()[2..].to_owned()
}

fn site() -> Browser {
    Browser::new().dealing(JOINABLE).with_server()
}

fn win(tab: &mut Tab, day: usize) -> &mut Tab {
    tab.go(&format!("stars/daily/2027-01-0{day}")).win().go("sync")
}

fn done(tab: &Tab) -> (usize, u64) {
    (tab.progress().dailies_done(game("stars")), tab.total("stars_won"))
}

fn paired<const COUNT: usize>(site: &Browser) -> [Tab; COUNT] {
    let mut first = site.open("sync");
    let (link, mut first) = (link(first.send(START)), Some(first));
    [(); COUNT].map(|()| {
        first.take().unwrap_or_else(|| {
            let mut tab = site.stranger().open(&link);
            tab.send(SyncMessage::Pair);
            tab
        })
    })
}

#[test]
fn three_devices_that_play_offline_and_sync_in_every_order_end_equal() {
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        for is_at_once in [false, true] {
            let site = site();
            let mut tabs: [Tab; 3] = paired(&site);
            site.server().is_down = true;
            tabs.iter_mut().zip(1..).for_each(|(tab, day)| _ = win(win(tab, day), 4));
            site.server().is_down = false;
            for index in order {
                tabs[index].is_slow = is_at_once;
                tabs[index].send(Message::CameOnline);
            }
            // Each in turn gets one answer, so all three read the same version and race to replace it.
            while order.map(|index| tabs[index].deliver_one_answer()).contains(&true) {}
            assert_eq!(site.server().online.conflicts > 0, is_at_once);
            order.into_iter().for_each(|index| tabs[index].send(Message::Focused).deliver_answers());
            for tab in &tabs {
                assert_eq!((done(tab), syncer(tab).status), ((4, 6), SyncStatus::UpToDate), "{order:?}");
                assert_eq!(tab.progress(), tabs[0].progress());
                assert_eq!(tab.state.context.records.statistics(), tabs[0].state.context.records.statistics());
            }
            site.server().requests.clear();
            tabs.iter_mut().for_each(|tab| tab.send(Message::Focused).deliver_answers());
            assert!(
                site.server().requests.iter().all(|request| request.method == "GET"),
                "equal devices write nothing"
            );
        }
    }
}

#[test]
fn nothing_is_sent_before_agreeing_and_the_key_never_is() {
    let site = site();
    let mut tab = site.open("sync");
    win(&mut tab, 1).go(&format!("sync/{}", "ab".repeat(32))).wait(HOUR).go("sync");
    assert!(site.server().requests.is_empty());
    assert_eq!(syncer(tab.send(START)).status, SyncStatus::UpToDate);
    let sent = format!("{:?}", site.server().requests);
    assert!(sent.contains("PUT") && !sent.contains(&"ce".repeat(16)) && !tab.export().contains(&"ce".repeat(16)));
}

#[test]
fn the_link_restores_a_wiped_browser_and_later_play_follows_by_itself() {
    let site = site();
    let [mut tab] = paired(&site);
    give_name(win(&mut tab, 1).send(PostingMessage::ShowNameForm), "Ada");
    let mut wiped = site.stranger().paste(&format!("https://example.org/#/{}\n", link(&tab)));
    assert_eq!(done(wiped.send(SyncMessage::Pair)), (1, 1));
    assert_eq!(
        (wiped.address(), wiped.state.context.posting.entrant()),
        ("#/sync", tab.state.context.posting.entrant())
    );
    assert_eq!(wiped.go(&link(&tab)).address(), "#/sync");

    site.server().requests.clear();
    tab.go("stars/daily/2027-01-02").send(Message::CloseAllDialogs).rest().play("a1");
    let writes = || {
        site.server()
            .requests
            .iter()
            .filter(|request| request.path.ends_with("sync") && request.method == "PUT")
            .count()
    };
    let before = writes();
    tab.play("a1");
    assert_eq!(writes(), before, "moves are not sent one by one");
    tab.play("a1 a1");
    assert_eq!(done(wiped.go("").reload().wait(1000.0)), (2, 2));
}

#[test]
fn two_devices_finish_a_mission_together() {
    let site = missions::a_day_of_popping().0.with_server();
    let guest = site.stranger();
    let (mut first, mut second) = (missions::pop_75(&site), missions::pop_75(&guest));
    let link = link(first.play("a1").go("sync").send(START));
    assert_eq!(missions::boosters(&first), 0);
    assert_eq!(missions::boosters(second.play("a1").go(&link).send(SyncMessage::Pair)), 1);
    assert_eq!(first.send(Message::Focused).progress(), second.progress());
}

#[test]
fn boosters_and_looks_follow_the_player_and_a_look_can_be_changed_back() {
    let site = boosters::after_winning("fruit", 20).with_server();
    let mut one = boosters::open(&site, "fruit", 19);
    let (before, backdrops) = (one.held(), offers(&mut one, "fruit", LookKind::Backdrop));
    let left = one.send(backdrops[1].choose.clone()).send(Message::CloseAllDialogs).boost(2).held();
    let guest = site.stranger();
    let mut other = guest.open(&link(one.go("sync").send(START)));
    let backdrop = |tab: &mut Tab| chosen_backdrop(&tab.send(Message::Focused).state.context, game("fruit"));
    assert_eq!(backdrop(other.send(SyncMessage::Pair)), Some("felt"));
    assert!(left != before && boosters::open(&guest, "fruit", 20).held() == left);

    other.send(backdrops[0].choose.clone());
    assert_eq!([backdrop(&mut one), backdrop(&mut other)], [None, None]);
}

#[test]
fn the_streak_and_the_accuracy_of_reviews_follow_the_player() {
    let site = site().storing("statistics", r#""totals":{},"peaks":{},"accuracy":{"stars":{"9f3":1799064000087}}"#);
    let [mut one, mut other] = paired(&site);
    win(&mut one, 4);
    site.sleep(24.0 * HOUR);
    let statistics = win(other.send(Message::Focused), 5).state.context.records.statistics();
    assert_eq!(statistics.accuracy.of(game("stars")), [(1_799_064_000, 87)]);
    assert_eq!(statistics.peak("all_days_running"), 2);
}

#[test]
fn a_name_that_is_changed_or_deleted_on_one_device_does_not_come_back_from_another() {
    let [mut one, mut other] = paired(&site());
    let name =
        |tab: &mut Tab| tab.send(Message::Focused).state.context.posting.entrant().map(|it| it.name().to_owned());
    give_name(one.send(PostingMessage::ShowNameForm), "Ada");
    assert_eq!(name(&mut other).as_deref(), Some("Ada"));
    give_name(other.send(PostingMessage::ShowNameForm), "Grace");
    assert_eq!(name(&mut one).as_deref(), Some("Grace"));
    one.send(PostingMessage::DeleteAll);
    assert_eq!([name(&mut other), name(&mut one)], [None, None]);
}

#[test]
fn two_devices_that_each_have_a_key_both_keep_it() {
    let site = site();
    let ([mut one], mut other) = (paired(&site), site.stranger().open(""));
    give_name(one.send(PostingMessage::ShowNameForm), "Ada");
    give_name(other.send(PostingMessage::ShowNameForm), "Bo").go(&link(&one)).send(SyncMessage::Pair);
    for _ in 0..2 {
        let names = [&mut one, &mut other]
            .map(|tab| tab.send(Message::Focused).state.context.posting.entrant().unwrap().name().to_owned());
        assert_eq!(names, ["Ada", "Bo"]);
    }
}

#[test]
fn deleting_stops_every_device_and_stopping_only_one() {
    let site = site();
    let [mut one, mut other, mut third] = paired(&site);
    let link = link(win(&mut one, 1));
    third.send(SyncMessage::AskToStop).send(Message::Confirm).send(Message::Focused);
    assert_eq!((done(&third), done(other.send(Message::Focused))), ((0, 0), (1, 1)));

    site.server().is_down = true;
    one.send(SyncMessage::Delete).expect_words("out of reach").send(Message::CloseDialog);
    site.server().is_down = false;
    assert!(syncer(one.send(SyncMessage::AskToDelete).send(Message::Confirm)).link.is_none());
    other.go("records").send(Message::Focused).expect_words("deleted from the server");
    assert!(
        matches!(syncer(third.go(&link).send(SyncMessage::Pair)).status, SyncStatus::Failed(why) if why.contains("leads to nothing"))
    );
    assert!(win(&mut other, 2).state.context.online.is_some() && site.server().online.syncs.is_empty());
    assert_eq!(done(&other), (2, 2));
}

#[test]
fn a_sync_that_is_used_does_not_expire() {
    let site = site();
    let [mut tab] = paired(&site);
    for _ in 0..3 {
        site.sleep(300.0 * 24.0 * HOUR);
        assert_eq!(syncer(tab.send(Message::Focused)).status, SyncStatus::UpToDate);
    }
}

#[test]
fn a_wrong_key_or_a_later_format_changes_nothing_on_either_side() {
    let site = site();
    let [mut tab] = paired(&site);
    let (guest, kept) = (site.stranger(), site.server().online.syncs.clone());
    let mut wrong = guest.open(&link(&tab).replace("cece", "cecf"));
    assert!(
        matches!(syncer(wrong.send(SyncMessage::Pair)).status, SyncStatus::Failed(why) if why.contains("cannot be opened"))
    );
    assert!(guest.store.get("sync").is_none() && site.server().online.syncs == kept);

    let later = hold(&site, r#"{"format":2}"#);
    assert!(matches!(syncer(win(&mut tab, 1)).status, SyncStatus::Failed(why) if why.contains("newer")));
    assert!(site.server().online.syncs.values().all(|kept| kept.data == later));
}

/// Puts this document in place of the sync's, and gives its data.
fn hold(site: &Browser, json: &str) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 1);
    let data = BASE64.encode(cipher(CipherTask { key: [0xce; 16], is_sealing: true, bytes }).unwrap());
    site.server().online.syncs.values_mut().for_each(|kept| kept.data.clone_from(&data));
    data
}

#[test]
fn the_first_formats_of_a_pairing_and_of_a_document_still_open() {
    let site = site();
    let [_first] = paired(&site);
    hold(&site, include_str!("../format-1/sync-document.json"));
    let device = site.stranger();
    device.store.set("sync", include_str!("../format-1/sync.json"));
    let mut tab = device.open("");
    assert_eq!(done(tab.wait(1000.0)), (1, 3));
    assert_eq!(tab.state.context.posting.entrant().unwrap().name(), "Ada");
    assert_eq!(chosen_backdrop(&tab.state.context, game("fruit")), Some("felt"));
}

#[test]
fn without_a_server_or_a_cipher_it_cannot_be_turned_on() {
    let mut plain = site();
    plain.is_plain_http = true;
    for browser in [Browser::new(), plain] {
        browser.open("sync").send(START).wait(1000.0);
        assert!(browser.store.get("sync").is_none());
    }
}
