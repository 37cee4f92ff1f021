//! Where a level stays while its editor is away: in its draft, and in memory.

use std::cell::RefCell;

use tilefair_studio::{Desk, Document, Editor, Report};

use super::Tab;
use crate::storage::Local;
use crate::studio::{Place, now};

/// What an editor leaves behind, so that a playtest or a watched line costs none of its history, figures or tools.
pub(super) struct Memory {
    pub(super) place: Place,
    pub(super) editor: Editor,
    pub(super) report: Option<Report>,
    pub(super) choices: Choices,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Choices {
    pub(super) tab: Tab,
    pub(super) brush: (usize, usize),
    pub(super) fills: bool,
    pub(super) mirrors: bool,
    pub(super) shows_heat: bool,
}

thread_local! {
    static MEMORY: RefCell<Option<Memory>> = const { RefCell::new(None) };
}

impl Memory {
    pub(super) fn keep(self) {
        MEMORY.set(Some(self));
    }
}

pub(super) fn recall(place: Place, desk: &Desk) -> Option<Memory> {
    let text = desk.work().levels().get(place.index())?;
    let kept = MEMORY.take().filter(|kept| kept.place == place && kept.editor.document().text() == text);
    Some(kept.unwrap_or_else(|| Memory {
        place,
        editor: Editor::new(Document::new(text)),
        report: None,
        choices: Choices::default(),
    }))
}

pub(super) fn store(desk: &mut Desk, place: Place, text: &str) {
    desk.change(&Local, now(), |work| {
        work.levels_mut().get_mut(place.index()).map_or((), |level| text.clone_into(level))
    });
}

/// Makes a playtest's line the level's solution, as a step that can be undone.
pub fn keep_line(place: Place, line: &str) {
    let Some(mut desk) = Desk::open(&Local, place.draft) else { return };
    let Some(mut memory) = recall(place, &desk) else { return };
    memory.editor.keep_line(line);
    store(&mut desk, place, memory.editor.document().text());
    Memory { report: None, ..memory }.keep();
}
