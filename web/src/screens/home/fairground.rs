//! The fairground: its attractions, the plot of the next one, and the show in which one is built.

use gloo_timers::callback::{Interval, Timeout};
use sycamore::prelude::*;
use sycamore::web::tags::{button, div, i, img, section, span};
use sycamore::web::{NodeRef, events};
use tilefair_app::rewards::fairground::{ATTRACTIONS, Attraction, Fairground};
use tilefair_app::text::fairground as text;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::ride;
use crate::shell::Shell;
use crate::{dom, widgets};

/// When a new attraction has risen, as the styles time it.
const RISEN_MILLIS: u32 = 1700;
/// The attractions in view take turns to ride by themselves, and then leave the battery in peace.
const IDLE_MILLIS: u32 = 5500;
const IDLE_RIDES: usize = 8;
/// With fewer attractions, the camera would find mostly grass anywhere but in the middle.
const WELL_FILLED: usize = 20;

/// The element that scrolls sideways, where the screen is narrower than the fairground.
#[derive(Clone, Copy)]
pub(super) struct Camera(NodeRef);

impl Camera {
    pub fn new() -> Camera {
        Camera(create_node_ref())
    }

    fn frame(self) -> Option<HtmlElement> {
        Some(self.0.try_get()?.unchecked_into())
    }

    fn find(self, attraction: &Attraction) -> Option<HtmlElement> {
        let selector = format!("[data-attraction={}]", attraction.id);
        Some(self.frame()?.query_selector(&selector).ok()??.unchecked_into())
    }

    fn is_in_view(self, element: &HtmlElement) -> bool {
        let (middle, frame) = (element.offset_left() + element.offset_width() / 2, self.frame());
        frame.is_some_and(|frame| (0..frame.client_width()).contains(&(middle - frame.scroll_left())))
    }

    /// Looks at the middle of the fair, but for as much as it takes to see this attraction well.
    fn look_at(self, attraction: Option<&Attraction>) -> Option<()> {
        let frame = self.frame()?;
        let mut left = (frame.scroll_width() - frame.client_width()) / 2;
        if let Some(it) = attraction.and_then(|attraction| self.find(attraction)) {
            let margin = frame.client_width() / 8;
            let right = it.offset_left() + it.offset_width() + margin;
            left = left.max(right - frame.client_width()).min(it.offset_left() - margin);
        }
        frame.set_scroll_left(left);
        // From now on it glides.
        frame.class_list().add_1("placed").ok()
    }

    fn turn(self, direction: i32) {
        self.frame()
            .inspect(|frame| frame.set_scroll_left(frame.scroll_left() + direction * frame.client_width() * 3 / 4));
    }
}

pub(super) fn view(shell: Shell, fair: ReadSignal<Fairground>, new: &'static [Attraction], camera: Camera) -> View {
    let count = create_selector(move || fair.get().built().len());
    let has_begun = create_selector(move || fair.get().stars > 0);
    let attractions = move || {
        let built = ATTRACTIONS.iter().take(count.get()).map(|attraction| built(shell, attraction, new));
        let plot = ATTRACTIONS.get(count.get()).filter(|_| has_begun.get()).map(plot);
        built.chain(plot).collect::<Vec<View>>()
    };
    let glow = move || {
        (count.get() > 0).then(|| widgets::styled(div().class("land lit"), &[("--built", count.get().to_string())]))
    };
    let outermost = Some(fair.get_untracked()).filter(|fair| fair.built().len() >= WELL_FILLED);
    let subject = new.first().or(outermost.and_then(Fairground::latest));
    let width = create_signal(None);
    let frame_width = move || camera.frame().map(|frame| frame.client_width());
    on_mount(move || {
        width.set(frame_width());
        camera.look_at(subject);
    });
    dom::keep(dom::listen(&dom::window(), "resize", move |_: &web_sys::Event| {
        // A browser's bars change only the height, and must not move the camera.
        if width.replace(frame_width()) != frame_width() {
            camera.look_at(subject);
        }
    }));
    if let Some(first) = new.first() {
        let open = move || drop(camera.find(first).inspect(|element| ride::touch(shell, element, first)));
        dom::keep(Timeout::new(RISEN_MILLIS, open));
    }
    take_turns(shell, count, camera);

    let grounds = div().class("grounds").children((div().class("land"), glow, attractions));
    let arrow = move |class, label, direction| {
        let button = widgets::pressable(class, move || camera.turn(direction));
        widgets::named(button, label).children(widgets::icon("ui-next"))
    };
    section()
        .class("fairground")
        .attr("aria-label", text::title())
        .children((
            div().r#ref(camera.0).class("camera").children(grounds),
            arrow("pan left", text::look_left(), -1),
            arrow("pan right", text::look_right(), 1),
        ))
        .into()
}

fn take_turns(shell: Shell, count: ReadSignal<usize>, camera: Camera) {
    let mut turns = 0..IDLE_RIDES;
    dom::keep(Interval::new(IDLE_MILLIS, move || {
        let is_watched = shell.read(|state| !state.context.device.is_hidden && state.context.dialogs.top().is_none());
        let Some(turn) = turns.next().filter(|_| is_watched) else { return };
        let in_view = |attraction| Some((attraction, camera.find(attraction).filter(|it| camera.is_in_view(it))?));
        let newest_first = ATTRACTIONS.iter().take(count.get_untracked()).rev().filter_map(in_view);
        if let Some((attraction, element)) = newest_first.cycle().nth(turn + 1) {
            ride::start(shell, &element, attraction);
        }
    }));
}

fn number(stars: usize) -> String {
    tilefair_text::number(stars as i64)
}

fn picture(attraction: &Attraction) -> View {
    img().src(attraction.picture()).alt("").draggable("false").into()
}

/// Those of `new` rise one after another, and the first has the stars and the rays.
fn built(shell: Shell, attraction: &'static Attraction, new: &[Attraction]) -> View {
    let place = new.iter().position(|other| other == attraction);
    let ceremony = (new.first() == Some(attraction)).then(|| {
        let stars: Vec<View> = (0..6).map(|_| widgets::icon("ui-star-full")).collect();
        let confetti: Vec<View> = (0..3).map(|_| i().into()).collect();
        (
            span().class("blueprint").children(picture(attraction)),
            span().class("sunburst"),
            span().class("dust"),
            span().class("flying-stars").children(stars),
            span().class("streamers").children(confetti),
        )
    });
    let button = button()
        .r#type("button")
        .class(if place.is_some() { "attraction new" } else { "attraction" })
        .attr("data-attraction", attraction.id)
        .attr("aria-label", attraction.name())
        .on(events::click, move |event: web_sys::MouseEvent| {
            event.current_target().inspect(|target| ride::touch(shell, target.unchecked_ref::<Element>(), attraction));
        })
        .children((picture(attraction), span().class("tag").children(attraction.name()), widgets::maybe(ceremony)));
    let late = place.map_or(0, |place| 1500 * place / new.len());
    widgets::styled(button, &[("--late", format!("{late}ms"))])
}

/// The strip's button says the same to a screen reader.
fn plot(attraction: &'static Attraction) -> View {
    let price = (widgets::icon("ui-star-full"), number(attraction.price));
    div()
        .class("attraction plot")
        .attr("data-attraction", attraction.id)
        .attr("aria-hidden", "true")
        .children((picture(attraction), span().class("price").children(price)))
        .into()
}

/// The next attraction and its price, which stay in view wherever the camera is. A press turns the camera to its plot.
pub(super) fn next(fair: ReadSignal<Fairground>, camera: Camera) -> View {
    View::from_dynamic(move || {
        let fair = Some(fair.get()).filter(|fair| fair.stars > 0)?;
        let shown = fair.latest()?;
        let (name, spoken) = match fair.next() {
            Some(next) => (text::next(next.name()), text::next_spoken(next.name(), next.price - fair.stars)),
            None => (text::complete().to_owned(), text::complete().to_owned()),
        };
        let (part, whole) = (fair.stars.min(shown.price), shown.price);
        let meter = (
            widgets::icon("ui-star-full"),
            number(fair.stars),
            widgets::bar(part as u64, whole as u64),
            widgets::maybe(fair.next().map(|next| span().class("next-price").children(number(next.price)))),
        );
        let face = (
            widgets::thumbnail(shown.picture()),
            span().class("next-name").children(name),
            span().class("next-meter").children(meter),
        );
        let button = widgets::pressable("next-attraction", move || _ = camera.look_at(Some(shown)));
        Some(View::from(button.attr("aria-label", spoken).children(face)))
    })
}
