//! Painting by pointer and by keyboard.

use tilefair_core::Cell;
use tilefair_sound::Sound;

use super::state::{BrushPlace, EditorState, EditorTab, Stroke};
use crate::context::ScreenContext;
use crate::effect::StudioEffect;
use crate::level::LevelGrids;
use crate::level::picture::{self, PicturePoint};

#[derive(Clone, Copy, Debug)]
pub enum PaintMessage {
    PickBrush(BrushPlace),
    /// Picks the brush that paints a character, and says its name.
    PickSymbol(char),
    SetFill(bool),
    ToggleMirror,
    Press {
        point: PicturePoint,
        erases: bool,
    },
    /// A pointer that hovers, as a finger does not, takes the cursor with it.
    PointerMoved {
        point: PicturePoint,
        hovers: bool,
    },
    Release,
    HideCursor,
    MoveCursor {
        right: i8,
        down: i8,
    },
    PaintAtCursor {
        erases: bool,
    },
}

impl EditorState {
    pub fn is_stroking(&self) -> bool {
        self.stroke.is_some()
    }

    /// A character that several layers know is the brush of the group in hand.
    pub fn brush_for(&self, symbol: char) -> Option<BrushPlace> {
        let find = |group: usize| {
            let brushes = &self.palette.groups.get(group)?.brushes;
            Some(BrushPlace {
                group,
                index: brushes.iter().position(|brush| brush.symbol.eq_ignore_ascii_case(&symbol))?,
            })
        };
        [self.brush.group].into_iter().chain(0..self.palette.groups.len()).find_map(find)
    }

    pub(super) fn paint(&mut self, message: PaintMessage, context: &mut ScreenContext<'_>) {
        match message {
            PaintMessage::PickBrush(place) => self.brush = place,
            PaintMessage::PickSymbol(symbol) => {
                self.brush = self.brush_for(symbol).unwrap_or(self.brush);
                context.effects.extend(self.held_brush().map(|brush| StudioEffect::Announce(brush.name.to_owned())));
            }
            PaintMessage::SetFill(fills) => self.fills = fills,
            PaintMessage::ToggleMirror => self.mirrors = !self.mirrors,
            PaintMessage::Press { point, erases } => self.press(point, erases, context),
            PaintMessage::PointerMoved { point, hovers } => self.move_pointer(point, hovers, context),
            PaintMessage::Release => self.end_stroke(),
            PaintMessage::HideCursor => self.cursor = None,
            PaintMessage::MoveCursor { right, down } => self.move_cursor(right, down, context),
            PaintMessage::PaintAtCursor { erases } => {
                self.cursor = self.cursor_after(0, 0);
                self.paint_cells(Vec::from_iter(self.cursor), erases, context);
                self.editor.end_step();
                self.follow_text(context);
                self.move_cursor(0, 0, context);
            }
        }
    }

    fn cell_at(&self, point: PicturePoint) -> Option<Cell> {
        picture::cell_at(self.grids.as_ref()?, point)
    }

    fn press(&mut self, point: PicturePoint, erases: bool, context: &mut ScreenContext<'_>) {
        let Some(cell) = self.cell_at(point) else { return };
        // Where the palette is out of sight, a touch brings it back rather than painting with an unseen brush.
        if self.tab != EditorTab::Draw && !self.is_wide {
            self.tab = EditorTab::Draw;
            return;
        }
        self.stroke = Some(Stroke { last: point, erases });
        self.paint_cells(vec![cell], erases, context);
    }

    fn move_pointer(&mut self, point: PicturePoint, hovers: bool, context: &mut ScreenContext<'_>) {
        let cell = self.cell_at(point);
        if hovers {
            self.cursor = cell;
        }
        let (Some(stroke), Some(grids)) = (self.stroke, &self.grids) else { return };
        self.stroke = Some(Stroke { last: point, ..stroke });
        if !self.fills && cell != self.cell_at(stroke.last) {
            self.paint_cells(picture::cells_along(grids, stroke.last, point), stroke.erases, context);
        }
    }

    pub(super) fn end_stroke(&mut self) {
        if self.stroke.take().is_some() {
            self.editor.end_step();
        }
    }

    fn paint_cells(&mut self, touched: Vec<Cell>, erases: bool, context: &mut ScreenContext<'_>) {
        let Some((grids, brush)) = self.grids.as_ref().zip(self.held_brush()) else { return };
        let Some(layer) = grids.layer(brush.layer) else { return };
        let symbol = if erases { layer.blank } else { brush.symbol };
        let mut cells = match touched[..] {
            [cell] if self.fills => grids.region(layer.key, cell),
            _ => touched,
        };
        if self.mirrors {
            cells.extend(cells.clone().into_iter().map(|cell| grids.mirrored(cell)));
        }
        self.editor.paint(layer.key, symbol, &cells);
        if LevelGrids::of(self.document()) != self.grids {
            context.emit(StudioEffect::PlaySound(Sound::BUTTON));
        }
    }

    fn cursor_after(&self, right: i8, down: i8) -> Option<Cell> {
        let (grids, from) = (self.grids.as_ref()?, self.cursor.unwrap_or(Cell::new(0, 0)));
        let row = from.row.saturating_add_signed(down).min(grids.size().height - 1);
        Some(Cell::new(from.col.saturating_add_signed(right).min(grids.row_length(row).saturating_sub(1)), row))
    }

    fn move_cursor(&mut self, right: i8, down: i8, context: &mut ScreenContext<'_>) {
        self.cursor = self.cursor_after(right, down);
        if let Some((grids, cell)) = self.grids.as_ref().zip(self.cursor) {
            context.emit(StudioEffect::Announce(grids.describe(cell)));
        }
    }
}
