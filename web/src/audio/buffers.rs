//! Waveforms that are rendered once and then kept by the browser.

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext};

/// A few dozen entries at most, so a list serves.
pub struct Buffers<K> {
    context: AudioContext,
    sample_rate: u32,
    render: fn(K, u32) -> Vec<f32>,
    ready: Vec<(K, AudioBuffer)>,
}

impl<K: Copy + Eq> Buffers<K> {
    pub fn new(context: &AudioContext, sample_rate: u32, render: fn(K, u32) -> Vec<f32>) -> Self {
        Self { context: context.clone(), sample_rate, render, ready: Vec::new() }
    }

    pub fn has(&self, key: K) -> bool {
        self.find(key).is_some()
    }

    /// Renders the waveform now if it is not ready.
    pub fn get(&mut self, key: K) -> Result<AudioBuffer, JsValue> {
        if let Some(buffer) = self.find(key) {
            return Ok(buffer.clone());
        }
        let samples = (self.render)(key, self.sample_rate);
        let buffer = self.context.create_buffer(1, samples.len() as u32, self.sample_rate as f32)?;
        buffer.copy_to_channel(&samples, 0)?;
        self.ready.push((key, buffer.clone()));
        Ok(buffer)
    }

    pub fn retain(&mut self, keep: impl Fn(K) -> bool) {
        self.ready.retain(|&(key, _)| keep(key));
    }

    fn find(&self, key: K) -> Option<&AudioBuffer> {
        self.ready.iter().find(|(other, _)| *other == key).map(|(_, buffer)| buffer)
    }
}
