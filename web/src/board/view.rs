//! Paints the app's board, and keeps its clocks going.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use sycamore::prelude::{create_effect, untrack};
use tilefair_app::{Board, BoardEffect, BoardMessage, Ticket};
use tilefair_scene::{Draw, Point, Shape, Stage};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::HtmlElement;

use super::controls;
use super::flights::{self, GoalPlaces};
use super::pacing::Pacing;
use super::resizing::{SizeWatcher, watch_pixel_ratio};
use crate::canvas::{self, Sprites, Surface, viewport};
use crate::dom;
use crate::shell::Shell;

/// The pixel ratio of a device that has proved slow.
const SLOW_RATIO: f32 = 2.0;
/// Time for a board's first picture to reach the screen, and for the downloads that wait on it to begin.
const REST_OF_SPRITES_MILLIS: u32 = 120;

/// Dropping the last `Rc` of it stops everything that it started.
pub(super) struct BoardView {
    me: Weak<BoardView>,
    shell: Shell,
    id: Ticket,
    field: HtmlElement,
    surface: RefCell<Surface>,
    draws: RefCell<Vec<Draw>>,
    has_requested_frame: Cell<bool>,
    alarm: RefCell<Option<Timeout>>,
    pacing: RefCell<Pacing>,
    /// The size of cell that the sprites have, or are being made for.
    sprite_unit: Cell<Option<f32>>,
    is_rasterising: Cell<bool>,
    shakes: Cell<u8>,
    goal_places: RefCell<GoalPlaces>,
    state: Cell<&'static str>,
    ratio_watcher: RefCell<Option<EventListener>>,
    _size_watcher: Option<SizeWatcher>,
    _controls: Vec<EventListener>,
    _context_watcher: EventListener,
}

/// A callback that does nothing once the view has gone.
fn later<A, F: Fn(&BoardView, A) + Clone + 'static>(me: &Weak<BoardView>, work: F) -> impl Fn(A) + Clone + use<A, F> {
    let me = me.clone();
    move |argument| {
        if let Some(view) = me.upgrade() {
            work(&view, argument);
        }
    }
}

/// The styles fetch no background while it is held.
pub(super) fn hold_scenery(is_held: bool) {
    dom::document().body().map(|body| body.toggle_attribute_with_force("data-scenery-held", is_held));
}

impl BoardView {
    /// `None` if the browser can give no canvas.
    pub fn mount(shell: Shell, field: &HtmlElement, id: Ticket) -> Option<Rc<BoardView>> {
        let surface = Surface::new(field)?;
        let view = Rc::new_cyclic(|me: &Weak<BoardView>| {
            let (refit, view) = (later(me, |view, ()| view.refit()), me.clone());
            let to_scene =
                move |point| view.upgrade().map_or(Point::ZERO, |view| view.surface.borrow().to_scene(point));
            let redraw = later(me, |view, ()| view.redraw());
            BoardView {
                me: me.clone(),
                shell,
                id,
                field: field.clone(),
                surface: RefCell::new(surface),
                draws: RefCell::default(),
                has_requested_frame: Cell::new(false),
                alarm: RefCell::default(),
                pacing: RefCell::default(),
                sprite_unit: Cell::new(None),
                is_rasterising: Cell::new(false),
                shakes: Cell::new(0),
                goal_places: RefCell::default(),
                state: Cell::new(""),
                ratio_watcher: RefCell::default(),
                _size_watcher: SizeWatcher::new(field, move || refit(())),
                _controls: controls::listen(shell, field, to_scene),
                _context_watcher: dom::intercept(field, "contextrestored", move |_: &web_sys::Event| redraw(())),
            }
        });
        shell.on_board_effect(later(&view.me, BoardView::perform));
        view.mark("loading");
        let renew = later(&view.me, |view, ()| view.renew_sprites());
        create_effect(move || {
            shell.art().track_overlays();
            untrack(|| renew(()));
        });
        Some(view)
    }

    fn with_stage<T>(&self, work: impl FnOnce(&mut dyn Stage) -> T) -> Option<T> {
        self.shell.with_stage(self.id, work)
    }

    fn perform(&self, effect: BoardEffect) {
        match effect {
            BoardEffect::Redraw => self.request_frame(),
            BoardEffect::Moved => {
                self.mark("moving");
                self.request_frame();
            }
            BoardEffect::Refit => self.refit(),
            BoardEffect::Shake(cells) => self.shake(cells),
            BoardEffect::Fly(flight) => _ = flights::launch(&self.field, &mut self.goal_places.borrow_mut(), flight),
        }
    }

    fn request_frame(&self) {
        if !self.has_requested_frame.replace(true) {
            // It is never cancelled: it does nothing once the board has gone.
            let callback = Closure::once_into_js(later(&self.me, BoardView::on_frame));
            dom::window().request_animation_frame(callback.unchecked_ref()).ok();
        }
    }

    fn on_frame(&self, time: f64) {
        let has_sprites = self.surface.borrow().has_sprites();
        // This frame is still noted as requested, so the tick's own wish for a redraw asks for no other.
        if has_sprites {
            self.shell.send_at(BoardMessage::Tick.into(), time);
        }
        self.has_requested_frame.set(false);
        let Some((moving, at_rest)) = has_sprites.then(|| self.paint()).flatten() else { return };
        self.mark(match (at_rest, moving) {
            (false, _) => "moving",
            (true, true) => "settled",
            (true, false) => "still",
        });
        if moving {
            self.request_frame();
        } else {
            self.set_alarm();
        }
        let proved_slow = self.pacing.borrow_mut().note_frame(time, moving, canvas::take_skipped());
        if proved_slow && !moving {
            self.shell.max_pixel_ratio().set(SLOW_RATIO);
            if self.surface.borrow().ratio() > SLOW_RATIO {
                self.refit();
            }
        }
    }

    /// Says whether another frame is wanted, and whether the picture has caught up with the game.
    fn paint(&self) -> Option<(bool, bool)> {
        let mut draws = self.draws.borrow_mut();
        let state = self.with_stage(|stage| (stage.paint(&mut draws), stage.is_at_rest()))?;
        // A smooth edge comes out a little differently under each clip, so the picture that stays is painted whole.
        let comes_to_rest = !state.0 && self.state.get() != "still";
        self.surface.borrow_mut().paint(&draws, comes_to_rest);
        Some(state)
    }

    /// A board at rest asks for no frames, so its clocks are kept by a timer.
    fn set_alarm(&self) {
        let ring = later(&self.me, |view, ()| {
            view.shell.send(BoardMessage::Tick);
            view.set_alarm();
        });
        let wait = self.with_stage(|stage| stage.wake_in()).flatten();
        self.alarm.replace(wait.map(|wait| Timeout::new(wait.ceil() as u32 + 1, move || ring(()))));
    }

    fn refit(&self) {
        self.goal_places.take();
        let Some(layout) = self.with_stage(|stage| stage.lay_out(viewport().x / viewport().y)) else { return };
        // The styles use the board's shape to bring the panels up to its sides.
        if let Some(screen) = self.field.parent_element().and_then(|parent| parent.dyn_into::<HtmlElement>().ok()) {
            let size = layout.bounds.size();
            dom::set_style(&screen, "--board-aspect", &format!("{}e-3", (1000.0 * size.x / size.y).ceil() as u32));
        }
        self.surface.borrow_mut().fit(&self.field, layout, self.shell.max_pixel_ratio().get());
        let refit = later(&self.me, |view, ()| view.refit());
        self.ratio_watcher.replace(watch_pixel_ratio(move || refit(())));
        self.repaint();
        self.rasterise();
    }

    /// Paints at once, because the canvases have been moved and stretched, and the next frame would be too late.
    fn repaint(&self) {
        if self.surface.borrow().has_sprites() {
            self.shell.send(BoardMessage::Shown);
            self.with_stage(|stage| self.surface.borrow_mut().paint_backdrop(&stage.backdrop()));
            self.paint();
            self.request_frame();
        }
    }

    /// Makes sprites for the present size, one batch at a time however quickly the size changes.
    fn rasterise(&self) {
        let (art, unit) = (self.shell.art(), self.surface.borrow().unit());
        let Some(sheet) = self.with_stage(|stage| stage.level().game().name()) else { return };
        if self.is_rasterising.get() || self.sprite_unit.replace(Some(unit)) == Some(unit) {
            return;
        }
        self.is_rasterising.set(true);
        let go_on = later(&self.me, |view, ()| {
            view.is_rasterising.set(false);
            view.rasterise();
        });
        let done = later(&self.me, move |view, sprites: Option<Sprites>| {
            let is_partial = sprites.as_ref().is_some_and(|sprites| !sprites.is_whole());
            if let Some(sprites) = sprites {
                view.surface.borrow_mut().use_sprites(sprites);
                view.repaint();
            }
            if is_partial {
                view.sprite_unit.set(None);
                let go_on = go_on.clone();
                Timeout::new(REST_OF_SPRITES_MILLIS, move || go_on(())).forget();
            } else {
                hold_scenery(false);
                go_on(());
            }
        });
        let only = self.first_sprites();
        wasm_bindgen_futures::spawn_local(
            async move { done(Sprites::rasterise(art, sheet, unit, only.as_deref()).await) },
        );
    }

    /// A board that is not about to move is first painted with just the sprites that it shows, which takes a fraction
    /// of the time. These are their ids.
    fn first_sprites(&self) -> Option<Vec<String>> {
        let is_still = |board: &Board| board.is_paused() || board.stage().is_at_rest();
        if self.surface.borrow().has_sprites() || !self.shell.read(|state| state.board().is_some_and(is_still)) {
            return None;
        }
        let mut draws = Vec::new();
        let backdrop = self.with_stage(|stage| (stage.paint(&mut draws), stage.backdrop()).1)?;
        let id = |draw: &Draw| if let Shape::Sprite(sprite) = draw.shape { Some(sprite.to_string()) } else { None };
        Some(draws.iter().chain(&backdrop).filter_map(id).collect())
    }

    /// When the browser loses its graphics context, every canvas comes back blank, the sprite atlases too.
    fn redraw(&self) {
        Sprites::forget_all();
        self.renew_sprites();
    }

    fn renew_sprites(&self) {
        self.sprite_unit.set(None);
        self.refit();
    }

    /// Notes the board's state on its element, for styles and for tools that drive the page.
    fn mark(&self, state: &'static str) {
        if self.state.replace(state) == state {
            return;
        }
        let write = later(&self.me, move |view, ()| {
            if view.state.get() == state {
                dom::set_attribute(&view.field, "data-state", state);
            }
        });
        // A board is still only once its last frame is on the canvas.
        if state == "still" { canvas::when_shown(&Closure::once_into_js(move || write(()))) } else { write(()) }
    }

    /// The styles have two copies of the shake, because only a change of name restarts an animation.
    fn shake(&self, cells: f32) {
        let holder = &self.surface.borrow().holder;
        self.shakes.set(1 - self.shakes.get());
        dom::set_style(holder, "--shake", &format!("{}e-2", (cells * 100.0) as i32));
        dom::set_attribute(holder, "data-shake", &self.shakes.get().to_string());
    }
}
