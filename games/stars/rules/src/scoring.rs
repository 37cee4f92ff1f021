//! What a pop is worth.

use tilefair_core::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scoring {
    Combo,
    Burst,
    SameGame,
    Tatham1,
    Tatham2,
    Galaxy,
}

impl Named for Scoring {
    const NAMES: &[(&str, Scoring)] = &[
        ("combo", Scoring::Combo),
        ("burst", Scoring::Burst),
        ("samegame", Scoring::SameGame),
        ("tatham1", Scoring::Tatham1),
        ("tatham2", Scoring::Tatham2),
        ("galaxy", Scoring::Galaxy),
    ];
}

impl Scoring {
    /// The highest combo that `burst` pays for.
    pub const BURST_COMBO_CAP: u32 = 10;
    /// What `samegame` pays for an empty board.
    pub const EMPTY_BOARD_BONUS: i64 = 1000;

    #[inline]
    pub fn has_combo(self) -> bool {
        matches!(self, Scoring::Combo | Scoring::Burst)
    }

    /// The part of a combo that a pop is paid for.
    #[inline]
    pub fn counted_combo(self, combo: u32) -> u32 {
        if self == Scoring::Burst { combo.min(Scoring::BURST_COMBO_CAP) } else { combo }
    }

    /// The points for a pop of so many stars, after `combo` pops in the chain.
    #[inline]
    pub fn pop(self, stars: u32, combo: u32) -> i64 {
        let n = i64::from(stars);
        match self {
            Scoring::Combo => 10 * n + 5 * n * i64::from(combo),
            Scoring::Burst => 5 * n * n + 5 * n * i64::from(self.counted_combo(combo)),
            Scoring::SameGame | Scoring::Tatham2 => (n - 2) * (n - 2),
            Scoring::Tatham1 => (n - 1) * (n - 1),
            Scoring::Galaxy => 5 * n * n,
        }
    }

    /// The bonus or penalty at the end, given how many stars of each colour are left. A target once reached
    /// is not taken back by a penalty.
    pub fn reckoning(self, left: &[u32], target_reached: bool) -> i64 {
        match self {
            Scoring::SameGame if left.iter().all(|&stars| stars == 0) => Scoring::EMPTY_BOARD_BONUS,
            Scoring::SameGame if !target_reached => {
                -left.iter().map(|stars| i64::from(stars.saturating_sub(2)).pow(2)).sum::<i64>()
            }
            Scoring::Galaxy => (2000 - 20 * i64::from(left.iter().sum::<u32>()).pow(2)).max(0),
            _ => 0,
        }
    }
}
