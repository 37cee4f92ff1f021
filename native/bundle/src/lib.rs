//! Builds the web app from a checkout. This crate is internal: its interface may change in any release.

mod assets;
mod bindings;
mod bundle;
mod campaigns;
mod checkout;
mod compact;
mod emblems;
mod files;
mod first_screen;
mod home_page;
mod merge;
mod split;
#[cfg(test)]
mod test_support;
mod text;
mod wasm;

use std::path::Path;

use anyhow::Result;

pub use bundle::Bundle;
pub use tilefair_archive::{HOST_MAY_CHANGE, SERVICE_WORKER};
pub use wasm::{Profile, build as build_wasm};

/// The whole site of the checkout at `root`. `target` must be no other running cargo build's folder.
pub fn build(root: &Path, target: &Path, profile: Profile) -> Result<Bundle> {
    let mut bundle = build_wasm(root, target, profile)?;
    bundle.extend(build_content(root)?);
    tilefair_archive::seal(&mut bundle.files).map_err(anyhow::Error::msg)?;
    Ok(bundle)
}

/// All that needs no compiler: pages, scripts, art, styles, text and campaigns.
pub fn build_content(root: &Path) -> Result<Bundle> {
    let (mut bundle, checkout) = (Bundle::default(), checkout::Checkout::read(root)?);
    bundle.inputs.push(checkout.registry());
    assets::add(&mut bundle, &checkout)?;
    emblems::add(&mut bundle, &checkout)?;
    campaigns::add(&mut bundle, &checkout)?;
    let languages = text::add(&mut bundle, &checkout)?;
    home_page::add(&mut bundle, &checkout)?;
    first_screen::add(&mut bundle, &languages)?;
    Ok(bundle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::checkout_with;

    fn text_of<'a>(bundle: &'a Bundle, name: &str) -> &'a str {
        str::from_utf8(&bundle.files[name]).unwrap()
    }

    #[test]
    fn a_listed_game_brings_its_files_and_an_unlisted_one_does_not() {
        let files = ["listed", "unlisted"].map(|game| {
            [
                (format!("games/{game}/art/sprites.svg"), "<svg/>"),
                (format!("games/{game}/art/worlds/{game}-sky.svg"), "<svg/>"),
                (format!("games/{game}/styles/colours.css"), "game{}"),
                (format!("games/{game}/styles/studio/board.css"), "sketch{}"),
                (format!("games/{game}/campaign/001-first.toml"), "# An idea.\nid = \"first\"\n"),
            ]
        });
        let root = checkout_with(files.concat());
        let bundle = build_content(root.path()).unwrap();
        let of_games: Vec<_> = bundle.files.keys().filter(|name| name.contains("listed")).collect();
        assert_eq!(
            of_games,
            [
                "art/listed-showcase.svg",
                "art/listed.svg",
                "campaigns/listed/1.bin",
                "campaigns/listed/index.bin",
                "text/en-first-listed.txt",
                "worlds/listed-sky.svg"
            ]
        );
        assert!(text_of(&bundle, "app.css").ends_with("base{}about{}game{}"));
        assert_eq!(text_of(&bundle, "studio.css"), "sketch{}");
        assert_eq!(text_of(&bundle, "text/en.txt"), "listed\x1ftitle\x1fQ & A\x1e");
        assert_eq!(text_of(&bundle, "index.html"), "<a href='#/listed/level/first'>Q &amp; A</a>");
    }

    #[test]
    fn a_translation_has_its_own_catalogues_and_a_first_level_brings_only_its_own_texts() {
        let root = checkout_with(
            [
                ("games/listed/text/de/listed.toml", "title = 'F & A'"),
                ("games/listed/text/de/listed_levels.toml", "'Tap.' = 'Tippe.'\nLater = 'Später'"),
                ("games/listed/campaign/1.toml", "intro.text = 'Tap.'"),
                ("games/listed/campaign/2.toml", "chapter = 'Later'"),
                ("web/static/studio.html", "{languages}"),
            ]
            .map(|(name, text)| (name.to_owned(), text)),
        );
        let bundle = build_content(root.path()).unwrap();
        let has = |name, words| text_of(&bundle, name).contains(words);
        assert_eq!(text_of(&bundle, "studio.html"), "en de");
        assert!(has("translations/de.txt", "Später") && has("translations/de.js", r#"{"listed.title":"F & A"}"#));
        assert_eq!(["Tippe.", "Später"].map(|words| has("translations/de-first-listed.txt", words)), [true, false]);
    }

    #[test]
    fn two_files_for_one_path_are_refused() {
        let folders = ["web", "games/listed"];
        let root = checkout_with(folders.map(|folder| (format!("{folder}/art/worlds/sky.svg"), "<svg/>")));
        let error = build_content(root.path()).unwrap_err().to_string();
        assert!(error.contains("worlds/sky.svg"), "{error}");
    }
}
