//! How achievements look.

use sycamore::prelude::*;
use sycamore::web::tags::{div, span};
use tilefair_app::Badge;
use tilefair_app::text::records;

use crate::widgets;

pub fn medal(badge: Badge, is_earned: bool) -> View {
    span()
        .class(if is_earned { "medal earned" } else { "medal" })
        .attr("data-game", badge.game.map_or("all", |game| game.id.name()))
        .children(widgets::icon(badge.achievement.emblem))
        .into()
}

/// The news that each of these has been earned.
pub fn announcements(class: &'static str, earned: &[Badge]) -> Vec<View> {
    let announce = |&badge: &Badge| {
        div().class(class).children((medal(badge, true), span().children(records::earned(badge.name())))).into()
    };
    earned.iter().map(announce).collect()
}
