//! Posting to leaderboards, with a server that is there, out of reach, or absent.

use tilefair_app::dialog::Dialog;
use tilefair_app::posting::{Entrant, Unsent, words};
use tilefair_app::screens::{LeaderboardScreen, Screen};
use tilefair_app::{Effect, LeaderboardMessage, Message, PostingMessage, Timer};
use tilefair_contest::{Contest, Reason, Row};
use tilefair_registry::GAMES;

use crate::fake_shell::{Browser, HOUR, Tab};

const DAILY: &str = "snow/daily/2027-01-04";
const LEADERBOARD: &str = "snow/daily/2027-01-04/leaders";

fn contest() -> Contest {
    Contest::parse(DAILY, GAMES).unwrap()
}

fn give_name<'a>(tab: &'a mut Tab, name: &str) -> &'a mut Tab {
    let random = Some([name.len() as u8; 16]);
    tab.send(PostingMessage::SubmitName { name: name.to_owned(), random })
}

fn joined(browser: &Browser, name: &str) -> Tab {
    let mut tab = browser.open(LEADERBOARD);
    assert!(give_name(tab.send(PostingMessage::ShowNameForm), name).dialog().is_none());
    tab
}

fn label(tab: &Tab) -> String {
    tab.state.context.posting.result_label(tab.result().contest.unwrap())
}

fn name_error(tab: &Tab) -> Option<&str> {
    let Some(Dialog::Name(form)) = tab.dialog() else { panic!("no name is being asked for") };
    form.error
}

fn leaderboard(tab: &Tab) -> &LeaderboardScreen {
    let Screen::Leaderboard(screen) = &tab.state.screen else { panic!("{} is no leaderboard", tab.address()) };
    screen
}

fn rows(tab: &Tab) -> Vec<Row> {
    leaderboard(tab).standings.clone().unwrap().unwrap().top
}

fn unsent(browser: &Browser) -> Option<Unsent> {
    browser.stored(&format!("unsent/{DAILY}"))
}

#[test]
fn a_game_is_posted_only_once_its_player_agrees() {
    let browser = Browser::new().with_server();
    let mut tab = browser.open(DAILY);
    assert_eq!(label(tab.win()), "Post your result");
    assert_eq!(browser.server().requests, []);
    tab.send(PostingMessage::PostResult(contest()));
    assert!(name_error(give_name(&mut tab, &"x".repeat(25))).unwrap().contains("24 characters"));
    assert_eq!(name_error(tab.send(PostingMessage::EditName)), None);
    assert_eq!(rows(give_name(&mut tab, "Ada"))[0].name, "Ada");
    assert_eq!(unsent(&browser), None);
}

#[test]
fn a_deleted_entry_is_not_posted_again_by_looking_at_its_result() {
    let browser = Browser::new().with_server();
    let mut tab = joined(&browser, "Ada");
    assert_eq!(label(tab.go(DAILY).win()), "Rank 1 of 1");
    let entry = rows(tab.send(PostingMessage::PostResult(contest())))[0].entry;
    assert_eq!(rows(tab.send(PostingMessage::AskToDeleteEntry(contest(), entry)).send(Message::Confirm)), []);
    assert_eq!(label(tab.send(Message::Back).rest()), "Leaderboard");
    assert_eq!(browser.server().ranked(), [""; 0]);
}

#[test]
fn a_game_finished_offline_is_sent_when_the_connection_returns_or_the_app_next_starts() {
    let returns: [fn(&mut Tab) -> &mut Tab; 2] = [|tab| tab.send(Message::CameOnline), Tab::reload];
    for come_back in returns {
        let browser = Browser::new().with_server();
        let mut tab = joined(&browser, "Ada");
        browser.server().is_down = true;
        assert_eq!(label(tab.go(DAILY).win()), "Will post later");
        browser.server().is_down = false;
        assert_eq!(label(come_back(&mut tab).rest()), "Rank 1 of 1");
        assert_eq!(unsent(&browser), None);
    }
}

#[test]
fn a_connection_that_returns_on_the_loading_screen_sends_the_game_too() {
    let browser = Browser::new().with_server();
    let mut tab = joined(&browser, "Ada");
    browser.server().is_down = true;
    tab.go(DAILY).win();
    browser.load_error.set(Some(tilefair_app::LoadError::Network));
    assert!(matches!(tab.go("snow/help").state.screen, Screen::Loading(_)));
    browser.load_error.set(None);
    browser.server().is_down = false;
    assert!(matches!(tab.send(Message::CameOnline).state.screen, Screen::HowToPlay { .. }));
    assert_eq!(unsent(&browser), None);
}

#[test]
fn the_wait_between_tries_doubles_up_to_ten_minutes() {
    let browser = Browser::new().with_server();
    let mut tab = joined(&browser, "Ada");
    browser.server().refusal = Some(Reason::Busy);
    tab.go(DAILY).win().wait(0.5 * HOUR);
    let seconds = |effect: &Effect| {
        if let Effect::SetTimer(Timer::RetryPosting, millis) = effect { Some(millis / 1000) } else { None }
    };
    assert_eq!(tab.effects.iter().filter_map(seconds).collect::<Vec<_>>(), [5, 10, 20, 40, 80, 160, 320, 600, 600]);
    browser.server().refusal = None;
    assert_eq!(label(tab.wait(HOUR)), "Rank 1 of 1");
}

#[test]
fn a_game_that_could_never_be_taken_is_not_tried_again() {
    let browser = Browser::new().with_server();
    let mut tab = joined(&browser, "Ada");
    browser.server().refusal = Some(Reason::OtherLevel);
    assert_eq!(label(tab.go(DAILY).win()), "Not posted");
    assert!(tab.state.context.posting.why_absent(contest()).unwrap().contains("different versions"));
    assert_eq!(unsent(&browser), None);
}

#[test]
fn a_device_whose_daily_is_outdated_is_told_to_update() {
    let browser = Browser::new().with_server();
    let mut tab = joined(&browser, "Ada");
    browser.server().refusal = Some(Reason::Outdated);
    assert_eq!(label(tab.go(DAILY).win()), "Not posted");
    assert!(tab.state.context.posting.why_absent(contest()).unwrap().contains("Reload to update"));
    assert_eq!(unsent(&browser), None);
}

#[test]
fn a_player_can_rename_stop_posting_and_leave() {
    let browser = Browser::new().with_server();
    let mut tab = joined(&browser, "Ada");
    tab.go(DAILY).win().go(LEADERBOARD).send(PostingMessage::ShowNameForm);
    assert_eq!(rows(give_name(&mut tab, "Grace"))[0].name, "Grace");
    tab.send(PostingMessage::ShowNameForm).send(PostingMessage::Stop).go("snow/daily/2027-01-03").win();
    assert_eq!(browser.server().ranked(), ["Grace"]);
    tab.send(PostingMessage::AskToDeleteAll).send(Message::Confirm);
    assert_eq!((browser.stored::<Entrant>("entrant"), browser.server().ranked().len()), (None, 0));
}

#[test]
fn a_delete_that_fails_changes_nothing() {
    let browser = Browser::new().with_server();
    let mut tab = joined(&browser, "Ada");
    tab.go(DAILY).win();
    let before = browser.stored::<Entrant>("entrant");
    browser.server().is_down = true;
    tab.send(PostingMessage::DeleteAll).expect_words("out of reach");
    assert_eq!((browser.stored("entrant"), unsent(&browser)), (before, None));
    browser.server().is_down = false;
    tab.wait(HOUR);
    assert_eq!(browser.server().ranked(), ["Ada"]);
}

#[test]
fn a_delete_waits_for_an_entry_that_is_on_its_way() {
    let browser = Browser::new().with_server();
    let mut tab = joined(&browser, "Ada");
    tab.go(DAILY).is_slow = true;
    assert_eq!(label(tab.win()), "Posting…");
    tab.send(PostingMessage::DeleteAll);
    assert_eq!(browser.server().requests.last().unwrap().method, "POST");
    tab.deliver_answers();
    assert_eq!(browser.server().ranked(), [""; 0]);
}

#[test]
fn a_name_that_is_taken_is_refused_and_nothing_is_kept() {
    let browser = Browser::new().with_server();
    browser.server().names.insert("another key".into(), "Ada".into());
    let mut tab = browser.open(LEADERBOARD);
    assert_eq!(
        name_error(give_name(tab.send(PostingMessage::ShowNameForm), "Ada")),
        Some("Another player has that name.")
    );
    assert_eq!(browser.stored::<Entrant>("entrant"), None);
}

#[test]
fn a_game_waits_for_a_new_name_if_one_taken_on_trust_proves_to_be_anothers() {
    let browser = Browser::new().with_server();
    browser.server().is_down = true;
    let mut tab = joined(&browser, "Ada");
    browser.server().is_down = false;
    browser.server().names.insert("another key".into(), "Ada".into());
    assert_eq!(label(tab.go(DAILY).win()), "Not posted");
    assert!(tab.go(LEADERBOARD).state.context.posting.why_absent(contest()).unwrap().contains("Choose a new one"));
    assert_eq!(rows(give_name(tab.send(PostingMessage::ShowNameForm), "Grace"))[0].name, "Grace");
}

#[test]
fn watching_anothers_game_counts_as_help_so_a_later_win_is_not_posted() {
    let browser = Browser::new().with_server();
    joined(&browser.stranger(), "Rival").go(DAILY).win();
    browser.sleep(72.0 * HOUR);
    let mut tab = joined(&browser, "Ada");
    let Row { entry, name, .. } = rows(&tab).remove(0);
    assert_eq!(tab.send(LeaderboardMessage::Watch { entry, name }).address(), "#/watch");
    assert_eq!(label(tab.go(DAILY).win()), "Leaderboard");
    assert!(tab.is_assisted() && unsent(&browser).is_none());
    assert_eq!(browser.server().ranked(), ["Rival"]);
}

#[test]
fn paging_changes_the_address_but_not_the_screen_and_stops_at_today() {
    let mut tab = Browser::new().with_server().open("fruit/daily/2027-01-04/leaders");
    let [earlier, later] = [-1, 1].map(|step| leaderboard(&tab).neighbour(&tab.state.context, step));
    let (visits, rush) = (tab.state.visits, Contest::parse("fruit/rush/2027-W01", GAMES).unwrap());
    tab.send(LeaderboardMessage::Show(earlier.unwrap())).send(LeaderboardMessage::ShowMode(rush));
    assert_eq!((later, tab.state.visits), (None, visits));
    assert_eq!(tab.history, ["#/fruit/rush/2026-W53/leaders"]);
    assert_eq!(tab.send(LeaderboardMessage::Play).address(), "#/fruit/weekly/rush/2026-W53");
}

#[test]
fn a_site_with_no_server_shows_the_players_own_bests_and_asks_for_nothing() {
    let browser = Browser::new();
    let mut tab = browser.open(DAILY);
    let (offered, merit) = (tab.win().result().contest, tab.result().result.merit());
    tab.go(LEADERBOARD);
    assert_eq!(leaderboard(&tab).own_bests(&tab.state.context), [(contest(), merit)]);
    assert_eq!((offered, unsent(&browser)), (None, None));
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::CallServer(..))));
}

#[test]
fn a_change_of_name_that_cannot_reach_the_server_is_refused() {
    let browser = Browser::new().with_server();
    let mut tab = joined(&browser, "Ada");
    browser.server().is_down = true;
    assert!(name_error(give_name(tab.send(PostingMessage::ShowNameForm), "Grace")).unwrap().contains("out of reach"));
    assert_eq!(browser.stored::<Entrant>("entrant").unwrap().name(), "Ada");
}

#[test]
fn joining_after_deleting_everything_posts_the_weeks_games_but_not_one_deleted_by_itself() {
    let browser = Browser::new().with_server();
    let mut tab = joined(&browser, "Ada");
    tab.go("snow/daily/2027-01-03").win().go(DAILY).win().go(LEADERBOARD);
    let entry = rows(&tab)[0].entry;
    tab.send(PostingMessage::DeleteEntry(contest(), entry)).send(PostingMessage::DeleteAll).reload();
    assert_eq!(browser.server().ranked(), [""; 0]);
    give_name(tab.send(PostingMessage::ShowNameForm), "Grace");
    assert_eq!((browser.server().ranked(), rows(&tab)), (vec!["Grace"], Vec::new()));
}

#[test]
fn deleting_an_entry_cancels_the_game_that_waits_to_replace_it() {
    let browser = Browser::new().with_server();
    let mut tab = joined(&browser, "Ada");
    let entry = rows(tab.go(DAILY).win().go(LEADERBOARD))[0].entry;
    browser.server().is_down = true;
    tab.go("").go(DAILY).win();
    browser.server().is_down = false;
    tab.send(PostingMessage::DeleteEntry(contest(), entry)).wait(HOUR);
    assert_eq!((unsent(&browser), browser.server().ranked().len()), (None, 0));
}

#[test]
fn a_backup_comes_with_a_warning_once_it_holds_a_key() {
    let browser = Browser::new().with_server();
    assert_eq!(browser.open("records").state.context.backup_warning(), None);
    assert!(joined(&browser, "Ada").state.context.backup_warning().unwrap().contains("leaderboard key"));
}

#[test]
fn joining_after_deleting_everything_posts_games_of_which_the_device_had_no_copy() {
    let browser = Browser::new().with_server();
    let backup = joined(&browser, "Ada").go(DAILY).win().go("records").export();
    assert!(!backup.contains("assisted"), "no game is in the file");
    browser.sleep(7.0 * 24.0 * HOUR);
    let mut tab = browser.stranger().open("records");
    tab.open_file("backup.json", &backup).send(PostingMessage::DeleteAll).reload();
    assert_eq!(browser.server().ranked(), [""; 0]);
    give_name(tab.send(PostingMessage::ShowNameForm), "Grace");
    assert_eq!(browser.server().ranked(), ["Grace"]);
}

#[test]
fn an_empty_leaderboard_invites_a_first_entry_only_while_it_takes_one() {
    for (today, expected) in [("2027-01-04", "Be the first"), ("2027-01-11", "Be the first"), ("2027-01-13", "closed")]
    {
        let browser = Browser::new().on(today).with_server();
        let mut tab = joined(&browser, "Ada");
        let phase = leaderboard(&tab).standings.clone().unwrap().unwrap().phase;
        assert!(words::no_entries(phase).contains(expected), "{today}");
        assert_eq!(rows(tab.go(DAILY).win().go(LEADERBOARD)).is_empty(), expected == "closed");
    }
}
