//! The text catalogues: for each language, made of every shipped crate's `text/LANGUAGE/*.toml`.

use std::collections::BTreeMap;

use anyhow::{Error, Result};
use tilefair_text::{catalogue, catalogue_path};

use crate::bundle::Bundle;
use crate::checkout::Checkout;
use crate::files::{entries_of, name_of, read_text};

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
        for with_studio in [false, true] {
            let wanted = files.iter().filter(|(name, _)| with_studio || !is_for_studio(name)).cloned();
            let compiled = catalogue::compile(wanted).map_err(Error::msg)?;
            bundle.files.insert(catalogue_path(&language, with_studio), compiled.into_bytes());
        }
    }
    Ok(())
}

fn is_for_studio(name: &str) -> bool {
    name == "studio" || name.ends_with("editor")
}
