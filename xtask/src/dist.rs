//! `cargo xtask dist`: what a release offers for download.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::paths::{binary_in, target_folder};
use crate::{licences, packages};

const RELEASE: &str = concat!("tilefair-", env!("CARGO_PKG_VERSION"));
/// Each shell, and the name under which it looks for the script.
const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "tilefair.bash"), ("zsh", "_tilefair"), ("fish", "tilefair.fish"), ("powershell", "_tilefair.ps1")];

pub struct Release {
    /// That of the one folder in the archive.
    name: String,
    archive: PathBuf,
    site: PathBuf,
}

pub fn run(shell: &Shell, binary: &Path) -> Result<()> {
    let release = Release::of(shell, binary, &target_folder(shell).join("dist"))?;
    println!("{}\n{}", release.archive.display(), release.site.display());
    Ok(())
}

impl Release {
    /// Packs a binary that has the site in it. Whatever was in `out` is removed.
    pub fn of(shell: &Shell, binary: &Path, out: &Path) -> Result<Release> {
        let compiler = cmd!(shell, "rustc -vV").quiet().read()?;
        let host = compiler.lines().find_map(|line| line.strip_prefix("host: ")).context("rustc names no host")?;
        let name = format!("{RELEASE}-{host}");
        let (archive, site) = (out.join(format!("{name}.tar.gz")), out.join(format!("{RELEASE}-site.zip")));
        shell.remove_path(out)?;
        gather(shell, binary, host, &out.join(&name))?;
        cmd!(shell, "tar -czf {archive} -C {out} {name}").run()?;
        export(shell, binary, &out.join(&name), &site)?;
        shell.remove_path(out.join(&name))?;
        Ok(Release { name, archive, site })
    }

    /// Unpacks the archive as a user would, and gives the binary.
    pub fn unpack(&self, shell: &Shell, folder: &Path) -> Result<PathBuf> {
        cmd!(shell, "tar -xzf").arg(&self.archive).arg("-C").arg(folder).run()?;
        Ok(binary_in(&folder.join(&self.name)))
    }
}

fn gather(shell: &Shell, binary: &Path, host: &str, folder: &Path) -> Result<()> {
    shell.create_dir(folder)?;
    shell.copy_file(binary, binary_in(folder))?;
    shell.copy_file("README.md", folder)?;
    shell.copy_file("CONTRIBUTING.md", folder)?;
    copy_folder(shell, Path::new("docs"), &folder.join("docs"))?;
    shell.write_file(folder.join("licences/tilefair.txt"), shell.read_file("LICENSE")?)?;
    let typeface = PathBuf::from(packages::TYPEFACE).join("LICENSE");
    shell.write_file(folder.join("licences/fredoka.txt"), shell.read_file(typeface)?)?;
    shell.write_file(folder.join("licences/crates.txt"), licences::of_crates(shell, host)?)?;
    for (kind, file) in COMPLETIONS {
        let script = cmd!(shell, "{binary} completions {kind}").read()?;
        shell.write_file(folder.join("completions").join(file), script + "\n")?;
    }
    Ok(())
}

/// The site as `export --zip` writes it, with the licences added, because its WebAssembly holds others' code.
fn export(shell: &Shell, binary: &Path, gathered: &Path, zip: &Path) -> Result<()> {
    let site = shell.create_temp_dir()?;
    let site = site.path();
    cmd!(shell, "{binary} export {site}").env_remove("TILEFAIR_DRAFT").run()?;
    copy_folder(shell, &gathered.join("licences"), &site.join("licences"))?;
    Ok(cmd!(shell, "{binary} export {zip} --zip").env("TILEFAIR_DRAFT", site).run()?)
}

fn copy_folder(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    shell.create_dir(to)?;
    shell.read_dir(from)?.iter().try_for_each(|path| match path.file_name() {
        Some(name) if path.is_dir() => copy_folder(shell, path, &to.join(name)),
        _ => Ok(shell.copy_file(path, to)?),
    })
}
