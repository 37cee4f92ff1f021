//! The text catalogues: for each language, made of every shipped crate's `text/LANGUAGE/*.toml`.

use std::collections::BTreeMap;

use anyhow::{Error, Result};
use tilefair_text::{catalogue, catalogue_path, first_level_catalogue_path};

use crate::bundle::Bundle;
use crate::checkout::Checkout;
use crate::files::{entries_of, name_of, read_text};

/// The files, beside its game's own, whose words a level shows before the part `actions` has arrived.
const FOR_FIRST_LEVEL: [&str; 6] = ["app", "board", "campaign", "loading", "manual", "play"];

pub(crate) fn add(bundle: &mut Bundle, checkout: &Checkout) -> Result<()> {
    let mut languages = BTreeMap::<String, Vec<(String, String)>>::new();
    for folder in checkout.shipped_crates()? {
        for language in entries_of(&folder.join("text"))? {
            for file in bundle.sources_in(&language)? {
                if let Some(name) = name_of(&file).strip_suffix(".toml") {
                    languages.entry(name_of(&language)).or_default().push((name.to_owned(), read_text(&file)?));
                }
            }
        }
    }
    for (language, files) in languages {
        let mut add_catalogue = |path: String, is_wanted: &dyn Fn(&str) -> bool| -> Result<()> {
            let wanted = files.iter().filter(|(name, _)| is_wanted(name)).cloned();
            bundle.files.insert(path, catalogue::compile(wanted).map_err(Error::msg)?.into_bytes());
            Ok(())
        };
        add_catalogue(catalogue_path(&language, true), &|_| true)?;
        add_catalogue(catalogue_path(&language, false), &|name| !is_for_studio(name))?;
        for game in checkout.games.iter().map(|game| name_of(game)) {
            let path = first_level_catalogue_path(&language, &game);
            add_catalogue(path, &|name| name == game || FOR_FIRST_LEVEL.contains(&name))?;
        }
    }
    Ok(())
}

fn is_for_studio(name: &str) -> bool {
    name == "studio" || name.ends_with("editor")
}
