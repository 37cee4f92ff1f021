//! The player's progress and statistics, kept in step with storage and with other tabs.

use sycamore::prelude::*;
use tilefair_runtime::{ACHIEVEMENTS, Achievement, Merged, Progress, Statistics, Store};

use crate::app::App;
use crate::storage::Local;

/// Takes in whatever other tabs have stored, makes a change, and stores the result at once.
fn change<T: Merged, R>(signal: Signal<T>, change: impl FnOnce(&mut T) -> R) -> R {
    let mut ours = signal.get_clone_untracked();
    let result = Local.change(&mut ours, change);
    if signal.with_untracked(|old| *old != ours) {
        signal.set(ours);
    }
    result
}

/// Names this device among those whose counts are merged.
fn writer() -> String {
    Local.get(Statistics::WRITER).unwrap_or_else(|| {
        let writer = format!("{:x}", (js_sys::Math::random() * 1e15) as u64);
        Local.set(Statistics::WRITER, &writer);
        writer
    })
}

impl App {
    pub fn change_progress<T>(&self, edit: impl FnOnce(&mut Progress) -> T) -> T {
        change(self.progress, edit)
    }

    /// `count` is given this device's name as a writer. The achievements that it earns are returned.
    pub fn count(&self, count: impl FnOnce(&mut Statistics, &str)) -> Vec<&'static Achievement> {
        change(self.statistics, |statistics| {
            let open: Vec<_> = ACHIEVEMENTS.iter().filter(|achievement| !achievement.is_earned(statistics)).collect();
            count(statistics, &writer());
            open.into_iter().filter(|achievement| achievement.is_earned(statistics)).collect()
        })
    }

    /// Takes in what has been stored from elsewhere.
    pub fn catch_up(&self) {
        change(self.progress, |_| ());
        change(self.statistics, |_| ());
        if let Ok(Some(stored)) = Local.load(crate::settings::NAME)
            && self.settings.with_untracked(|ours| *ours != stored)
        {
            self.settings.set(stored);
        }
    }
}
