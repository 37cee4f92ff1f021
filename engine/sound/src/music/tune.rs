//! A tune as it is written down. The text fields are in the notation of `notation.rs`.

use super::instrument::Instrument;

/// Eight bars of melody, with one chord for each.
#[derive(Debug)]
pub struct Section {
    pub chords: &'static str,
    pub melody: &'static str,
}

#[derive(Debug)]
pub struct Tune {
    /// Crotchets a minute.
    pub tempo: f32,
    /// Quavers in a bar.
    pub bar: usize,
    /// How late every second quaver falls, as a share of a quaver.
    pub swing: f32,
    /// The two instruments that share the melody.
    pub leads: [Instrument; 2],
    pub backing: Instrument,
    /// One bar for the backing instrument: a quiet version and a busy one.
    pub figures: [&'static str; 2],
    /// One bar for the bass: a quiet version and a busy one.
    pub bass: [&'static str; 2],
    /// One bar for the shaker, which joins the busy verses. It may be empty.
    pub pulse: &'static str,
    /// The sections, in the order of one pass.
    pub form: &'static [&'static Section],
}

impl Tune {
    pub const BARS_IN_SECTION: usize = 8;

    pub fn quaver_seconds(&self) -> f32 {
        30.0 / self.tempo
    }

    pub fn bar_seconds(&self) -> f64 {
        f64::from(self.quaver_seconds()) * self.bar as f64
    }
}
