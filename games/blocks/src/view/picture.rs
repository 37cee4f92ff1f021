//! Blocks' board and tray at rest.

use crate::rules::{Block, Blocks, Cells, Lines, Mode, Pose, SIZE, Slot, Streak};
use crate::text;
use tilefair_core::{Cell, Colour, Game, Size, Status};

use super::tray::{self, Perch, Tray};
use super::{BORDER, PADDING, crates, fuses, gaps};
use tilefair_scene::common::flourish;
use tilefair_scene::{Draw, Ink, Layer, Layout, Point, Rect, Rgba, Sprite, StaticPicture};

pub(super) const GEM: Sprite = Sprite::new("blocks-gem");
pub(super) const SILVER: Sprite = Sprite::new("blocks-silver");
/// A block lit white.
pub(super) const FLASH: Sprite = Sprite::new("blocks-flash");
const STONE: Sprite = Sprite::new("blocks-stone");
const WELL: Sprite = Sprite::new("blocks-well");

const GOLD: [Rgba; 2] = [Rgba(0xffe0_8aff), Rgba(0xb070_18ff)];
const VELVET: [Rgba; 2] = [Rgba(0x1620_62ff), Rgba(0x1e2c_7eff)];
/// The opacity of a piece that fits nowhere.
const DIMMED: f32 = 0.32;
/// Above the board, where a pure game says that it promises nothing.
const NOTICE: Rect = Rect { min: Point::new(0.0, -0.8), max: Point::new(8.0, -0.26) };

pub(super) fn jewel(colour: Colour) -> Sprite {
    Sprite::coloured("blocks-block", colour)
}

pub(super) fn layout(game: &Blocks, tray: Tray) -> Layout {
    let well = Rect::of(SIZE).grown(BORDER).union(tray.area());
    let bounds = well.grown(0.04);
    Layout { bounds: if game.mode() == Mode::Pure { bounds.union(NOTICE) } else { bounds }, well }
}

pub(super) fn backdrop(game: &Blocks, tray: Tray) -> Vec<Draw> {
    let mut draws = empty_board(SIZE, game.board().gaps());
    draws.push(Draw::shaded(tray.area(), 0.42, [Rgba(0x0a10_3eff), Rgba(0x1620_62ff)], Rgba(0xd9a8_4c90)));
    if game.mode() == Mode::Pure {
        draws.push(Draw::text(text::no_promise(), NOTICE.centre(), 0.38, Ink::White));
    }
    draws
}

fn empty_board(size: Size, gaps: Cells) -> Vec<Draw> {
    let mut draws = match gaps {
        Cells::NONE => flourish::frame(Rect::of(size).grown(PADDING), BORDER - PADDING, GOLD, VELVET),
        _ => gaps::frame(gaps),
    };
    let real = size.cells().filter(|&cell| !gaps.contains(cell));
    draws.extend(real.map(|cell| Draw::sprite(WELL, Point::centre_of(cell)).on(Layer::Floor)));
    draws
}

pub(super) fn pieces(game: &Blocks, tray: Tray) -> Vec<Draw> {
    let board = game.board();
    let failed = matches!(game.status(), Status::Over | Status::Lost);
    let sprite = |cell, block| match block {
        Block::Fuse(_) if game.burnt_fuses().contains(cell) => fuses::BURNT,
        _ if failed => SILVER,
        Block::Coloured(colour) => jewel(colour),
        Block::Plain | Block::Gem => STONE,
        Block::Crate => crates::WHOLE,
        Block::CrackedCrate => crates::CRACKED,
        Block::Fuse(_) => fuses::sprite(game, cell),
    };
    let blocks =
        board.blocks_in(board.filled()).into_iter().map(|(cell, block)| Draw::piece(sprite(cell, block), cell));
    let gems = board.gems().iter().map(|cell| Draw::piece(GEM, cell).on(Layer::Covers));
    let hand = Slot::ALL.into_iter().flat_map(|slot| in_tray(game, tray, slot));
    blocks.chain(gems).chain(fuses::numbers(game)).chain(hand).chain(streak_lamps(game.streak(), tray)).collect()
}

/// The blocks of a slot's piece as it lies in the tray.
pub(super) fn in_tray(game: &Blocks, tray: Tray, slot: Slot) -> impl Iterator<Item = Draw> + use<> {
    let alpha = if game.spots(slot).is_empty() { DIMMED } else { 1.0 };
    game.hand().get(slot).into_iter().flat_map(move |pose| {
        let named = move |(draw, part): (Draw, Cell)| draw.of(tray::name_of(slot, part)).on(Layer::Pieces).faded(alpha);
        piece(pose, tray.perch(slot)).zip(pose.cells().iter()).map(named)
    })
}

/// A lifted piece's blocks, in reading order.
pub(super) fn piece(pose: Pose, perch: Perch) -> impl Iterator<Item = Draw> {
    let block = move |part| Draw::sprite(jewel(pose.colour()), perch.place_of(pose, part));
    pose.cells().iter().map(move |part| block(part).scaled(perch.scale).on(Layer::Held))
}

/// Where a piece would land.
pub(super) fn ghost(pose: Pose, corner: Cell) -> impl Iterator<Item = Draw> {
    piece(pose, Perch::on_board(pose, corner)).map(|block| block.on(Layer::Marks).faded(0.45))
}

/// The gold rim of the slot whose piece is chosen.
pub(super) fn lit_slot(tray: Tray, slot: Slot) -> Draw {
    let fill = [Rgba(0xffe0_6618), Rgba(0xffe0_6640)];
    Draw::shaded(tray.slot(slot), 0.42, fill, Rgba(0xffe0_66ff)).on(Layer::Marks)
}

/// Each line from its first real cell to its last, and whether it is a row.
pub(super) fn line_areas(lines: Lines, gaps: Cells) -> impl Iterator<Item = (Rect, bool)> {
    let rows = lines.rows().map(|row| (Cells::row(row), true));
    rows.chain(lines.columns().map(|col| (Cells::column(col), false))).filter_map(move |(line, is_row)| {
        let squares = (line - gaps).iter().map(|cell| Rect::around(Point::centre_of(cell), Point::both(1.0)));
        Some((squares.reduce(Rect::union)?, is_row))
    })
}

/// Between the board and the tray, a lamp for each placement that the streak can still wait for a clear.
fn streak_lamps(streak: Streak, tray: Tray) -> impl Iterator<Item = Draw> {
    let middle = Rect::of(SIZE).centre() + tray.outward() * 4.4;
    let lamps = if streak.length() == 0 { 0 } else { Streak::default().placements_left() };
    (0..lamps).map(move |place| {
        let at = middle + tray.along() * (0.42 * (f32::from(place) - 1.0));
        let alpha = if place < streak.placements_left() { 1.0 } else { 0.22 };
        Draw::sprite(Sprite::coloured("blocks-shard", Colour::Yellow), at).scaled(0.34).faded(alpha).on(Layer::Covers)
    })
}

/// A small board, with a piece about to fill its gap.
pub(super) fn showcase() -> StaticPicture {
    const ROWS: [&[u8; 5]; 5] = [b".....", b"C....", b"C...O", b"YY.GO", b"YYGGO"];
    let size = Size::new(5, 5);
    let mut draws = empty_board(size, Cells::NONE);
    draws.extend(size.cells().filter_map(|cell| {
        let colour = Colour::from_letter(ROWS[usize::from(cell.row)][usize::from(cell.col)].into())?;
        Some(Draw::piece(jewel(colour), cell))
    }));
    if let Some(tee) = Pose::parse("###/.#.") {
        draws.extend(ghost(tee, Cell::new(1, 2)));
        draws.extend(piece(tee, Perch { centre: Point::new(2.8, 1.35), scale: 1.0 }));
    }
    StaticPicture { bounds: Rect::of(size).grown(BORDER + 0.04), draws }
}
