//! The map's layers, and the host who stands on it.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use sycamore::web::tags::{div, main, section};
use tilefair_app::screens::{MapScreen, Place, Point};
use tilefair_app::text::{app as app_text, campaign, manual, map as text};
use tilefair_app::{CampaignId, Ceremony, Pose, Route};

use super::camera::Camera;
use super::{ceremonies, chapters, dock, landscape, stops};
use crate::shell::Shell;
use crate::{dom, host, scenery, widgets};

/// How long the host walks to the next level, and through a gate, in milliseconds. The styles use the same.
const WALK: (u32, u32) = (1300, 3000);

pub(in crate::screens) fn view(shell: Shell, screen: &MapScreen) -> View {
    let map = Rc::new(screen.clone());
    let own_game = map.modes.as_ref().map(|modes| modes.game);
    let game = own_game.or(map.campaign.levels.first().map(|level| level.game));
    let title = match map.id {
        CampaignId::Game(game) => shell.games()[game].info.title().to_owned(),
        _ => {
            map.campaign.title.as_ref().map_or(app_text::opened_levels(), |title| map.campaign.shown(title)).to_owned()
        }
    };
    scenery::enter(shell, game, Some(&title));

    let (place, back) =
        shell.read(|state| (map.place(state.context.progress()), state.context.campaigns.way_back(map.id)));
    let (here, is_at_gate) = (map.point(place), matches!(map.ceremony, Some(Ceremony::Gate(_))));
    let camera = Camera::new(shell, map.trail.clone(), here.y - if is_at_gate { 90 } else { 0 });
    let is_lively = shell.display_options().effects && !dom::prefers_reduced_motion();
    let is_walking = create_signal(map.walks_from.is_some() && is_lively);
    dom::keep(Timeout::new(if is_at_gate { WALK.1 } else { WALK.0 }, move || shell.run(|| is_walking.set(false))));
    let ceremony = create_signal(map.ceremony);

    let help = own_game.map(|game| widgets::round_link("ui-help", manual::title(), &Route::HowToPlay(game)));
    let trail = widgets::styled(
        div().class("trail").children((
            div().r#ref(camera.measure).class("measure"),
            landscape::stretches(shell, &map, camera),
            stops::trophy(shell, &map, ceremony),
            traveller(shell, &map, is_walking),
        )),
        &[("--height", map.trail.height().to_string())],
    );
    let ground = div().class(if map.trail.has_landscapes { "ground" } else { "ground park" }).children(trail);
    let scroller = section().r#ref(camera.scroller).class("scroller").attr("aria-label", text::levels());
    main()
        .class(move || match (ceremony.get(), is_walking.get()) {
            (Some(Ceremony::Finale), _) => "screen map celebrating",
            (_, true) if is_at_gate => "screen map arriving at-gate",
            (_, true) => "screen map arriving",
            (_, false) => "screen map",
        })
        .attr("data-game", game.map_or("all", |game| game.name()))
        .children((
            widgets::top_bar_with(shell, &back, title.clone(), widgets::maybe(help)),
            tally(shell, &map, camera),
            ceremonies::view(shell, &map, camera, ceremony, title),
            dock::view(shell, &map, camera, ceremony),
            scroller.children(ground),
            map.trail.has_landscapes.then(|| View::from(div().class("ambient"))),
        ))
        .into()
}

fn tally(shell: Shell, map: &Rc<MapScreen>, camera: Camera) -> View {
    let (counted, count) = (map.clone(), map.campaign.levels.len());
    let stars = shell.with_records(move |state| {
        widgets::star_count(counted.campaign.stars_in(state.context.progress(), 0..count), 3 * count)
    });
    let credit = map.campaign.author.as_ref().map(|author| widgets::tag(app_text::by_author(author)));
    let complete = shell.read(|state| map.campaign.is_complete(state.context.progress()) && count > 0);
    let complete = complete.then(|| widgets::tag(campaign::complete()));
    div().class("map-counts").children((stars, credit, complete, chapters::button(shell, map, camera))).into()
}

fn traveller(shell: Shell, map: &Rc<MapScreen>, is_walking: Signal<bool>) -> View {
    let map = map.clone();
    shell.with_records(move |state| {
        let place = map.place(state.context.progress());
        let (here, index) = match place {
            Place::Level(index) => (map.point(place), index),
            Place::Trophy => (Point { x: map.trail.trophy().x - 72, y: map.trail.trophy().y - 36 }, usize::MAX),
        };
        let Some(level) = map.campaign.levels.get(index).or(map.campaign.levels.last()) else { return View::new() };
        let from = map.walks_from.map_or(here, |index| map.trail.stop(index));
        let gate = map.trail.stretch_of(index).filter(|_| map.ceremony == Some(Ceremony::Gate(index)));
        let at_rest = if place == Place::Trophy || gate.is_some() { Pose::Glad } else { Pose::Idle };
        let figure = host::view(shell, level.game, move || if is_walking.get() { Pose::Walk } else { at_rest });
        let class = match gate {
            Some(_) => "traveller by-gate",
            None if from.x > here.x => "traveller leftward",
            None => "traveller",
        };
        let gate = gate.map_or(from, |stretch| stretch.gate());
        let offsets = [
            ("--x", here.x),
            ("--y", here.y),
            ("--from-x", from.x - here.x),
            ("--from-y", here.y - from.y),
            ("--gate-x", gate.x - here.x),
            ("--gate-y", here.y - gate.y),
        ];
        widgets::styled(div().class(class).children(figure), &offsets.map(|(name, value)| (name, value.to_string())))
    })
}
