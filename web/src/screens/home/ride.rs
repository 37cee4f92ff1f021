//! Sets an attraction going.
//!
//! Its picture holds its own animations, which wait to be begun. So at rest it is one still image, and for a ride a
//! copy in which they begin at once is shown in its place.

use gloo_timers::callback::Timeout;
use tilefair_app::rewards::fairground::Attraction;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use crate::shell::Shell;
use crate::{dom, downloads};

/// The length of every animation in the pictures.
const RIDE_MILLIS: u32 = 3000;
const RIDING: &str = "riding";
const TOUCHED: &str = "touched";

pub(super) fn may_move(shell: Shell) -> bool {
    shell.display_options().effects && !dom::prefers_reduced_motion()
}

/// It plays its sound and shows its name, whether or not it may move.
pub(super) fn touch(shell: Shell, element: &Element, attraction: &'static Attraction) {
    shell.play_sound(attraction.sound);
    if !element.class_list().contains(TOUCHED) {
        element.class_list().add_1(TOUCHED).ok();
        let classes = element.class_list();
        Timeout::new(RIDE_MILLIS, move || drop(classes.remove_1(TOUCHED))).forget();
    }
    start(shell, element, attraction);
}

/// A ride that is under way goes on.
pub(super) fn start(shell: Shell, element: &Element, attraction: &'static Attraction) {
    let (element, classes) = (element.clone(), element.class_list());
    if !may_move(shell) || classes.contains(RIDING) {
        return;
    }
    classes.add_1(RIDING).ok();
    spawn_local(async move {
        let source = downloads::text(&attraction.picture()).await.unwrap_or_default();
        let moving = dom::decode_svg(&source.replace(r#"begin="indefinite""#, r#"begin="0s""#)).await.ok();
        if let Some(moving) = &moving {
            moving.set_alt("");
            element.prepend_with_node_1(moving).ok();
        }
        let stop = move || {
            moving.inspect(|moving| moving.remove());
            classes.remove_1(RIDING).ok();
        };
        Timeout::new(RIDE_MILLIS, stop).forget();
    });
}
