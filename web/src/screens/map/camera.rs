//! Which part of a map is in view. Only the stretches near it are in the page, however long the campaign.

use std::ops::Range;
use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::NodeRef;
use tilefair_app::screens::Trail;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use crate::dom;
use crate::shell::Shell;

/// How far beyond the view stretches are built, so that a landscape has arrived, and Tab finds the next stop.
const MARGIN: i32 = 450;
/// How far up the view its subject is held, in per cent: the buttons below are taller than the bar above.
const EYE_LEVEL: i32 = 52;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    pub scroller: NodeRef,
    /// An element as tall as the trail.
    pub measure: NodeRef,
    /// The heights of the bottom and the top of the view.
    pub seen: Signal<(i32, i32)>,
    trail: Signal<Rc<Trail>>,
}

impl Camera {
    pub fn new(shell: Shell, trail: Rc<Trail>, subject: i32) -> Camera {
        let (seen, trail) = (create_signal((subject, subject)), create_signal(trail));
        let camera = Camera { scroller: create_node_ref(), measure: create_node_ref(), seen, trail };
        on_mount(move || {
            camera.look_at(subject);
            dom::keep(dom::listen(&camera.elements().0, "scroll", move |_: &Event| shell.run(|| camera.follow())));
            // A phone's address bar resizes the window in mid-scroll, but leaves the scale as it is.
            let mut size = camera.size();
            dom::keep(dom::listen(&dom::window(), "resize", move |_: &Event| {
                let (low, high) = camera.seen.get_untracked();
                let is_rescaled = std::mem::replace(&mut size, camera.size()) != size;
                shell.run(|| {
                    if is_rescaled { camera.look_at(low + (high - low) * EYE_LEVEL / 100) } else { camera.follow() }
                });
            }));
        });
        camera
    }

    /// The positions of the stretches to build.
    pub fn near(self) -> Range<usize> {
        let (low, high) = self.seen.get();
        self.trail.with(|trail| trail.between(low - MARGIN, high + MARGIN))
    }

    pub fn look_at(self, height: i32) {
        let scroller = self.elements().0;
        let above_eye = scroller.client_height() * (100 - EYE_LEVEL) / 100;
        scroller.set_scroll_top(scroller.scroll_height() - (f64::from(height) * self.scale()) as i32 - above_eye);
        self.follow();
    }

    /// Moves the keyboard to something on the map.
    pub fn focus(self, selector: &str) {
        if let Ok(Some(element)) = self.elements().0.query_selector(selector) {
            element.unchecked_into::<HtmlElement>().focus().ok();
        }
    }

    fn follow(self) {
        let scroller = self.elements().0;
        let (top, scale) = (scroller.scroll_height() - scroller.scroll_top(), self.scale());
        let height = |pixels: i32| (f64::from(pixels) / scale) as i32;
        self.seen.set((height(top - scroller.client_height()), height(top)));
    }

    fn size(self) -> (i32, i32) {
        let (scroller, measure) = self.elements();
        (scroller.offset_width(), measure.offset_height())
    }

    /// Pixels to a unit. The styles decide it.
    fn scale(self) -> f64 {
        f64::from(self.size().1.max(1)) / f64::from(self.trail.with_untracked(|trail| trail.height()))
    }

    fn elements(self) -> (HtmlElement, HtmlElement) {
        (self.scroller.get().unchecked_into(), self.measure.get().unchecked_into())
    }
}
