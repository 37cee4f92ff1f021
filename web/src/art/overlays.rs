//! Lays sheets over a game's own. A symbol of theirs takes the place of the one with its id, on the board and in the
//! page alike, and in every other symbol that uses it.

use sycamore::prelude::*;
use tilefair_lazy::lazy;
use tilefair_scene::Sheets;

use super::Art;

impl Art {
    /// Those that have not arrived are asked for and left out, so this belongs in an effect.
    pub fn lay_over(self, name: &str, overlays: &[String]) {
        // A new player has none, and must not wait for the part that deals with them.
        if !overlays.is_empty() || !self.file(name).overlaid.borrow().is_empty() {
            lay_over(self, name, overlays);
        }
    }

    /// Changes whenever a sheet is given other overlays.
    pub fn track_overlays(self) {
        self.0.overlays_changed.track();
    }

    /// A sheet as it came, whatever has been laid over it. If it has not been asked for, it is now.
    pub fn bare_sheet(self, name: &str) -> Option<&'static str> {
        self.sheet(name).and_then(|_| self.file(name).source.get()).map(|source| super::contents(source))
    }
}

#[lazy(actions)]
fn lay_over(art: Art, name: &str, overlays: &[String]) {
    let sheets: Vec<&str> = overlays.iter().filter_map(|overlay| art.sheet(overlay)).collect();
    let (file, Some(bare)) = (art.file(name), art.bare_sheet(name)) else { return };
    let mut whole = bare.to_owned();
    for (id, _) in sheets.iter().flat_map(|sheet| Sheets::symbols_of(sheet)) {
        if let Some(replaced) = Sheets::element(bare, id) {
            whole = whole.replacen(replaced, "", 1);
        }
    }
    whole += &sheets.concat();
    if art.sheet(name) == Some(&whole) {
        return;
    }
    let mut known = file.overlaid.take();
    let earlier = known.iter().position(|earlier| **earlier == whole).map(|place| known.remove(place));
    known.push(earlier.unwrap_or_else(|| whole.leak()));
    file.overlaid.replace(known);
    art.sweep();
    untrack(|| art.supply());
    art.0.overlays_changed.set(());
}
