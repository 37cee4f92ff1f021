//! The list of chapters, which moves the map to any of them.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::tags::{div, img, p, span};
use tilefair_app::Message;
use tilefair_app::screens::{MapScreen, Stretch};
use tilefair_app::text::{campaign, map as text};

use super::camera::Camera;
use super::landscape::picture_of;
use crate::shell::Shell;
use crate::widgets;

/// A longer pack's list has every so many.
const MOST_LISTED: usize = 100;

pub(super) fn button(shell: Shell, map: &Rc<MapScreen>, camera: Camera) -> Option<View> {
    let (listed, label) = (map.clone(), text::chapters());
    let show = move || {
        let map = listed.clone();
        shell.show_dialog("chapter-list", label, move || list(shell, &map, camera));
    };
    (map.trail.stretches.len() > 1).then(|| {
        let face = span().class("tag").children((widgets::icon("ui-map"), span().children(label)));
        widgets::pressable("to-chapters", show).children(face).into()
    })
}

fn list(shell: Shell, map: &MapScreen, camera: Camera) -> View {
    let stretches = &map.trail.stretches;
    let listed = stretches.iter().step_by(stretches.len().div_ceil(MOST_LISTED));
    let entries: Vec<View> = listed.map(|stretch| entry(shell, map, camera, stretch)).collect();
    let legend = p().class("legend").children((widgets::icon("ui-crown"), span().children(text::crowns_about())));
    (div().class("chapter-tiles").children(entries), legend).into()
}

fn entry(shell: Shell, map: &MapScreen, camera: Camera, stretch: &Stretch) -> View {
    let (first, levels) = (stretch.levels.start, stretch.chapter.as_ref().map_or(&stretch.levels, |(_, all)| all));
    let name = map.campaign.chapter_name(first).unwrap_or_else(|| text::level_range(first + 1, stretch.levels.end));
    let standing = shell.read(|state| {
        let progress = state.context.progress();
        match levels.clone().any(|index| map.campaign.is_open(progress, index)) {
            true => widgets::star_count(map.campaign.stars_in(progress, levels.clone()), 3 * levels.len()),
            false => widgets::tag(text::chapter_locked()),
        }
    });
    let picture = picture_of(map, first).map(|address| View::from(img().attr("loading", "lazy").src(address).alt("")));
    let ordinal = stretch
        .chapter
        .as_ref()
        .map(|(number, _)| View::from(span().class("unseen").children(campaign::chapter(number))));
    let height = stretch.stop(first).y;
    let visit = move || {
        shell.send(Message::CloseDialog);
        camera.look_at(height);
        camera.focus(&format!("#gate-{first}"));
    };
    widgets::pressable("chapter-tile", visit)
        .children((picture, ordinal, span().class("lettered").children(name), standing))
        .into()
}
