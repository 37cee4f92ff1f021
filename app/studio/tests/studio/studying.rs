use tilefair_analysis::Severity;
use tilefair_bots::Unwatched;
use tilefair_levels::Difficulty;
use tilefair_registry::{EDITORS, analyzer};
use tilefair_studio::{
    BotRating, DifficultyVerdict, LevelDocument, LevelEditor, LineSearch, StudyDepth, StudyReply, StudyReport,
    StudyRequest, StudyWorker, chart,
};

use crate::{SHELL, cells, document, games, level, starter};

fn reports(text: &str, depth: StudyDepth, pauses: bool) -> Vec<StudyReport> {
    let mut request = StudyRequest::Study { level: document(text).keys().unwrap().clone(), depth };
    let (mut worker, mut reports) = (StudyWorker::new(games()), Vec::new());
    while !reports.last().is_some_and(|report: &StudyReport| report.is_done) {
        match worker.answer(request, &|| pauses) {
            StudyReply::Report(report) => reports.push(*report),
            other => panic!("{other:?}"),
        }
        request = StudyRequest::Continue;
    }
    reports
}

/// The last report, and the level with what it found.
fn study(text: &str, depth: StudyDepth) -> (StudyReport, LevelDocument) {
    let (report, mut editor) = (reports(text, depth, false).pop().unwrap(), LevelEditor::new(document(text)));
    editor.amend(report.changes.clone());
    (report, editor.document().clone())
}

#[test]
fn every_new_level_is_proved_and_passes_check() {
    for spec in EDITORS.iter() {
        let (_, proved) = study(starter(spec, "1").text(), StudyDepth::Brief);
        assert!(proved.is_won_by(&proved.words("solution").unwrap()), "{proved:?}");
        let remarks = spec.analyzer().remarks(proved.level().unwrap()).unwrap();
        assert!(remarks.iter().all(|(severity, _)| *severity == Severity::Warning));
        assert_eq!(study(proved.text(), StudyDepth::Brief).1, proved);
    }
}

#[test]
fn pauses_change_no_figure_and_the_figures_are_the_contracts() {
    let text = level("fruit", &format!("moves = 6\n{SHELL}"));
    let sliced = reports(&text, StudyDepth::Brief, true);
    assert_eq!((sliced[0].casual.games, sliced[0].verdict), (1, None));
    assert_eq!(sliced.last(), Some(&study(&text, StudyDepth::Brief).0));
    let level = document(text).level().unwrap().clone();
    assert_eq!(sliced.last().unwrap().casual.wins, analyzer(level.game()).casual_wins(&level, &Unwatched).unwrap());
}

#[test]
fn a_full_study_shows_what_is_left_and_what_more_moves_would_do() {
    let (report, _) = study(&level("fruit", &format!("moves = 4\n{SHELL}")), StudyDepth::Full);
    assert_eq!([report.random.games, report.casual.games, report.expert.games], [200, 1000, 30]);
    assert_eq!(report.heat(), [(cells("a5")[0], 100)]);
    assert_eq!(report.missed, [("goals.clear.shell".to_owned(), report.losses())]);
    assert!(report.curve[4] < report.curve[20]);
    assert!(chart::against_limit(&report, Some(4)).contains("class=\"limit\""));
}

#[test]
fn a_level_that_is_not_solved_is_not_called_impossible() {
    let text = level("fruit", "moves = 1\nsolution = \"a1\"\n[goals]\ncollect = { R = 900 }\n");
    let (report, amended) = study(&text, StudyDepth::Brief);
    assert_eq!(
        (&report.line, report.verdict, report.fault()),
        (&LineSearch::NotFound, Some(DifficultyVerdict::Beyond), None)
    );
    assert_eq!(amended.get("solution"), None);
}

#[test]
fn a_goal_that_cannot_be_met_is_a_fault() {
    let (report, _) = study(&level("fruit", "moves = 2\n[goals]\ncollect = { O = 5 }\n"), StudyDepth::Brief);
    assert!(report.fault().unwrap().cause.contains("no more can appear"));
}

#[test]
fn a_game_for_score_has_a_line_to_watch_but_none_is_stored() {
    let text = level("stars", "board = \"RGGR\\nRGGB\"\n");
    let (report, amended) = study(&text, StudyDepth::Brief);
    assert_eq!((report.verdict, amended.text()), (Some(DifficultyVerdict::ForScore), text.as_str()));
    assert!(report.best_line().is_some() && report.casual.mean_score.is_some());
}

#[test]
fn snow_gets_its_true_par() {
    let board = "board = \"A*CABA\\nBC*BCB\\nCAB*AC\\nABCABA\\nBCABCB\"\n";
    let (report, amended) = study(&level("snow", &format!("par = 9\nproved = true\n{board}")), StudyDepth::Brief);
    assert_eq!((report.verdict, report.fault()), (Some(DifficultyVerdict::Within(Difficulty::Easy)), None));
    assert_eq!(report.reason(), "Par is 2");
    assert!(amended.text().contains("par = 2\nproved = true\n"));
}

#[test]
fn a_difficulty_that_check_would_not_let_stand_is_contradicted() {
    let (report, _) = study(&level("fruit", &format!("moves = 60\ndifficulty = \"hard\"\n{SHELL}")), StudyDepth::Brief);
    assert_eq!(report.verdict, Some(DifficultyVerdict::Within(Difficulty::Easy)));
    assert!(report.remarks.unwrap().iter().any(|remark| remark.cause.starts_with("`difficulty` is hard, but")));
}

#[test]
fn a_rate_is_never_rounded_to_never_or_always() {
    let percent = |wins| BotRating { games: 1000, wins, ..BotRating::default() }.percent();
    assert_eq!([0, 1, 504, 505, 999, 1000].map(percent), [0, 1, 50, 51, 99, 100]);
}

#[test]
fn the_design_checks_are_those_of_the_command_and_are_no_faults() {
    let text = level("fruit", &format!("moves = 99\nstars = [100, 101]\n{SHELL}"));
    let (report, amended) = study(&text, StudyDepth::Brief);
    let (level, analyzer) = (amended.level().unwrap(), amended.spec().unwrap().analyzer());
    let breaches =
        analyzer.stars_and_goals(level).unwrap().into_iter().chain(analyzer.blind_play(level, None).unwrap());
    assert_eq!(report.design_breaches, breaches.map(|fault| fault.cause).collect::<Vec<_>>());
    assert_eq!((report.design_breaches.len(), report.fault()), (2, None));
}
