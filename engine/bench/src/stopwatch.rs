//! The clock of every benchmark.

use std::time::Duration;

/// Counts the processor time of the thread that reads it, so that waiting for a busy core is left out.
/// Outside Unix it counts the time on the wall.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    started: Duration,
}

impl Stopwatch {
    pub fn start() -> Stopwatch {
        Stopwatch { started: now() }
    }

    pub fn elapsed(self) -> Duration {
        now().saturating_sub(self.started)
    }
}

#[cfg(unix)]
fn now() -> Duration {
    let mut time = std::mem::MaybeUninit::<libc::timespec>::zeroed();
    #[expect(unsafe_code, reason = "the standard library has no such clock")]
    // SAFETY: the pointer is valid for one `timespec`, which is plain numbers and so is valid even if left zeroed.
    let (status, time) =
        unsafe { (libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, time.as_mut_ptr()), time.assume_init()) };
    if status == 0 { Duration::new(time.tv_sec as u64, time.tv_nsec as u32) } else { on_the_wall() }
}

#[cfg(not(unix))]
fn now() -> Duration {
    on_the_wall()
}

fn on_the_wall() -> Duration {
    static ORIGIN: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    ORIGIN.elapsed()
}
