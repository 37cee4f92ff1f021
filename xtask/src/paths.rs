//! Where builds put their results.

use std::env;
use std::path::{Path, PathBuf};

use xshell::Shell;

pub fn target_folder(shell: &Shell) -> PathBuf {
    shell.current_dir().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub fn binary_in(folder: &Path) -> PathBuf {
    folder.join("tilefair").with_extension(env::consts::EXE_EXTENSION)
}
