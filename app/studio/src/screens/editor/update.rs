//! The editor's messages.

use tilefair_app::text::play;
use tilefair_core::{Fault, Seed, Size};
use tilefair_editor::FormField;
use tilefair_levels::{Difficulty, KeyChange};

use super::painting::PaintMessage;
use super::publishing::PublishMessage;
use super::state::{EditorState, EditorTab, Tuning};
use crate::context::ScreenContext;
use crate::effect::StudioEffect;
use crate::level::{LevelGrids, UnreadableNumber, form, read_number};
use crate::study::StudyReport;
use crate::text;

#[derive(Clone, Debug)]
pub enum EditorMessage {
    /// Whether the palette and the findings have places of their own.
    SetWide(bool),
    ShowTab(EditorTab),
    /// Shows the tab that explains the headline.
    ExplainHeadline,
    ToggleHeat,
    Paint(PaintMessage),
    /// What was typed in a field, or picked there.
    SetField(FormField, String),
    StepField {
        field: FormField,
        up: bool,
    },
    SetSide(BoardSide, String),
    StepSide {
        side: BoardSide,
        up: bool,
    },
    Deal(Seed),
    Clear,
    RemoveTutorial,
    /// The level's whole text, as it is after a keystroke or a paste.
    Type(String),
    /// The caret has left the level's text, or a field.
    EndTyping,
    Undo,
    Redo,
    Tune(Difficulty),
    WatchLine,
    /// Makes a playtest's line the level's solution, if it wins.
    KeepLine(String),
    Publish(PublishMessage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardSide {
    Width,
    Height,
}

impl BoardSide {
    pub fn label(self) -> &'static str {
        if self == BoardSide::Width { text::width() } else { text::height() }
    }

    pub fn of(self, size: Size) -> u8 {
        if self == BoardSide::Width { size.width } else { size.height }
    }
}

impl EditorState {
    pub(crate) fn show(&mut self, context: &mut ScreenContext<'_>) {
        self.is_shown = true;
        self.settle(context);
    }

    pub(crate) fn hide(&mut self, context: &mut ScreenContext<'_>) {
        (self.is_shown, self.is_typing, self.cursor, self.unreadable) = (false, false, None, None);
        self.end_stroke();
        self.editor.end_step();
        self.settle(context);
        if self.tuning == Tuning::Working || !self.fresh_report().is_some_and(|report| report.is_done) {
            self.forget_study(context);
        }
    }

    pub(crate) fn update(&mut self, message: EditorMessage, context: &mut ScreenContext<'_>) {
        match message {
            EditorMessage::SetWide(is_wide) => self.is_wide = is_wide,
            EditorMessage::ShowTab(tab) => self.tab = tab,
            EditorMessage::ExplainHeadline => {
                self.tab = if self.is_refused() { EditorTab::Text } else { EditorTab::Difficulty };
            }
            EditorMessage::ToggleHeat => self.shows_heat = !self.shows_heat,
            EditorMessage::Paint(message) => self.paint(message, context),
            EditorMessage::SetField(field, typed) => self.set_field(&field, &typed),
            EditorMessage::StepField { field, up } => {
                self.set_field(&field, &form::stepped(&field, self.document(), up));
            }
            EditorMessage::SetSide(side, typed) => {
                let read = read_number(&typed).map(|length| self.resize(side, |_| length));
                self.note_reading(side.label(), &typed, read);
            }
            EditorMessage::StepSide { side, up } => {
                self.resize(side, |old| if up { old + 1 } else { old - 1 });
                self.unreadable = None;
            }
            EditorMessage::Deal(seed) => self.editor.deal(&seed),
            EditorMessage::Clear => self.editor.clear(),
            EditorMessage::RemoveTutorial => self.editor.change_keys([KeyChange::remove("tutorial")]),
            EditorMessage::Type(text) => {
                self.is_typing = true;
                self.editor.type_text(&text);
            }
            EditorMessage::EndTyping => {
                self.is_typing = false;
                // The board takes the focus from the text only after a stroke has begun.
                if self.stroke.is_none() {
                    self.editor.end_step();
                }
            }
            EditorMessage::Undo => self.editor.undo(),
            EditorMessage::Redo => self.editor.redo(),
            EditorMessage::Tune(difficulty) => self.tune(difficulty, context),
            EditorMessage::WatchLine => self.watch_line(context).into_iter().for_each(|effect| context.emit(effect)),
            EditorMessage::KeepLine(line) => self.editor.keep_line(&line),
            EditorMessage::Publish(message) => self.publish(message, context),
        }
        self.settle(context);
    }

    fn set_field(&mut self, field: &FormField, typed: &str) {
        let read = self.editor.set(field, typed);
        self.note_reading(field.label, typed, read);
    }

    fn note_reading(&mut self, label: &'static str, typed: &str, read: Result<(), UnreadableNumber>) {
        self.unreadable = read.err().map(|_| (label, text::not_a_number(label, Fault::quote(typed.trim()))));
    }

    fn resize(&mut self, side: BoardSide, length: impl FnOnce(i64) -> i64) {
        let Some(old) = self.grids.as_ref().map(LevelGrids::size) else { return };
        let length = length(side.of(old).into()).clamp(0, u8::MAX.into()) as u8;
        self.editor.resize(if side == BoardSide::Width {
            Size { width: length, ..old }
        } else {
            Size { height: length, ..old }
        });
    }

    fn watch_line(&self, context: &ScreenContext<'_>) -> Option<StudioEffect> {
        let line = self.fresh_report().and_then(StudyReport::best_line)?;
        let mut level = self.document().level().ok()?.clone();
        level.about.solution = Some(line.text.clone());
        let log = context.games.games.written_solution(&level)?;
        let note = if line.is_optimal { play::line_optimal() } else { text::line_note() };
        Some(StudioEffect::WatchLine { level: Box::new(level), log, note })
    }
}
