//! What can be pressed along the road: the levels, and the trophy at its end.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::tags::{li, span};
use tilefair_app::screens::{MapScreen, Place, Point};
use tilefair_app::text::{campaign, map as text, play};
use tilefair_app::{Ceremony, Message, Progress};

use crate::shell::Shell;
use crate::widgets;

pub(super) fn stop(shell: Shell, map: &MapScreen, progress: &Progress, index: usize) -> View {
    let (level, played, number) = (&map.campaign.levels[index], map.campaign.progress_at(progress, index), index + 1);
    let (name, is_hard) = (map.campaign.level_name(index).unwrap_or_default(), level.summary.is_hard);
    let route = map.campaign.route_to(map.id, index).filter(|_| map.campaign.is_open(progress, index));
    let (is_current, has_crown) = (map.place(progress) == Place::Level(index), map.has_crown(progress, index));
    let (tone, label) = match (&route, played.done) {
        (None, _) => ("locked", campaign::stop_locked(number)),
        (_, true) => ("done", campaign::stop_done(&name, number, play::stars_earned(played.stars))),
        _ => (if is_current { "current" } else { "open" }, campaign::stop_open(&name, number)),
    };
    let label = if is_hard { text::hard_stop(label) } else { label };
    let label = if has_crown { text::crowned_stop(label) } else { label };
    let is_fresh = map.walks_from == Some(index);
    let class = ["stop ", tone, if is_hard { " hard" } else { "" }, if is_fresh { " fresh" } else { "" }].concat();
    let figures = span().class(if number > 999 { "lettered long" } else { "lettered" }).children(number.to_string());
    let face = (figures, played.done.then(|| honours(played.stars, has_crown)));
    let disc: View = match &route {
        Some(route) => widgets::link(class, route).attr("aria-label", label).children(face).into(),
        None => widgets::pressable(class, shell.sends(Message::PressLockedLevel))
            .tabindex("-1")
            .attr("aria-label", label)
            .children(face)
            .into(),
    };
    let sign = (route.is_some() && !name.is_empty())
        .then(|| View::from(span().class("signpost").attr("aria-hidden", "true").children(name)));
    let at = map.trail.stop(index);
    placed(li().class(if at.x > 800 { "right" } else { "left" }).children((disc, sign)), at)
}

/// Stars under a stop and a crown on it, as one picture, because there are many.
fn honours(stars: u8, has_crown: bool) -> View {
    let star = |(place, (x, y)): (u8, (i32, i32))| {
        let kind = if place < stars { "full" } else { "empty" };
        format!(r##"<use href="#ui-star-{kind}" x="{x}" y="{y}" width="23" height="23"/>"##)
    };
    let stars: String = (0..).zip([(-2, 39), (16, 44), (35, 39)]).map(star).collect();
    let crown = if has_crown { r##"<use href="#ui-crown" x="11" y="-21" width="34" height="34"/>"## } else { "" };
    let markup = format!(r#"<svg viewBox="0 0 56 56" aria-hidden="true">{stars}{crown}</svg>"#);
    span().class("honours").dangerously_set_inner_html(markup).into()
}

pub(super) fn trophy(shell: Shell, map: &Rc<MapScreen>, ceremony: Signal<Option<Ceremony>>) -> View {
    let map = map.clone();
    shell.with_records(move |state| {
        let button = if map.place(state.context.progress()) == Place::Trophy {
            widgets::named(
                widgets::pressable("trophy won", move || ceremony.set(Some(Ceremony::Finale))),
                text::trophy(),
            )
            .children(widgets::icon("ui-rays"))
        } else {
            let explain = Message::Alert { title: campaign::locked_title(), words: text::trophy_locked_about().into() };
            widgets::named(widgets::pressable("trophy", shell.sends(explain)), text::trophy_locked()).tabindex("-1")
        };
        placed(button.children(widgets::icon("ui-trophy")), map.trail.trophy())
    })
}

/// Stands an element at a point of the map.
pub(super) fn placed<E: GlobalProps + Into<View>>(element: E, at: Point) -> View {
    widgets::styled(element, &[("--x", at.x.to_string()), ("--y", at.y.to_string())])
}
