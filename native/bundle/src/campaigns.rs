//! The campaigns, one file for each game, so that a map is one request.

use anyhow::Result;

use crate::bundle::Bundle;
use crate::checkout::Checkout;
use crate::files::{name_of, read_text};

/// A form feed ends each level. It cannot occur in TOML.
const END_OF_LEVEL: &str = "\x0c";

pub(crate) fn add(bundle: &mut Bundle, checkout: &Checkout) -> Result<()> {
    for game in &checkout.games {
        let mut levels = String::new();
        for file in bundle.sources_in(&game.join("campaign"))? {
            if file.extension().is_some_and(|extension| extension == "toml") {
                levels.extend([without_opening_comment(&read_text(&file)?), END_OF_LEVEL]);
            }
        }
        bundle.files.insert(format!("campaigns/{}.txt", name_of(game)), levels.into_bytes());
    }
    // The place of a maker's own campaign.
    bundle.files.insert("pack.toml".to_owned(), Vec::new());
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
