//! Fits the network by self-play. It corrects the linear risk, so run this again after `fit_blocks`.
//!
//! `cargo run --release -p tilefair-blocks --example fit_blocks_network -- 600 games/blocks/src/bots/network/weights.bin`

#[path = "../../src/bots/beam.rs"]
#[expect(dead_code, reason = "fitting starts from bare boards, not from games")]
mod beam;
#[path = "../../src/bots/features.rs"]
mod features;
mod learner;
#[path = "../../src/bots/network/mod.rs"]
mod network;
#[path = "../../src/bots/risk.rs"]
mod risk;
mod self_play;
mod tilted_dealer;
#[path = "../../src/bots/weights.rs"]
mod weights;

use std::process::ExitCode;

use tilefair_blocks::rules;
use tilefair_core::Chance;

use learner::Learner;
use network::Network;
use self_play::SelfPlay;

const HANDS_A_ROUND: usize = 10_000;
/// Playing a hand costs far more than learning from it, so each is learned from this many times on average.
const REPLAYS: usize = 3;
const RATE: f32 = 0.002;

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let Some((rounds, file)) = arguments.next().and_then(|rounds| rounds.parse().ok()).zip(arguments.next()) else {
        eprintln!("usage: fit_blocks_network ROUNDS FILE");
        return ExitCode::from(2);
    };
    if let Err(error) = std::fs::write(&file, fit(rounds)) {
        eprintln!("cannot write {file}: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn fit(rounds: u32) -> Vec<u8> {
    let mut chance = Chance::imagined(1);
    let (mut learner, mut self_play, mut samples) = (Learner::new(&mut chance), SelfPlay::new(), Vec::new());
    for round in 0..rounds {
        samples.extend(self_play.samples(HANDS_A_ROUND, Network(&learner.rounded()), &mut chance));
        // Older samples were judged by a weaker network.
        let (recent, rate) = (&samples[samples.len() * 2 / 3..], RATE * (1.0 - round as f32 / rounds as f32));
        for _ in 0..REPLAYS * HANDS_A_ROUND {
            let (filled, danger) = chance.pick(recent).expect("a round has been played");
            learner.learn(filled, danger, rate);
        }
        if (round + 1).is_multiple_of(rounds.div_ceil(10)) {
            eprintln!("{} of {rounds} rounds", round + 1);
        }
    }
    learner.rounded()
}
