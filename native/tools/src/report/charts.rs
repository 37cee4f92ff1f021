//! The report's charts.

use maud::{Markup, PreEscaped};
use tilefair_analysis::{Interval, RunSummary, Trial};
use tilefair_bots::Skill;
use tilefair_chart::{Bar, LineChart, LinePoint, MarkerShape, Series, ShadedRange, bar_chart};
use tilefair_core::Named;
use tilefair_levels::Difficulty;

use crate::figures::{percent, whole};
use crate::rate::{BotResults, LevelRating};

fn series(skill: Skill) -> Series<'static> {
    let shape = match skill {
        Skill::Random => MarkerShape::Square,
        Skill::Casual => MarkerShape::Circle,
        Skill::Expert => MarkerShape::Diamond,
    };
    Series { class: skill.name(), shape }
}

fn point(count: u32, wins: u32, games: u32) -> LinePoint {
    let Interval { low, high } = Interval::wilson(wins, games);
    LinePoint { count, share: f64::from(wins) / f64::from(games), interval: (low, high) }
}

pub(super) fn swatch(skill: Skill) -> Markup {
    PreEscaped(series(skill).swatch())
}

pub(super) fn win_rates(bots: &[BotResults]) -> Markup {
    let bar = |bot: &BotResults| {
        let (share, Interval { low, high }) = (bot.as_written.win_rate(), bot.as_written.interval());
        Bar { name: bot.skill.name(), share, whiskers: Some((low, high)), value: percent(share) }
    };
    PreEscaped(bar_chart("Win rate of each bot", &bots.iter().map(bar).collect::<Vec<_>>()))
}

pub(super) fn scores(bots: &[BotResults]) -> Markup {
    let score = |bot: &BotResults| bot.as_written.mean_score().unwrap_or_default();
    let highest = bots.iter().map(score).fold(1.0, f64::max);
    let bar = |bot: &BotResults| {
        let (share, value) = (score(bot).max(0.0) / highest, whole(score(bot).round() as i64));
        Bar { name: bot.skill.name(), share, whiskers: None, value }
    };
    PreEscaped(bar_chart("Mean score of each bot", &bots.iter().map(bar).collect::<Vec<_>>()))
}

pub(super) fn difficulty_curve(ratings: &[LevelRating<'_>]) -> Markup {
    let mut chart = LineChart::of_places(ratings.len(), "Win rate of each bot, level by level", "level");
    for &(name, difficulty) in Difficulty::NAMES {
        chart.shade(&ShadedRange { class: name, label: name, percents: difficulty.band() });
    }
    for &(name, skill) in Skill::NAMES {
        let of_level = |(rating, number): (&LevelRating<'_>, u32)| {
            let runs = &rating.bots.iter().find(|bot| bot.skill == skill && rating.has_goal)?.as_written;
            Some(point(number, runs.wins(), runs.games()))
        };
        let points: Vec<LinePoint> = ratings.iter().zip(1..).filter_map(of_level).collect();
        chart.line(series(skill), &points);
        for LinePoint { count, share, .. } in points {
            let tooltip = format!("{}, {name}: {}", ratings[count as usize - 1].entry.title(), percent(share));
            chart.marker(series(skill), (count, share), &tooltip, Some(&format!("#level-{count}")));
        }
    }
    PreEscaped(chart.into_svg())
}

/// From games played with the limit lifted. `None` if no bot won any such game.
pub(super) fn against_move_limit(rating: &LevelRating<'_>, want: Option<u8>) -> Option<Markup> {
    let runs: Vec<_> = rating.bots.iter().filter_map(|bot| Some((bot.skill, bot.unlimited.as_ref()?))).collect();
    let limit = rating.entry.level.move_limit();
    let last = last_shown(&runs, limit)?;
    let mut chart = LineChart::up_to(last, "Win rate of each bot against the move limit", "moves allowed");
    if let Some(limit) = limit {
        chart.vertical_guide(limit, &format!("now {limit}"));
    }
    for &(skill, runs) in &runs {
        chart.line(series(skill), &wins_within(runs, last));
    }
    if let Some(want) = want {
        let share = f64::from(want) / 100.0;
        chart.horizontal_guide(share);
        for (skill, runs) in runs {
            if let Some(moves) = runs.limit_for(want).filter(|&moves| moves <= last) {
                chart.marker(series(skill), (moves, share), &format!("{}: {want}% within {moves}", skill.name()), None);
            }
        }
    }
    Some(PreEscaped(chart.into_svg()))
}

/// Room for the limit and for most wins. Random play can take so long that it sets the scale only if it won alone.
fn last_shown(runs: &[(Skill, &RunSummary)], limit: Option<u32>) -> Option<u32> {
    let longest = |is_random| {
        let chosen = runs.iter().filter(|(skill, _)| (*skill == Skill::Random) == is_random);
        chosen.filter_map(|(_, runs)| runs.limit_for(95).or(runs.moves_needed())).max()
    };
    let wanted = longest(false).or(longest(true))?.max(limit.unwrap_or(0)) * 3 / 2 + 1;
    Some(limit.map_or(wanted, |limit| wanted.min(Trial::lifted(limit))))
}

fn wins_within(runs: &RunSummary, last: u32) -> Vec<LinePoint> {
    const MOST_POINTS: usize = 400;
    let wins = (0..=last).zip(runs.wins_within().chain(std::iter::repeat(runs.wins())));
    wins.step_by(last as usize / MOST_POINTS + 1).map(|(moves, wins)| point(moves, wins, runs.games())).collect()
}
