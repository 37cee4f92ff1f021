//! A stage running in the page: its frames, its timers, its input and its signals.

mod controls;
mod fitting;
mod pacing;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use tilefair_runtime::Feat;
use tilefair_scene::{Draw, Hud, Signal as StageSignal, Stage};
use web_sys::HtmlElement;

use self::fitting::Fitting;
use self::pacing::Pacing;
use crate::app::app;
use crate::canvas::Surface;
use crate::dom;

/// What a board tells the screen that holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The player made a move, which did these things. `Changed` follows.
    Moved(Vec<Feat>),
    /// The game has changed. It comes before any of the move is seen or heard.
    Changed,
    /// The picture has caught up with the game.
    Settled,
    /// The player touched the board or pressed a key.
    Input,
}

/// Dropping the last `Rc` of it stops everything that it started.
pub struct Board {
    me: Weak<Board>,
    stage: RefCell<Box<dyn Stage>>,
    field: HtmlElement,
    surface: RefCell<Surface>,
    draws: RefCell<Vec<Draw>>,
    hud: Signal<Hud>,
    tell: Box<dyn Fn(Notice)>,
    frame: RefCell<Option<AnimationFrame>>,
    alarm: RefCell<Option<Timeout>>,
    pacing: RefCell<Pacing>,
    fitting: RefCell<Option<Fitting>>,
    listeners: RefCell<Vec<EventListener>>,
    shakes: Cell<u8>,
    state: Cell<&'static str>,
}

impl Board {
    /// Runs a stage in `field`, keeping `hud` up to date. `None` if the browser can give no canvas.
    pub fn mount(
        field: &HtmlElement,
        stage: Box<dyn Stage>,
        hud: Signal<Hud>,
        tell: impl Fn(Notice) + 'static,
    ) -> Option<Rc<Board>> {
        let surface = Surface::new(field)?;
        hud.set(stage.hud());
        let board = Rc::new_cyclic(|me| Board {
            me: me.clone(),
            stage: RefCell::new(stage),
            field: field.clone(),
            surface: RefCell::new(surface),
            draws: RefCell::default(),
            hud,
            tell: Box::new(tell),
            frame: RefCell::default(),
            alarm: RefCell::default(),
            pacing: RefCell::default(),
            fitting: RefCell::default(),
            listeners: RefCell::default(),
            shakes: Cell::new(0),
            state: Cell::new(""),
        });
        board.mark("loading");
        board.listeners.replace(board.controls());
        board.start_fitting();
        Some(board)
    }

    pub fn read<T>(&self, read: impl FnOnce(&dyn Stage) -> T) -> T {
        read(self.stage.borrow().as_ref())
    }

    /// Does something to the stage at the present moment, and shows the result by the next frame.
    pub fn act<T>(&self, act: impl FnOnce(&mut dyn Stage) -> T) -> T {
        let result = {
            let mut stage = self.stage.borrow_mut();
            // No time passes for a game until it can be seen.
            if self.surface.borrow().has_sprites() {
                stage.tick(dom::now());
            }
            act(stage.as_mut())
        };
        self.request_frame();
        self.pass_on_signals();
        result
    }

    pub fn focus(&self) {
        self.field.focus().ok();
    }

    /// A callback that does nothing once the board has gone.
    fn later<A>(&self, work: impl Fn(&Board, A) + 'static) -> impl Fn(A) + 'static {
        let me = self.me.clone();
        move |argument| {
            if let Some(board) = me.upgrade() {
                app().run(|| work(&board, argument));
            }
        }
    }

    fn request_frame(&self) {
        self.frame.borrow_mut().get_or_insert_with(|| request_animation_frame(self.later(Board::on_frame)));
    }

    fn on_frame(&self, time: f64) {
        self.frame.take();
        if !self.surface.borrow().has_sprites() {
            return;
        }
        let (moving, at_rest) = {
            let (mut stage, mut draws) = (self.stage.borrow_mut(), self.draws.borrow_mut());
            stage.tick(time);
            let moving = stage.paint(&mut draws);
            self.surface.borrow_mut().paint(&draws);
            (moving, stage.is_at_rest())
        };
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
        let proved_slow = self.pacing.borrow_mut().note_frame(time, moving);
        if proved_slow && !moving && self.surface.borrow().spare_a_slow_device() {
            self.refit();
        }
        self.pass_on_signals();
    }

    /// A board at rest asks for no frames, so its clocks are kept by a timer.
    fn set_alarm(&self) {
        let ring = self.later(|board, ()| {
            board.stage.borrow_mut().tick(dom::now());
            if board.read(|stage| stage.is_at_rest()) {
                board.set_alarm()
            } else {
                board.request_frame()
            }
            board.pass_on_signals();
        });
        let wait = self.read(|stage| stage.wake_in());
        self.alarm.replace(wait.map(|wait| Timeout::new(wait.ceil() as u32 + 1, move || ring(()))));
    }

    fn pass_on_signals(&self) {
        let (signals, hud) = {
            let mut stage = self.stage.borrow_mut();
            (stage.take_signals(), stage.hud())
        };
        for signal in &signals {
            if let StageSignal::Feats(feats) = signal {
                (self.tell)(Notice::Moved(feats.clone()));
            }
        }
        if signals.contains(&StageSignal::Changed) {
            self.mark("moving");
            (self.tell)(Notice::Changed);
        }
        if self.hud.is_alive() && self.hud.with_untracked(|shown| *shown != hud) {
            self.hud.set(hud);
        }
        let mut words = Vec::new();
        for signal in signals {
            match signal {
                StageSignal::Sound(sound, step) => app().audio.play(sound, step),
                StageSignal::Buzz(buzz) => app().buzz(buzz),
                StageSignal::Shake(cells) => self.shake(cells),
                StageSignal::Say(said) => words.push(said),
                StageSignal::Changed | StageSignal::Feats(_) => {}
                StageSignal::Settled => {
                    dom::set_attribute(&self.field, "data-rows", &self.read(|stage| stage.rows()).join(" "));
                    (self.tell)(Notice::Settled);
                }
            }
        }
        if !words.is_empty() {
            app().spoken.set(words.join(" "));
        }
    }

    /// Notes the board's state on its element, for styles and for tools that drive the page.
    fn mark(&self, state: &'static str) {
        if self.state.replace(state) != state {
            dom::set_attribute(&self.field, "data-state", state);
        }
    }

    /// The styles have two copies of the shake, because only a change of name restarts an animation.
    fn shake(&self, cells: f32) {
        let holder = &self.surface.borrow().holder;
        self.shakes.set(1 - self.shakes.get());
        dom::set_style(holder, "--shake", &format!("{}e-2", (cells * 100.0) as i32));
        dom::set_attribute(holder, "data-shake", &self.shakes.get().to_string());
    }
}
