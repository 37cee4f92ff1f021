//! One sounding buffer and the nodes that exist only for it.

use tilefair_sound::Note;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioContext, AudioNode, AudioScheduledSourceNode};

use super::mixer::{gain, glide};

/// An effect starts when the audio thread next wakes, which can be this many seconds after it was asked for.
const START_SLACK: f64 = 0.25;

/// Dropping it stops the sound and takes its nodes out of the graph, so no `ended` callback is needed.
pub struct Voice {
    source: AudioBufferSourceNode,
    /// The node that feeds the rest of the graph.
    outlet: AudioNode,
    end: f64,
}

impl Voice {
    pub fn effect(context: &AudioContext, buffer: &AudioBuffer, rate: f32, to: &AudioNode) -> Result<Self, JsValue> {
        let source = source(context, buffer, rate, to)?;
        let end = context.current_time() + buffer.duration() / f64::from(rate);
        let voice = Self { outlet: source.clone().into(), source, end };
        voice.source.start()?;
        Ok(voice)
    }

    pub fn looping(context: &AudioContext, buffer: &AudioBuffer, to: &AudioNode) -> Result<Self, JsValue> {
        let voice = Self::effect(context, buffer, 1.0, to)?;
        voice.source.set_loop(true);
        Ok(voice)
    }

    pub fn note(context: &AudioContext, buffer: &AudioBuffer, note: &Note, to: &AudioNode) -> Result<Self, JsValue> {
        let panner = context.create_stereo_panner()?;
        panner.pan().set_value(note.pan);
        let envelope = gain(context, note.gain, &panner)?;
        glide(&envelope, 0.0, note.at + f64::from(note.hold), note.release().into());
        let source = source(context, buffer, note.rate(), &envelope)?;
        let voice = Self { source, outlet: panner.into(), end: note.end() };
        voice.outlet.connect_with_audio_node(to)?;
        voice.source.start_with_when(note.at)?;
        Ok(voice)
    }

    /// When it falls silent, on the context's clock.
    pub fn end(&self) -> f64 {
        self.end
    }

    pub fn is_needed(&self, now: f64) -> bool {
        now < self.end + START_SLACK
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        let _ = AudioScheduledSourceNode::stop(&self.source);
        let _ = self.outlet.disconnect();
    }
}

fn source(
    context: &AudioContext,
    buffer: &AudioBuffer,
    rate: f32,
    to: &AudioNode,
) -> Result<AudioBufferSourceNode, JsValue> {
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(buffer));
    source.playback_rate().set_value(rate);
    source.connect_with_audio_node(to)?;
    Ok(source)
}
