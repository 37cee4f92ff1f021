//! Gaps: the tray is cut to the shape of the cells that are there.

use crate::rules::{Blocks, Cells, SIZE};
use crate::text;
use tilefair_core::{Keys, Value};
use tilefair_scene::{DisplayOptions, Draw, HelpPanel, Illustration, Layer, Point, Rect, Rgba};

use super::{BORDER, BlocksScene, PADDING, speech};

/// A gold frame that follows every edge, round velvet. It lies on a dark plate, as the sky is too like the velvet.
pub(super) fn frame(gaps: Cells) -> Vec<Draw> {
    // From the back: how far each coat reaches beyond the cells, how far down it is moved, and its colour.
    const COATS: [(f32, f32, u32); 7] = [
        (BORDER + 0.08, 0.1, 0x0000_1024),
        (BORDER + 0.02, 0.08, 0x0000_1040),
        (BORDER - 0.02, 0.02, 0x8f55_12ff),
        (BORDER - 0.03, -0.02, 0xfff0_b8ff),
        (BORDER - 0.05, 0.0, 0xe2b0_50ff),
        (PADDING, 0.0, 0x0e15_48ff),
        (PADDING - 0.03, 0.015, 0x1e2c_7eff),
    ];
    let coat = |(grow, drop, fill): (f32, f32, u32)| Draw {
        at: Point::new(0.0, drop),
        ..Draw::patch((!gaps).iter(), grow, 0.1 + grow, Rgba(fill)).on(Layer::Floor)
    };
    let plate = Draw::panel(Rect::of(SIZE).grown(BORDER), 0.36, Rgba(0x0305_1cd8));
    [plate].into_iter().chain(COATS.map(coat)).collect()
}

/// Where they are, for a screen reader.
pub(super) fn describe(game: &Blocks) -> Option<String> {
    let gaps = game.board().gaps();
    (!gaps.is_empty()).then(|| text::gaps_at(speech::cells(gaps)))
}

pub(super) fn help(options: &DisplayOptions) -> HelpPanel {
    let rows = "~~....~~\n~......~\n........\n...~~...\nGG.~~BBB\nG......B\n~......~\n~~....~~";
    let keys = Keys::new().with("hands", Value::list([Value::list(["#", "###", "#./##"])])).with("board", rows);
    HelpPanel::new(
        text::help_gaps(),
        text::help_gaps_body(),
        Illustration::of_move::<BlocksScene>(keys, "1:c5", options),
    )
}
