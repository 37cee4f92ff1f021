//! Plays the sounds and music of `tilefair-sound` through Web Audio.
//!
//! Sound is never worth an error: whatever the browser refuses is left unplayed, and the game goes on.

mod buffers;
mod engine;
mod mixer;
mod recordings;
mod scheduler;
mod voice;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use tilefair_lazy::lazy;
use tilefair_sound::{Sound, Soundtrack};

use self::engine::{AudioSettings, Engine, Pace};

struct State {
    settings: AudioSettings,
    is_loaded: bool,
    /// `None` before the first gesture, and in a browser without audio.
    engine: Option<Engine>,
    /// `None` while there is nothing to do.
    timer: Option<Timeout>,
}

/// A handle to the page's audio. Clones share it, and it closes with the last of them.
#[derive(Clone)]
pub struct Audio(Rc<RefCell<State>>);

impl Default for Audio {
    fn default() -> Self {
        Self::new()
    }
}

impl Audio {
    /// Touches nothing in the browser until [`Audio::wake`].
    pub fn new() -> Self {
        let settings = AudioSettings { soundtrack: None, music: 1.0, effects: 1.0, hidden: false };
        Self(Rc::new(RefCell::new(State { settings, is_loaded: false, engine: None, timer: None })))
    }

    /// Starts or recovers the audio. Call it on every gesture, as that is the only time when browsers allow either.
    /// A muted page starts none, which spares the battery and leaves the speakers to other apps.
    pub fn wake(&self) {
        if self.0.borrow().is_loaded {
            start(self);
        }
    }

    /// The synthesiser is in the part `actions`, and the page is silent until that has arrived.
    pub fn set_loaded(&self, is_loaded: bool) {
        self.0.borrow_mut().is_loaded = is_loaded;
    }

    /// Plays a sound, raised for the `step` of a combo.
    pub fn play(&self, sound: Sound, step: u8) {
        if self.0.borrow().engine.is_some() {
            play(self, sound, step);
        }
    }

    /// Cross-fades to the soundtrack's music, or to none, and prepares its effects in the background.
    pub fn set_soundtrack(&self, soundtrack: Option<Soundtrack>) {
        self.change(|settings| settings.soundtrack = soundtrack);
    }

    /// Takes slider positions from 0 to 1.
    pub fn set_volumes(&self, music: f32, effects: f32) {
        let position = |volume: f32| if volume > 0.0 { volume.min(1.0) } else { 0.0 };
        let was_muted = self.0.borrow().settings.is_muted();
        self.change(|settings| (settings.music, settings.effects) = (position(music), position(effects)));
        // The gesture that ends a mute found the page still muted.
        if was_muted {
            self.wake();
        }
    }

    /// A hidden page is silent, and its music waits for it.
    pub fn set_hidden(&self, hidden: bool) {
        self.change(|settings| settings.hidden = hidden);
    }

    fn change(&self, change: impl FnOnce(&mut AudioSettings)) {
        change(&mut self.0.borrow_mut().settings);
        if self.0.borrow().engine.is_some() {
            apply_settings(self);
        }
    }

    fn tick(&self) {
        let mut state = self.0.borrow_mut();
        state.timer = None;
        let pace = state.engine.as_mut().map_or(Pace::Idle, Engine::tick);
        self.keep_pace(&mut state, pace);
    }

    /// Sets the timer, unless it is set: putting it off at every call would starve the music while a slider is dragged.
    fn keep_pace(&self, state: &mut State, pace: Pace) {
        if let (None, Some(milliseconds)) = (&state.timer, pace.milliseconds()) {
            let audio = Rc::downgrade(&self.0);
            state.timer = Some(Timeout::new(milliseconds, move || {
                if let Some(audio) = audio.upgrade() {
                    Self(audio).tick();
                }
            }));
        }
    }
}

#[lazy(actions)]
fn start(audio: &Audio) {
    let mut state = audio.0.borrow_mut();
    if state.settings.hidden || state.settings.is_muted() || state.engine.as_mut().is_some_and(Engine::revive) {
        return;
    }
    // Browsers limit the number of contexts, so the dead one goes first.
    state.engine = None;
    state.engine = Engine::new(state.settings).ok();
    audio.keep_pace(&mut state, Pace::Busy);
}

#[lazy(actions)]
fn play(audio: &Audio, sound: Sound, step: u8) {
    let mut state = audio.0.borrow_mut();
    if state.engine.as_mut().is_some_and(|engine| engine.play(sound, step)) {
        audio.keep_pace(&mut state, Pace::Steady);
    }
}

#[lazy(actions)]
fn apply_settings(audio: &Audio) {
    let mut state = audio.0.borrow_mut();
    let settings = state.settings;
    state.engine.iter_mut().for_each(|engine| engine.apply(settings));
    audio.keep_pace(&mut state, Pace::Busy);
}
