//! `cargo xtask fuzz`

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const SEEDS: &str = "native/fuzz/seeds";
/// The coverage that libFuzzer steers by. `cargo fuzz` passes the same, but needs nightly Rust and a binary target.
const INSTRUMENTATION: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

/// Fuzzes the named targets, or all of them, for ten minutes each. A failing input is left in `target/fuzz`.
pub fn run(shell: &Shell, names: &[String]) -> Result<()> {
    let folder = crate::paths::target_folder(shell).join("fuzz");
    // Naming the target keeps the flags from build scripts, which libFuzzer is not linked to.
    let host = cmd!(shell, "rustc --print host-tuple").quiet().read()?;
    cmd!(shell, "cargo build --locked --package tilefair-fuzz --example fuzz --features libfuzzer --target {host} --target-dir {folder}")
        .env("RUSTFLAGS", INSTRUMENTATION)
        .run()?;
    let fuzzer = folder.join(host).join("debug/examples/fuzz");
    let every_target =
        shell.read_dir(SEEDS)?.into_iter().filter_map(|seeds| Some(seeds.file_name()?.to_str()?.to_owned()));
    for name in if names.is_empty() { every_target.collect() } else { names.to_vec() } {
        let corpus = shell.create_dir(folder.join(&name))?;
        let limits = ["-max_total_time=600", "-rss_limit_mb=500", "-timeout=20", "-max_len=8192"];
        let fuzz = cmd!(shell, "{fuzzer} {corpus} {SEEDS}/{name} {limits...} -artifact_prefix={corpus}-");
        fuzz.env("TILEFAIR_FUZZ", &name).run().with_context(|| format!("fuzzing `{name}` failed"))?;
    }
    Ok(())
}
