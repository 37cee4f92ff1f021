//! Swapping two tiles by a swipe, by two taps or by keys.

use tilefair_core::{Cell, Size};

use super::Cursor;
use crate::timeline::{Ease, Ms, Timeline};
use crate::{Draw, Input, Key, Layer, Point, Rgba, Sprite};

/// How far a finger travels, in cells, before a press becomes a swipe.
const SWIPE: f32 = 0.38;
const LIFTED: f32 = 1.14;

/// Which tiles may be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapRange {
    Neighbours,
    Anywhere,
}

/// What the player has asked for. The rules still have to allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// A pointer came down on a tile.
    Touched(Cell),
    /// The cursor came to a cell.
    Focused(Cell),
    /// A tile was tapped, and is now selected.
    Selected {
        cell: Cell,
        by_key: bool,
    },
    /// The selected tile was tapped again, and is no longer selected.
    Deselected(Cell),
    Swap(Cell, Cell),
}

#[derive(Clone, Copy, Debug)]
struct Grip {
    cell: Cell,
    from: Point,
    pulled: Point,
}

#[derive(Clone, Debug)]
pub struct Swapping {
    size: Size,
    reach: SwapRange,
    cursor: Cursor,
    hovered: Option<Cell>,
    selected: Option<Cell>,
    grip: Option<Grip>,
    /// Where the tile of the last swipe was let go, so that its swap starts from there.
    let_go: Option<Grip>,
}

impl Swapping {
    pub const SWAP_TIME: Ms = 150.0;

    pub fn new(size: Size, reach: SwapRange) -> Swapping {
        Swapping { size, reach, cursor: Cursor::new(size), hovered: None, selected: None, grip: None, let_go: None }
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn deselect(&mut self) {
        self.selected = None;
    }

    /// `movable` says which cells hold a tile that can be picked up.
    pub fn input(&mut self, input: Input, movable: impl Fn(Cell) -> bool) -> Option<Intent> {
        match input {
            Input::Hover(at) => self.hovered = at.cell_in(self.size).filter(|&cell| movable(cell)),
            Input::Leave => self.hovered = None,
            Input::Cancel => (self.grip, self.selected) = (None, None),
            Input::Press { at, .. } => {
                self.cursor.follow_pointer(at);
                let cell = at.cell_in(self.size).filter(|&cell| movable(cell));
                self.grip = cell.map(|cell| Grip { cell, from: at, pulled: Point::ZERO });
                self.selected = self.selected.filter(|_| cell.is_some());
                return cell.map(Intent::Touched);
            }
            Input::Drag(at) => return self.pull(at),
            Input::Release(at) => return self.pull(at).or_else(|| self.release(at)),
            Input::KeyDown { key: Key::Act, repeated: false } if self.cursor.cell().is_some() => {
                let cell = self.cursor.press(Key::Act);
                return Some(if movable(cell) { self.tap(cell, true) } else { Intent::Focused(cell) });
            }
            Input::KeyDown { key: Key::Character(_), .. } | Input::KeyUp(_) | Input::Tilt(_) | Input::Tool(_) => {}
            Input::KeyDown { key, .. } => return Some(Intent::Focused(self.cursor.press(key))),
        }
        None
    }

    fn pull(&mut self, at: Point) -> Option<Intent> {
        let grip = self.grip.as_mut()?;
        let pull = at - grip.from;
        if self.reach == SwapRange::Anywhere {
            grip.pulled = pull;
            return None;
        }
        let along = if pull.x.abs() > pull.y.abs() { Point::new(pull.x, 0.0) } else { Point::new(0.0, pull.y) };
        let (far, direction) = (along.length(), along * (1.0 / along.length().max(f32::EPSILON)));
        grip.pulled = direction * far.min(SWIPE);
        if far < SWIPE {
            return None;
        }
        // A swipe off the edge of the board is neither a swap nor a tap.
        let grip = self.grip.take()?;
        let to = self.size.step(grip.cell, direction.x.round() as i8, direction.y.round() as i8)?;
        Some(self.swipe(grip, to))
    }

    fn release(&mut self, at: Point) -> Option<Intent> {
        let grip = self.grip.take()?;
        if grip.pulled.length() < SWIPE {
            return Some(self.tap(grip.cell, false));
        }
        at.cell_in(self.size).filter(|&to| to != grip.cell).map(|to| self.swipe(grip, to))
    }

    fn swipe(&mut self, grip: Grip, to: Cell) -> Intent {
        (self.selected, self.let_go) = (None, Some(grip));
        Intent::Swap(grip.cell, to)
    }

    fn tap(&mut self, cell: Cell, by_key: bool) -> Intent {
        match self.selected.take() {
            Some(first) if first == cell => Intent::Deselected(cell),
            Some(first) if self.reach == SwapRange::Anywhere || first.shares_side_with(cell) => {
                Intent::Swap(first, cell)
            }
            _ => {
                self.selected = Some(cell);
                Intent::Selected { cell, by_key }
            }
        }
    }

    /// Lights the hovered, selected and held tiles, and lifts them if the board is at rest.
    pub fn decorate(&self, at_rest: bool, frame: &mut Vec<Draw>) {
        let held = self.grip.map(|grip| (grip.cell, grip.pulled));
        let lifted = [held, self.selected.map(|cell| (cell, Point::ZERO))];
        for (cell, pulled) in lifted.into_iter().flatten() {
            if let Some(tile) =
                frame.iter_mut().find(|draw| at_rest && draw.cell == Some(cell) && draw.layer == Layer::Pieces)
            {
                (tile.at, tile.scale, tile.layer) = (tile.at + pulled, tile.scale * LIFTED, Layer::Held);
            }
            frame.push(Draw::sprite(Sprite::new("fx-select"), Point::centre_of(cell)).on(Layer::Marks));
        }
        let under_finger = self.grip.and_then(|grip| (grip.from + grip.pulled).cell_in(self.size));
        frame.extend(under_finger.or(self.hovered).map(|cell| Draw::patch([cell], -0.03, 0.2, Rgba(0xffff_ff30))));
        frame.extend(self.cursor.draw());
    }

    /// Slides two pieces past each other, the first on top; with `Ease::There`, out and back. Gives the time it ends.
    pub fn slide(&mut self, timeline: &mut Timeline, from: Cell, to: Cell, ease: Ease) -> Ms {
        let pulled = self.let_go.take().filter(|grip| grip.cell == from).map_or(Point::ZERO, |grip| grip.pulled);
        let returns = ease == Ease::There;
        let length =
            if returns || !from.shares_side_with(to) { 1.9 * Swapping::SWAP_TIME } else { Swapping::SWAP_TIME };
        let actors = [from, to].map(|cell| timeline.take(Layer::Pieces, cell));
        for (actor, (start, end)) in actors.into_iter().zip([(from, to), (to, from)]) {
            let Some(actor) = actor else { continue };
            let clip = timeline.clip(actor);
            if start == from {
                let (layer, scale) = (clip.draw.layer, clip.draw.scale);
                clip.draw.at = clip.draw.at + pulled;
                clip.lift(0.0, Layer::Held).lift(length, layer).stretch_to(0.0, length, scale * LIFTED, Ease::There);
            }
            if returns {
                clip.move_to(0.0, length, Point::centre_of(start), Ease::In);
            }
            clip.move_to(0.0, length, Point::centre_of(end), ease);
            timeline.put(Layer::Pieces, if returns { start } else { end }, actor);
        }
        length
    }
}
