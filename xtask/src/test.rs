//! `cargo xtask test`

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::dist::Release;
use crate::packages::{self, FOR_CHROMIUM, FOR_NODE, FOR_OTHER_BROWSERS, FOR_RUST_TESTS, Package};
use crate::toolchain::{self, WASM};

struct Step {
    name: &'static str,
    needs: &'static [&'static [Package]],
    run: fn(&Shell) -> Result<()>,
}

const STEPS: &[Step] = &[
    Step { name: "lint", needs: &[FOR_NODE], run: lint },
    Step { name: "rust", needs: &[FOR_RUST_TESTS], run: rust },
    Step { name: "browser", needs: &[FOR_NODE, FOR_CHROMIUM, FOR_OTHER_BROWSERS, FOR_RUST_TESTS], run: browser },
];

pub fn run(shell: &Shell, names: &[String]) -> Result<()> {
    if let Some(unknown) = names.iter().find(|name| STEPS.iter().all(|step| step.name != *name)) {
        bail!("there is no step `{unknown}`; the steps are lint, rust and browser");
    }
    let steps = || STEPS.iter().filter(|step| names.is_empty() || names.iter().any(|name| name == step.name));
    let mut needs: Vec<Package> = steps().flat_map(|step| step.needs.concat()).collect();
    needs.sort_unstable();
    needs.dedup();
    packages::install_system(shell, &needs)?;
    toolchain::activate(shell)?;
    for step in steps() {
        let began = Instant::now();
        (step.run)(shell)?;
        eprintln!("{} passed in {} s", step.name, began.elapsed().as_secs());
    }
    Ok(())
}

fn lint(shell: &Shell) -> Result<()> {
    let _no_site = shell.push_env("TILEFAIR_SKIP_SITE", "1");
    cmd!(shell, "cargo fmt --all --check").run()?;
    packages::install_npm(shell)?;
    packages::run_script(shell, "lint")?;
    packages::run_script(shell, "types")?;
    cmd!(shell, "cargo clippy --locked --workspace --exclude tilefair-web --all-targets -- -D warnings").run()?;
    Ok(cmd!(shell, "cargo clippy --locked --package tilefair-web --target {WASM} --all-features -- -D warnings")
        .run()?)
}

fn rust(shell: &Shell) -> Result<()> {
    let _no_site = shell.push_env("TILEFAIR_SKIP_SITE", "1");
    let crates = ["--locked", "--workspace", "--exclude", "tilefair-web"];
    if packages::is_on_path(shell, "cargo-nextest") {
        cmd!(shell, "cargo nextest run {crates...} --no-fail-fast --status-level slow").run()?;
        Ok(cmd!(shell, "cargo test {crates...} --doc --quiet").run()?)
    } else {
        Ok(cmd!(shell, "cargo test {crates...} --no-fail-fast").run()?)
    }
}

fn browser(shell: &Shell) -> Result<()> {
    packages::install_npm(shell)?;
    // The tests run the binary from a release's archive, unpacked outside the checkout.
    let release = Release::of(shell, &install(shell)?, &crate::target(shell).join("install/dist"))?;
    let outside = shell.create_temp_dir()?;
    let tilefair = release.unpack(shell, outside.path())?;
    cmd!(shell, "{tilefair} check --strict campaigns").run()?;
    shell.set_var("TILEFAIR", tilefair);
    packages::run_script(shell, "test")
}

/// The browser tests drive what `cargo install --git` gives a user, from a snapshot of the working tree.
fn install(shell: &Shell) -> Result<PathBuf> {
    let folder = crate::target(shell).join("install");
    let snapshot = folder.join("source.git");
    if !snapshot.exists() {
        cmd!(shell, "git init --quiet --bare {snapshot}").run()?;
    }
    let git = || cmd!(shell, "git --git-dir {snapshot} --work-tree . -c user.name=xtask -c user.email=xtask@localhost");
    git().args(["add", "--all"]).run()?;
    if git().args(["diff", "--cached", "--quiet"]).quiet().run().is_err() {
        git()
            .args(["-c", "commit.gpgsign=false", "commit", "--quiet", "--no-verify", "--message", "Snapshot"])
            .run()?;
    }
    let address = format!("file://{}", snapshot.display());
    let install = cmd!(shell, "cargo install --locked --git {address} --root {folder} --target-dir {folder}/target");
    install.env_remove("TILEFAIR_SKIP_SITE").run()?;
    Ok(crate::binary_in(&folder.join("bin")))
}
