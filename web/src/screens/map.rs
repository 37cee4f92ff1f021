//! A campaign's map: a winding road from its first level, at the bottom, to its last.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::tags::{div, footer, h2, li, main, ol, p, span};
use tilefair_app::text::{app as app_text, campaign as text, play};
use tilefair_app::{Campaign, CampaignId, Message, Progress};
use tilefair_levels::Chapter;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::refusal;
use crate::canvas::viewport;
use crate::shell::Shell;
use crate::{dom, scenery, widgets};

/// How far across the road is in each row, in per cent. The road repeats these bends.
const BENDS: [i32; 10] = [50, 72, 80, 64, 38, 20, 26, 48, 58, 36];

pub(super) fn view(shell: Shell, id: CampaignId) -> View {
    let loaded = shell.select(move |state| state.context.campaigns.get(id));
    View::from_dynamic(move || {
        let loaded = loaded.get_clone()?;
        Some(untrack(|| loaded.map_or_else(|why| refusal::view(shell, why), |campaign| map(shell, id, campaign))))
    })
}

fn map(shell: Shell, id: CampaignId, campaign: Rc<Campaign>) -> View {
    let game = campaign.levels.first().map(|level| level.game);
    let title = match id {
        CampaignId::Game(game) => shell.games()[game].info.title().to_owned(),
        _ => campaign.title.clone().unwrap_or_else(|| app_text::opened_levels().to_owned()),
    };
    scenery::enter(shell, game, Some(&app_text::pair(&title, text::map())));
    let back = shell.read(|state| state.context.campaigns.way_back(id));
    let body = shell.with_records(move |state| untrack(|| journey(shell, id, &campaign, state.context.progress())));
    main()
        .class("screen map")
        .attr("data-game", game.map_or("all", |game| game.name()))
        .children((widgets::top_bar(shell, &back, title), body))
        .into()
}

fn journey(shell: Shell, id: CampaignId, campaign: &Campaign, progress: &Progress) -> View {
    let (count, next) = (campaign.levels.len(), campaign.next_index(progress));
    let furthest = (0..count).rfind(|&index| campaign.is_open(progress, index)).unwrap_or(0);
    let chapters = campaign.chapters();
    let (mut stops, mut rows_reached) = (Vec::new(), 0);
    for index in 0..count {
        if let Some(place) = chapters.iter().position(|chapter| chapter.levels.start == index) {
            stops.push(gate(campaign, progress, &chapters[place], place + 1, index <= furthest));
        }
        if index <= next.unwrap_or(count) {
            rows_reached = stops.len();
        }
        stops.push(stop(shell, id, campaign, progress, (index, stops.len()), next == Some(index)));
    }
    let road = div().class("road").dangerously_set_inner_html(road(stops.len(), rows_reached));
    let scroller = create_node_ref();
    let centre = move || show_current(&scroller.get().unchecked_into());
    on_mount(centre);
    // The road is laid out by the width. The height also changes as a phone's address bar hides, in mid-scroll.
    let width = create_signal(viewport().x);
    dom::keep(dom::listen(&dom::window(), "resize", move |_: &Event| {
        shell.run(|| {
            if width.replace(viewport().x) != viewport().x {
                centre();
            }
        });
    }));

    let stars = (0..count).map(|index| usize::from(campaign.progress_at(progress, index).stars)).sum();
    let onward = match next.and_then(|index| Some((index, campaign.route_to(id, index)?))) {
        Some((index, route)) => widgets::link("button green big", &route)
            .children((widgets::icon("ui-play"), span().children(text::play_level(index + 1))))
            .into(),
        None => widgets::maybe(campaign.is_complete(progress).then(|| p().class("tagline").children(text::complete()))),
    };
    let credit = campaign.author.as_ref().map(|author| widgets::tag(app_text::by_author(author)));
    (
        div().class("tally").children((widgets::star_count(stars, 3 * count), credit)),
        footer().children(onward),
        div().r#ref(scroller).class("scroller").children(div().class("trail").children((road, ol().children(stops)))),
    )
        .into()
}

fn show_current(scroller: &HtmlElement) {
    if let Ok(Some(current)) = scroller.query_selector(".current") {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Center);
        current.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

fn across(row: usize) -> i32 {
    BENDS[row % BENDS.len()]
}

/// A smooth curve through the rows, a hundred units apart, and over it the part that has been travelled.
fn road(count: usize, reached: usize) -> String {
    let path = |class: &str, last: usize| {
        let (x, y) = (|index: usize| 6 * across(index), |index: usize| 100 * (count - index) as i32 - 50);
        let curve = |from: usize| {
            let (to, before) = (from + 1, from.saturating_sub(1));
            let (leaving, arriving) = (x(from) + (x(to) - x(before)) / 6, x(to) - (x(to + 1) - x(from)) / 6);
            format!("C{leaving} {} {arriving} {} {} {}", y(from) - 33, y(to) + 33, x(to), y(to))
        };
        let curves: String = (0..last.min(count - 1)).map(curve).collect();
        format!(r#"<path class="{class}" d="M{} {}{curves}"/>"#, x(0), y(0))
    };
    let paths = [path("edge", count), path("ahead", count), path("behind", reached), path("dashes", count)].concat();
    format!(r#"<svg viewBox="0 0 600 {}" preserveAspectRatio="none" aria-hidden="true">{paths}</svg>"#, 100 * count)
}

/// A sign across the road, in a row of its own, where a chapter begins.
fn gate(campaign: &Campaign, progress: &Progress, chapter: &Chapter<'_>, number: usize, is_reached: bool) -> View {
    let stars = chapter.levels.clone().map(|index| usize::from(campaign.progress_at(progress, index).stars)).sum();
    let sign = div().class("chapter-sign").children((
        span().class("ordinal").children(text::chapter(number)),
        h2().class("lettered").children(chapter.name.to_owned()),
        is_reached.then(|| widgets::star_count(stars, 3 * chapter.levels.len())),
    ));
    li().class(if is_reached { "gate" } else { "gate distant" }).children(sign).into()
}

fn stop(
    shell: Shell,
    id: CampaignId,
    campaign: &Campaign,
    progress: &Progress,
    (index, row): (usize, usize),
    is_current: bool,
) -> View {
    let (level, played, number) = (&campaign.levels[index], campaign.progress_at(progress, index), index + 1);
    let name = level.summary.name.clone().unwrap_or_default();
    let route = campaign.route_to(id, index).filter(|_| campaign.is_open(progress, index));
    let is_hard = level.summary.is_hard;
    let face = (
        span().class("lettered").children(number.to_string()),
        played.done.then(|| widgets::stars(played.stars)),
        is_hard.then(|| widgets::icon("ui-flame")),
    );
    let disc: View = match &route {
        Some(route) => {
            let (tone, label) = match played.done {
                true => ("done", text::stop_done(&name, number, play::stars_earned(played.stars))),
                false => (if is_current { "current" } else { "open" }, text::stop_open(&name, number)),
            };
            widgets::link(format!("stop {tone}"), route).attr("aria-label", label).children(face).into()
        }
        None => widgets::pressable("stop locked", shell.sends(Message::PressLockedLevel))
            .tabindex("-1")
            .attr("aria-label", text::stop_locked(number))
            .children(face)
            .into(),
    };
    let sign = (route.is_some() && !name.is_empty())
        .then(|| span().class("signpost").attr("aria-hidden", "true").children(name));
    let side = if across(row) > 50 { "right" } else { "left" };
    let item = li().class(side).children((
        disc,
        widgets::maybe(sign),
        roadside_sprite(shell.games()[level.game].info.map_sprites, row),
    ));
    widgets::styled(item, &[("--across", format!("{}%", across(row)))])
}

/// Something of the game's own, where a bend leaves room for it.
fn roadside_sprite(sprites: &[&str], row: usize) -> Option<View> {
    let sprite = sprites.get(row % sprites.len().max(1)).filter(|_| across(row).abs_diff(50) >= 12)?;
    Some(span().class("trinket").children(widgets::icon(sprite)).into())
}
