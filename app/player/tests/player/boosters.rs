//! Earning boosters, aiming them, and keeping count of them.

use tilefair_app::{BoardMessage, Message, PlayMessage, Progress};
use tilefair_contest::{Contest, ContestLevel, Entry, Reason, Refusal};
use tilefair_core::Status;
use tilefair_levels::built_campaign;
use tilefair_module::Part;
use tilefair_registry::GAMES;
use tilefair_scene::{Input, Key, Point, PointerId};
use tilefair_session::{MoveLog, Origin, Stored};

use crate::fake_shell::{Browser, Tab};
use crate::samples::{PACK, bytes_of, game, solution};

const FINGER: Option<PointerId> = Some(PointerId(1));

/// The id of a campaign's level, by its number.
fn id(name: &str, number: usize) -> String {
    ids(name).swap_remove(number - 1)
}

fn ids(name: &str) -> Vec<String> {
    let index = built_campaign::read_index(&bytes_of(Part::Campaign(game(name)))).unwrap();
    index.into_iter().map(|level| level.id.unwrap()).collect()
}

/// A player who has won so many levels with one star each, and knows about help and boosters.
pub fn after_winning(name: &str, levels: usize) -> Browser {
    let ids = ids(name).into_iter().take(levels);
    let won: String = ids.map(|id| format!(r#""{name}/{id}":{{"done":true,"stars":1,"edition":1}},"#)).collect();
    let fields = format!(r#""bests":{{}},"levels":{{{won}"shown/boosters":{{"done":true}}}}"#);
    Browser::new().used_to_help().storing("progress", &fields)
}

pub fn open(browser: &Browser, name: &str, number: usize) -> Tab {
    let mut tab = browser.open(&format!("{name}/level/{}", id(name, number)));
    tab.send(Message::CloseAllDialogs).rest();
    tab
}

impl Tab {
    pub fn held(&self) -> Vec<usize> {
        self.screen().boosters(&self.state.context).iter().map(|button| button.held).collect()
    }

    fn is_aiming(&self) -> bool {
        self.screen().boosters(&self.state.context).iter().any(|button| button.is_picked_up)
    }

    fn key(&mut self, key: Key) -> &mut Tab {
        self.send(BoardMessage::Input(None, Input::KeyDown { key, repeated: false }))
    }

    fn touch(&mut self, at: Point) -> &mut Tab {
        for input in [Input::Press { at, by_touch: true }, Input::Release(at), Input::Cancel, Input::Leave] {
            self.send(BoardMessage::Input(FINGER, input));
        }
        self.rest()
    }

    /// Uses a booster wherever the keys first point.
    pub fn boost(&mut self, place: usize) -> &mut Tab {
        self.send(PlayMessage::Booster(place)).key(Key::Up).key(Key::Act).rest()
    }

    fn made(&self) -> Vec<String> {
        self.stage().log().moves.into_iter().map(|(_, made)| made).collect()
    }
}

#[test]
fn the_first_gate_earns_boosters_and_a_look_and_the_result_says_so() {
    let mut tab = open(&after_winning("blocks", 19), "blocks", 20);
    assert!(tab.held().is_empty() && tilefair_app::overlays(&tab.state, game("blocks")).is_empty());
    let gains: Vec<String> = tab.win().result().gains.iter().map(|gain| gain.words.clone()).collect();
    assert_eq!(gains[..2], ["Boosters! You get 2 of each kind", "New look in Options: Sweets"]);
    assert!(tab.held().iter().all(|&held| held >= 2));
    assert_eq!(tilefair_app::overlays(&tab.state, game("blocks")), ["blocks_boosters"]);
}

#[test]
fn missions_earn_each_kind_in_turn() {
    let missions = (1..=4).map(|day| format!(r#""mission/fruit/2026-12-0{day}/fruit_cleared":{{"done":true}}"#));
    let fields = format!(r#""bests":{{}},"levels":{{{}}}"#, missions.collect::<Vec<_>>().join(","));
    let mut tab = open(&Browser::new().storing("progress", &fields), "fruit", 1);
    assert_eq!(tab.held(), [2, 1, 1]);
    assert!(!tab.send(PlayMessage::Booster(0)).is_aiming() && tab.dialog().is_none(), "a tutorial comes first");
    tab.send(PlayMessage::EndTutorial).send(PlayMessage::Booster(0)).expect_words("no best score and no crown");
    assert!(tab.send(Message::Confirm).is_aiming());
    assert!(tab.reload().send(Message::CloseAllDialogs).send(PlayMessage::Booster(1)).is_aiming(), "it is said once");
}

#[test]
fn every_booster_is_used_by_keys_or_by_touch_and_an_undo_gives_it_back() {
    for info in GAMES.ids().map(|game| GAMES[game].info).filter(|info| !info.boosters.is_empty()) {
        let mut tab = open(&after_winning(info.id.name(), 20), info.id.name(), 20);
        let (rows, full) = (tab.rows(), tab.held());
        for (place, name) in info.boosters.iter().enumerate() {
            assert!(tab.boost(place).made()[0].starts_with(&format!("boost:{name}")));
            assert_eq!((tab.held()[place], tab.is_aiming()), (1, false));
            assert_eq!((tab.send(BoardMessage::Undo).rest().held(), tab.rows()), (full.clone(), rows.clone()));

            let target = tab.stage().booster_targets(name).into_iter().rfind(|target| target.legal.is_some()).unwrap();
            assert_eq!(tab.send(PlayMessage::Booster(place)).touch(target.at).made(), [target.legal.unwrap()]);
            assert_eq!(tab.send(BoardMessage::Undo).send(BoardMessage::Redo).rest().held()[place], 1);
            tab.send(BoardMessage::Undo).rest();
        }
    }
}

#[test]
fn a_booster_is_put_back_by_its_button_by_escape_by_its_key_or_off_the_board() {
    let mut tab = open(&after_winning("fruit", 20), "fruit", 20);
    assert!(!tab.send(PlayMessage::Booster(0)).send(PlayMessage::Booster(0)).is_aiming());
    assert!(!tab.send(PlayMessage::Booster(1)).send(PlayMessage::Escape).is_aiming() && tab.dialog().is_none());
    assert!(!tab.send(PlayMessage::Booster(2)).touch(Point::new(3.0, -2.0)).is_aiming());
    let aims = [(); 4].map(|()| tab.key(Key::Character('b')).is_aiming());
    assert_eq!((aims, tab.announcement()), ([true, true, true, false], "Booster cancelled."));
    assert_eq!((tab.held(), tab.made().len(), tab.screen().notice()), (vec![2; 3], 0, None));
}

#[test]
fn a_reload_and_a_restart_change_no_count_and_none_is_used_that_is_not_held() {
    let mut tab = open(&after_winning("fruit", 20), "fruit", 20);
    assert_eq!(tab.boost(2).reload().rest().held(), [2, 2, 1]);
    assert_eq!(tab.send(BoardMessage::Undo).reload().rest().held(), [2, 2, 2]);
    assert_eq!(tab.boost(2).boost(2).send(PlayMessage::Restart).rest().held(), [2, 2, 0]);
    assert!(!tab.send(PlayMessage::Booster(2)).is_aiming());
    assert_eq!(tab.screen().notice(), Some("None left. Missions and chapters earn more."));
}

#[test]
fn two_tabs_cannot_spend_one_booster_twice() {
    let browser = after_winning("fruit", 20);
    let (mut one, mut other) = (open(&browser, "fruit", 19), open(&browser, "fruit", 20));
    one.boost(2).send(PlayMessage::Booster(2));
    assert_eq!(other.boost(2).held()[2], 0);
    assert_eq!(one.key(Key::Act).rest().made().len(), 1);

    one.send(BoardMessage::Undo);
    other.send(Message::StorageChanged("progress".to_owned())).boost(2);
    one.send(Message::StorageChanged("progress".to_owned())).send(BoardMessage::Redo);
    assert_eq!((one.made().len(), other.made().len(), one.held()[2]), (0, 2, 0));
}

#[test]
fn merging_two_devices_leaves_neither_with_fewer_than_the_poorer_had() {
    let [mut home, mut away] = [19, 20].map(|number| open(&after_winning("fruit", 20), "fruit", number));
    home.boost(2).boost(2);
    let file = away.boost(2).export();
    assert_eq!(home.open_file("backup.json", &file).go(&format!("fruit/level/{}", id("fruit", 20))).held()[2], 0);
    let file = home.export();
    assert_eq!(away.open_file("backup.json", &file).go(&format!("fruit/level/{}", id("fruit", 19))).held()[2], 0);
    assert!(away.progress().to_json().matches(r#""game":"#).count() == 2, "nothing is owed from those to come");
}

/// A place to use the chisel after which the level's own solution still earns three stars.
fn idle_chisel(tab: &Tab) -> Option<Point> {
    let level = tab.stage().level();
    let still_wins = |chisel: &String| {
        let moves = [chisel.clone()].into_iter().chain(solution(level)).map(|made| (0, made)).collect();
        let replayed = GAMES[level.game()].rules().replay(level.clone(), &MoveLog { moves, clock: 0 });
        replayed.is_ok_and(|session| session.result().stars == 3)
    };
    Some(tab.stage().booster_targets("chisel").into_iter().find(|target| target.legal.iter().any(still_wins))?.at)
}

#[test]
fn a_boosted_win_earns_stars_but_no_best_or_crown_and_keeps_its_booster_spent() {
    let browser = after_winning("blocks", 20);
    let (number, at) =
        (1..=20).find_map(|number| Some((number, idle_chisel(&open(&browser, "blocks", number))?))).unwrap();
    let (mut tab, key) = (open(&browser, "blocks", number), format!("blocks/{}", id("blocks", number)));
    let result = tab.send(PlayMessage::Booster(0)).touch(at).win().result().result;
    assert_eq!((result.status, result.stars, result.boosted, result.assisted), (Status::Won, 3, true, false));
    assert!(tab.result().gains.iter().any(|gain| gain.words == "Booster used: no best score or crown"));
    let boosted = tab.progress().level(&key);
    assert_eq!((boosted.stars, boosted.best, boosted.has_crown()), (3, None, false));

    tab.send(Message::CloseAllDialogs);
    (0..result.moves).for_each(|_| _ = tab.send(BoardMessage::Undo));
    let held = tab.held();
    assert_eq!((tab.made().len(), tab.progress().to_json().matches(r#""won":true"#).count()), (0, 1));
    assert_eq!((tab.send(BoardMessage::Redo).held(), tab.made().len()), (held, 1));

    let plain = tab.send(PlayMessage::Restart).win().progress().level(&key);
    assert!(plain.has_crown() && plain.best.is_some());
    assert!(
        tab.send(PlayMessage::Restart).rest().send(PlayMessage::Booster(0)).touch(at).win().result().result.boosted
    );
    assert!(tab.progress().level(&key).has_crown());
}

#[test]
fn there_are_none_outside_a_games_own_campaign_and_a_contest_refuses_one() {
    let browser = after_winning("stars", 20);
    let mut tab = browser.open("stars/map");
    assert!(tab.send(Message::OpenText(PACK.to_owned())).go("stars/pack/a%20trap%2F1").held().is_empty());
    tab.go("stars/daily/2027-01-04").send(Message::CloseAllDialogs).rest();
    assert!(tab.held().is_empty() && !tab.key(Key::Character('b')).send(PlayMessage::Booster(0)).is_aiming());

    let wand = tab.stage().booster_targets("wand").into_iter().find_map(|target| target.legal).unwrap();
    let origin = Origin::Daily { date: "2027-01-04".parse().unwrap() };
    let contest = Contest::of(GAMES, game("stars"), &origin).unwrap();
    let entry = Entry { moves: vec![(100, wand)], ..Entry::of(contest, tab.stage().save(origin)) };
    let refusal = Refusal::from(ContestLevel::new(contest, GAMES).judge(&entry).unwrap_err());
    assert_eq!((refusal.error, refusal.message.contains("campaigns only")), (Reason::Boosted, true));
}

#[test]
fn progress_with_boosters_keeps_its_stored_form() {
    let text = include_str!("../format-1/boosters.json").trim_end();
    let progress = Progress::from_json(text).unwrap();
    assert_eq!(progress.to_json(), text);
    assert_eq!(["fruit/boosted", "fruit/plain"].map(|key| progress.level(key).has_crown()), [false, true]);
}
