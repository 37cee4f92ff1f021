//! The words of the pages until the app starts: English in the pages themselves, and a small script for each translation.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;
use tilefair_text::{ENGLISH, Language, entries, first_screen_path};

use crate::bundle::Bundle;
use crate::text::FIRST_SCREEN;

const SCRIPT: &str = "first-screen.js";

/// `languages` come with their whole catalogues. It must come after the home page has its stalls.
pub(crate) fn add(bundle: &mut Bundle, languages: &[(Language, String)]) -> Result<()> {
    let pages: Vec<String> = bundle.files.keys().filter(|name| name.ends_with(".html")).cloned().collect();
    let markup = pages.iter().map(|page| bundle.text(page)).collect::<Result<String>>()?;
    let tags: Vec<&str> = languages.iter().map(|(language, _)| language.tag).collect();
    for (language, catalogue) in languages {
        let named = entries(catalogue).map(|(file, key, text)| (format!("{file}.{key}"), text));
        let is_failure = |name: &str| name.starts_with(FIRST_SCREEN);
        let is_shown = |name: &str| is_failure(name) || markup.contains(&format!("{{{name}}}"));
        let mut words: BTreeMap<String, &str> = named.filter(|(name, _)| is_shown(name)).collect();
        if *language != ENGLISH {
            let script = format!("tilefairLanguage.translate({});\n", json!(words));
            bundle.files.insert(first_screen_path(language.tag), script.into());
            continue;
        }
        for page in &pages {
            let mut text = bundle.text(page)?.replace("{languages}", &tags.join(" "));
            for (name, words) in &words {
                text = text.replace(&format!("{{{name}}}"), &html_escape::encode_double_quoted_attribute(words));
            }
            bundle.files.insert(page.clone(), text.into());
        }
        words.retain(|name, _| is_failure(name));
        if let Ok(script) = bundle.text(SCRIPT) {
            let script = script.replacen("var words = {};", &format!("var words = {};", json!(words)), 1);
            bundle.files.insert(SCRIPT.to_owned(), script.into());
        }
    }
    Ok(())
}
