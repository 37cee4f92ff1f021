//! A cage keeps its bubble from one match, which opens it. It is no guard against a bomb or a drop.

use tilefair_core::Sink;

use super::{Board, Cells, Event};

impl<const PAGES: usize> Board<PAGES> {
    #[inline]
    pub fn cages(&self) -> Cells<PAGES> {
        self.covers.as_ref().map_or(Cells::NONE, |covers| covers.cages)
    }

    /// Opens the cages among matched bubbles, and gives the rest, which pop.
    #[inline]
    pub(super) fn open_cages(&mut self, matched: Cells<PAGES>, sink: &mut impl Sink<Event>) -> Cells<PAGES> {
        let Some(covers) = &mut self.covers else { return matched };
        let opened = covers.cages & matched;
        if !opened.is_empty() {
            covers.cages = covers.cages - opened;
            sink.emit(|| Event::Opened { cells: opened.iter().collect() });
        }
        matched - opened
    }
}
