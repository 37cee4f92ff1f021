use tilefair_bots::Unwatched;
use tilefair_core::Seed;
use tilefair_games::GameId;
use tilefair_games::fruit::Fruit;
use tilefair_levels::check::{Severity, remarks};
use tilefair_levels::contract::casual_wins;
use tilefair_levels::{Difficulty, Level};
use tilefair_studio::{Analyst, Depth, Document, Kit, Proof, Rating, Reply, Report, Request, Verdict, chart};

use crate::{cells, level};

const SHELL: &str = "board = \"?????\\n?????\\n?????\\n?????\\n3????\"\n[goals]\nclear = [\"shell\"]\n";

fn reports(text: &str, depth: Depth, pauses: bool) -> Vec<Report> {
    let (mut analyst, mut request, mut reports) = (Analyst::default(), Request::Study(text.into(), depth), Vec::new());
    while !reports.last().is_some_and(|report: &Report| report.is_done) {
        match analyst.answer(request, &|| pauses) {
            Reply::Report(report) => reports.push(*report),
            other => panic!("{other:?}"),
        }
        request = Request::More;
    }
    reports
}

fn study(text: &str, depth: Depth) -> Report {
    reports(text, depth, false).pop().unwrap()
}

#[test]
fn every_new_level_is_proved_and_passes_check() {
    for &game in GameId::ALL {
        let report = study(Kit::starter(game, &Seed::new("1")).text(), Depth::Brief);
        let proved = Document::new(report.amended.clone().unwrap());
        assert!(proved.is_won_by(&proved.words("solution").unwrap()), "{game:?}");
        assert!(remarks(proved.level().unwrap()).unwrap().iter().all(|(severity, _)| *severity == Severity::Warning));
        assert_eq!(study(proved.text(), Depth::Brief).amended, None, "{game:?}");
    }
}

#[test]
fn pauses_change_no_figure_and_the_figures_are_the_contracts() {
    let text = level("fruit", &format!("moves = 6\n{SHELL}"));
    let sliced = reports(&text, Depth::Brief, true);
    assert_eq!((sliced[0].casual.games, sliced[0].verdict()), (1, None));
    assert_eq!(sliced.last(), Some(&study(&text, Depth::Brief)));
    let wins = casual_wins::<Fruit>(&Level::parse(&text).unwrap(), &Unwatched).unwrap();
    assert_eq!(sliced.last().unwrap().casual.wins, wins);
}

#[test]
fn a_full_study_shows_what_is_left_and_what_more_moves_would_do() {
    let report = study(&level("fruit", &format!("moves = 4\n{SHELL}")), Depth::Full);
    assert_eq!([report.random.games, report.casual.games, report.expert.games], [200, 1000, 30]);
    assert_eq!(report.heat(), [(cells("a5")[0], 100)]);
    assert_eq!(report.missed, [("Shells".to_owned(), report.losses())]);
    assert!(report.curve[4] < report.curve[20]);
    assert!(chart::against_limit(&report, Some(4)).contains("class=\"limit\""));
}

#[test]
fn a_level_that_is_not_solved_is_not_called_impossible() {
    let report = study(&level("fruit", "moves = 1\nsolution = \"a1\"\n[goals]\ncollect = { R = 900 }\n"), Depth::Brief);
    assert_eq!((&report.proof, report.verdict(), report.fault()), (&Proof::NotFound, Some(Verdict::Beyond), None));
    assert!(!report.amended.unwrap().contains("solution"));
}

#[test]
fn a_goal_that_cannot_be_met_is_a_fault() {
    let report = study(&level("fruit", "moves = 2\n[goals]\ncollect = { O = 5 }\n"), Depth::Brief);
    assert!(report.fault().unwrap().cause.contains("no more can appear"));
}

#[test]
fn a_game_for_score_has_a_line_to_watch_but_none_is_stored() {
    let report = study(&level("stars", "board = \"RGGR\\nRGGB\"\n"), Depth::Brief);
    assert_eq!((report.verdict(), &report.amended), (Some(Verdict::ForScore), &None));
    assert!(matches!(report.proof, Proof::Line { .. }) && report.casual.mean_score.is_some());
}

#[test]
fn snow_gets_its_true_par() {
    let board = "board = \"A*CABA\\nBC*BCB\\nCAB*AC\\nABCABA\\nBCABCB\"\n";
    let report = study(&level("snow", &format!("par = 9\nproved = true\n{board}")), Depth::Brief);
    assert_eq!((report.verdict(), report.fault()), (Some(Verdict::Within(Difficulty::Easy)), None));
    assert!(report.amended.unwrap().contains("par = 2\nproved = true\n"));
}

#[test]
fn tuning_puts_a_level_in_its_band_and_keeps_its_comments() {
    let text = format!("# Mine.\n{}", level("fruit", &format!("moves = 1\n{SHELL}")));
    let reply = Analyst::default().answer(Request::Tune { text, difficulty: "medium".into() }, &|| false);
    let Reply::Tuned(tuned) = reply else { panic!("{reply:?}") };
    assert!(tuned.starts_with("# Mine.\n") && tuned.contains("stars = ["));
    let report = study(&tuned, Depth::Brief);
    assert_eq!((report.verdict(), report.amended), (Some(Verdict::Within(Difficulty::Medium)), None));
}

#[test]
fn a_rate_is_never_rounded_to_never_or_always() {
    let percent = |wins| Rating { games: 1000, wins, ..Rating::default() }.percent();
    assert_eq!([0, 1, 504, 505, 999, 1000].map(percent), [0, 1, 50, 51, 99, 100]);
}
