//! A bar for each bot.

use maud::{Markup, html};
use tilefair_core::Named;
use tilefair_levels::Interval;

use super::plot::tenths;
use crate::figures::{percent, whole};
use crate::rate::BotRating;

const WIDTH: f64 = 460.0;
const START: f64 = 74.0;
const LENGTH: f64 = 314.0;
const ROW: f64 = 58.0;

struct Bar {
    share: f64,
    whiskers: Option<Interval>,
    label: String,
}

pub(super) fn win_rates(bots: &[BotRating]) -> Markup {
    chart("Win rate of each bot", bots, |bot| {
        let share = bot.as_written.win_rate();
        Bar { share, whiskers: Some(bot.as_written.interval()), label: percent(share) }
    })
}

pub(super) fn scores(bots: &[BotRating]) -> Markup {
    let score = |bot: &BotRating| bot.as_written.mean_score().unwrap_or_default();
    let highest = bots.iter().map(score).fold(1.0, f64::max);
    chart("Mean score of each bot", bots, |bot| Bar {
        share: score(bot).max(0.0) / highest,
        whiskers: None,
        label: whole(score(bot).round() as i64),
    })
}

fn chart(description: &str, bots: &[BotRating], bar: impl Fn(&BotRating) -> Bar) -> Markup {
    let x = |share: f64| tenths(START + share * LENGTH);
    html! {
        svg.plot viewBox={ "0 0 " (WIDTH) " " (ROW * bots.len() as f64 + 16.0) } role="group" aria-label=(description) {
            @for (bot, row) in bots.iter().zip(0..) {
                @let (bar, y) = (bar(bot), ROW * (f64::from(row) + 0.5) + 8.0);
                g class=(bot.skill.name()) {
                    text.strong x="0" y=(y + 5.0) { (bot.skill.name()) }
                    rect.track x=(START) y=(y - 14.0) width=(LENGTH) height="28" rx="7" {}
                    rect.bar x=(START) y=(y - 14.0) width=(tenths(bar.share * LENGTH)) height="28" rx="7" {}
                    @if let Some(Interval { low, high }) = bar.whiskers {
                        path.whisker d={ "M" (x(low)) " " (y - 6.0) "v12m0 -6H" (x(high)) "m0 -6v12" } {}
                    }
                    text.strong.end x=(WIDTH) y=(y + 5.0) { (bar.label) }
                }
            }
        }
    }
}
