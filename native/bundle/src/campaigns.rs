//! The games' own campaigns.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use tilefair_levels::built_campaign;
use tilefair_levels::publish::OWN_PACK;

use crate::bundle::Bundle;
use crate::checkout::Checkout;
use crate::files::{entries_of, name_of, read_text};

pub(crate) fn add(bundle: &mut Bundle, checkout: &Checkout) -> Result<()> {
    for game in &checkout.games {
        bundle.sources_in(&game.join("campaign"))?;
        let files = level_files(game)?;
        let levels = files.iter().map(|file| read_text(file)).collect::<Result<Vec<_>>>()?;
        let built = built_campaign::write(&name_of(game), &levels);
        bundle.files.extend(built.map_err(|(index, fault)| anyhow!(fault.in_file(files[index].display())))?);
    }
    bundle.files.insert(OWN_PACK.to_owned(), Vec::new());
    Ok(())
}

/// In the campaign's order.
pub(crate) fn level_files(game: &Path) -> Result<Vec<PathBuf>> {
    let mut files = entries_of(&game.join("campaign"))?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "toml"));
    Ok(files)
}
