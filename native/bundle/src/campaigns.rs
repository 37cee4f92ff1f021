//! The campaigns, one file for each game, so that a map is one request.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::Bundle;
use crate::assets::files_in;

/// A form feed ends each level. It cannot occur in TOML.
const END_OF_LEVEL: &str = "\x0c";

pub(crate) fn add(bundle: &mut Bundle, root: &Path) -> Result<()> {
    let campaigns = root.join("campaigns");
    for folder in fs::read_dir(&campaigns)? {
        let folder = folder?;
        if folder.path().is_dir() {
            let mut levels = String::new();
            for file in
                files_in(&folder.path())?.iter().filter(|file| file.extension().is_some_and(|end| end == "toml"))
            {
                let level = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
                levels.extend([without_opening_comment(&level), END_OF_LEVEL]);
            }
            bundle.files.insert(format!("campaigns/{}.txt", folder.file_name().display()), levels.into_bytes());
        }
    }
    // The place of a maker's own campaign.
    bundle.files.insert("pack.toml".to_owned(), Vec::new());
    bundle.inputs.push(campaigns);
    Ok(())
}

/// Only the opening one goes, because further down a `#` may start a row of a board.
fn without_opening_comment(level: &str) -> &str {
    let comment: usize = level.split_inclusive('\n').take_while(|line| line.starts_with('#')).map(str::len).sum();
    &level[comment..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_that_starts_with_a_hole_is_no_comment() {
        let level = "board = \"\"\"\n# ? ?\n\"\"\"\n";
        assert_eq!(without_opening_comment(&format!("# An idea,\n# and more.\n{level}")), level);
    }
}
