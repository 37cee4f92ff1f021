//! A campaign's map: a winding road from its first level, at the bottom, to its last.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::tags::{div, footer, li, main, ol, p, span};
use tilefair_core::Named;
use tilefair_games::{GameId, with_game};
use tilefair_levels::Difficulty;
use tilefair_runtime::{Campaign, Progress};
use tilefair_scene::{Lore, card};
use tilefair_text::{app as app_text, campaign as text, play};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::app::app;
use crate::canvas::viewport;
use crate::route::{Route, Trail};
use crate::{campaigns, dialogs, dom, widgets};

/// How far across each level stands, in per cent. The road repeats these bends.
const BENDS: [i32; 10] = [50, 72, 80, 64, 38, 20, 26, 48, 58, 36];

pub(super) fn view(trail: Trail) -> View {
    let loaded = create_signal(None::<Result<Rc<Campaign>, String>>);
    campaigns::load(trail, move |campaign| {
        if loaded.is_alive() {
            loaded.set(Some(campaign));
        }
    });
    let back = campaigns::way_back(trail);
    View::from_dynamic(move || {
        let loaded = loaded.get_clone();
        untrack(|| match loaded {
            None => View::new(),
            Some(Ok(campaign)) => map(trail, campaign, &back),
            Some(Err(_)) if !matches!(trail, Trail::Game(_)) => super::leave_for(Route::Home),
            Some(Err(why)) => super::refusal(app_text::COULD_NOT_OPEN, why),
        })
    })
}

fn map(trail: Trail, campaign: Rc<Campaign>, back: &Route) -> View {
    let game = campaign.levels.first().map(|level| level.game());
    let title = match trail {
        Trail::Game(game) => card(game).title.to_owned(),
        _ => campaign.title.clone().unwrap_or_else(|| app_text::OPENED_LEVELS.to_owned()),
    };
    super::enter(game, Some(&app_text::pair(&title, text::MAP)));
    let body = move || {
        let progress = app().progress.get_clone();
        untrack(|| journey(trail, &campaign, &progress))
    };
    main()
        .class("screen map")
        .attr("data-game", game.map_or("all", |game| game.name()))
        .children((widgets::top_bar(back, title), body))
        .into()
}

fn journey(trail: Trail, campaign: &Campaign, progress: &Progress) -> View {
    let (count, next) = (campaign.levels.len(), campaign.next_place(progress));
    let stops: Vec<View> =
        (0..count).map(|place| stop(trail, campaign, progress, place, next == Some(place))).collect();
    let road = div().class("road").dangerously_set_inner_html(road(count, next.unwrap_or(count)));
    let scroller = create_node_ref();
    let centre = move || show_current(&scroller.get().unchecked_into());
    on_mount(centre);
    // The road is laid out by the width. The height also changes as a phone's address bar hides, in mid-scroll.
    let width = create_signal(viewport().x);
    dom::keep(dom::listen(&dom::window(), "resize", move |_: &Event| {
        app().run(|| {
            if width.replace(viewport().x) != viewport().x {
                centre();
            }
        });
    }));

    let stars = (0..count).map(|place| usize::from(campaign.standing(progress, place).stars)).sum();
    let onward = match next.and_then(|place| Some((place, campaigns::route_to(trail, campaign, place)?))) {
        Some((place, route)) => widgets::link("button green big", &route)
            .children((widgets::icon("ui-play"), span().children(text::play_level(place + 1))))
            .into(),
        None => View::from(p().class("tagline").children(text::COMPLETE)),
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

fn across(place: usize) -> i32 {
    BENDS[place % BENDS.len()]
}

/// A smooth curve through the levels, a hundred units apart, and over it the part that has been travelled.
fn road(count: usize, reached: usize) -> String {
    let path = |class: &str, last: usize| {
        let (x, y) = (|place: usize| 6 * across(place), |place: usize| 100 * (count - place) as i32 - 50);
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

fn stop(trail: Trail, campaign: &Campaign, progress: &Progress, place: usize, is_current: bool) -> View {
    let (level, standing, number) = (&campaign.levels[place], campaign.standing(progress, place), place + 1);
    let name = level.about.name.clone().unwrap_or_default();
    let route = campaigns::route_to(trail, campaign, place).filter(|_| campaign.is_open(progress, place));
    let is_hard = level.about.difficulty == Some(Difficulty::Hard);
    let face = (
        span().class("lettered").children(number.to_string()),
        standing.done.then(|| widgets::stars(standing.stars)),
        is_hard.then(|| widgets::icon("ui-flame")),
    );
    let disc: View = match &route {
        Some(route) => {
            let (tone, label) = match standing.done {
                true => ("done", text::stop_done(&name, number, play::stars_earned(standing.stars))),
                false => (if is_current { "current" } else { "open" }, text::stop_open(&name, number)),
            };
            widgets::link(format!("stop {tone}"), route).attr("aria-label", label).children(face).into()
        }
        None => widgets::pressable("stop locked", || dialogs::message(text::LOCKED_TITLE, text::LOCKED.to_owned()))
            .tabindex("-1")
            .attr("aria-label", text::stop_locked(number))
            .children(face)
            .into(),
    };
    let sign = (route.is_some() && !name.is_empty())
        .then(|| span().class("signpost").attr("aria-hidden", "true").children(name));
    let side = if across(place) > 50 { "right" } else { "left" };
    let row = li().class(side).children((disc, widgets::maybe(sign), trinket(level.game(), place)));
    widgets::styled(row, &[("--across", format!("{}%", across(place)))])
}

/// Something of the game's own, where a bend leaves room for it.
fn trinket(game: GameId, place: usize) -> Option<View> {
    let trinkets = with_game!(game, G => G::TRINKETS);
    let sprite = trinkets.get(place % trinkets.len().max(1)).filter(|_| across(place).abs_diff(50) >= 12)?;
    Some(span().class("trinket").children(widgets::icon(sprite)).into())
}
