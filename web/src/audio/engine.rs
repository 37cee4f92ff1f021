//! One audio context and everything that lives and dies with it.

use js_sys::{Date, Promise};
use tilefair_sound::{Sound, Soundtrack};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::buffers::Buffers;
use super::mixer::Mixer;
use super::recordings;
use super::scheduler::MusicScheduler;
use super::voice::Voice;
use crate::dom;

/// A sound asked for again within this time is the same event, such as two cells of one burst.
const REPEAT_MS: f64 = 40.0;
/// How long after a gesture a sound may wait for the context to start. Later ones would pile up and burst out.
const STARTING_MS: f64 = 300.0;
/// A context that claims to run while its clock stands still for this long has lost its device.
const STUCK_MS: f64 = 2_000.0;
const HIGHEST_EFFECT_RATE: u32 = 48_000;

/// What the rest of the page has asked for. It outlives any one audio context.
#[derive(Clone, Copy)]
pub struct AudioSettings {
    pub soundtrack: Option<Soundtrack>,
    pub music: f32,
    pub effects: f32,
    pub hidden: bool,
}

impl AudioSettings {
    pub fn is_muted(self) -> bool {
        self.music == 0.0 && self.effects == 0.0
    }
}

/// How soon the next tick is wanted.
#[derive(Clone, Copy)]
pub enum Pace {
    /// There may be more to synthesise. Each tick renders one thing, so that frames fit between them.
    Busy,
    Steady,
    Idle,
}

impl Pace {
    pub fn milliseconds(self) -> Option<u32> {
        match self {
            Self::Busy => Some(20),
            Self::Steady => Some(150),
            Self::Idle => None,
        }
    }
}

pub struct Engine {
    context: AudioContext,
    settings: AudioSettings,
    mixer: Mixer,
    scheduler: MusicScheduler,
    effects: Buffers<Sound>,
    voices: Vec<Voice>,
    /// A theme's music, which plays in place of the scheduler's.
    recorded_music: Option<Voice>,
    /// The sounds of the last few milliseconds, each with the wall clock's time.
    recent: Vec<(Sound, f64)>,
    /// The wall clock and the context's clock at the last gesture.
    woken: (f64, f64),
}

impl Engine {
    pub fn new(settings: AudioSettings) -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let mixer = Mixer::new(&context, settings.music, settings.effects).inspect_err(|_| ignore(context.close()))?;
        let mut scheduler = MusicScheduler::new(&context, mixer.music_input());
        scheduler.fade_to(settings.soundtrack);
        let rate = (context.sample_rate() as u32).min(HIGHEST_EFFECT_RATE);
        let effects = Buffers::new(&context, rate, Sound::render);
        let woken = (Date::now(), context.current_time());
        ignore(context.resume());
        let (voices, recorded_music, recent) = Default::default();
        Ok(Self { context, settings, mixer, scheduler, effects, voices, recorded_music, recent, woken })
    }

    /// Resumes a context that is suspended or interrupted. Returns false if it is past saving.
    pub fn revive(&mut self) -> bool {
        let (wall, clock) = std::mem::replace(&mut self.woken, (Date::now(), self.context.current_time()));
        match self.context.state() {
            AudioContextState::Closed => false,
            AudioContextState::Running => self.woken.1 > clock || self.woken.0 - wall < STUCK_MS,
            _ => {
                ignore(self.context.resume());
                true
            }
        }
    }

    pub fn apply(&mut self, settings: AudioSettings) {
        let before = std::mem::replace(&mut self.settings, settings);
        self.mixer.set_volumes(settings.music, settings.effects);
        if settings.soundtrack != before.soundtrack {
            self.scheduler.fade_to(settings.soundtrack);
            self.effects.retain(|sound| needed_sounds(settings).any(|needed| needed == sound));
        }
        match (before.hidden, settings.hidden) {
            (false, true) => {
                self.voices.clear();
                ignore(self.context.suspend());
            }
            (true, false) => ignore(self.context.resume()),
            _ => {}
        }
    }

    /// Returns whether the sound was started.
    pub fn play(&mut self, sound: Sound, step: u8) -> bool {
        let now = Date::now();
        let can_sound = self.context.state() == AudioContextState::Running || now - self.woken.0 < STARTING_MS;
        self.recent.retain(|&(_, when)| (0.0..REPEAT_MS).contains(&(now - when)));
        let is_repeat = self.recent.iter().any(|&(other, _)| other == sound);
        if self.settings.hidden || self.settings.effects == 0.0 || !can_sound || is_repeat {
            return false;
        }
        self.recent.push((sound, now));
        self.start(sound, step).is_ok()
    }

    fn start(&mut self, sound: Sound, step: u8) -> Result<(), JsValue> {
        let buffer = recordings::effect(sound).map_or_else(|| self.effects.get(sound), Ok)?;
        let voice = Voice::effect(&self.context, &buffer, sound.pitch(step), self.mixer.effects_input())?;
        if sound.is_jingle() {
            self.mixer.duck_music_until(voice.end());
        }
        self.voices.push(voice);
        Ok(())
    }

    pub fn tick(&mut self) -> Pace {
        if self.settings.hidden || self.context.state() == AudioContextState::Closed {
            return Pace::Idle;
        }
        let now = self.context.current_time();
        self.voices.retain(|voice| voice.is_needed(now));
        self.scheduler.tidy(now);
        let has_music = self.settings.music > 0.0 && self.settings.soundtrack.is_some();
        if (has_music && self.play_music(now)) || self.mixer.build_room() || self.prepare_an_effect() {
            Pace::Busy
        } else if has_music || self.scheduler.is_ringing() || !self.voices.is_empty() {
            Pace::Steady
        } else {
            Pace::Idle
        }
    }

    /// Returns whether there may be more to synthesise.
    fn play_music(&mut self, now: f64) -> bool {
        let Some(recording) = recordings::music() else { return self.scheduler.schedule(now) };
        if let (None, Some(buffer)) = (&self.recorded_music, recording) {
            self.recorded_music = Voice::looping(&self.context, &buffer, self.mixer.music_input()).ok();
        }
        false
    }

    fn prepare_an_effect(&mut self) -> bool {
        let missing = needed_sounds(self.settings).find(|&sound| !self.effects.has(sound));
        missing.is_some_and(|sound| self.effects.get(sound).is_ok())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        ignore(self.context.close());
    }
}

fn needed_sounds(settings: AudioSettings) -> impl Iterator<Item = Sound> {
    let own = settings.soundtrack.map_or(&[][..], Soundtrack::sounds);
    Sound::SHARED.iter().chain(own).copied().filter(move |_| settings.effects > 0.0)
}

/// Lets a request fail without an unhandled rejection. The next gesture tries again.
fn ignore(request: Result<Promise, JsValue>) {
    request.map(dom::ignore).ok();
}
