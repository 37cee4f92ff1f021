//! What an obstacle's file says about it. The rest of the rules read these traits, and name no obstacle.

#[derive(Clone, Copy, Debug)]
pub struct ObstacleSpec {
    /// Its name in `goals.clear`, in errors and as a mechanic.
    pub name: &'static str,
    pub placement: Placement,
    /// Its characters in its grid, in upper case: with one hit left, with two, and so on.
    pub symbols: &'static [char],
    pub hit_by: HitBy,
    /// Whether `goals.clear` may name it.
    pub is_goal: bool,
    /// What it does after a move that neither hit it nor won.
    pub when_missed: Option<Action>,
}

/// Where in a cell an obstacle is, and whether it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// It takes the place of a piece, and neither falls nor can be swapped.
    Fixed,
    /// It is a piece: it falls, slides and can be swapped. It never matches, and a shuffle leaves it where it is.
    Loose,
    /// It lies over a fruit, which it holds still.
    Cover { fruit_can_match: bool },
    /// It lies under a cell and hinders nothing. A hit reaches it only where there is no other obstacle.
    Floor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitBy {
    /// A power that reaches its cell, or a match that includes its cell.
    Contact,
    /// Those, and a match that shares a side with its cell.
    ContactOrMatchBeside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A new one takes the place of a random loose fruit that shares a side with one.
    Spread,
}

/// One of the three grids in which a level is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridKey {
    Board,
    Cover,
    Floor,
}

impl ObstacleSpec {
    pub const fn grid(&self) -> GridKey {
        match self.placement {
            Placement::Fixed | Placement::Loose => GridKey::Board,
            Placement::Cover { .. } => GridKey::Cover,
            Placement::Floor => GridKey::Floor,
        }
    }

    /// The hits that the strongest of its kind takes.
    pub const fn most_hits(&self) -> u8 {
        self.symbols.len() as u8
    }

    pub const fn is_loose(&self) -> bool {
        matches!(self.placement, Placement::Loose)
    }

    pub const fn is_floor(&self) -> bool {
        matches!(self.placement, Placement::Floor)
    }

    /// Whether nothing in its cell can fall or be swapped.
    pub const fn is_fixed(&self) -> bool {
        matches!(self.placement, Placement::Fixed | Placement::Cover { .. })
    }
}

impl Action {
    pub const fn uses_chance(self) -> bool {
        match self {
            Action::Spread => true,
        }
    }
}
