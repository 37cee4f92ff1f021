//! Schedules the music a little ahead of the clock, and cross-fades it between soundtracks.

use std::collections::HashMap;

use tilefair_sound::{Performance, Sample, Soundtrack};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, GainNode};

use super::buffers::Buffers;
use super::mixer::{gain, glide};
use super::voice::Voice;

/// The instruments have nothing above 9 kHz, so a lower rate than the context's saves time and memory.
const SAMPLE_RATE: u32 = 32_000;
/// The time constant of both sides of a cross-fade.
const FADE_SECONDS: f64 = 0.3;
/// By then a fade is 60 dB down.
const FADED_SECONDS: f64 = 7.0 * FADE_SECONDS;

/// One visit's worth of a soundtrack's music, behind a fader of its own.
struct Track {
    soundtrack: Soundtrack,
    fader: GainNode,
    voices: Vec<Voice>,
}

impl Drop for Track {
    fn drop(&mut self) {
        let _ = self.fader.disconnect();
    }
}

pub struct MusicScheduler {
    context: AudioContext,
    output: AudioNode,
    samples: Buffers<Sample>,
    /// Each soundtrack's music goes on from where it was left, so a player who comes and goes hears more than its opening.
    performances: HashMap<Soundtrack, Performance>,
    track: Option<Track>,
    /// Tracks that are fading out, each with the time at which it is gone.
    leaving: Vec<(Track, f64)>,
}

impl MusicScheduler {
    pub fn new(context: &AudioContext, output: &AudioNode) -> Self {
        Self {
            context: context.clone(),
            output: output.clone(),
            samples: Buffers::new(context, SAMPLE_RATE, Sample::render),
            performances: Default::default(),
            track: None,
            leaving: Vec::new(),
        }
    }

    pub fn fade_to(&mut self, soundtrack: Option<Soundtrack>) {
        let now = self.context.current_time();
        if let Some(track) = self.track.take() {
            glide(&track.fader, 0.0, now, FADE_SECONDS);
            self.leaving.push((track, now + FADED_SECONDS));
        }
        self.samples.retain(|_| false);
        self.track = soundtrack.and_then(|soundtrack| self.open_track(soundtrack, now).ok());
    }

    fn open_track(&self, soundtrack: Soundtrack, now: f64) -> Result<Track, JsValue> {
        let fader = gain(&self.context, 0.0, &self.output)?;
        glide(&fader, 1.0, now, FADE_SECONDS);
        Ok(Track { soundtrack, fader, voices: Vec::new() })
    }

    /// Schedules the notes that are due, but stops at the first that needs its sample rendered, and returns true.
    pub fn schedule(&mut self, now: f64) -> bool {
        let Some(track) = &mut self.track else { return false };
        let performance =
            self.performances.entry(track.soundtrack).or_insert_with(|| Performance::new(track.soundtrack, now));
        while let Some(note) = performance.next_due(now) {
            let was_ready = self.samples.has(note.sample);
            let buffer = self.samples.get(note.sample);
            track.voices.extend(buffer.and_then(|buffer| Voice::note(&self.context, &buffer, &note, &track.fader)));
            if !was_ready {
                return true;
            }
        }
        false
    }

    /// Lets go of whatever has fallen silent.
    pub fn tidy(&mut self, now: f64) {
        self.leaving.retain(|&(_, gone)| now < gone);
        if let Some(track) = &mut self.track {
            track.voices.retain(|voice| voice.is_needed(now));
        }
    }

    pub fn is_ringing(&self) -> bool {
        !self.leaving.is_empty() || self.track.as_ref().is_some_and(|track| !track.voices.is_empty())
    }
}
