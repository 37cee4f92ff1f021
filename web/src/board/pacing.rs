//! Notices a device that cannot keep up.

/// A frame that takes longer than this has missed a 60 Hz screen's beat.
const LATE: f64 = 24.0;
/// Frames are judged in batches, so that one hiccup proves nothing.
const BATCH: u32 = 20;

#[derive(Default)]
pub(super) struct Pacing {
    last_frame: Option<f64>,
    frames: u32,
    late: u32,
    proved_slow: bool,
}

impl Pacing {
    /// Notes a frame, whether another follows it at once, and whether the painter has fallen behind.
    /// Says whether the device has proved slow.
    pub(super) fn note_frame(&mut self, time: f64, another_follows: bool, is_behind: bool) -> bool {
        if let Some(last) = std::mem::replace(&mut self.last_frame, another_follows.then_some(time)) {
            self.frames += 1;
            self.late += u32::from(is_behind || time - last > LATE);
        }
        if self.frames == BATCH {
            self.proved_slow |= self.late > BATCH / 4;
            (self.frames, self.late) = (0, 0);
        }
        self.proved_slow
    }
}
