//! Plays music without a browser, for tests and measurements.

use std::collections::HashMap;

use crate::music::Note;
use crate::soundtrack::Soundtrack;

/// The notes that start in the first `seconds` of a soundtrack, left to ring out. Mono, and without the room.
pub fn mix(soundtrack: Soundtrack, seconds: f64, sample_rate: u32) -> Vec<f32> {
    let rate = f64::from(sample_rate);
    let mut waveforms = HashMap::new();
    let mut out = Vec::new();
    for note in soundtrack.notes().take_while(|note| note.at < seconds) {
        let waveform = waveforms.entry(note.sample).or_insert_with(|| note.sample.render(sample_rate));
        let (start, end) = ((note.at * rate) as usize, (note.end() * rate) as usize);
        out.resize(out.len().max(end), 0.0);
        add_note(&mut out[start..end], &note, waveform, sample_rate as f32);
    }
    out
}

fn add_note(out: &mut [f32], note: &Note, waveform: &[f32], rate: f32) {
    let held = (note.hold * rate) as usize;
    let fade = (-(note.release() * rate).recip()).exp();
    let speed = f64::from(note.rate());
    let mut gain = note.gain;
    for (index, sample) in out.iter_mut().enumerate() {
        let position = index as f64 * speed;
        let whole = position as usize;
        let Some(&[a, b]) = waveform.get(whole..whole + 2) else { break };
        *sample += gain * (a + (b - a) * (position - whole as f64) as f32);
        if index >= held {
            gain *= fade;
        }
    }
}
