//! A theme's colours and scenery, as values for the rules of `standalone.css`.

use tilefair_archive::{MENU_STYLES, SHEET_HEADING, SiteFiles, text_of};

use super::{Standalone, add_media};
use crate::slots::{BACKDROP, LOGO, MAP};

pub(super) const STYLES: &str = "standalone.css";
/// They have the accented letters that the usual file lacks.
const ACCENTED_TYPEFACES: [&str; 2] = ["fredoka-whole.woff2", "fredoka-accents.woff2"];

/// The sources of the menus' styles for screens that a maker's site does not have.
const UNSHOWN: [&str; 20] = [
    "attractions",
    "boosters",
    "fairground",
    "first-screen",
    "home",
    "home-buttons",
    "home-news",
    "leaders",
    "looks",
    "online",
    "online-circles",
    "online-forms",
    "online-race",
    "online-standing",
    "online-sync",
    "review",
    "review-curves",
    "review-timeline",
    "stalls",
    "today",
];

/// The rules for each thing that a theme can set apply only where the page lists it, by [`themed`].
pub(super) fn write(site: &mut SiteFiles, standalone: &Standalone<'_>, pack: &str) -> Result<(), String> {
    drop_unshown_sheets(site)?;
    let theme = standalone.theme;
    let mut values: String = theme.colours.iter().map(|(key, colour)| format!("--theme-{key}: {colour}; ")).collect();
    for (name, slot) in [("logo", LOGO), ("backdrop", BACKDROP), ("map", MAP)] {
        values.extend(theme.media_in(slot).map(|it| format!("--theme-{name}: url({}); ", add_media(site, name, it))));
    }
    let styles = format!("{}\n:root {{ {values}}}\n", text_of(site, STYLES)?);
    site.insert(STYLES.to_owned(), styles.into_bytes());
    let words = theme.words.values().chain(theme.text.values()).map(String::as_str);
    let is_accented = |text: &str| text.contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii());
    if standalone.pack.translations.is_empty() && !words.chain([pack]).any(is_accented) {
        ACCENTED_TYPEFACES.iter().try_for_each(|file| drop_typeface(site, file))?;
    }
    Ok(())
}

/// The value of the page's `data-themed`.
pub(super) fn themed(standalone: &Standalone<'_>) -> String {
    let pictures = [LOGO, BACKDROP, MAP].into_iter().filter(|slot| standalone.theme.media_in(slot).is_some());
    let pictures = pictures.filter_map(|slot| slot.rsplit('.').next());
    standalone.theme.colours.keys().map(String::as_str).chain(pictures).collect::<Vec<_>>().join(" ")
}

fn drop_unshown_sheets(site: &mut SiteFiles) -> Result<(), String> {
    let sheets = text_of(site, MENU_STYLES)?.split(SHEET_HEADING).filter_map(|sheet| sheet.split_once(".css */"));
    let shown: String = sheets.filter(|(name, _)| !UNSHOWN.contains(name)).map(|(_, rules)| rules).collect();
    site.insert(MENU_STYLES.to_owned(), shown.into_bytes());
    Ok(())
}

fn drop_typeface(site: &mut SiteFiles, file: &str) -> Result<(), String> {
    let styles = text_of(site, "app.css")?;
    let around = styles.split_once(file);
    if let Some(((before, _), (_, after))) =
        around.and_then(|(a, b)| a.rsplit_once("@font-face").zip(b.split_once('}')))
    {
        site.insert("app.css".to_owned(), [before, after].concat().into_bytes());
        site.remove(file);
    }
    Ok(())
}
