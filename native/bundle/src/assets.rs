//! The site's pages, scripts, styles, art and typeface.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::bundle::Bundle;
use crate::checkout::Checkout;
use crate::files::{name_of, read};

const TYPEFACE: &str = "node_modules/@fontsource-variable/fredoka";
const FONT_FACE: &str = "@font-face { font-family: Fredoka; font-weight: 300 700; font-display: swap; \
                         src: url(\"fredoka.woff2\") format(\"woff2\"); }\n";

pub(crate) fn add(bundle: &mut Bundle, checkout: &Checkout) -> Result<()> {
    copy_folder(bundle, &checkout.web().join("static"), "")?;
    copy_folder(bundle, &checkout.web().join("art"), "art/")?;
    for game in &checkout.games {
        bundle.copy(format!("art/{}.svg", name_of(game)), &game.join("art/sprites.svg"))?;
    }
    let (mut styles, mut studio_styles) = (add_typeface(bundle, &checkout.root)?.as_bytes().to_vec(), Vec::new());
    for folder in checkout.web_and_games() {
        copy_folder(bundle, &folder.join("art/worlds"), "worlds/")?;
        styles.extend(style_sheets(bundle, &folder.join("styles"))?);
        studio_styles.extend(style_sheets(bundle, &folder.join("styles/studio"))?);
    }
    bundle.files.extend([("app.css".to_owned(), styles), ("studio.css".to_owned(), studio_styles)]);
    Ok(())
}

fn copy_folder(bundle: &mut Bundle, folder: &Path, prefix: &str) -> Result<()> {
    bundle.sources_in(folder)?.iter().try_for_each(|file| bundle.copy(format!("{prefix}{}", name_of(file)), file))
}

/// In name order, after the rules that the rest build on.
fn style_sheets(bundle: &mut Bundle, folder: &Path) -> Result<Vec<u8>> {
    let mut sheets = bundle.sources_in(folder)?;
    sheets.sort_by_key(|sheet| !sheet.ends_with("base.css"));
    Ok(sheets.iter().map(|sheet| read(sheet)).collect::<Result<Vec<_>>>()?.concat())
}

/// Gives the CSS that declares it. The typeface is never committed, and without it a system font is used.
fn add_typeface(bundle: &mut Bundle, root: &Path) -> Result<&'static str> {
    let typeface = env::var_os("TILEFAIR_TYPEFACE").map_or_else(|| root.join(TYPEFACE), PathBuf::from);
    if !typeface.is_dir() {
        return Ok("");
    }
    bundle.copy("fredoka.woff2".to_owned(), &typeface.join("files/fredoka-latin-wght-normal.woff2"))?;
    bundle.copy("fredoka-licence.txt".to_owned(), &typeface.join("LICENSE"))?;
    Ok(FONT_FACE)
}
