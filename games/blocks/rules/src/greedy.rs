//! How a player would place a hand at a glance: the placement that rates best by itself, three times over.
//!
//! The helpful dealer asks this of 60 hands for each that it deals, so it is most of what a replay costs. All the
//! corners of a pose are therefore rated at once, with a bit for each.

use std::array::from_fn;

use super::{Cells, Hand, Lines, Occupancy, Pose};

/// A cleared line is worth this many that are brought to 6 or 7 cells.
pub(super) const CLEAR_RATING: u32 = 3;
/// The most that a nearly full line lacks.
const NEARLY: u8 = 2;

#[inline]
pub(super) fn nearly_full(board: Occupancy) -> Lines {
    board.lines_lacking_at_most(NEARLY)
}

/// How many cells each pose has in each of its rows, and in each of its columns.
static PROFILES: [[[u8; 8]; 2]; Pose::ALL.len()] = {
    let (mut profiles, mut index) = ([[[0; 8]; 2]; Pose::ALL.len()], 0);
    while index < profiles.len() {
        let cells = Pose::ALL[index].cells();
        profiles[index] = [cells.row_counts(), cells.transposed().row_counts()];
        index += 1;
    }
    profiles
};

/// A pose's best placement.
#[derive(Clone, Copy)]
struct Choice {
    rating: u32,
    piece: Cells,
}

/// What more cells would do to each line of a board.
struct LineNeeds {
    board: Occupancy,
    nearly_full: u32,
    /// For rows and then columns: the cells of the lines that lack at most so many.
    lacking: [[u64; 8]; 2],
}

impl LineNeeds {
    fn new(board: Occupancy) -> LineNeeds {
        let counts = [board.taken, board.taken.transposed()].map(|cells| u64::from_le_bytes(cells.row_counts()));
        // A line's count plus its allowance carries into the byte's fourth bit just when it reaches 8.
        let firsts =
            |counts: u64, empty: usize| (counts + empty as u64 * Cells::LEFT_COLUMN.0) >> 3 & Cells::LEFT_COLUMN.0;
        // The product gathers the first bit of each byte into the last byte.
        let gathered = |firsts: u64| firsts.wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let lacking = [
            from_fn(|empty| firsts(counts[0], empty) * Cells::TOP_ROW.0),
            from_fn(|empty| gathered(firsts(counts[1], empty)) * Cells::LEFT_COLUMN.0),
        ];
        LineNeeds { board, nearly_full: nearly_full(board).count(), lacking }
    }

    /// Ties go to the first corner.
    fn best(&self, pose: Pose) -> Option<Choice> {
        let spots = pose.spots(self.board.taken).0;
        if spots == 0 {
            return None;
        }
        // For each corner: whether it clears a line, and the binary digits of how many it makes nearly full.
        let (mut clearing, mut digits) = (0, [0; 3]);
        for ((lacking, profile), step) in self.lacking.iter().zip(&PROFILES[pose.index()]).zip([8, 1]) {
            for (place, &cells) in profile.iter().take_while(|&&cells| cells > 0).enumerate() {
                clearing |= lacking[usize::from(cells)] >> (step * place);
                let mut carry =
                    (lacking[usize::from(cells + NEARLY)] & !lacking[usize::from(NEARLY)]) >> (step * place);
                for digit in &mut digits {
                    (*digit, carry) = (*digit ^ carry, *digit & carry);
                }
            }
        }
        let (mut quiet, mut gained) = (spots & !clearing, 0);
        for digit in digits.into_iter().rev() {
            let is_set = quiet & digit != 0;
            (quiet, gained) = (if is_set { quiet & digit } else { quiet }, 2 * gained + u32::from(is_set));
        }
        let first_quiet = quiet & quiet.wrapping_neg();
        let mut best: Option<Choice> = None;
        for corner in Cells(spots & clearing | first_quiet).iter() {
            let piece = pose.at(corner);
            let rating = if Cells::only(corner).0 == first_quiet {
                self.nearly_full + gained
            } else {
                rating(self.board, piece)
            };
            best = better(best, Choice { rating, piece });
        }
        best
    }
}

fn rating(board: Occupancy, piece: Cells) -> u32 {
    let (after, lines) = board.after_placing(piece);
    CLEAR_RATING * lines.count() + nearly_full(after).count()
}

fn better(earlier: Option<Choice>, later: Choice) -> Option<Choice> {
    earlier.filter(|earlier| earlier.rating >= later.rating).or(Some(later))
}

/// One board, and each pose's best placement on it once that has been asked for.
pub(super) struct FirstMoves {
    needs: LineNeeds,
    known: [Option<Option<Choice>>; Pose::ALL.len()],
}

impl FirstMoves {
    pub fn new(board: Occupancy) -> FirstMoves {
        FirstMoves { needs: LineNeeds::new(board), known: [None; _] }
    }

    pub fn board(&self) -> Occupancy {
        self.needs.board
    }

    /// The board once the hand is placed, and how many lines cleared. `None` if placing it that way jams.
    pub fn play_out(&mut self, hand: Hand) -> Option<(Occupancy, u32)> {
        let FirstMoves { needs, known } = self;
        let first = |pose: Pose| *known[pose.index()].get_or_insert_with(|| needs.best(pose));
        let (mut hand, mut board, mut cleared) = place_best(hand, needs.board, first)?;
        while !hand.is_empty() {
            let needs = LineNeeds::new(board);
            let lines;
            (hand, board, lines) = place_best(hand, board, |pose| needs.best(pose))?;
            cleared += lines;
        }
        Some((board, cleared))
    }
}

/// What is left of the hand and the board, and how many lines cleared. Ties go to the first slot.
#[inline]
fn place_best(
    hand: Hand,
    board: Occupancy,
    mut best: impl FnMut(Pose) -> Option<Choice>,
) -> Option<(Hand, Occupancy, u32)> {
    let choices = hand.pieces().filter_map(|(slot, pose)| Some((slot, best(pose)?)));
    let (slot, choice) = choices.min_by_key(|(_, choice)| std::cmp::Reverse(choice.rating))?;
    let (after, lines) = board.after_placing(choice.piece);
    Some((hand.without(slot), after, lines.count()))
}

#[cfg(test)]
mod tests {
    use tilefair_core::Chance;

    use super::*;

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
            let (filled, crates) = (some(round as u32 % 70) - gaps, some(10));
            let crowded = Occupancy { taken: filled | gaps, gaps, crates: Cells::NONE }.after_placing(Cells::NONE).0;
            let board = Occupancy { crates: crates & crowded.filled(), ..crowded };
            let mut first_moves = FirstMoves::new(board);
            for _ in 0..20 {
                let hand = Hand::from([(); 3].map(|()| chance.pick(&Pose::ALL).unwrap()));
                assert_eq!(first_moves.play_out(hand), plainly(hand, board), "{hand:?} on {board:?}");
                placed += usize::from(plainly(hand, board).is_some());
            }
        }
        assert!(placed > 3000, "{placed}");
    }
}
