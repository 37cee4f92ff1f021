//! Runs the target that `TILEFAIR_FUZZ` names under libFuzzer. `cargo xtask fuzz` builds and starts it.

#![no_main]

use std::sync::LazyLock;

static TARGET: LazyLock<tilefair_fuzz::Target> = LazyLock::new(|| {
    let name = std::env::var("TILEFAIR_FUZZ").unwrap_or_default();
    tilefair_fuzz::TARGETS.into_iter().find(|target| target.0 == name).expect("TILEFAIR_FUZZ names a target").1
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| TARGET(input));
