//! Keeps a soundtrack in step with a real clock.

use std::iter::Peekable;

use crate::music::Note;
use crate::music::stream::Stream;
use crate::soundtrack::Soundtrack;

/// The silence before the first note, and after a stall, which gives the player time to render samples.
const LEAD_IN_SECONDS: f64 = 0.35;

/// Hands out notes shortly before they are due.
#[derive(Debug)]
pub struct Performance {
    notes: Peekable<Stream>,
    /// The time on the clock that is time 0 in the music.
    origin: f64,
}

impl Performance {
    /// How early, in seconds, a note is handed out. Ask several times in this time.
    pub const LOOK_AHEAD: f64 = 0.8;

    /// Begins the music just after `now`, a time in seconds on any steady clock.
    pub fn new(soundtrack: Soundtrack, now: f64) -> Self {
        Self { notes: soundtrack.notes().peekable(), origin: now + LEAD_IN_SECONDS }
    }

    /// The next note if it falls within the look-ahead, timed on the caller's clock.
    ///
    /// A note is never in the past: after a stall the music picks up where it left off instead of catching up.
    pub fn next_due(&mut self, now: f64) -> Option<Note> {
        let at = self.notes.peek()?.at;
        if self.origin + at < now {
            self.origin = now + LEAD_IN_SECONDS - at;
        }
        let note = self.notes.next_if(|note| self.origin + note.at <= now + Self::LOOK_AHEAD)?;
        Some(Note { at: self.origin + note.at, ..note })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn due(performance: &mut Performance, now: f64) -> Vec<Note> {
        std::iter::from_fn(|| performance.next_due(now)).collect()
    }

    #[test]
    fn asked_steadily_it_keeps_the_written_time() {
        let mut performance = Performance::new(Soundtrack::HOME, 100.0);
        let played: Vec<_> = (0..300).flat_map(|tick| due(&mut performance, 100.0 + f64::from(tick) * 0.2)).collect();
        assert!(played.len() > 100);
        for (played, written) in played.iter().zip(Soundtrack::HOME.notes()) {
            assert!((played.at - written.at - 100.0 - LEAD_IN_SECONDS).abs() < 1e-9);
        }
    }

    #[test]
    fn after_a_stall_it_goes_on_from_where_it_was_without_a_burst() {
        let mut performance = Performance::new(Soundtrack::HOME, 0.0);
        let before = due(&mut performance, 0.0).len();
        let after = due(&mut performance, 60.0);
        assert!((1..10).contains(&after.len()), "{} notes", after.len());
        for (played, written) in after.iter().zip(Soundtrack::HOME.notes().skip(before)) {
            assert!(played.at > 60.0);
            assert_eq!(played.pitch, written.pitch);
        }
    }
}
