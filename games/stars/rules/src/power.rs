//! The power-ups, and what earns each.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Power {
    Bomb,
    Shuffle,
    ColourBomb,
}

impl Power {
    /// From the easiest to earn to the hardest.
    pub const ALL: [Power; 3] = [Power::Bomb, Power::Shuffle, Power::ColourBomb];
    pub const MOST_HELD: u8 = 3;
    pub const POINTS_PER_STAR: i64 = 10;

    /// The smallest pop that earns it.
    pub const fn price(self) -> u32 {
        match self {
            Power::Bomb => 8,
            Power::Shuffle => 12,
            Power::ColourBomb => 16,
        }
    }

    pub const fn title(self) -> &'static str {
        match self {
            Power::Bomb => "Bomb",
            Power::Shuffle => "Shuffle",
            Power::ColourBomb => "Colour Bomb",
        }
    }
}

/// How many of each power-up are held.
pub(super) type Powers = [u8; Power::ALL.len()];
