//! Lights in the level studio.

use std::ops::RangeInclusive;

use tilefair_core::Keys;
use tilefair_editor::{Brush, EditorSpec, FormField, FormSection, Inspector, Palette, text as shared};

use crate::bots::LightsBots;
use crate::rules::SIZE;
use crate::text;

pub static EDITOR: &dyn EditorSpec = &LightsEditor;

struct LightsEditor;

impl EditorSpec for LightsEditor {
    fn widths(&self) -> RangeInclusive<u8> {
        SIZE.width..=SIZE.width
    }

    fn starter(&self) -> Keys {
        Keys::new().with("rules", 2_u32).with("moves", 10_u32)
    }

    fn palette(&self) -> Palette {
        let brushes = [Brush::new('*', "lights-on", text::lamp_on()), Brush::new('.', "lights-off", text::lamp_off())];
        Palette::new(text::title(), brushes)
    }

    fn form(&self) -> Vec<FormSection> {
        vec![FormSection::new(shared::goal(), [FormField::moves(tilefair_scene::text::moves())])]
    }

    fn theme_slots(&self) -> &'static str {
        include_str!("../art/slots.toml")
    }

    fn advice(&self) -> &'static str {
        text::editor_advice()
    }
}

impl Inspector for LightsEditor {
    type Bots = LightsBots;
}
