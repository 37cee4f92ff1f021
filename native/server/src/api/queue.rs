//! Runs replays away from the threads that serve pages, and never holds more of them than there is room for.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use tilefair_contest::Reason;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::error::{ApiError, ApiResult};

/// The most bytes of a small replay, which is some 2,000 moves. Any smaller one takes up as much room.
pub(super) const SMALL: usize = 32 << 10;
/// The bytes that each queue may hold.
const CAPACITY: usize = 32 << 20;

/// Large replays have a queue of their own, so that a small one never waits behind them.
pub(super) struct Queues {
    small: Queue,
    large: Queue,
}

struct Queue {
    room: Arc<Semaphore>,
    tasks: mpsc::Sender<QueuedWork>,
}

type QueuedWork = Box<dyn FnOnce() + Send>;

/// Room in a queue, which is given back when this is dropped.
pub(super) struct QueueSlot {
    _room: OwnedSemaphorePermit,
    tasks: mpsc::Sender<QueuedWork>,
}

impl Queues {
    pub(super) fn start() -> Queues {
        // One core is left for the pages, but a single thread would hold up every post while it made a daily.
        let threads = (std::thread::available_parallelism().map_or(1, NonZero::get) - 1).max(2);
        // A replay needs many times its size to run, and the allocator keeps what a thread has once used.
        Queues { small: Queue::start(threads), large: Queue::start(1) }
    }

    pub(super) fn reserve(&self, bytes: usize) -> ApiResult<QueueSlot> {
        let queue = if bytes <= SMALL { &self.small } else { &self.large };
        let room = queue.room.clone().try_acquire_many_owned(bytes.max(SMALL) as u32).map_err(|_| {
            ApiError::new(Reason::Busy, "too many replays are waiting to be checked")
                .retry_after(Duration::from_secs(5))
        })?;
        Ok(QueueSlot { _room: room, tasks: queue.tasks.clone() })
    }
}

impl Queue {
    /// The threads end when the queue and its slots are dropped.
    fn start(threads: usize) -> Queue {
        let (tasks, waiting) = mpsc::channel::<QueuedWork>();
        let waiting = Arc::new(Mutex::new(waiting));
        for waiting in vec![waiting; threads] {
            let next = move || waiting.lock().ok()?.recv().ok();
            // A panic fails one request, and not the thread.
            std::thread::spawn(move || {
                std::iter::from_fn(next).for_each(|task| _ = catch_unwind(AssertUnwindSafe(task)))
            });
        }
        Queue { room: Arc::new(Semaphore::new(CAPACITY)), tasks }
    }
}

impl QueueSlot {
    /// The slot goes with the work, which runs on even if its caller hangs up, and comes back with the result.
    pub(super) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<(T, QueueSlot)> {
        let ((sender, result), tasks) = (oneshot::channel(), self.tasks.clone());
        let task = move || _ = sender.send(work().map(|done| (done, self)));
        tasks.send(Box::new(task)).map_err(ApiError::unavailable)?;
        result.await.map_err(ApiError::unavailable)?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_small_replay_is_run_while_a_large_one_is_still_running() {
        let (queues, (release, released)) = (Queues::start(), mpsc::channel());
        let large = queues.reserve(SMALL + 1).unwrap().run(move || Ok(released.recv().unwrap()));
        let small = queues.reserve(SMALL).unwrap().run(move || Ok(release.send("after the small one").is_ok()));
        let (large, small) = tokio::join!(biased; large, small);
        assert_eq!((large.unwrap().0, small.unwrap().0), ("after the small one", true));
    }

    #[tokio::test]
    async fn a_panic_fails_one_request_and_the_next_is_run() {
        let queues = Queues::start();
        assert!(queues.reserve(SMALL + 1).unwrap().run::<()>(|| panic!("a bug in the rules")).await.is_err());
        assert_eq!(queues.reserve(SMALL + 1).unwrap().run(|| Ok(7)).await.unwrap().0, 7);
    }
}
