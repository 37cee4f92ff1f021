//! A stretch of the map: its picture, its road and its gate.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::KeyedProps;
use sycamore::web::tags::{div, h2, img, ol, span};
use tilefair_app::screens::{MapScreen, Point, Stretch};
use tilefair_app::text::{campaign, map as text};
use tilefair_app::{Ceremony, Context, Progress};

use super::camera::Camera;
use super::stops::{self, placed};
use crate::shell::Shell;
use crate::widgets;

/// Where the road's bends leave room for one of the park's sights, in a stretch.
const GLADES: [(i32, i32); 4] = [(700, 350), (895, 700), (705, 1060), (895, 1420)];
const SIGHTS: [&str; 5] = ["tent", "pond", "wheel", "grove", "carousel"];

pub(super) fn stretches(shell: Shell, map: &Rc<MapScreen>, camera: Camera) -> View {
    let (map, near) = (map.clone(), create_selector(move || camera.near().collect::<Vec<_>>()));
    let view = move |position: usize| {
        let map = map.clone();
        // The picture stays as it is when progress changes.
        let (scenery, stretch) = (scenery(&map, position), map.trail.stretches[position].clone());
        let played = shell.with_records(move |state| {
            let progress = state.context.progress();
            let levels: Vec<View> =
                stretch.levels.clone().map(|index| stops::stop(shell, &map, progress, index)).collect();
            View::from((road(&map, progress, &stretch), gate(&map, &state.context, &stretch), ol().children(levels)))
        });
        View::from(div().class("stretch").children((scenery, played)))
    };
    Keyed(KeyedProps::builder().list(near).view(view).key(|position: &usize| *position).build())
}

/// The address of the landscape of the chapter that has this level.
pub(super) fn picture_of(map: &MapScreen, index: usize) -> Option<String> {
    let name = map.campaign.chapter_art(index).filter(|_| map.trail.has_landscapes)?;
    Some(format!("chapters/{name}.svg"))
}

fn scenery(map: &MapScreen, position: usize) -> View {
    let stretch = &map.trail.stretches[position];
    let picture = |class: &'static str, address: String| img().class(class).src(address).alt("").draggable("false");
    if let Some(address) = picture_of(map, stretch.levels.start) {
        // Each one's skyline stands in front of the next.
        let depth = map.trail.stretches.len() - position;
        let properties = [("--y", stretch.bottom.to_string()), ("--depth", depth.to_string())];
        return widgets::styled(picture("landscape", address), &properties);
    }
    let glades = GLADES.iter().map(|&(x, y)| Point { x, y: stretch.bottom + y });
    let sights =
        glades.take_while(|glade| glade.y + 150 < stretch.top()).zip(SIGHTS.iter().cycle().skip(position * 4 % 5));
    let mut sights: Vec<View> =
        sights.map(|(at, name)| placed(picture("sight", format!("chapters/park-{name}.svg")), at)).collect();
    sights.push(placed(picture("posts", "chapters/park-posts.svg".to_owned()), stretch.gate()));
    let trophy = map.trail.trophy();
    let is_last = position + 1 == map.trail.stretches.len();
    sights.extend(is_last.then(|| placed(picture("bandstand", "chapters/park-finale.svg".to_owned()), trophy)));
    sights.into()
}

/// The road, which a landscape covers with its own once it has arrived, and the footprints on what has been travelled.
fn road(map: &MapScreen, progress: &Progress, stretch: &Stretch) -> View {
    let (points, travelled) = map.trail.road(stretch, map.point(map.place(progress)).y);
    let layer = |class: &'static str, paths: String| {
        let markup = format!(r#"<svg viewBox="0 -2000 1600 2000" aria-hidden="true">{paths}</svg>"#);
        placed(div().class(class).dangerously_set_inner_html(markup), Point { x: 0, y: stretch.bottom })
    };
    let path = |count: usize| format!(r#"<path d="{}"/>"#, curve(&points, count, stretch.bottom));
    (
        layer("road", path(points.len()).repeat(3)),
        (travelled > 1).then(|| layer("footprints", path(travelled).repeat(2))),
    )
        .into()
}

/// A smooth line through so many of the points. It is upright at both ends, where it meets the next.
fn curve(points: &[Point], count: usize, bottom: i32) -> String {
    let handle = |index: usize| match (index.checked_sub(1).map(|before| points[before]), points.get(index + 1)) {
        (Some(before), Some(after)) if index > 1 => {
            let (across, up) = (after.x - before.x, after.y - before.y);
            let reach = (across.abs() + up).max(200);
            (across * 34 / reach, up * 34 / reach)
        }
        (Some(_), None) => (0, 80),
        _ => (0, 40),
    };
    let at = |index: usize, side: i32| {
        let (point, (across, up)) = (points[index], handle(index));
        format!("{} {}", point.x + side * across, bottom - point.y - side * up)
    };
    let curves: String = (1..count).map(|to| format!("C{} {} {}", at(to - 1, 1), at(to, -1), at(to, 0))).collect();
    format!("M{}{curves}", at(0, 0))
}

fn gate(map: &MapScreen, context: &Context, stretch: &Stretch) -> View {
    let (first, progress) = (stretch.levels.start, context.progress());
    let is_open = stretch.levels.clone().any(|index| map.campaign.is_open(progress, index));
    let heading = |words: String| h2().id(format!("gate-{first}")).class("lettered").tabindex("-1").children(words);
    let sign: View = match (&stretch.chapter, map.campaign.chapter_name(first)) {
        (Some((number, levels)), Some(name)) => {
            let stars = || widgets::star_count(map.campaign.stars_in(progress, levels.clone()), 3 * levels.len());
            let ordinal = span().class("ordinal").children(campaign::chapter(number));
            (ordinal, heading(name), is_open.then(stars)).into()
        }
        _ if stretch.levels.len() == 1 => heading(tilefair_app::text::app::level(first + 1)).into(),
        _ => heading(text::level_range(first + 1, stretch.levels.end)).into(),
    };
    let is_opening = map.ceremony == Some(Ceremony::Gate(first));
    let doors = (stretch.chapter.is_some() && first > 0).then(|| {
        let lock = (is_opening || !is_open).then(|| View::from(span().class("padlock")));
        View::from((is_opening.then(|| widgets::icon("ui-rays")), span().class("door"), span().class("door"), lock))
    });
    let class = match (is_opening, is_open) {
        (true, _) => "gate open opening",
        (_, true) => "gate open",
        _ => "gate",
    };
    let has_gift = !is_open && !map.gifts(context, Ceremony::Gate(first)).is_empty();
    let present = has_gift.then(|| img().class("present").src("chapters/present.svg").alt(text::present()));
    let sign = div().class("chapter-sign").children(sign);
    placed(div().class(class).children((doors, sign, widgets::maybe(present))), stretch.gate())
}
