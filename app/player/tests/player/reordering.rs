//! What a player keeps when a campaign's levels are moved, redrawn or joined by new ones.

use tilefair_app::dialog::ResultChoice;
use tilefair_app::{Campaign, CampaignId, FinishedGame, Merged, Message, Progress};
use tilefair_core::Status;
use tilefair_module::GameInfo;
use tilefair_registry::GAMES;
use tilefair_session::Stored;

use crate::fake_shell::Browser;
use crate::samples::{PACK, PAIRS, game, level};

/// Released as `a` to `d`.
fn reordered() -> Campaign {
    let info = GameInfo { released_order: "a\nb\nc\nd\n", ..*GAMES[game("stars")].info };
    let ids = ["a", "new1", "new2", "b", "new3", "d", "new4", "c"];
    Campaign::of_game(&info, ids.map(|id| level(&format!("id = '{id}'\n{PAIRS}")).into()).into())
}

/// As release f160399 stored it.
fn released(levels: &str) -> Progress {
    Progress::from_json(&format!(r#"{{"format":1,"bests":{{}},"levels":{{{levels}}}}}"#)).unwrap()
}

const A_AND_B: &str = r#""stars/a":{"done":true,"stars":3},"stars/b":{"skipped":true,"losses":3}"#;

fn win(campaign: &Campaign, progress: &mut Progress, ids: &str) {
    let mut session = GAMES[game("stars")].rules().session(level(PAIRS)).unwrap();
    session.extend(&[0, 500, 1000, 1500].map(|at| (at, "a1".to_owned()))).unwrap();
    for id in ids.split(' ') {
        let (origin, today) =
            (&campaign.origin(progress, campaign.index_of(id).unwrap()), "2027-01-04".parse().unwrap());
        let (game, result) = (game("stars"), session.result());
        FinishedGame { game, origin, result, is_first: true, is_first_win: true, today, ran_past_midnight: false }
            .credit_progress(GAMES, progress, "me");
    }
}

/// The open levels, and the one that the map offers.
fn map(campaign: &Campaign, progress: &Progress) -> (String, String) {
    let open = (0..campaign.levels.len()).filter(|&index| campaign.is_open(progress, index));
    let open: Vec<String> = open.map(|index| campaign.id(index)).collect();
    (open.join(" "), campaign.id(campaign.next_index(progress).unwrap()))
}

#[test]
fn what_was_open_stays_open_and_the_map_follows_where_the_player_goes_on() {
    let (campaign, mut progress) = (reordered(), released(A_AND_B));
    assert_eq!(map(&campaign, &progress), ("a new1 b new3 c".into(), "new1".into()));
    win(&campaign, &mut progress, "a b new3");
    assert_eq!(map(&campaign, &progress), ("a new1 b new3 d c".into(), "d".into()));
    win(&campaign, &mut progress, "c");
    assert_eq!(map(&campaign, &progress).1, "new1");
}

#[test]
fn a_new_player_has_no_short_cut_until_an_old_backup_is_merged_in_either_order() {
    let (campaign, mut fresh) = (reordered(), Progress::default());
    win(&campaign, &mut fresh, "a");
    assert_eq!(map(&campaign, &fresh), ("a new1".into(), "new1".into()));
    win(&campaign, &mut fresh, "new1 new2 b");
    assert_eq!(map(&campaign, &fresh), ("a new1 new2 b new3".into(), "new3".into()));
    let (mut one, mut other) = (fresh.clone(), released(A_AND_B));
    one.merge(&other);
    other.merge(&fresh);
    assert_eq!((map(&campaign, &one), &one), (("a new1 new2 b new3 c".into(), "new3".into()), &other));
}

#[test]
fn in_every_shipped_campaign_a_player_of_the_first_release_keeps_each_level_they_had_reached() {
    for module in GAMES.iter() {
        let (name, tab) = (module.id().name(), Browser::new().open(&format!("{}/map", module.id().name())));
        let (campaign, mut progress) =
            (tab.state.context.campaigns.loaded(CampaignId::Game(module.id())).unwrap(), Progress::default());
        for id in module.info.released_order.lines() {
            assert!(campaign.is_open(&progress, campaign.index_of(id).unwrap()), "{name}/{id}");
            progress.level_mut(&format!("{name}/{id}")).done = true;
        }
    }
}

fn with_new_first_level(pack: &str) -> String {
    pack.replacen("[[level]]", "[[level]]\nid = 'new'\ngame = 'stars'\nmode = 'clear'\nboard = 'GG'\n[[level]]", 1)
}

#[test]
fn a_game_in_progress_opens_whole_under_its_new_number_though_its_level_was_redrawn() {
    let mut tab = Browser::new().paste(PACK);
    tab.go("stars/pack/a%20trap%2F1").send(Message::CloseDialog).play("b1");
    tab.send(Message::OpenText(with_new_first_level(&PACK.replace("RGGRR", "BBYY"))));
    assert_eq!(tab.go("stars/pack/a%20trap%2F1").rows(), "RRR..");
    assert_eq!(tab.screen().title(), Some("Level 2"));
    assert_eq!(tab.play("a1").result().result.status, Status::Won);
}

#[test]
fn a_new_level_leads_on_past_those_won_in_the_first_release() {
    let key = Browser::new().paste(PACK).state.context.campaigns.loaded(CampaignId::Opened).unwrap().key().to_owned();
    let won = format!(r#""bests":{{}},"levels":{{"{key}/a trap/1":{{"done":true}}}}"#);
    let mut tab = Browser::new().storing("progress", &won).paste(&with_new_first_level(PACK));
    assert_eq!(tab.go("stars/pack/new").win().choose(ResultChoice::NextLevel).goal().title, "Level 3");
}
