//! Installs what the tasks need from npm and from the system.

use std::env;
use std::path::Path;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

/// Debian's name for a package, and the programs or absolute paths of which any one shows that it is there.
pub type Package = (&'static str, &'static [&'static str]);

pub const FOR_NODE: &[Package] = &[("nodejs", &["node"]), ("npm", &["npm"])];
pub const FOR_CHROMIUM: &[Package] =
    &[("chromium-headless-shell", &["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"])];
/// The system's typeface stands in for ours in Chinese, Japanese and Russian. These are Android's.
pub const FOR_GALLERY: &[Package] = &[
    ("fonts-roboto-unhinted", &["/usr/share/fonts/truetype/roboto"]),
    ("fonts-noto-cjk", &["/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"]),
];
pub const FOR_OTHER_BROWSERS: &[Package] =
    &[("firefox-esr", &["firefox-esr", "firefox"]), ("webkit2gtk-driver", &["WebKitWebDriver"]), ("xvfb", &["Xvfb"])];
pub const FOR_RUST_TESTS: &[Package] = &[
    ("frozen-bubble-data", &["/usr/share/games/frozen-bubble/data/levels"]),
    ("pgbouncer", &["pgbouncer", "/usr/sbin/pgbouncer"]),
    ("postgresql", &["initdb", "/usr/lib/postgresql"]),
    ("python3", &["python3"]),
];

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
pub const TYPEFACE: &str = "node_modules/@fontsource-variable/fredoka";
/// A copy of the lock file from which `node_modules` was made.
const INSTALLED_LOCK: &str = "node_modules/.tilefair-lock.json";

pub fn is_on_path(shell: &Shell, program: &str) -> bool {
    let path = shell.var_os("PATH").unwrap_or_default();
    let endings = ["", "exe", "cmd"];
    env::split_paths(&path).any(|folder| endings.iter().any(|end| folder.join(program).with_extension(end).is_file()))
}

/// Installs what is missing if that needs no password, and otherwise names the command that does.
pub fn install_system(shell: &Shell, wanted: &[Package]) -> Result<()> {
    let is_there = |sign: &&str| if sign.starts_with('/') { Path::new(sign).exists() } else { is_on_path(shell, sign) };
    let missing: Vec<&str> = wanted.iter().filter(|(_, signs)| !signs.iter().any(is_there)).map(|it| it.0).collect();
    if missing.is_empty() {
        return Ok(());
    }
    if !is_on_path(shell, "apt-get") {
        eprintln!("warning: some tests cannot run without these, as Debian names them: {}", missing.join(" "));
        return Ok(());
    }
    if cmd!(shell, "id -u").quiet().read()? != "0" {
        bail!("some packages are missing. Install them with:\n\n    sudo apt-get install {}", missing.join(" "));
    }
    cmd!(shell, "apt-get update --quiet").run()?;
    let install = cmd!(shell, "apt-get install --yes --quiet --no-install-recommends {missing...}");
    Ok(install.env("DEBIAN_FRONTEND", "noninteractive").run()?)
}

/// Installs the typeface and the tools of the browser tests, and tells builds where the typeface is.
pub fn install_npm(shell: &Shell) -> Result<()> {
    let lock = shell.read_file("package-lock.json")?;
    if shell.read_file(INSTALLED_LOCK).ok().as_ref() != Some(&lock) {
        cmd!(shell, "{NPM} ci --no-audit --no-fund").run().context("npm could not install the packages")?;
        shell.write_file(INSTALLED_LOCK, lock)?;
    }
    shell.set_var("TILEFAIR_TYPEFACE", shell.current_dir().join(TYPEFACE));
    Ok(())
}

pub fn run_script(shell: &Shell, name: &str) -> Result<()> {
    Ok(cmd!(shell, "{NPM} run --silent {name}").run()?)
}
