//! What an obstacle's file says about it. The rest of the rules read these traits, and name no obstacle.

#[derive(Clone, Copy, Debug)]
pub struct ObstacleSpec {
    /// Its name in `goals.clear`, in errors and as a mechanic.
    pub name: &'static str,
    pub placement: Placement,
    pub form: Form,
    /// Its characters in its grid, in upper case. Its form says what tells them apart.
    pub symbols: &'static [char],
    pub hit_by: HitBy,
    pub wear: Wear,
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

/// How obstacles of one kind differ, which is what a [`Stack`](crate::Stack)'s variant means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It has a character for one hit left, for two, and so on, and no variants.
    Layered,
    /// It takes one hit, and has a character and a variant for each colour.
    Coloured,
    /// It has a character and a variant for each [`Direction`](crate::Direction).
    Facing { hits: u8 },
    /// It covers 2 by 2 cells, which are its variants in reading order. A hit on any of them lowers the count of all,
    /// and the last leaves a power.
    Square { most_hits: u8 },
}

/// What becomes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wear {
    /// Each hit takes a layer.
    Breaks,
    /// It is never removed, and each hit gives a pearl.
    YieldsPearl,
    /// It goes when it rests on the lowest cell of its column.
    LeavesAtBottom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitBy {
    Nothing,
    /// A power that reaches its cell, or a match that includes its cell.
    Contact,
    /// Those, and a match that shares a side with its cell.
    ContactOrMatchBeside,
    /// Contact, and a match of its own colour that shares a side with its cell.
    ContactOrOwnColourBeside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A new one takes the place of a random loose fruit that shares a side with one.
    Spread,
    /// It trades places with the loose fruit that it faces, or else turns round.
    Walk,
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
        match self.form {
            Form::Layered => self.symbols.len() as u8,
            Form::Coloured => 1,
            Form::Facing { hits: most_hits } | Form::Square { most_hits } => most_hits,
        }
    }

    /// Whether `goals.clear` may name it.
    pub const fn is_goal(&self) -> bool {
        !matches!(self.wear, Wear::YieldsPearl)
    }

    /// Whether its goal counts its hits, rather than the obstacles themselves.
    pub const fn is_layered(&self) -> bool {
        matches!(self.form, Form::Layered)
    }

    pub const fn is_square(&self) -> bool {
        matches!(self.form, Form::Square { .. })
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
            Action::Walk => false,
        }
    }
}
