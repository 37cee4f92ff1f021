//! Sends slow work to a worker. Where there can be no worker, the page does it.

use std::cell::RefCell;
use std::collections::VecDeque;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use tilefair_runtime::{Answer, Job};
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::app::app;
use crate::dom;

type Then = Box<dyn FnOnce(Answer)>;

pub struct Adviser {
    worker: RefCell<Option<(Worker, [EventListener; 2])>>,
    /// The jobs sent and not yet answered, oldest first.
    waiting: RefCell<VecDeque<(String, Then)>>,
}

impl Adviser {
    pub fn start() -> Adviser {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("worker.js", &options).ok().map(|worker| {
            let answered = dom::listen(&worker, "message", |message: &MessageEvent| {
                app().adviser.deliver(&message.data().as_string().unwrap_or_default());
            });
            let failed = dom::listen(&worker, "error", |_: &Event| app().adviser.give_up_on_worker());
            (worker, [answered, failed])
        });
        Adviser { worker: RefCell::new(worker), waiting: RefCell::default() }
    }

    /// `then` is called later, never at once, and perhaps after the screen that asked has gone.
    pub fn ask(&self, job: &Job, then: impl FnOnce(Answer) + 'static) {
        let job = serde_json::to_string(job).unwrap_or_default();
        let sent =
            self.worker.borrow().as_ref().is_some_and(|(worker, _)| worker.post_message(&job.as_str().into()).is_ok());
        self.waiting.borrow_mut().push_back((job, Box::new(then)));
        if !sent {
            self.give_up_on_worker();
        }
    }

    fn deliver(&self, answer: &str) {
        let Some((_, then)) = self.waiting.borrow_mut().pop_front() else { return };
        app().run(|| then(serde_json::from_str(answer).unwrap_or_else(|error| Answer::Refused(error.to_string()))));
    }

    fn give_up_on_worker(&self) {
        if let Some((worker, _)) = self.worker.take() {
            worker.terminate();
        }
        Timeout::new(0, || {
            let adviser = &app().adviser;
            while let Some(job) = adviser.oldest_job() {
                adviser.deliver(&answer_here(&job));
            }
        })
        .forget();
    }

    fn oldest_job(&self) -> Option<String> {
        self.waiting.borrow().front().map(|(job, _)| job.clone())
    }
}

pub fn answer_here(job: &str) -> String {
    thread_local! {
        static ADVISER: RefCell<tilefair_runtime::Adviser> = RefCell::default();
    }
    let answer = match serde_json::from_str(job) {
        Ok(job) => ADVISER.with_borrow_mut(|adviser| adviser.answer(job)),
        Err(error) => Answer::Refused(error.to_string()),
    };
    serde_json::to_string(&answer).unwrap_or_default()
}
