//! What a finished game counts towards.

use tilefair_app::streak::Streak;
use tilefair_app::{Badge, Campaign, FinishedGame, Progress, Statistics};
use tilefair_core::Status;
use tilefair_levels::calendar::Date;
use tilefair_registry::GAMES;
use tilefair_session::{GameResult, Origin};

use crate::samples::{PAIRS, game, level};

const WIN: GameResult =
    GameResult { status: Status::Won, score: Some(500), moves: 4, stars: 3, assisted: false, boosted: false };
const HELPED: GameResult = GameResult { stars: 2, assisted: true, ..WIN };
const LOSS: GameResult = GameResult { status: Status::Lost, stars: 0, ..WIN };

fn day(number: i64) -> Date {
    Date::FIRST.add_days(number)
}

fn finish(origin: &Origin, result: GameResult) -> FinishedGame<'_> {
    FinishedGame {
        game: game("stars"),
        origin,
        result,
        is_first: true,
        is_first_win: true,
        today: day(0),
        ran_past_midnight: false,
    }
}

fn credit(progress: &mut Progress, finished: FinishedGame) -> bool {
    finished.credit_progress(GAMES, progress, "me")
}

fn campaign() -> Campaign {
    Campaign::of_game(tilefair_registry::GAMES[game("stars")].info, vec![level(PAIRS).into(); 3])
}

#[test]
fn an_assisted_win_opens_the_next_level_but_sets_no_best() {
    let (campaign, mut progress) = (campaign(), Progress::default());
    let open = |progress: &Progress| [0, 1, 2].map(|place| campaign.is_open(progress, place));
    assert_eq!(open(&progress), [true, false, false]);
    let origin = campaign.origin(&progress, 0);
    credit(&mut progress, finish(&origin, HELPED));
    assert_eq!(open(&progress), [true, true, false]);
    assert_eq!((campaign.progress_at(&progress, 0).stars, campaign.progress_at(&progress, 0).best), (2, None));

    let preset = Origin::Preset { id: "challenge".into(), round: 1 };
    assert!(!credit(&mut progress, finish(&preset, HELPED)));
    assert_eq!(progress.best("stars/challenge"), None);
    assert!(credit(&mut progress, finish(&preset, WIN)));
}

#[test]
fn a_game_that_ran_out_with_no_move_made_sets_no_best() {
    let (origin, mut progress) = (Origin::Preset { id: "timed".into(), round: 1 }, Progress::default());
    credit(&mut progress, finish(&origin, GameResult { status: Status::Over, score: Some(0), moves: 0, ..LOSS }));
    assert_eq!(progress.best("stars/timed"), None);
}

#[test]
fn a_level_can_be_skipped_after_three_separate_losses() {
    let (campaign, mut progress) = (campaign(), Progress::default());
    let origin = campaign.origin(&progress, 0);
    for is_first in [true, false, false, true] {
        credit(&mut progress, FinishedGame { is_first, ..finish(&origin, LOSS) });
    }
    assert!(!campaign.progress_at(&progress, 0).can_skip());
    credit(&mut progress, finish(&origin, LOSS));
    assert!(campaign.progress_at(&progress, 0).can_skip());
}

#[test]
fn a_streak_counts_only_dailies_done_on_their_day() {
    let mut progress = Progress::default();
    for (date, today) in [(0, 0), (1, 2), (2, 2), (3, 3)] {
        credit(&mut progress, FinishedGame { today: day(today), ..finish(&Origin::Daily { date: day(date) }, WIN) });
    }
    assert_eq!([3, 4, 5].map(|today| Streak::of(&progress, day(today)).days), [3, 3, 0]);
    assert_eq!(progress.dailies_done(game("stars")), 4);
}

#[test]
fn a_week_of_dailies_earns_its_achievements() {
    let (mut progress, mut statistics) = (Progress::default(), Statistics::default());
    for date in (0..7).map(day) {
        let origin = Origin::Daily { date };
        let finish = FinishedGame { today: date, ..finish(&origin, WIN) };
        credit(&mut progress, finish);
        finish.credit_statistics(GAMES, &mut statistics, "me", &progress);
        FinishedGame { is_first: false, is_first_win: false, ..finish }.credit_statistics(
            GAMES,
            &mut statistics,
            "me",
            &progress,
        );
    }
    let earned: Vec<_> =
        Badge::all(GAMES).into_iter().filter(|one| one.is_earned(&statistics)).map(|one| one.achievement.id).collect();
    assert_eq!(earned, ["all_first", "all_daily", "all_week"]);
    assert_eq!(statistics.total("stars_won"), 7);
}

#[test]
fn every_shared_achievement_has_its_words_and_its_emblem() {
    let sheet = std::fs::read_to_string("../../web/art/ui.svg").unwrap();
    let shared: Vec<Badge> = Badge::all(GAMES).into_iter().filter(|badge| badge.game.is_none()).collect();
    assert_eq!(shared.len(), 6);
    for badge in shared {
        let (id, emblem) = (badge.achievement.id, badge.achievement.emblem);
        assert!(!badge.name().is_empty() && !badge.description().is_empty(), "{id}");
        assert!(sheet.contains(&format!("<symbol id=\"{emblem}\"")), "{id}");
    }
}
