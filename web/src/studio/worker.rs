//! The studio's worker, from both sides. Messages are JSON.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use tilefair_lazy::lazy;
use tilefair_registry::{EDITORS, GAMES};
use tilefair_studio::{EditableGames, StudyReply, StudyRequest, StudyWorker, WorkerEvent};
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::dom;
use crate::worker::Answerer;

/// How long the worker plays before it reports and looks for a newer job.
const SLICE_MILLIS: f64 = 80.0;

pub fn games() -> EditableGames {
    EditableGames { games: GAMES, editors: EDITORS }
}

/// The page's side. Dropping it ends the worker.
pub struct StudyWorkerClient {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl StudyWorkerClient {
    /// `tell` is only ever called later, even if no worker can be made.
    pub fn start(tell: impl Fn(WorkerEvent) + Copy + 'static) -> Option<StudyWorkerClient> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let Ok(worker) = Worker::new_with_options("studio-worker.js", &options) else {
            Timeout::new(0, move || tell(WorkerEvent::Failed)).forget();
            return None;
        };
        let answered = dom::listen(&worker, "message", move |message: &MessageEvent| {
            let refuse = |error: serde_json::Error| StudyReply::Refused(error.to_string());
            tell(match message.data().as_string().unwrap_or_default().as_str() {
                "" => WorkerEvent::Started,
                reply => WorkerEvent::Replied(serde_json::from_str(reply).unwrap_or_else(refuse)),
            });
        });
        let failed = dom::listen(&worker, "error", move |_: &Event| tell(WorkerEvent::Failed));
        Some(StudyWorkerClient { worker, _listeners: [answered, failed] })
    }

    pub fn send(&self, request: &StudyRequest) {
        self.worker.post_message(&serde_json::to_string(request).unwrap_or_default().into()).ok();
    }
}

impl Drop for StudyWorkerClient {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// The worker's side. Each answer is a slice of the work.
#[lazy(studio)]
pub fn answerer() -> Answerer {
    let mut worker = StudyWorker::new(games());
    Box::new(move |request| {
        let began = js_sys::Date::now();
        let should_pause = || (js_sys::Date::now() - began).abs() >= SLICE_MILLIS;
        let reply = match serde_json::from_str(request) {
            Ok(request) => worker.answer(request, &should_pause),
            Err(error) => StudyReply::Refused(error.to_string()),
        };
        serde_json::to_string(&reply).unwrap_or_default()
    })
}
