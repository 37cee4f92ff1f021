//! A review in whole sentences, for the app and the command alike.

use tilefair_text::number;

use crate::{Measure, ONE, Reason, Review, Unit, Verdict, text};

/// Luck within this many margins is called even.
const EVEN_LUCK: i64 = 2;
/// A fall in the chance of winning says more than a count of moves, from this size.
const TELLING_FALL: i64 = ONE / 5;
/// An evaluation prices danger as many moves. Beyond this, the figure is no longer a count that a player could check.
const MOST_MOVES_QUOTED: i64 = 4 * ONE;

/// What a verdict is in its review.
pub fn title(review: &Review, verdict: &Verdict) -> String {
    let place = number(verdict.place as i64);
    let is = |other: Option<&Verdict>| other.is_some_and(|other| other.place == verdict.place);
    match (verdict.is_mistake(), verdict.gain > 0) {
        (true, _) if is(review.turning_points().first().copied()) => text::cost_most(place),
        (true, _) => text::was_mistake(place),
        (_, true) if is(review.best_move()) => text::was_best(place),
        (_, true) => text::was_strong(place),
        _ if verdict.is_booster => text::was_booster(place),
        _ if verdict.stake.is_none() => text::changed_nothing(place),
        _ => text::was_sound(place),
    }
}

/// The reason, worded to follow the [`title`]. `explain` gives a reason's own sentence.
pub fn explanation(verdict: &Verdict, explain: impl Fn(&Reason) -> String) -> Option<String> {
    let reason = verdict.reason.as_ref()?;
    Some(match (&verdict.preface, verdict.is_about_better()) {
        (Some(preface), true) => text::two_reasons(explain(preface), explain(reason)),
        (Some(preface), false) => text::two_reasons(explain(reason), explain(preface)),
        (None, true) => text::better_move(explain(reason)),
        (None, false) => explain(reason),
    })
}

/// A reason's sentence, worded to stand beside a hint.
pub fn hint(reason: &str) -> String {
    text::hint(reason)
}

/// For a move that has no verdict.
pub fn not_judged(place: usize) -> String {
    text::not_judged(number(place as i64))
}

/// For a review with no turning point.
pub fn no_mistakes(review: &Review) -> &'static str {
    match review.graded() {
        0 => text::nothing_to_judge(),
        _ if review.is_sampled => text::none_in_sample(),
        _ => text::no_mistakes(),
    }
}

/// What a mistake cost, and whether that is proved.
pub fn cost(review: &Review, verdict: &Verdict) -> Option<String> {
    let count = whole(verdict.loss);
    let next = review.curve().into_iter().find(|&(made, _)| made >= verdict.place).map(|(_, next)| next);
    // The next forecast follows the deal too, so it is quoted only where the deal did the lesser harm.
    let is_own_doing = review.measure == Measure::Chance && !review.is_sampled && verdict.luck > -verdict.loss / 2;
    let fallen = next.filter(|&next| is_own_doing && verdict.forecast - next >= TELLING_FALL);
    verdict.is_mistake().then(|| match (review.unit, verdict.is_proved) {
        (Unit::Wins, true) => text::win_proved().to_owned(),
        (Unit::Wins, false) if verdict.loses_the_win => text::win_estimated().to_owned(),
        (Unit::Wins, false) => text::ground_estimated().to_owned(),
        (Unit::Moves, true) => text::moves_proved(count),
        (Unit::Moves, false) if let Some(next) = fallen => {
            text::chance_fell(value(review.measure, next), value(review.measure, verdict.forecast))
        }
        (Unit::Moves, false) if verdict.loss > MOST_MOVES_QUOTED => text::setback().to_owned(),
        (Unit::Moves, false) => text::moves_estimated(count),
        (Unit::Points, true) => text::points_proved(count),
        (Unit::Points, false) => text::points_estimated(count),
    })
}

/// Whether choices or chance moved the result more.
pub fn answer(review: &Review) -> &'static str {
    let (choices, deal) = (review.lost().max(review.gained()), review.luck().saturating_abs());
    match deal {
        _ if !review.has_luck => text::all_choices(),
        _ if deal <= choices && choices > 0 => text::mostly_choices(),
        _ if deal > EVEN_LUCK * review.margin => text::mostly_deal(),
        _ => text::neither(),
    }
}

/// What the player's mistakes lost, and what their strong moves gained.
pub fn skill(review: &Review) -> Vec<String> {
    let (lost, gained) = (whole(review.lost()), whole(review.gained()));
    let strong = review.verdicts.iter().filter(|verdict| verdict.gain > 0).count();
    let is_past_counting =
        |merit: i64| merit > ONE * review.moves as i64 && !review.verdicts.iter().all(|verdict| verdict.is_proved);
    let loss = match review.unit {
        _ if review.lost() == 0 => text::lost_nothing().to_owned(),
        Unit::Moves if is_past_counting(review.lost()) => text::lost_ground(review.mistakes().count()),
        Unit::Moves => text::lost_moves(lost),
        Unit::Points => text::lost_points(lost),
        Unit::Wins => text::lost_ground(review.mistakes().count()),
    };
    let gain = (strong > 0).then(|| match review.unit {
        Unit::Moves if is_past_counting(review.gained()) => text::gained_ground(strong),
        Unit::Moves => text::gained_moves(gained),
        Unit::Points => text::gained_points(gained),
        Unit::Wins => text::gained_ground(strong),
    });
    [loss].into_iter().chain(gain).collect()
}

pub fn luck(review: &Review) -> String {
    let (luck, count) = (review.luck(), whole(review.luck().saturating_abs()));
    match review.unit {
        _ if !review.has_luck => text::no_luck().to_owned(),
        _ if luck.saturating_abs() <= EVEN_LUCK * review.margin => text::even_luck().to_owned(),
        Unit::Moves if luck > 0 => text::lucky_moves(count),
        Unit::Moves => text::unlucky_moves(count),
        Unit::Points if luck > 0 => text::lucky_points(count),
        Unit::Points => text::unlucky_points(count),
        Unit::Wins if luck > 0 => text::lucky().to_owned(),
        Unit::Wins => text::unlucky().to_owned(),
    }
}

pub fn curve_title(measure: Measure) -> &'static str {
    match measure {
        Measure::Chance => text::chance(),
        Measure::Score => text::score(),
        Measure::ScoreAhead => text::score_ahead(),
        Measure::MovesNeeded => text::moves_needed(),
    }
}

/// One of the curve's values. A chance that is not certain is never rounded to certainty.
pub fn value(measure: Measure, value: i64) -> String {
    match measure {
        Measure::Chance if (1..ONE).contains(&value) => text::percent(((value + 5) / 10).clamp(1, 99)),
        Measure::Chance => text::percent(value / 10),
        _ => number(value),
    }
}

/// How far its figures can be trusted.
pub fn basis(review: &Review) -> Vec<String> {
    let is_proved = review.graded() > 0 && review.verdicts.iter().all(|verdict| verdict.is_proved);
    let trust = if is_proved { text::all_proved() } else { text::estimates() };
    let sample =
        review.is_sampled.then(|| text::sampled(number(review.progress.1 as i64), number(review.moves as i64)));
    let boosters = review.verdicts.iter().any(|verdict| verdict.is_booster).then(|| text::no_boosters().to_owned());
    [trust.to_owned()].into_iter().chain(sample).chain(boosters).collect()
}

/// A merit to the nearest whole unit, and at least one.
fn whole(merit: i64) -> String {
    number((merit.saturating_add(ONE / 2) / ONE).max(1))
}
