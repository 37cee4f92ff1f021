//! The site's pages, styles, art and typeface.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::Bundle;

const TYPEFACE: &str = "node_modules/@fontsource-variable/fredoka";
const FONT_FACE: &str = "@font-face { font-family: Fredoka; font-weight: 300 700; font-display: swap; \
                         src: url(\"fredoka.woff2\") format(\"woff2\"); }\n";

pub(crate) fn add(bundle: &mut Bundle, root: &Path) -> Result<()> {
    let assets = root.join("assets");
    for (folder, prefix) in [("web", ""), ("", ""), ("art", "art/"), ("worlds", "worlds/")] {
        for file in files_in(&assets.join(folder))? {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            if !name.starts_with("tsconfig.") {
                bundle.files.insert(format!("{prefix}{name}"), read(&file)?);
            }
        }
    }

    // The typeface is never committed. Without it the system's rounded face stands in.
    let mut styles = Vec::new();
    let typeface = env::var_os("TILEFAIR_TYPEFACE").map_or_else(|| root.join(TYPEFACE), PathBuf::from);
    if typeface.is_dir() {
        styles.extend(FONT_FACE.bytes());
        bundle.files.insert("fredoka.woff2".to_owned(), read(&typeface.join("files/fredoka-latin-wght-normal.woff2"))?);
        bundle.files.insert("fredoka-licence.txt".to_owned(), read(&typeface.join("LICENSE"))?);
        bundle.inputs.push(typeface);
    }
    // In name order, after the rules that the rest build on.
    let mut sheets = files_in(&assets.join("styles"))?;
    sheets.sort_by_key(|sheet| !sheet.ends_with("base.css"));
    for sheet in sheets {
        styles.extend(read(&sheet)?);
    }
    bundle.files.insert("app.css".to_owned(), styles);
    let studio_sheets =
        files_in(&assets.join("styles/studio"))?.iter().map(|sheet| read(sheet)).collect::<Result<Vec<_>>>()?;
    bundle.files.insert("studio.css".to_owned(), studio_sheets.concat());
    bundle.inputs.push(assets);
    Ok(())
}

pub(crate) fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
    files.retain(|path| {
        path.is_file() && !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    });
    files.sort();
    Ok(files)
}

pub(crate) fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}
