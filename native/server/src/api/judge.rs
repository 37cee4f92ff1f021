//! Runs replays away from the threads that serve pages, and never more of them than there is room for.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use tilefair_runtime::contest::{Contest, Course, Phase, Reason, Seconds};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Answer, Refused};

/// The bytes of entries that may be in hand at once, and the least that one counts for.
const ROOM: usize = 32 << 20;
const SMALLEST: usize = 32 << 10;

pub(super) struct Judge {
    room: Arc<Semaphore>,
    workers: Arc<Semaphore>,
    /// Only contests that take entries are built, so there are few.
    courses: Mutex<HashMap<Contest, Arc<OnceLock<Arc<Course>>>>>,
}

impl Judge {
    pub(super) fn new() -> Judge {
        // One core is left for the pages.
        let workers = (std::thread::available_parallelism().map_or(1, NonZero::get) - 1).max(1);
        Judge { room: Semaphore::new(ROOM).into(), workers: Semaphore::new(workers).into(), courses: Mutex::default() }
    }

    /// Makes room for an entry of this size until the permit is dropped.
    pub(super) fn admit(&self, bytes: usize) -> Answer<OwnedSemaphorePermit> {
        self.room.clone().try_acquire_many_owned(bytes.max(SMALLEST) as u32).map_err(|_| {
            Refused::new(Reason::Busy, "too many replays are waiting to be checked").retry_after(Duration::from_secs(5))
        })
    }

    pub(super) async fn work<T: Send + 'static>(&self, job: impl FnOnce() -> Answer<T> + Send + 'static) -> Answer<T> {
        let worker = self.workers.clone().acquire_owned().await.map_err(Refused::unavailable)?;
        let job = move || {
            // It goes with the job, which runs on even if its caller hangs up.
            let _worker = worker;
            job()
        };
        tokio::task::spawn_blocking(job).await.map_err(Refused::unavailable)?
    }

    /// The level of a contest that takes entries. Building it is slow, so call this from `work`.
    pub(super) fn course(&self, contest: Contest, now: Seconds) -> Answer<Arc<Course>> {
        match contest.phase(now) {
            Phase::Coming => return Err(Refused::new(Reason::NotOpen, format!("{contest} has not begun anywhere"))),
            Phase::Closed => return Err(Refused::new(Reason::Closed, format!("{contest} ended over a week ago"))),
            Phase::Open | Phase::Late => {}
        }
        let mut courses = self.courses.lock().unwrap_or_else(PoisonError::into_inner);
        if !courses.contains_key(&contest) {
            courses.retain(|other, _| other.phase(now) != Phase::Closed);
        }
        let place = courses.entry(contest).or_default().clone();
        drop(courses);
        Ok(place.get_or_init(|| Course::of(contest).into()).clone())
    }
}
