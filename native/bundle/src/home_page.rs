//! The static home screen in `index.html`, and its pictures. It is drawn before any of the program has arrived.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use tilefair_levels::{built_campaign, numbered_id};

use crate::bundle::Bundle;
use crate::checkout::Checkout;
use crate::emblems::extract;
use crate::files::{name_of, read_text};

const PAGE: &str = "index.html";

/// It must come after the page, the art and the campaigns have been added.
pub(crate) fn add(bundle: &mut Bundle, checkout: &Checkout) -> Result<()> {
    for game in &checkout.games {
        let (name, source) = (name_of(game), game.join("art/showcase.svg"));
        let picture = with_symbols(bundle, &read_text(&source)?).with_context(|| source.display().to_string())?;
        bundle.files.insert(format!("art/{name}-showcase.svg"), picture.into_bytes());
        bundle.inputs.push(source);
    }
    let template = bundle.text(PAGE)?;
    let (before, rest) = template.split_once("<!-- for each game -->").context("the page has no stall")?;
    let (stall, after) = rest.split_once("<!-- end -->").context("the page's stall has no end")?;
    let stall_of = |name: String| {
        let stall = stall.replace("{first_level}", &first_level(bundle, &name));
        stall.replace("{game}", &name).replace("{game.", &format!("{{{name}."))
    };
    let stalls: String = checkout.games.iter().map(|game| stall_of(name_of(game))).collect();
    let page = [before, &stalls, after].concat().replace("{symbols}", &symbols_for(bundle, template)?);
    bundle.files.insert(PAGE.to_owned(), page.into_bytes());
    Ok(())
}

/// The address that a new player's stall leads to. Only a new player is shown this page: see `first-screen.js`.
fn first_level(bundle: &Bundle, game: &str) -> String {
    let index = bundle.files.get(&built_campaign::index_path(game)).and_then(|bytes| built_campaign::read_index(bytes));
    match index.unwrap_or_default().into_iter().next() {
        Some(level) => format!("#/{game}/level/{}", level.id.unwrap_or_else(|| numbered_id(1))),
        None => format!("#/{game}"),
    }
}

/// A picture that uses sprites, as one that needs no other file.
fn with_symbols(bundle: &Bundle, picture: &str) -> Result<String> {
    let start = picture.trim_end().strip_suffix("</svg>").context("it is not a picture")?;
    Ok(format!("{start}<defs>{}</defs></svg>\n", symbols_for(bundle, picture)?))
}

/// The symbols that some markup uses, each from the sheet that its id begins with.
fn symbols_for(bundle: &Bundle, markup: &str) -> Result<String> {
    let ids = markup.split("<use href=\"#").skip(1).filter_map(|rest| Some(rest.split_once('"')?.0));
    let mut by_sheet = BTreeMap::<&str, Vec<&str>>::new();
    ids.for_each(|id| by_sheet.entry(id.split('-').next().unwrap_or(id)).or_default().push(id));
    by_sheet.into_iter().map(|(sheet, ids)| extract(bundle.text(&format!("art/{sheet}.svg"))?, ids)).collect()
}
