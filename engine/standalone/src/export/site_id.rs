//! The name under which a site keeps its players' saves, wherever it is put.

use std::fmt;
use std::str::FromStr;

use tilefair_archive::{SiteFiles, seal, text_of};
use tilefair_core::stable_hash;
use tilefair_levels::Pack;

const ATTRIBUTE: &str = " data-site-id=\"";
pub(super) const SCRIPT: &str = "<script src=\"site-id.js\"></script>";

/// Lower-case letters, digits, dots, hyphens and underscores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteId(String);

impl SiteId {
    const LONGEST: usize = 64;

    /// From its title and author, so that it outlasts every change to its levels. **Frozen:** saves are kept under it.
    pub fn of_pack(pack: &Pack) -> SiteId {
        let untitled =
            || pack.levels.first().and_then(|level| level.about.id.as_deref().or(level.about.name.as_deref()));
        let (title, author) = (pack.title.as_deref().or_else(untitled), pack.author.as_deref());
        let name = [title, author].map(|text| text.unwrap_or_default().trim()).join("\n");
        SiteId(format!("pack-{:016x}", stable_hash(name.bytes())))
    }
}

impl FromStr for SiteId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<SiteId, &'static str> {
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || ".-_".contains(letter);
        let is_good = (1..=SiteId::LONGEST).contains(&text.len()) && text.chars().all(is_allowed);
        let advice = "it must be 1 to 64 letters, digits, dots, hyphens or underscores";
        is_good.then(|| SiteId(text.to_ascii_lowercase())).ok_or(advice)
    }
}

impl fmt::Display for SiteId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// Gives a whole site this id, or none, in place of any that it has.
pub fn set_site_id(site: &mut SiteFiles, id: Option<&SiteId>) -> Result<(), String> {
    if mark_pages(site, id)? { seal(site) } else { Ok(()) }
}

/// Says whether that changed anything.
pub(super) fn mark_pages(site: &mut SiteFiles, id: Option<&SiteId>) -> Result<bool, String> {
    let (pages, mut has_changed) =
        (site.keys().filter(|name| name.ends_with(".html")).cloned().collect::<Vec<_>>(), false);
    for name in pages {
        let old = text_of(site, &name)?;
        let around = old.split_once(ATTRIBUTE).and_then(|(before, rest)| Some([before, rest.split_once('"')?.1]));
        let mut page = around.map_or_else(|| old.to_owned(), |around| around.concat().replacen(SCRIPT, "", 1));
        if let Some(id) = id {
            page = page.replacen("<html", &format!("<html{ATTRIBUTE}{id}\""), 1);
            page = page.replacen("<script", &format!("{SCRIPT}<script"), 1);
        }
        has_changed |= page != old;
        site.insert(name, page.into_bytes());
    }
    Ok(has_changed)
}
