//! What the editor holds, and how it is kept in step with the level's text and its draft.

use std::rc::Rc;

use tilefair_core::Cell;
use tilefair_editor::{Brush, EditorSpec, Palette};
use tilefair_levels::KeyChange;

use super::member_id::MemberId;
use crate::context::ScreenContext;
use crate::drafts::DraftSlot;
use crate::level::picture::PicturePoint;
use crate::level::{LevelDocument, LevelEditor, LevelGrids};
use crate::page::{DraftAddress, StudioPage};
use crate::study::StudyReport;
use crate::text;

pub struct EditorState {
    pub address: DraftAddress,
    /// The game that the text last named.
    pub spec: &'static dyn EditorSpec,
    pub palette: Palette,
    /// `None` while the text cannot be read.
    pub grids: Option<LevelGrids>,
    /// The last board that the seed dealt. It waits for the end of a stroke, under which it would only flicker.
    pub dealt: Option<LevelGrids>,
    pub brush: BrushPlace,
    pub fills: bool,
    pub mirrors: bool,
    pub shows_heat: bool,
    /// The cell that the keyboard, or the mouse, is at.
    pub cursor: Option<Cell>,
    /// The label of the field whose number could not be read, and what is said of it.
    pub unreadable: Option<(&'static str, String)>,
    /// The last report, which may be of an earlier text.
    pub report: Option<Rc<StudyReport>>,
    /// Whether it is.
    pub is_stale: bool,
    pub tuning: Tuning,
    pub(super) editor: LevelEditor,
    pub(super) tab: EditorTab,
    /// Whether the palette and the findings have places of their own.
    pub(super) is_wide: bool,
    pub(super) is_shown: bool,
    pub(super) stroke: Option<Stroke>,
    /// Whether the caret is in the level's text, which then must not change under it.
    pub(super) is_typing: bool,
    /// The text that the worker was given, or that it has since amended.
    pub(super) studied: Option<String>,
    /// Why the study stopped.
    pub(super) failure: Option<String>,
    slot: DraftSlot,
    member_id: Option<MemberId>,
    /// The texts that `grids` were read from, and that was last stored.
    read: Option<String>,
    stored: Option<String>,
}

/// A group of the palette, and a brush in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BrushPlace {
    pub group: usize,
    pub index: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub last: PicturePoint,
    pub erases: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorTab {
    Draw,
    Rules,
    Difficulty,
    Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tuning {
    Idle,
    Working,
    /// What was changed, in words.
    Done(String),
    /// Why nothing was, in words.
    Unfinished(String),
    /// The level was changed or left before it ended.
    Stopped,
}

impl Tuning {
    pub fn in_words(&self) -> &str {
        match self {
            Tuning::Idle => text::tune_help(),
            Tuning::Working => text::tuning(),
            Tuning::Stopped => text::tuning_stopped(),
            Tuning::Done(words) | Tuning::Unfinished(words) => words,
        }
    }
}

impl EditorState {
    /// Keeps the editor that there is if it holds this very level, and otherwise replaces it. `None` if there is no such level.
    pub(crate) fn open<'a>(
        kept: &'a mut Option<EditorState>,
        address: DraftAddress,
        slot: DraftSlot,
        context: &ScreenContext<'_>,
    ) -> Option<&'a mut EditorState> {
        let text = slot.content().levels().get(address.index())?;
        if kept.as_ref().is_some_and(|kept| kept.address == address && kept.document().text() == text) {
            kept.as_mut()?.slot = slot;
            return kept.as_mut();
        }
        let document = LevelDocument::new(text, context.games);
        let spec = document.spec().or_else(|| context.games.editors.iter().next())?;
        let id = slot.content().as_pack().and_then(|pack| pack.id_for(address.index(), context.games));
        Some(kept.insert(EditorState {
            address,
            spec,
            palette: spec.palette(),
            grids: None,
            dealt: None,
            brush: BrushPlace::default(),
            fills: false,
            mirrors: false,
            shows_heat: false,
            cursor: None,
            unreadable: None,
            report: None,
            is_stale: true,
            tuning: Tuning::Idle,
            editor: LevelEditor::new(document),
            tab: EditorTab::Draw,
            is_wide: false,
            is_shown: false,
            stroke: None,
            is_typing: false,
            studied: None,
            failure: None,
            slot,
            member_id: id.map(MemberId::new),
            read: None,
            stored: None,
        }))
    }

    pub fn document(&self) -> &LevelDocument {
        self.editor.document()
    }

    pub fn history(&self) -> &LevelEditor {
        &self.editor
    }

    /// Whether the text is not a level that can be played.
    pub fn is_refused(&self) -> bool {
        self.document().level().is_err()
    }

    pub fn held_brush(&self) -> Option<&Brush> {
        self.palette.groups.get(self.brush.group)?.brushes.get(self.brush.index)
    }

    pub fn shown_tab(&self) -> EditorTab {
        match self.tab {
            EditorTab::Draw | EditorTab::Difficulty if self.is_wide => EditorTab::Rules,
            tab => tab,
        }
    }

    pub fn way_back(&self) -> StudioPage {
        if self.address.member.is_some() { StudioPage::of_draft(self.address.draft) } else { StudioPage::Start }
    }

    /// The report, if it is of the text as it now is.
    pub fn fresh_report(&self) -> Option<&StudyReport> {
        self.report.as_deref().filter(|_| !self.is_stale)
    }

    /// Reads the grids again, and stores the draft, if the text has changed. A stroke is stored when it ends.
    pub(super) fn follow_text(&mut self, context: &ScreenContext<'_>) {
        let document = self.editor.document();
        if self.read.as_deref() != Some(document.text()) {
            (self.read, self.grids) = (Some(document.text().to_owned()), LevelGrids::of(document));
            if let Some(spec) = document.spec().filter(|spec| spec.game() != self.spec.game()) {
                (self.spec, self.palette, self.brush) = (spec, spec.palette(), BrushPlace::default());
            }
            self.member_id.iter_mut().for_each(|id| id.follow(document));
        }
        if self.stroke.is_none() && self.stored != self.read {
            self.stored.clone_from(&self.read);
            self.dealt = LevelGrids::dealt(document).or(self.dealt.take());
            let (index, text) = (self.address.index(), self.text_to_store());
            self.slot.change(context.storage, context.now, |content| {
                content.levels_mut().get_mut(index).map_or((), |level| *level = text)
            });
        }
    }

    /// The draft has its id even while the text in the editor waits for it.
    fn text_to_store(&self) -> String {
        self.document().with(self.restoring_id()).text().to_owned()
    }

    fn restoring_id(&self) -> Option<KeyChange> {
        self.member_id.as_ref()?.restoring(self.document())
    }

    /// Writes into the text what the study has found, and an id that it has lost. Neither makes the study stale.
    pub(super) fn amend(&mut self, context: &ScreenContext<'_>) {
        if self.is_typing || self.stroke.is_some() {
            return;
        }
        let is_studied = self.studied.as_deref() == Some(self.document().text());
        let found = self.fresh_report().filter(|_| is_studied).map(|report| report.changes.clone());
        let changes: Vec<KeyChange> = found.into_iter().flatten().chain(self.restoring_id()).collect();
        if self.document().keys().is_some_and(|keys| changes.iter().any(|change| !change.is_made_in(keys))) {
            self.editor.amend(changes);
            let text = self.editor.document().text();
            self.slot.amend(context.storage, self.address.index(), text);
            self.studied = is_studied.then(|| text.to_owned()).or(self.studied.take());
            self.follow_text(context);
        }
    }
}
