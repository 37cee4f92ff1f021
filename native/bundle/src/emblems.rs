//! The sheet of emblems: the few sprites of each game that Records shows, so that it needs no game's sheet.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use roxmltree::{Document, Node};

use crate::bundle::Bundle;
use crate::checkout::Checkout;
use crate::files::read_text;

/// Each game lists its own in `art/emblems.txt`.
pub(crate) fn add(bundle: &mut Bundle, checkout: &Checkout) -> Result<()> {
    let mut markup = String::new();
    for art in checkout.games.iter().map(|game| game.join("art")) {
        let list = art.join("emblems.txt");
        if list.is_file() {
            let (sheet, ids) = (read_text(&art.join("sprites.svg"))?, read_text(&list)?);
            markup += &extract(&sheet, ids.split_whitespace().collect()).context(list.display().to_string())?;
            bundle.inputs.push(list);
        }
    }
    let sheet = format!("<svg xmlns=\"http://www.w3.org/2000/svg\"><defs>{markup}</defs></svg>\n");
    bundle.files.insert("art/emblems.svg".to_owned(), sheet.into_bytes());
    Ok(())
}

/// The elements with these ids and all that they refer to, in the order of the sheet.
pub(crate) fn extract(sheet: &str, ids: Vec<&str>) -> Result<String> {
    let document = Document::parse(sheet).context("the game's sheet is not well formed")?;
    let (mut wanted, mut found): (Vec<&str>, BTreeSet<Node>) = (ids, BTreeSet::new());
    while let Some(id) = wanted.pop() {
        let element = document.descendants().find(|node| node.attribute("id") == Some(id));
        let element = element.with_context(|| format!("the game's sheet has no {id}"))?;
        if found.insert(element) {
            let attributes = element.descendants().flat_map(|node| node.attributes());
            wanted.extend(attributes.filter_map(|attribute| match attribute.name() {
                "href" => attribute.value().strip_prefix('#'),
                _ => attribute.value().strip_prefix("url(#")?.strip_suffix(')'),
            }));
        }
    }
    let outermost = found.iter().filter(|element| !element.ancestors().skip(1).any(|outer| found.contains(&outer)));
    Ok(outermost.map(|element| &sheet[element.range()]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRADIENT: &str = r##"<linearGradient id="a-tone"/>"##;
    const SHAPE: &str = r##"<path id="a-shape" fill="url(#a-tone)" stroke="#fff"/>"##;
    const LISTED: &str =
        r##"<symbol id="a-listed"><use href="#a-shape"/><g id="a-part"/><use href="#a-part"/></symbol>"##;

    fn sheet() -> String {
        format!(r#"<svg><defs>{GRADIENT}<path id="a-spare"/>{SHAPE}</defs><symbol id="a-other"/>{LISTED}</svg>"#)
    }

    #[test]
    fn an_emblem_brings_what_it_refers_to_once_and_nothing_else() {
        assert_eq!(extract(&sheet(), vec!["a-listed"]).unwrap(), [GRADIENT, SHAPE, LISTED].concat());
    }

    #[test]
    fn an_emblem_that_is_not_in_the_sheet_is_named() {
        assert_eq!(extract(&sheet(), vec!["a-lost"]).unwrap_err().to_string(), "the game's sheet has no a-lost");
    }
}
