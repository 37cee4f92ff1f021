//! Runs a search with the processor's vector and bit-counting instructions, where it has them.

/// Does the work, which gives the same result either way. Only what is inlined into it gains, so hot code under it
/// is marked `#[inline(always)]`.
#[inline(always)]
pub fn with_best_instructions<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "avx2,bmi2,popcnt")]
        fn extended<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[expect(unsafe_code)]
        // SAFETY: the processor has just been found to have every feature that `extended` enables.
        return unsafe { extended(work) };
    }
    work()
}
