//! All that a board holds: stars, and the pieces that join no group.

use tilefair_core::{Colour, Size};

use super::{Board, Cells, Large, Links, Spot, code};
use crate::Piece;

/// The two codes after the colours'.
const METEOR: u32 = 10;
const MOON: u32 = 11;

/// Settled pieces. The search for plain boards leaves `inert` out, and works on the [`Board`] alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sky<C> {
    board: Board<C>,
    /// Meteors, moons and frosted stars.
    inert: C,
}

#[inline(always)]
fn code_of(piece: Piece) -> u32 {
    match piece {
        Piece::Star(colour) | Piece::Frosted(colour) => code(colour),
        Piece::Meteor => METEOR,
        Piece::Moon => MOON,
    }
}

impl<C: Cells> std::hash::Hash for Sky<C> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.board.fingerprint());
    }
}

impl Sky<Large> {
    /// Places pieces, asking up each column from the left, and lets them settle.
    pub fn settled(size: Size, piece: &mut dyn FnMut(Spot) -> Option<Piece>) -> Sky<Large> {
        let mut planes = [[0; 32]; 5];
        let mut col_to_fill = 0;
        for col in 0..size.width {
            let mut height = 0;
            for piece in (0..size.height).filter_map(|level| piece(Spot { col, level })) {
                let bits = code_of(piece) | u32::from(!piece.is_free()) << 4;
                for (bit, plane) in planes.iter_mut().enumerate() {
                    plane[col_to_fill] |= (bits >> bit & 1) << height;
                }
                height += 1;
            }
            col_to_fill += usize::from(height > 0);
        }
        let [a, b, c, d, inert] = planes.map(|plane| Large::from_columns(|col| plane[usize::from(col)]));
        Sky { board: Board { planes: [a, b, c, d] }, inert }
    }

    /// Takes back a [converted](Sky::convert) copy of itself.
    #[inline(always)]
    pub(crate) fn overwrite<C: Cells>(&mut self, copy: &Sky<C>) {
        for plane in 0..4 {
            self.board.planes[plane].overwrite(&copy.board.planes[plane]);
        }
        self.inert.overwrite(&copy.inert);
    }

    pub fn piece_at(&self, spot: Spot) -> Option<Piece> {
        match self.board.code_at(spot) {
            METEOR => Some(Piece::Meteor),
            MOON => Some(Piece::Moon),
            _ => self.board.colour_at(spot).map(if self.inert.contains(spot) { Piece::Frosted } else { Piece::Star }),
        }
    }

    pub(crate) fn draw(&self, size: Size) -> Vec<String> {
        size.draw(|cell| Spot::of(cell, size).and_then(|spot| self.piece_at(spot)).map_or('.', Piece::symbol))
    }
}

impl<C: Cells> Sky<C> {
    /// The same pieces in another kind of set, which must be able to hold them.
    #[inline(always)]
    pub fn convert<D: Cells>(&self) -> Sky<D> {
        Sky { board: self.board.convert(), inert: self.inert.convert() }
    }

    /// Its groups are the sky's only if that [is plain](Sky::is_plain).
    #[inline(always)]
    pub fn board(&self) -> &Board<C> {
        &self.board
    }

    /// Whether every piece is a star without frost.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.inert.is_empty()
    }

    #[inline(always)]
    pub fn pieces(&self) -> C {
        self.board.stars()
    }

    /// Frosted or not. Only the codes past the colours' have both of these bits.
    #[inline(always)]
    pub fn stars(&self) -> C {
        let [_, twos, _, eights] = self.board.planes;
        self.pieces() - (twos & eights)
    }

    /// The stars that can join a group.
    #[inline(always)]
    pub fn free(&self) -> C {
        self.pieces() - self.inert
    }

    /// Where this kind of piece stands. Frost makes no difference.
    #[inline(always)]
    pub(crate) fn holding(&self, piece: Piece) -> C {
        self.board.coded(code_of(piece))
    }

    /// How many colours there are, and whether one has a single star, so that pops can never empty the board.
    #[inline(always)]
    pub fn census(&self) -> (u32, bool) {
        let (mut colours, mut has_last_star) = (0, false);
        for colour in Colour::ALL {
            let stars = self.board.stars_of(colour).count();
            colours += u32::from(stars > 0);
            has_last_star |= stars == 1;
        }
        (colours, has_last_star)
    }

    #[inline(always)]
    pub fn links(&self) -> Links<C> {
        let Links { upward, rightward } = self.board.links();
        let inert = self.inert;
        Links { upward: upward - (inert | inert.down()), rightward: rightward - (inert | inert.left()) }
    }

    #[inline(always)]
    pub(crate) fn thaw(&mut self, stars: C) {
        self.inert = self.inert - stars;
    }

    /// Takes pieces away and lets the rest settle. If they are a group that `pops`, it also breaks and thaws what lies
    /// beside it. Gives the number of moons that come down.
    #[inline(always)]
    pub fn remove(&mut self, mut gone: C, pops: bool) -> u32 {
        let mut landed = 0;
        if !self.is_plain() {
            if pops {
                self.thaw(self.thawed_by(gone));
                gone = gone | self.broken_by(gone);
            }
            let landing = self.landing(gone);
            (gone, landed) = (gone | landing, landing.count());
        }
        self.board.remove_carrying(gone, &mut self.inert);
        landed
    }
}
