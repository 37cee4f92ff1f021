//! A daily's solution, standing and short link, and racing a shared game.

use std::cmp::Ordering;

use tilefair_app::dialog::Dialog;
use tilefair_app::online::{Chart, MarkKind, RaceView, Standing};
use tilefair_app::screens::Screen;
use tilefair_app::{BoardMessage, HelpKind, LinkMessage, Message, PlayMessage, PostingMessage, Store, WatchMessage};
use tilefair_contest::{Contest, ContestLevel, Entry};
use tilefair_core::{Chance, GameId, Status};
use tilefair_registry::GAMES;
use tilefair_scene::{Input, Key};
use tilefair_session::Link;

use crate::fake_shell::{Browser, Tab};
use crate::samples::{game, level_text};

pub const DAILY: &str = "blocks/daily/2027-01-04";

/// The line that the recipe of a daily found.
pub fn stored_line(contest: &str) -> String {
    let level = Contest::parse(contest, GAMES).unwrap().level(GAMES);
    Vec::from_iter(GAMES.written_solution(&level).unwrap().moves.into_iter().map(|(_, made)| made)).join(" ")
}

pub fn finish_daily<'a>(tab: &'a mut Tab, contest: &str) -> &'a mut Tab {
    tab.go(contest).send(Message::CloseAllDialogs).wait(1000.0).play(&stored_line(contest))
}

pub fn give_name<'a>(tab: &'a mut Tab, name: &str) -> &'a mut Tab {
    tab.send(PostingMessage::SubmitName { name: name.to_owned(), random: Some([name.as_bytes()[0]; 16]) })
}

pub fn race(tab: &Tab) -> Option<RaceView> {
    tab.state.context.online.as_ref()?.race().cloned()
}

fn chart(tab: &Tab) -> Option<Chart> {
    if let Standing::Known(chart) = tab.state.context.online.as_ref()?.standing()? { Some(chart.clone()) } else { None }
}

fn shared(tab: &mut Tab) -> String {
    let Some(Dialog::Share(offer)) = tab.send(PlayMessage::Share).dialog() else { panic!("nothing is being shared") };
    offer.fragment.clone()
}

#[test]
fn a_dailys_solution_is_not_stored_and_is_worked_out_when_asked_for() {
    let (browser, line) = (Browser::new().used_to_help(), stored_line(DAILY));
    let mut tab = browser.open(DAILY);
    assert!(tab.goal().can_watch_solution && tab.stage().level().about.solution.is_none());
    assert!(browser.store.names().iter().all(|name| !browser.store.get(name).unwrap().contains("solution")));
    tab.send(PlayMessage::AskForHelp(HelpKind::WrittenSolution)).send(Message::Confirm);
    let watched = tab.send(WatchMessage::Seek(usize::MAX)).stage();
    assert_eq!(Vec::from_iter(watched.log().moves.into_iter().map(|(_, made)| made)).join(" "), line);
    assert_eq!(watched.result().status, Status::Won);
}

#[test]
fn the_bots_stand_in_until_the_player_posts_and_enough_others_have() {
    let browser = Browser::new().with_server();
    let mut tab = browser.open("");
    let (own, alone) = (finish_daily(&mut tab, DAILY).result().result.merit(), chart(&tab).unwrap());
    assert!(!alone.is_of_players && alone.source.contains("stands in") && alone.verdict.contains("casual bot"));
    assert_eq!(
        Vec::from_iter(alone.marks.iter().map(|mark| mark.kind)),
        [MarkKind::Player, MarkKind::Casual, MarkKind::Expert]
    );
    assert!(alone.bars.contains(&100) && alone.marks.iter().all(|mark| mark.place <= 1000));
    assert!(browser.server().requests.is_empty());

    browser.server().online.crowd = vec![own - 1; 18];
    give_name(tab.send(PostingMessage::ShowNameForm), "Ada");
    assert_eq!(chart(&tab), Some(alone));

    browser.server().online.crowd = Vec::from_iter((-73..27).map(|gap| own + gap));
    let among = chart(tab.send(PostingMessage::Retry)).unwrap();
    assert_eq!(
        (among.verdict.as_str(), among.source.as_str()),
        ("Better than 73% of other players", "101 players have finished it.")
    );
    assert!(among.is_of_players && (1..among.bars.len()).contains(&among.bars_beaten));

    browser.server().online.crowd = [vec![own; 30], vec![own - 1; 5]].concat();
    assert_eq!(chart(tab.send(PostingMessage::Retry)).unwrap().verdict, "No other player has done better");

    browser.server().is_down = true;
    assert!(!chart(tab.send(PostingMessage::Retry)).unwrap().is_of_players);
    assert_eq!(chart(tab.send(PlayMessage::Restart)), None);
}

#[test]
fn an_assisted_daily_has_no_standing() {
    let mut tab = Browser::new()
        .storing("progress", r#""bests":{},"levels":{"daily/blocks/2027-01-04":{"helped":true}}"#)
        .open("");
    assert!(finish_daily(&mut tab, DAILY).result().result.assisted && chart(&tab).is_none());
}

#[test]
fn a_dailys_link_is_short_and_opens_in_a_new_browser_on_any_date() {
    share_dailies(&[game("blocks")]);
}

#[test]
#[ignore = "thorough"]
fn every_games_daily_link_opens() {
    share_dailies(&Vec::from_iter(GAMES.ids()));
}

fn share_dailies(games: &[GameId]) {
    for game in games {
        let mut tab = Browser::new().open("");
        let result = finish_daily(&mut tab, &format!("{}/daily/2027-01-04", game.name())).result().result;
        let fragment = shared(&mut tab);
        assert!(fragment.starts_with("#/link/daily.") && fragment.len() <= 210, "{fragment}");
        let mut friend = Browser::new().on("2028-03-01").open(&fragment[2..]);
        let Screen::Link(link) = &friend.state.screen else { panic!("{fragment} was refused") };
        assert_eq!(link.result, Some(result));
        assert_eq!(
            friend.send(LinkMessage::Watch).send(Message::Confirm).send(WatchMessage::Seek(usize::MAX)).rows(),
            tab.rows()
        );
    }
}

#[test]
fn watching_a_friends_daily_is_help_and_says_so_first() {
    let fragment = shared(finish_daily(&mut Browser::new().open(""), DAILY));
    for (answer, is_help) in [(Message::CloseDialog, false), (Message::Confirm, true)] {
        let mut friend = Browser::new().open(&fragment[2..]);
        friend.send(LinkMessage::Watch).expect_words("every later try").send(answer);
        assert_eq!(friend.go(DAILY).send(Message::CloseAllDialogs).rest().is_assisted(), is_help);
    }
}

#[test]
fn a_try_at_a_friends_daily_is_the_players_own_daily_once_its_day_has_come() {
    let fragment = shared(finish_daily(&mut Browser::new().open(""), DAILY));
    let mut friend = Browser::new().open(&fragment[2..]);
    assert_eq!(friend.send(LinkMessage::Play).address(), format!("#/{DAILY}"));
    friend.send(Message::CloseAllDialogs).wait(1000.0).play(&stored_line(DAILY));
    assert_eq!(friend.progress().dailies_done(game("blocks")), 1);
    assert_eq!(race(&friend).unwrap().outcome.unwrap(), "You and Ghost are tied.");
    let mut early = Browser::new().on("2027-01-03").open(&fragment[2..]);
    assert_eq!(early.send(LinkMessage::Play).address(), "#/blocks/shared");
}

#[test]
fn a_short_link_that_is_cut_or_renamed_is_refused_with_its_cause() {
    let fragment = shared(finish_daily(&mut Browser::new().open(""), DAILY));
    for (bad, cause) in [
        (fragment[..fragment.len() - 4].to_owned(), "part of it is missing"),
        (fragment.replace("01-04", "01-03"), "has been changed"),
        (fragment.replace("blocks.1.", "blocks.9."), "does not have"),
        (fragment.replace("blocks", "chess"), "does not have"),
    ] {
        let tab = Browser::new().open(&bad[2..]);
        assert!(matches!(&tab.state.screen, Screen::Refusal(why) if why.contains(cause)), "{bad}");
    }
    assert!(matches!(
        Browser::new().paste(&format!("Beat this: <https://example.org/{fragment}>.")).state.screen,
        Screen::Link(_)
    ));
}

#[test]
fn a_shared_games_score_runs_beside_the_players_move_for_move() {
    let mut sender = Browser::new().paste(&level_text("stars", "board = \"RRRGGGBBBYYY\""));
    let scores = ["a1", "a1"].map(|made| sender.play(made).stage().result().score.unwrap());
    let mut tab = Browser::new().open(&shared(&mut sender)[2..]);
    assert_eq!(race(tab.send(LinkMessage::Play).rest()).unwrap().figure, "0");
    let after_one = race(tab.play("a1")).unwrap();
    assert_eq!((&after_one.figure, after_one.lead), (&scores[0].to_string(), Ordering::Equal));
    assert_eq!(race(tab.reload().wait(1000.0)), Some(after_one));
    assert_eq!(race(tab.play("a1")).unwrap().places[1], 100);
    assert_eq!(race(tab.play("a1")).unwrap().lead, Ordering::Greater);
    assert_eq!(race(tab.send(PlayMessage::Restart).rest()).unwrap().places, [0, 0]);

    let level_alone = Link::of_level(tab.stage().level()).to_fragment();
    assert_eq!(race(tab.go(&level_alone[2..]).send(LinkMessage::Play).rest()), None);
}

/// Keys are pressed 16 times a second, and between presses the cursor gets to the next group for nothing.
#[test]
fn very_fast_real_input_is_ranked() {
    let mut tab = Browser::new().open("stars/weekly/timed/2027-W01");
    tab.send(Message::CloseAllDialogs).rest();
    let press = |tab: &mut Tab, key| {
        for input in [Input::KeyDown { key, repeated: false }, Input::KeyUp(key)] {
            tab.send(BoardMessage::Input(None, input));
        }
    };
    let mut dice = Chance::imagined(1);
    for _ in 0..100 {
        let before = tab.stage().result().moves;
        for tries in 0..900 {
            // A board is replaced only once its power-ups are spent.
            if tries >= 600 {
                tab.send(BoardMessage::Input(None, Input::Tool(tries % 3)));
            }
            press(&mut tab, dice.pick(&[Key::Left, Key::Right, Key::Up, Key::Down]).unwrap());
            press(&mut tab, Key::Act);
            if tab.stage().result().moves > before {
                break;
            }
        }
        tab.wait(62.0);
    }
    let moves = tab.stage().log().moves;
    assert!(moves.windows(61).any(|run| run[60].0 - run[0].0 < 4500), "{} moves", moves.len());
    let contest =
        Contest::all(GAMES, game("stars"), "2027-01-04".parse().unwrap()).find(|it| it.mode() == "timed").unwrap();
    let judge = ContestLevel::new(contest, GAMES);
    let entry =
        Entry { contest: contest.to_string(), hash: judge.hash.clone(), assisted: false, moves, clock: 3_600_000 };
    assert!(judge.judge(&entry).is_ok());
}
