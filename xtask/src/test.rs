//! `cargo xtask test`
//!
//! Compiling is most of its time. So every native command has the same packages and profile, and therefore shares one
//! copy of each dependency, and the browser tests drive the binary that the Rust tests' build made. The WebAssembly in
//! that binary is the optimised one that players download.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::dist::Release;
use crate::packages::{self, FOR_CHROMIUM, FOR_NODE, FOR_OTHER_BROWSERS, FOR_RUST_TESTS, Package};
use crate::paths::{binary_in, target_folder};
use crate::toolchain::{self, WASM};

const PROFILE: &str = "suite";
const NATIVE_PACKAGES: [&str; 4] = ["--locked", "--workspace", "--exclude", "tilefair-web"];
const SKIP_SITE: &str = "TILEFAIR_SKIP_SITE";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Quick,
    /// Adds the Rust tests marked `#[ignore = "thorough"]` and the browser tests tagged `@thorough`.
    Thorough,
}

struct Step {
    name: &'static str,
    needs: &'static [&'static [Package]],
    run: fn(&Shell, Depth) -> Result<()>,
}

const STEPS: &[Step] = &[
    Step { name: "lint", needs: &[FOR_NODE], run: lint },
    Step { name: "rust", needs: &[FOR_NODE, FOR_RUST_TESTS], run: rust },
    Step { name: "browser", needs: &[FOR_NODE, FOR_CHROMIUM, FOR_OTHER_BROWSERS, FOR_RUST_TESTS], run: browser },
];

pub fn run(shell: &Shell, arguments: &[String]) -> Result<()> {
    let names: Vec<&str> = arguments.iter().map(String::as_str).filter(|&word| word != "thorough").collect();
    let depth = if names.len() < arguments.len() { Depth::Thorough } else { Depth::Quick };
    if let Some(unknown) = names.iter().find(|&&name| STEPS.iter().all(|step| step.name != name)) {
        bail!("there is no step `{unknown}`; the steps are lint, rust and browser");
    }
    let is_wanted = |name: &str| names.is_empty() || names.contains(&name);
    let steps = || STEPS.iter().filter(|step| is_wanted(step.name));
    let mut needs: Vec<Package> = steps().flat_map(|step| step.needs.concat()).collect();
    needs.sort_unstable();
    needs.dedup();
    packages::install_system(shell, &needs)?;
    packages::install_npm(shell)?;
    toolchain::activate(shell)?;
    // The site is compiled beside the Rust tests if it will be needed, because its long link uses only one core.
    shell.set_var(SKIP_SITE, if is_wanted("browser") && depth == Depth::Quick { "" } else { "1" });
    let began = Instant::now();
    for step in steps() {
        let step_began = Instant::now();
        (step.run)(shell, depth)?;
        eprintln!("{} passed in {} s", step.name, step_began.elapsed().as_secs());
    }
    eprintln!("all passed in {} s", began.elapsed().as_secs());
    Ok(())
}

fn lint(shell: &Shell, _: Depth) -> Result<()> {
    let _no_site = shell.push_env(SKIP_SITE, "1");
    cmd!(shell, "cargo fmt --all --check").run()?;
    packages::run_script(shell, "lint")?;
    packages::run_script(shell, "types")?;
    cmd!(shell, "cargo clippy {NATIVE_PACKAGES...} --profile {PROFILE} --all-targets -- -D warnings").run()?;
    // The site's own profile and folder, so that the two share their procedural macros and build scripts.
    let folder = target_folder(shell).join("wasm");
    let web = cmd!(shell, "cargo clippy --locked --package tilefair-web --all-features --target {WASM}");
    Ok(web.args(["--profile", "web", "--target-dir"]).arg(folder).args(["--", "-D", "warnings"]).run()?)
}

fn rust(shell: &Shell, depth: Depth) -> Result<()> {
    // `--tests` leaves out the examples, which clippy has checked.
    let (tests, ignored): (_, &[&str]) = if packages::is_on_path(shell, "cargo-nextest") {
        (cmd!(shell, "cargo nextest run --cargo-profile {PROFILE} --status-level slow"), &["--run-ignored", "all"])
    } else {
        (cmd!(shell, "cargo test --profile {PROFILE}"), &["--", "--include-ignored"])
    };
    let ignored = if depth == Depth::Thorough { ignored } else { &[] };
    tests.args(NATIVE_PACKAGES).args(["--tests", "--no-fail-fast"]).args(ignored).run()?;
    Ok(cmd!(shell, "cargo test {NATIVE_PACKAGES...} --profile {PROFILE} --doc --quiet").run()?)
}

fn browser(shell: &Shell, depth: Depth) -> Result<()> {
    let outside = shell.create_temp_dir()?;
    let tilefair = match depth {
        Depth::Quick => {
            // After the step `rust`, this has nothing to do.
            cmd!(shell, "cargo test {NATIVE_PACKAGES...} --profile {PROFILE} --test * --no-run --quiet").run()?;
            binary_in(&target_folder(shell).join(PROFILE))
        }
        Depth::Thorough => {
            let release = Release::of(shell, &install(shell)?, &target_folder(shell).join("install/dist"))?;
            shell.set_var("TILEFAIR_THOROUGH", "1");
            release.unpack(shell, outside.path())?
        }
    };
    shell.set_var("TILEFAIR", tilefair);
    packages::run_script(shell, "test")
}

/// What `cargo install --git` gives a user, from a snapshot of the working tree.
fn install(shell: &Shell) -> Result<PathBuf> {
    let folder = target_folder(shell).join("install");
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
    install.env_remove(SKIP_SITE).run()?;
    Ok(binary_in(&folder.join("bin")))
}
