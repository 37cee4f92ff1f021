use tilefair_core::Status;
use tilefair_games::GameId;
use tilefair_levels::daily::Date;
use tilefair_runtime::{ACHIEVEMENTS, Campaign, Finish, Origin, Outcome, Progress, Statistics};

use crate::level;

const GAME: GameId = GameId::Stars;
const WIN: Outcome = Outcome { status: Status::Won, score: Some(500), moves: 4, stars: 3, assisted: false };
const HELPED: Outcome = Outcome { stars: 2, assisted: true, ..WIN };
const LOSS: Outcome = Outcome { status: Status::Lost, stars: 0, ..WIN };

fn day(number: i64) -> Date {
    Date::FIRST.add_days(number)
}

fn finish(origin: &Origin, outcome: Outcome) -> Finish<'_> {
    Finish { game: GAME, origin, outcome, is_first: true, today: day(0) }
}

fn campaign() -> Campaign {
    Campaign::of_game(GAME, vec![level("stars", ""); 3])
}

#[test]
fn an_assisted_win_opens_the_next_level_but_sets_no_best() {
    let (campaign, mut progress) = (campaign(), Progress::default());
    let open = |progress: &Progress| [0, 1, 2].map(|place| campaign.is_open(progress, place));
    assert_eq!(open(&progress), [true, false, false]);
    progress.credit(finish(&campaign.origin(&progress, 0), HELPED));
    assert_eq!(open(&progress), [true, true, false]);
    assert_eq!((campaign.standing(&progress, 0).stars, campaign.standing(&progress, 0).best), (2, None));

    let preset = Origin::Preset { id: "challenge".into(), round: 1 };
    assert!(!progress.credit(finish(&preset, HELPED)));
    assert_eq!(progress.best("stars/challenge"), None);
    assert!(progress.credit(finish(&preset, WIN)));
}

#[test]
fn a_level_can_be_skipped_after_three_separate_losses() {
    let (campaign, mut progress) = (campaign(), Progress::default());
    let origin = campaign.origin(&progress, 0);
    for is_first in [true, false, false, true] {
        progress.credit(Finish { is_first, ..finish(&origin, LOSS) });
    }
    assert!(!campaign.standing(&progress, 0).can_skip());
    progress.credit(finish(&origin, LOSS));
    assert!(campaign.standing(&progress, 0).can_skip());
}

#[test]
fn a_streak_counts_only_dailies_done_on_their_day() {
    let mut progress = Progress::default();
    for (date, today) in [(0, 0), (1, 2), (2, 2), (3, 3)] {
        progress.credit(Finish { today: day(today), ..finish(&Origin::Daily { date: day(date) }, WIN) });
    }
    assert_eq!([3, 4, 5].map(|today| progress.streak(GAME, day(today))), [2, 2, 0]);
    assert_eq!(progress.dailies_done(GAME), 4);
}

#[test]
fn a_week_of_dailies_earns_its_achievements() {
    let (mut progress, mut statistics) = (Progress::default(), Statistics::default());
    for date in (0..7).map(day) {
        let origin = Origin::Daily { date };
        let finish = Finish { today: date, ..finish(&origin, WIN) };
        progress.credit(finish);
        statistics.credit_finish("me", finish, &progress);
        statistics.credit_finish("me", Finish { is_first: false, ..finish }, &progress);
    }
    let earned: Vec<_> = ACHIEVEMENTS.iter().filter(|one| one.is_earned(&statistics)).map(|one| one.id).collect();
    assert_eq!(earned, ["all_first", "all_daily", "all_week"]);
    assert_eq!(statistics.total("stars_won"), 7);
}
