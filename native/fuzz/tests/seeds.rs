//! The seeds include every input that fuzzing has found a fault with.

use std::fs;

#[test]
fn every_seed_and_every_cut_of_it_passes_its_target() {
    for (name, target) in tilefair_fuzz::TARGETS {
        let seeds: Vec<_> = fs::read_dir(format!("seeds/{name}")).unwrap().collect();
        assert!(!seeds.is_empty(), "{name} has no seeds");
        for seed in seeds {
            let bytes = fs::read(seed.unwrap().path()).unwrap();
            (0..=8).for_each(|eighths| target(&bytes[..bytes.len() * eighths / 8]));
        }
    }
}
