//! Par, and the stars that it awards.

/// A number of moves in which a level can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: u32,
    /// Whether no fewer will do. Otherwise it is only the best known.
    pub proved: bool,
}

impl Par {
    /// How many moves over par still earn two stars.
    pub const GRACE: u32 = 2;

    /// The stars for a win in so many moves.
    pub fn stars(self, moves_made: u32) -> u8 {
        match moves_made.saturating_sub(self.moves) {
            0 => 3,
            1..=Par::GRACE => 2,
            _ => 1,
        }
    }
}
