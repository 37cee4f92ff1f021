//! The network in floating point, fitted by Adam on small batches.

use tilefair_core::Chance;

use crate::network::{HIDDEN, LINEAR_ROW, OUTPUT_ROW, RISK_UNIT, WEIGHT_UNIT, inputs};
use crate::risk::linear_risk;
use crate::rules::Cells;

/// The logarithm of the danger of a board whose risk is 0.
const PRIOR: f32 = -4.0;
const BATCH: u32 = 512;
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
/// Each step shrinks a weight by this share of the rate, which keeps rare inputs near 0.
const DECAY: f32 = 0.1;
const LARGEST_WEIGHT: f32 = i8::MAX as f32 / WEIGHT_UNIT as f32;
/// One unlucky sample may pull no harder than this.
const STEEPEST: f32 = 30.0;

type Row = [f32; HIDDEN];

/// The expected deaths that a risk stands for.
pub fn danger(risk: i32) -> f32 {
    (PRIOR + risk as f32 / RISK_UNIT as f32).clamp(-12.0, 0.0).exp()
}

pub struct Learner {
    weights: Vec<Row>,
    gradients: Vec<Row>,
    mean_gradients: Vec<Row>,
    mean_squares: Vec<Row>,
    samples: u32,
}

impl Learner {
    pub fn new(chance: &mut Chance) -> Learner {
        let zeros = vec![[0.0; HIDDEN]; OUTPUT_ROW + 1];
        let mut weights = zeros.clone();
        weights.as_flattened_mut().fill_with(|| (chance.below(2001) as f32 - 1000.0) * 1e-5);
        weights[OUTPUT_ROW] = std::array::from_fn(|unit| [0.05, -0.05][unit % 2]);
        Learner { weights, gradients: zeros.clone(), mean_gradients: zeros.clone(), mean_squares: zeros, samples: 0 }
    }

    /// The weights as the expert uses them.
    pub fn rounded(&self) -> Vec<u8> {
        let round = |weight: &f32| ((weight * WEIGHT_UNIT as f32).round() as i8).cast_unsigned();
        self.weights.as_flattened().iter().map(round).collect()
    }

    /// Moves the danger predicted for a board towards a sample of it. The loss is relative, as in a gamma regression.
    pub fn learn(&mut self, filled: Cells, sampled: f32, rate: f32) {
        let mut active = Vec::with_capacity(320);
        inputs::each(filled, |input| active.push(input));
        let linear = linear_risk(filled) as f32 / RISK_UNIT as f32;
        let mut sums = self.weights[LINEAR_ROW].map(|weight| weight * linear);
        active.iter().for_each(|&input| add(&mut sums, &self.weights[input], 1.0));
        let (hidden, outputs) = (sums.map(|sum| sum.max(0.0)), self.weights[OUTPUT_ROW]);
        let risk = linear + hidden.iter().zip(outputs).map(|(unit, weight)| unit * weight).sum::<f32>();
        let predicted = danger((risk * RISK_UNIT as f32) as i32);
        let slope = (1.0 - sampled / predicted).clamp(-STEEPEST, STEEPEST);
        let slopes: Row = std::array::from_fn(|unit| if hidden[unit] > 0.0 { slope * outputs[unit] } else { 0.0 });
        add(&mut self.gradients[OUTPUT_ROW], &hidden, slope);
        add(&mut self.gradients[LINEAR_ROW], &slopes, linear);
        active.iter().for_each(|&input| add(&mut self.gradients[input], &slopes, 1.0));
        self.samples += 1;
        if self.samples.is_multiple_of(BATCH) {
            self.step(rate);
        }
    }

    fn step(&mut self, rate: f32) {
        let warmth = 1.0 - MEMORY.powi((self.samples / BATCH) as i32);
        let means = self.mean_gradients.as_flattened_mut().iter_mut().zip(self.mean_squares.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut().zip(self.gradients.as_flattened_mut());
        for ((weight, gradient), (mean, square)) in weights.zip(means) {
            // The tiny term keeps an unused input's means from becoming subnormal, which is slow.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean += (1.0 - MOMENTUM) * (gradient - *mean);
            *square += (1.0 - MEMORY) * (gradient * gradient - *square);
            let step = *mean / ((*square / warmth).sqrt() + 0.1);
            *weight = (*weight - rate * (step + DECAY * *weight)).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}

fn add(sums: &mut Row, row: &Row, times: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += times * value;
    }
}
