//! The site's pages, scripts, styles, art and typeface.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tilefair_archive::{MENU_STYLES, SHEET_HEADING};

use crate::bundle::Bundle;
use crate::checkout::Checkout;
use crate::files::{name_of, read_text};

const TYPEFACE: &str = "node_modules/@fontsource-variable/fredoka";
/// The second has the letters that `web/subset-typeface.js` keeps, and the first the rest.
const FONT_FACES: &str = "\
@font-face { font-family: Fredoka; font-weight: 300 700; font-display: swap; src: url(fredoka-whole.woff2); \
unicode-range: U+a1-b6, U+b8-d6, U+d8-2012, U+2015-2017, U+201a-201b, U+201e-2025, U+2027-2211, U+2213-2215; }
@font-face { font-family: Fredoka; font-weight: 300 700; font-display: swap; src: url(fredoka.woff2); \
unicode-range: U+20-7e, U+a0, U+b7, U+d7, U+2013-2014, U+2018-2019, U+201c-201d, U+2026, U+2212; }
";

/// It is declared last, so that its letters do not fetch the whole typeface.
const ACCENTS_FACE: &str = "\
@font-face { font-family: Fredoka; font-weight: 300 700; font-display: swap; src: url(fredoka-accents.woff2); \
unicode-range: U+a1, U+aa-ab, U+ba-bb, U+bf-d6, U+d8-ff, U+152-153, U+201a, U+201e, U+2039-203a, U+202f; }
";

/// Each with the folder of its sources. A first level is painted with the first alone.
const STYLE_SHEETS: [(&str, &str); 3] =
    [("app.css", "styles"), (MENU_STYLES, "styles/menus"), ("studio.css", "styles/studio")];

pub(crate) fn add(bundle: &mut Bundle, checkout: &Checkout) -> Result<()> {
    copy_folder(bundle, &checkout.web().join("static"), "")?;
    copy_folder(bundle, &checkout.web().join("art"), "art/")?;
    // Outside `art/`, whose checksums every first screen downloads.
    copy_folder(bundle, &checkout.web().join("art/fairground"), "fairground/")?;
    for game in &checkout.games {
        bundle.copy(format!("art/{}.svg", name_of(game)), &game.join("art/sprites.svg"))?;
        let optional = ["art/host.svg", "art/boosters.svg"].map(|sheet| game.join(sheet));
        let piece_sets = bundle.sources_in(&game.join("art/pieces"))?;
        for sheet in optional.into_iter().filter(|sheet| sheet.is_file()).chain(piece_sets) {
            bundle.copy(format!("art/{}_{}", name_of(game), name_of(&sheet)), &sheet)?;
        }
    }
    let font_faces = add_typeface(bundle, &checkout.root)?;
    bundle.files.insert("app.css".to_owned(), font_faces.into());
    for folder in checkout.web_and_games() {
        copy_folder(bundle, &folder.join("art/worlds"), "worlds/")?;
        copy_folder(bundle, &folder.join("art/chapters"), "chapters/")?;
        for (name, sources) in STYLE_SHEETS {
            let rules = style_sheets(bundle, &folder.join(sources), name == MENU_STYLES)?;
            bundle.files.entry(name.to_owned()).or_default().extend(rules);
        }
    }
    Ok(())
}

fn copy_folder(bundle: &mut Bundle, folder: &Path, prefix: &str) -> Result<()> {
    bundle.sources_in(folder)?.iter().try_for_each(|file| bundle.copy(format!("{prefix}{}", name_of(file)), file))
}

/// In name order, after the rules that the rest build on.
fn style_sheets(bundle: &mut Bundle, folder: &Path, is_named: bool) -> Result<Vec<u8>> {
    let mut sheets = bundle.sources_in(folder)?;
    sheets.sort_by_key(|sheet| !sheet.ends_with("base.css"));
    let heading =
        |sheet: &Path| if is_named { format!("{SHEET_HEADING}{} */\n", name_of(sheet)) } else { String::new() };
    let rules = |sheet: &PathBuf| Ok(heading(sheet) + &bare_rules(&read_text(sheet)?));
    Ok(sheets.iter().map(rules).collect::<Result<String>>()?.into_bytes())
}

/// Without comments and indentation, which are a sixth of the compressed size.
fn bare_rules(sheet: &str) -> String {
    let rules: String = sheet.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, rules)| rules)).collect();
    rules.split_inclusive('\n').map(str::trim_start).collect()
}

/// Gives the CSS that declares it. The typeface is never committed, and without it a system font is used.
fn add_typeface(bundle: &mut Bundle, root: &Path) -> Result<String> {
    let typeface = env::var_os("TILEFAIR_TYPEFACE").map_or_else(|| root.join(TYPEFACE), PathBuf::from);
    if !typeface.is_dir() {
        return Ok(String::new());
    }
    let subset = bundle.copy("fredoka.woff2".to_owned(), &typeface.join("files/subset.woff2"));
    subset.context("the typeface is not prepared; run `npm ci`")?;
    bundle.copy("fredoka-whole.woff2".to_owned(), &typeface.join("files/fredoka-latin-wght-normal.woff2"))?;
    bundle.copy("fredoka-licence.txt".to_owned(), &typeface.join("LICENSE"))?;
    let accents = bundle.copy("fredoka-accents.woff2".to_owned(), &typeface.join("files/accents.woff2"));
    // An older `node_modules` lacks it, and the whole typeface then stands in.
    Ok([FONT_FACES, if accents.is_ok() { ACCENTS_FACE } else { "" }].concat())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sheet_keeps_its_rules_and_the_breaks_between_their_words() {
        let sheet = "/* One.\n   Two. */\na\n  b {\n  /* Why. */\n  width: calc(2 * 1px / 3);\n}\n";
        assert_eq!(super::bare_rules(sheet), "a\nb {\nwidth: calc(2 * 1px / 3);\n}\n");
    }
}
