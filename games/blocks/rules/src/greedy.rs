//! How a player would place a hand at a glance: the placement that rates best by itself, three times over.
//!
//! The helpful dealer asks this of 60 hands for each that it deals, so it is most of what a replay costs. All the
//! corners of a pose are therefore rated at once, with a bit for each.

use super::line_counts::LineCounts;
use super::{Cells, Hand, Occupancy, Pose, SIZE, Slot};

/// A cleared line is worth this many that are brought to 6 or 7 cells.
pub(super) const CLEAR_RATING: u32 = 3;

/// A pose's best placement. Of two, the greater is the better, and then the one with the earlier corner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice(u32);

impl Choice {
    /// For a pose that fits nowhere.
    const NONE: Choice = Choice(0);

    /// `corner` is a place in reading order.
    #[inline]
    fn new(rating: u32, corner: u32) -> Choice {
        Choice((rating + 1) * 64 + (63 - corner))
    }

    /// Whether it rates higher, wherever its corner is.
    #[inline]
    fn beats(self, other: Choice) -> bool {
        self.0 / 64 > other.0 / 64
    }

    #[inline]
    fn corner(self) -> u32 {
        63 - self.0 % 64
    }
}

/// A board during a hand.
#[derive(Clone, Copy)]
pub(super) struct Position {
    board: Occupancy,
    pub counts: LineCounts,
    /// How many lines the hand has cleared.
    pub cleared: u32,
}

impl Position {
    #[inline(always)]
    fn after(self, pose: Pose, corner: u32) -> Position {
        let (piece, counts) = (Cells(pose.cells().0 << corner), self.counts.with(pose, corner));
        let placed = Occupancy { taken: self.board.taken | piece, ..self.board };
        if !counts.has_full_line() {
            Position { board: placed, counts, cleared: self.cleared }
        } else if (placed.gaps | placed.crates).is_empty() {
            let (counts, cells, lines) = counts.after_clearing();
            Position { board: Occupancy::plain(placed.taken - cells), counts, cleared: self.cleared + lines }
        } else {
            self.after_among_obstacles(piece)
        }
    }

    fn after_among_obstacles(self, piece: Cells) -> Position {
        let (board, lines) = self.board.after_placing(piece);
        Position { board, counts: LineCounts::of(board.taken), cleared: self.cleared + lines.count() }
    }

    #[inline]
    fn rating(self) -> u32 {
        CLEAR_RATING * self.cleared + self.counts.nearly_full()
    }

    fn best(&self, pose: Pose) -> Choice {
        let spots = pose.spots(self.board.taken);
        if spots.is_empty() {
            return Choice::NONE;
        }
        let (mut clearing, mut best) = (spots & self.counts.clearing(pose), Choice::NONE);
        if clearing != spots {
            let (corners, gained) = self.counts.most_gaining(pose, spots - clearing);
            best = Choice::new(self.rating() + gained, corners.0.trailing_zeros());
        }
        // A clear changes the lines that cross it, so these few are rated one by one.
        while !clearing.is_empty() {
            let corner = clearing.0.trailing_zeros();
            best = best.max(Choice::new(self.after(pose, corner).rating(), corner));
            clearing.0 &= clearing.0 - 1;
        }
        best
    }

    /// Makes the best of the pieces' best placements, and gives what is left of the hand. Ties go to the first slot.
    #[inline]
    fn place_best(self, hand: Hand, mut best: impl FnMut(Pose) -> Choice) -> Option<(Position, Hand)> {
        let (mut chosen, mut choice) = (None, Choice::NONE);
        for slot in Slot::ALL {
            let Some(pose) = hand.get(slot) else { continue };
            let own = best(pose);
            if own.beats(choice) {
                (chosen, choice) = (Some((slot, pose)), own);
            }
        }
        chosen.map(|(slot, pose)| (self.after(pose, choice.corner()), hand.without(slot)))
    }
}

/// One board, and each pose's best placement on it once that has been asked for.
pub(super) struct FirstMoves {
    pub start: Position,
    known: [Option<Choice>; Pose::ALL.len()],
}

impl FirstMoves {
    pub fn new(board: Occupancy) -> FirstMoves {
        FirstMoves { start: Position { board, counts: LineCounts::of(board.taken), cleared: 0 }, known: [None; _] }
    }

    /// The position once the hand is placed. `None` if placing it that way jams.
    pub fn play_out(&mut self, hand: Hand) -> Option<Position> {
        let FirstMoves { start, known } = self;
        let (second, hand) =
            start.place_best(hand, |pose| *known[pose.index()].get_or_insert_with(|| start.best(pose)))?;
        let (third, hand) = second.place_best(hand, |pose| second.best(pose))?;
        Some(third.place_best(hand, |pose| third.best(pose))?.0)
    }

    /// The position once the hand is placed in the first way that there is.
    pub fn fit(&self, hand: Hand) -> Option<Position> {
        hand.fitting(self.start.board)?.into_iter().try_fold(self.start, |position, placement| {
            Some(position.after(hand.get(placement.slot)?, SIZE.index(placement.corner) as u32))
        })
    }
}

#[cfg(test)]
mod tests {
    use tilefair_core::Chance;

    use super::*;

    fn rating(board: Occupancy, piece: Cells) -> u32 {
        let (after, lines) = board.after_placing(piece);
        CLEAR_RATING * lines.count() + after.lines_lacking_at_most(2).count()
    }

    fn plainly(mut hand: Hand, mut board: Occupancy) -> Option<(Occupancy, u32)> {
        let mut cleared = 0;
        while !hand.is_empty() {
            let (placement, piece) =
                hand.placements(board.taken).min_by_key(|&(_, piece)| std::cmp::Reverse(rating(board, piece)))?;
            let (after, lines) = board.after_placing(piece);
            (hand, board, cleared) = (hand.without(placement.slot), after, cleared + lines.count());
        }
        Some((board, cleared))
    }

    #[test]
    fn it_places_every_hand_as_rating_each_placement_does() {
        let (mut chance, mut placed) = (Chance::imagined(19), 0);
        for round in 0..600 {
            let mut some =
                |percent: u32| Cells((0..64).fold(0, |bits, _| bits << 1 | u64::from(chance.below(100) < percent)));
            let gaps = [Cells::NONE, some(8), Cells::row(7) | Cells::column(2)][round % 3];
            let (filled, crates) = (some(round as u32 % 70) - gaps, some([0, 10][round % 2]));
            let crowded = Occupancy { taken: filled | gaps, gaps, crates: Cells::NONE }.after_placing(Cells::NONE).0;
            let board = Occupancy { crates: crates & crowded.filled(), ..crowded };
            let mut first_moves = FirstMoves::new(board);
            for _ in 0..20 {
                let hand = Hand::from([(); 3].map(|()| chance.pick(&Pose::ALL).unwrap()));
                let fast = first_moves.play_out(hand).map(|end| (end.board, end.cleared));
                assert_eq!(fast, plainly(hand, board), "{hand:?} on {board:?}");
                placed += usize::from(plainly(hand, board).is_some());
            }
        }
        assert!(placed > 3000, "{placed}");
    }
}
