//! Groups: stars of one colour, joined side to side.

use super::{Cells, Spot};

/// Which stars share a side with another of their colour.
#[derive(Clone, Copy, Debug)]
pub struct Links<C> {
    /// The stars that match the one above.
    pub upward: C,
    /// The stars that match the one on their right.
    pub rightward: C,
}

impl<C: Cells> Links<C> {
    #[inline(always)]
    pub fn has_group(&self) -> bool {
        !(self.upward | self.rightward).is_empty()
    }

    /// Every star that is in a group.
    #[inline(always)]
    pub fn grouped(&self) -> C {
        self.upward | self.upward.up() | self.rightward | self.rightward.right()
    }

    /// The group at a spot, which is empty where there is a lone star or none.
    #[inline(always)]
    pub fn group_at(&self, spot: Spot) -> C {
        let mut group = C::only(spot) & self.grouped();
        loop {
            let nearer = self.spread(group);
            group = self.spread(nearer);
            if group == nearer {
                return group;
            }
        }
    }

    #[inline(always)]
    fn spread(&self, from: C) -> C {
        let tall = from | (from & self.upward).up() | (from.down() & self.upward);
        tall | (tall & self.rightward).right() | (tall.left() & self.rightward)
    }

    /// The stars linked neither downwards nor leftwards, lone ones included. The first star of a group is one.
    #[inline(always)]
    pub fn roots(&self, stars: C) -> C {
        stars - (self.upward.up() | self.rightward.right())
    }

    /// The stars where two arms of a group meet: linked both downwards and leftwards, but not as a solid square.
    #[inline(always)]
    pub fn meetings(&self) -> C {
        let leftward = self.rightward.right();
        (self.upward.up() & leftward) - leftward.up()
    }

    /// The first star of every group. A group without a meeting has only one root, so only the others are traced.
    #[inline(always)]
    pub fn heads(&self) -> C {
        let (mut heads, mut meetings) = (self.roots(self.upward | self.rightward), self.meetings());
        while let Some(meeting) = meetings.first() {
            let group = self.group_at(meeting);
            heads = (heads - group) | C::only(group.first().unwrap_or(meeting));
            meetings = meetings - group;
        }
        heads
    }
}
