//! The text catalogues: for each language, made of every shipped crate's `text/LANGUAGE/*.toml`.

use anyhow::{Error, Result, anyhow};
use tilefair_levels::built_campaign;
use tilefair_text::{
    LANGUAGES, Language, catalogue, catalogue_of, catalogue_path, entries, first_level_catalogue_path, levels_file,
};

use crate::bundle::Bundle;
use crate::checkout::Checkout;
use crate::files::{name_of, read_text};

/// The files, beside its game's own, whose words a level shows before the part `actions` has arrived.
const FOR_FIRST_LEVEL: [&str; 6] = ["app", "board", "campaign", "loading", "manual", "play"];
/// The file whose words go in the page and its scripts, and in no catalogue.
pub(crate) const FIRST_SCREEN: &str = "first_screen";

/// Gives each language that has any text, with the catalogue of all of it.
pub(crate) fn add(bundle: &mut Bundle, checkout: &Checkout) -> Result<Vec<(Language, String)>> {
    let mut languages = Vec::new();
    for language in LANGUAGES {
        let files = files_in(bundle, checkout, language)?;
        if files.is_empty() {
            continue;
        }
        let whole = catalogue::compile(files).map_err(|cause| anyhow!("text/{}: {cause}", language.tag))?;
        let mut add_catalogue = |path: String, is_wanted: &dyn Fn(&str, &str) -> bool| {
            let wanted = entries(&whole).filter(|&(file, key, _)| file != FIRST_SCREEN && is_wanted(file, key));
            bundle.files.insert(path, catalogue_of(wanted.map(|(file, key, text)| (file, key, text.into()))).into());
        };
        add_catalogue(catalogue_path(language.tag, true), &|_, _| true);
        add_catalogue(catalogue_path(language.tag, false), &|file, _| !is_for_studio(file));
        for folder in &checkout.games {
            let game = name_of(folder);
            let (levels, texts) = (levels_file(&game), texts_of_first_level(folder)?);
            add_catalogue(first_level_catalogue_path(language.tag, &game), &|file, key| {
                file == game || FOR_FIRST_LEVEL.contains(&file) || file == levels && texts.iter().any(|it| it == key)
            });
        }
        languages.push((language, whole));
    }
    Ok(languages)
}

/// Each one's name, without `.toml`, and its text.
fn files_in(bundle: &mut Bundle, checkout: &Checkout, language: Language) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for folder in checkout.shipped_crates()? {
        // So that a new language's folder is noticed.
        bundle.sources_in(&folder.join("text"))?;
        for file in bundle.sources_in(&folder.join("text").join(language.tag))? {
            if let Some(name) = name_of(&file).strip_suffix(".toml") {
                files.push((name.to_owned(), read_text(&file)?));
            }
        }
    }
    Ok(files)
}

fn texts_of_first_level(game: &std::path::Path) -> Result<Vec<String>> {
    let Some(first) = crate::campaigns::level_files(game)?.into_iter().next() else { return Ok(Vec::new()) };
    built_campaign::translated_texts(&read_text(&first)?).map_err(|fault| Error::msg(fault.in_file(first.display())))
}

fn is_for_studio(name: &str) -> bool {
    name == "studio" || name.ends_with("editor")
}
