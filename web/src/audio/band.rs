//! Schedules the music a little ahead of the clock, and cross-fades it between places.

use tilefair_sound::{Performance, Place, Sample};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, GainNode};

use super::buffers::Buffers;
use super::desk::{gain, glide};
use super::voice::Voice;

/// The instruments have nothing above 9 kHz, so a lower rate than the context's saves time and memory.
const SAMPLE_RATE: u32 = 32_000;
/// The time constant of both sides of a cross-fade.
const FADE_SECONDS: f64 = 0.3;
/// By then a fade is 60 dB down.
const FADED_SECONDS: f64 = 7.0 * FADE_SECONDS;

/// One visit's worth of a place's music, behind a fader of its own.
struct Stage {
    place: Place,
    fader: GainNode,
    voices: Vec<Voice>,
}

impl Drop for Stage {
    fn drop(&mut self) {
        let _ = self.fader.disconnect();
    }
}

pub struct Band {
    context: AudioContext,
    output: AudioNode,
    samples: Buffers<Sample>,
    /// Each place's music goes on from where it was left, so a player who comes and goes hears more than its opening.
    performances: [Option<Performance>; Place::ALL.len()],
    stage: Option<Stage>,
    /// Stages that are fading out, each with the time at which it is gone.
    leaving: Vec<(Stage, f64)>,
}

impl Band {
    pub fn new(context: &AudioContext, output: &AudioNode) -> Self {
        Self {
            context: context.clone(),
            output: output.clone(),
            samples: Buffers::new(context, SAMPLE_RATE, Sample::render),
            performances: Default::default(),
            stage: None,
            leaving: Vec::new(),
        }
    }

    pub fn move_to(&mut self, place: Option<Place>) {
        let now = self.context.current_time();
        if let Some(stage) = self.stage.take() {
            glide(&stage.fader, 0.0, now, FADE_SECONDS);
            self.leaving.push((stage, now + FADED_SECONDS));
        }
        self.samples.retain(|_| false);
        self.stage = place.and_then(|place| self.open_stage(place, now).ok());
    }

    fn open_stage(&self, place: Place, now: f64) -> Result<Stage, JsValue> {
        let fader = gain(&self.context, 0.0, &self.output)?;
        glide(&fader, 1.0, now, FADE_SECONDS);
        Ok(Stage { place, fader, voices: Vec::new() })
    }

    /// Schedules the notes that are due, but stops at the first that needs its sample rendered, and returns true.
    pub fn schedule(&mut self, now: f64) -> bool {
        let Some(stage) = &mut self.stage else { return false };
        let performance =
            self.performances[stage.place as usize].get_or_insert_with(|| Performance::new(stage.place, now));
        while let Some(note) = performance.next_due(now) {
            let was_ready = self.samples.has(note.sample);
            let buffer = self.samples.get(note.sample);
            stage.voices.extend(buffer.and_then(|buffer| Voice::note(&self.context, &buffer, &note, &stage.fader)));
            if !was_ready {
                return true;
            }
        }
        false
    }

    /// Lets go of whatever has fallen silent.
    pub fn tidy(&mut self, now: f64) {
        self.leaving.retain(|&(_, gone)| now < gone);
        if let Some(stage) = &mut self.stage {
            stage.voices.retain(|voice| voice.is_needed(now));
        }
    }

    pub fn is_ringing(&self) -> bool {
        !self.leaving.is_empty() || self.stage.as_ref().is_some_and(|stage| !stage.voices.is_empty())
    }
}
