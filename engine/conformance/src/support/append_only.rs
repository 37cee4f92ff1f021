//! Files of expected values that the suite writes, and that are only ever added to.

use std::io::Write;
use std::{env, fs};

pub fn lines(path: &str) -> Vec<String> {
    fs::read_to_string(path).unwrap_or_default().lines().map(str::to_owned).collect()
}

/// Adds a missing line if `TILEFAIR_RECORD` is set, and otherwise fails.
pub fn record(path: &str, missing: &str, line: impl FnOnce() -> String) {
    assert!(env::var_os("TILEFAIR_RECORD").is_some(), "run once with TILEFAIR_RECORD=1 to add to {path}:\n{missing}");
    // One write, because tests that run side by side append to the same file.
    let line = line() + "\n";
    fs::File::options().create(true).append(true).open(path).unwrap().write_all(line.as_bytes()).unwrap();
}
