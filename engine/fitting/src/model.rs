//! A linear model, fitted by Adam on small batches.

const BATCH: u32 = 256;
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;

/// Features as places among the weights, with their amounts.
pub type Features = Vec<(usize, i32)>;

pub struct Model {
    parameters: Vec<Parameter>,
    rounded: Vec<i16>,
    /// The whole number that stands for a weight of 1.
    scale: f32,
    /// Each step shrinks a weight by this share of the rate, which keeps rare features near 0.
    decay: f32,
    samples: u32,
}

#[derive(Clone, Default)]
struct Parameter {
    weight: f32,
    gradient: f32,
    mean_gradient: f32,
    mean_square: f32,
}

impl Model {
    pub fn new(count: usize, scale: f32, decay: f32) -> Model {
        Model { parameters: vec![Parameter::default(); count], rounded: vec![0; count], scale, decay, samples: 0 }
    }

    /// The weights as a bot uses them.
    pub fn rounded(&self) -> &[i16] {
        &self.rounded
    }

    pub fn predict(&self, features: &Features) -> f32 {
        features.iter().map(|&(place, amount)| self.parameters[place].weight * amount as f32).sum()
    }

    /// Learns from one sample, given the slope of its loss against the prediction.
    pub fn learn(&mut self, features: &Features, slope: f32, rate: f32) {
        for &(place, amount) in features {
            self.parameters[place].gradient += slope * amount as f32;
        }
        self.samples += 1;
        if self.samples.is_multiple_of(BATCH) {
            self.step(rate);
        }
    }

    fn step(&mut self, rate: f32) {
        let warmth = 1.0 - MEMORY.powi((self.samples / BATCH) as i32);
        for (parameter, rounded) in self.parameters.iter_mut().zip(&mut self.rounded) {
            let gradient = std::mem::take(&mut parameter.gradient);
            parameter.mean_gradient += (1.0 - MOMENTUM) * (gradient - parameter.mean_gradient);
            parameter.mean_square += (1.0 - MEMORY) * (gradient * gradient - parameter.mean_square);
            let step = parameter.mean_gradient / ((parameter.mean_square / warmth).sqrt() + 1e-3);
            parameter.weight -= rate * (step + self.decay * parameter.weight);
            *rounded = (parameter.weight * self.scale).round() as i16;
        }
    }
}
