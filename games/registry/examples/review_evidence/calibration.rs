//! How the chances that were given compare with the expert's results, and the weights that fit those results best.

use tilefair_conformance::support::evidence::Forecast;
use tilefair_review::{ONE, Odds};

pub fn print_tenths(forecasts: &[Forecast]) {
    for tenth in 0..=10 {
        let within = forecasts.iter().filter(|forecast| (forecast.chance + ONE / 20) * 10 / ONE == tenth);
        let (positions, wins, games) =
            within.fold((0, 0, 0), |(count, wins, games), each| (count + 1, wins + each.wins, games + each.games));
        if games > 0 {
            let share = 100.0 * wins as f64 / games as f64;
            println!(
                "  given {:>3}%: the expert won {share:>3.0}% of {games} games from {positions} positions",
                10 * tenth
            );
        }
    }
}

/// Logistic regression by gradient descent, with a little decay so that few positions cannot give wild weights.
pub fn fit(forecasts: &[Forecast]) -> Option<Odds> {
    const DECAY: f64 = 0.0005;
    let row = |forecast: &Forecast| {
        Some((forecast.signs?.map(|sign| sign as f64 / ONE as f64), forecast.wins as f64 / forecast.games as f64))
    };
    let (rows, mut weights): (Vec<([f64; 4], f64)>, _) = (forecasts.iter().filter_map(row).collect(), [0.0; 4]);
    for _ in 0..4000 {
        let mut slopes = weights.map(|weight| DECAY * weight);
        for (signs, outcome) in &rows {
            let logit: f64 = weights.iter().zip(signs).map(|(weight, sign)| weight * sign).sum();
            let error = 1.0 / (1.0 + (-logit).exp()) - outcome;
            slopes.iter_mut().zip(signs).for_each(|(slope, sign)| *slope += error * sign / rows.len() as f64);
        }
        weights.iter_mut().zip(slopes).for_each(|(weight, slope)| *weight -= 0.3 * slope);
    }
    (!rows.is_empty()).then(|| weights.map(|weight| (weight * ONE as f64).round() as i64))
}
