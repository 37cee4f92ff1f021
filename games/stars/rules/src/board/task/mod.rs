//! Choosing the kind of set that suits a board and a processor.

#[cfg(target_arch = "x86_64")]
mod avx2;

use tilefair_core::Size;

use super::small::Small;
use super::{Cells, Large};

/// Work that can be done with any kind of set, to the same result.
pub trait Task: Sized {
    type Output;

    fn run<C: Cells>(self) -> Self::Output;

    /// Runs with the fastest kind that holds a board of this size.
    #[inline]
    fn run_fastest(self, size: Size) -> Self::Output {
        #[cfg(target_arch = "x86_64")]
        if fits_small(size) {
            return avx2::try_run(self).unwrap_or_else(|task| task.run::<Small>());
        }
        self.run_portable(size)
    }

    /// Runs as on a processor without vector instructions.
    #[inline]
    fn run_portable(self, size: Size) -> Self::Output {
        if fits_small(size) { self.run::<Small>() } else { self.run::<Large>() }
    }
}

/// Whether a board fits the compact kinds of set, which are several times faster than [`Large`].
pub fn fits_small(size: Size) -> bool {
    size.width.max(size.height) <= Small::SIDE
}
