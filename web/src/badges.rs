//! How achievements look.

use sycamore::prelude::*;
use sycamore::web::tags::span;
use tilefair_runtime::Achievement;
use tilefair_text::achievements as text;

use crate::widgets;

pub fn name(achievement: &Achievement) -> &'static str {
    text::get(achievement.id).unwrap_or_default()
}

pub fn how(achievement: &Achievement) -> &'static str {
    text::get(&format!("{}_how", achievement.id)).unwrap_or_default()
}

/// The name of its game, or `all`.
pub fn group(achievement: &Achievement) -> &'static str {
    achievement.id.split('_').next().unwrap_or_default()
}

pub fn badge(achievement: &Achievement, is_earned: bool) -> View {
    span()
        .class(if is_earned { "medal earned" } else { "medal" })
        .attr("data-game", group(achievement))
        .children(widgets::icon(achievement.emblem))
        .into()
}
