//! How loud a sound is from moment to moment.

/// 60 dB down, where a decay counts as over.
const SILENCE: f32 = 0.001;

/// A smooth rise from zero and then an exponential fall to zero, so that neither end clicks.
pub(super) struct Envelope {
    risen: f32,
    rise: f32,
    level: f32,
    fall: f32,
    samples: usize,
}

impl Envelope {
    pub fn new(attack: f32, decay: f32, rate: f32) -> Self {
        Self {
            risen: 0.0,
            rise: (attack * rate).recip(),
            level: 1.0,
            fall: SILENCE.powf((decay * rate).recip()),
            samples: ((attack + decay) * rate) as usize,
        }
    }

    /// The part of `out` in which anything can be heard.
    pub fn span<'a>(&self, out: &'a mut [f32]) -> &'a mut [f32] {
        let samples = self.samples.min(out.len());
        &mut out[..samples]
    }

    #[inline]
    pub fn advance(&mut self) -> f32 {
        if self.risen < 1.0 {
            let x = self.risen;
            self.risen += self.rise;
            x * x * (3.0 - 2.0 * x)
        } else {
            self.level *= self.fall;
            self.level - SILENCE
        }
    }
}
