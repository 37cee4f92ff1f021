//! Sets of cells for a board of up to 16 by 16, each in one AVX2 register.

#![expect(unsafe_code, reason = "vector instructions chosen at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Task;
use crate::board::cells::{Cells, Spot, set_operators};

/// Runs a task on vectors, or hands it back if this processor lacks them.
#[inline]
pub(super) fn try_run<T: Task>(task: T) -> Result<T::Output, T> {
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt") {
        Ok(Vector::accelerated(
            #[inline(always)]
            || task.run::<Vector>(),
        ))
    } else {
        Err(task)
    }
}

/// A column to each 16-bit lane. The type is private, so no code can reach it except through [`try_run`].
#[derive(Clone, Copy, Debug)]
struct Vector(__m256i);

macro_rules! detected {
    ($instructions:expr) => {
        // SAFETY: `Vector` is used only once `try_run` has detected the instructions.
        unsafe { $instructions }
    };
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn with_features<R>(work: impl FnOnce() -> R) -> R {
    work()
}

impl Vector {
    #[inline(always)]
    fn from_lanes(lanes: [u16; 16]) -> Vector {
        // SAFETY: the sizes are equal, and any bits are a valid vector.
        Vector(unsafe { transmute::<[u16; 16], __m256i>(lanes) })
    }

    #[inline(always)]
    fn lanes(&self) -> &[u16; 16] {
        // SAFETY: the sizes are equal, a vector is the more strictly aligned, and any bits are valid lanes.
        unsafe { transmute::<&__m256i, &[u16; 16]>(&self.0) }
    }

    /// The members in each quarter, found by looking up every four bits.
    #[inline(always)]
    fn count_quarters(self) -> __m256i {
        let table =
            detected!(_mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)));
        let nibble = detected!(_mm256_set1_epi8(0xf));
        let low = detected!(_mm256_shuffle_epi8(table, _mm256_and_si256(self.0, nibble)));
        let high = detected!(_mm256_shuffle_epi8(table, _mm256_and_si256(_mm256_srli_epi16::<4>(self.0), nibble)));
        detected!(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()))
    }

    /// Each lane holds its column's number.
    #[inline(always)]
    fn numbers() -> __m256i {
        Vector::from_columns(u32::from).0
    }
}

impl Cells for Vector {
    const SIDE: u8 = 16;
    const COLUMN_BITS: u8 = 16;

    #[inline(always)]
    fn accelerated<R>(work: impl FnOnce() -> R) -> R {
        detected!(with_features(work))
    }

    #[inline(always)]
    fn from_columns(column: impl Fn(u8) -> u32) -> Vector {
        let mut lanes = [0; 16];
        for (col, bits) in lanes.iter_mut().enumerate() {
            *bits = column(col as u8) as u16;
        }
        Vector::from_lanes(lanes)
    }

    #[inline(always)]
    fn only(Spot { col, level }: Spot) -> Vector {
        let column = Vector(detected!(_mm256_cmpeq_epi16(Vector::numbers(), _mm256_set1_epi16(col.into()))));
        column & Vector(detected!(_mm256_set1_epi16(1 << level)))
    }

    #[inline(always)]
    fn left_of(edge: u8) -> Vector {
        Vector(detected!(_mm256_cmpgt_epi16(_mm256_set1_epi16(edge.into()), Vector::numbers())))
    }

    #[inline(always)]
    fn column(&self, col: u8) -> u32 {
        self.lanes()[usize::from(col % Vector::SIDE)].into()
    }

    #[inline(always)]
    fn used_columns(self) -> u32 {
        let empty = detected!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()));
        let bytes = detected!(_mm_packs_epi16(_mm256_castsi256_si128(empty), _mm256_extracti128_si256::<1>(empty)));
        detected!(_mm_movemask_epi8(bytes)) as u32 ^ 0xffff
    }

    #[inline(always)]
    fn words(self) -> impl Iterator<Item = u64> {
        // SAFETY: the sizes are equal, and any bits are valid words.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }.into_iter()
    }

    #[inline(always)]
    fn count_each([a, b, c, d]: [Vector; 4]) -> [u16; 4] {
        let b = Vector(detected!(_mm256_slli_epi64::<16>(b.count_quarters())));
        let c = Vector(detected!(_mm256_slli_epi64::<32>(c.count_quarters())));
        let d = Vector(detected!(_mm256_slli_epi64::<48>(d.count_quarters())));
        let sums: u64 = (Vector(a.count_quarters()) | b | c | d).words().sum();
        [sums as u16, (sums >> 16) as u16, (sums >> 32) as u16, (sums >> 48) as u16]
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        detected!(_mm256_testz_si256(self.0, self.0)) == 1
    }

    #[inline(always)]
    fn up(self) -> Vector {
        Vector(detected!(_mm256_slli_epi16::<1>(self.0)))
    }

    #[inline(always)]
    fn down(self) -> Vector {
        Vector(detected!(_mm256_srli_epi16::<1>(self.0)))
    }

    #[inline(always)]
    fn left(self) -> Vector {
        let upper_half_lowered = detected!(_mm256_permute2x128_si256::<0x81>(self.0, self.0));
        Vector(detected!(_mm256_alignr_epi8::<2>(upper_half_lowered, self.0)))
    }

    #[inline(always)]
    fn right(self) -> Vector {
        let lower_half_raised = detected!(_mm256_permute2x128_si256::<0x08>(self.0, self.0));
        Vector(detected!(_mm256_alignr_epi8::<14>(self.0, lower_half_raised)))
    }

    #[inline(always)]
    fn underneath(self) -> Vector {
        Vector(detected!(_mm256_sub_epi16(self.0, _mm256_set1_epi16(1)))) - self
    }
}

impl PartialEq for Vector {
    #[inline(always)]
    fn eq(&self, other: &Vector) -> bool {
        (*self ^ *other).is_empty()
    }
}

impl Eq for Vector {}

set_operators!(Vector, |a, b|
    and: Vector(detected!(_mm256_and_si256(a.0, b.0))),
    or: Vector(detected!(_mm256_or_si256(a.0, b.0))),
    xor: Vector(detected!(_mm256_xor_si256(a.0, b.0))),
    without: Vector(detected!(_mm256_andnot_si256(b.0, a.0)))
);
