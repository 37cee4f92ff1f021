//! The page's side of the studio's worker. It has one job at a time, and a new job ends the last.

use crate::effect::StudioEffect;
use crate::study::{StudyReply, StudyRequest};
use crate::text;

/// A search or a tuning cannot pause, so a worker that keeps a newer job waiting this long is replaced.
const PATIENCE_MILLIS: u32 = 500;

#[derive(Clone, Debug)]
pub enum WorkerEvent {
    Started,
    Replied(StudyReply),
    Failed,
    TimerEnded(u64),
}

#[derive(Default)]
pub(crate) struct WorkerQueue {
    state: WorkerState,
    /// What to send when the worker is next free.
    next: Option<StudyRequest>,
    timers_started: u64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum WorkerState {
    #[default]
    Stopped,
    Starting,
    Free,
    Working,
    /// At work on something that is no longer wanted.
    Abandoned,
}

impl WorkerQueue {
    /// Starts the worker before it is needed.
    pub fn warm_up(&mut self, effects: &mut Vec<StudioEffect>) {
        if self.state == WorkerState::Stopped {
            self.start(effects);
        }
    }

    pub fn ask(&mut self, request: StudyRequest, effects: &mut Vec<StudioEffect>) {
        self.cancel(effects);
        self.next = Some(request);
        self.warm_up(effects);
        self.send(effects);
    }

    pub fn cancel(&mut self, effects: &mut Vec<StudioEffect>) {
        self.next = None;
        if self.state == WorkerState::Working {
            (self.state, self.timers_started) = (WorkerState::Abandoned, self.timers_started + 1);
            effects.push(StudioEffect::StartWorkerTimer { millis: PATIENCE_MILLIS, timer: self.timers_started });
        }
    }

    /// Gives the reply to the job that is still wanted, if this is one.
    pub fn receive(&mut self, event: WorkerEvent, effects: &mut Vec<StudioEffect>) -> Option<StudyReply> {
        let is_wanted = self.state == WorkerState::Working;
        let reply = match event {
            WorkerEvent::TimerEnded(timer) => {
                if self.state == WorkerState::Abandoned && timer == self.timers_started {
                    self.start(effects);
                }
                return None;
            }
            WorkerEvent::Failed => {
                self.state = WorkerState::Stopped;
                let is_awaited = self.next.take().is_some() || is_wanted;
                return is_awaited.then(|| StudyReply::Refused(text::worker_failed().to_owned()));
            }
            WorkerEvent::Started => None,
            WorkerEvent::Replied(reply) => Some(reply).filter(|_| is_wanted),
        };
        if matches!(&reply, Some(StudyReply::Report(report)) if !report.is_done) {
            self.next = Some(StudyRequest::Continue);
        }
        self.state = WorkerState::Free;
        self.send(effects);
        reply
    }

    fn start(&mut self, effects: &mut Vec<StudioEffect>) {
        self.state = WorkerState::Starting;
        effects.push(StudioEffect::StartWorker);
    }

    fn send(&mut self, effects: &mut Vec<StudioEffect>) {
        if let Some(request) = self.next.take_if(|_| self.state == WorkerState::Free) {
            self.state = WorkerState::Working;
            effects.push(StudioEffect::SendToWorker(request));
        }
    }
}
