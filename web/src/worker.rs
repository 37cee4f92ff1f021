//! Sends slow work to a worker. Where there can be no worker, the page does it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use tilefair_module::{Games, Job, JobResult, JobRunner};
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::dom;

type Then = Box<dyn FnOnce(JobResult)>;

pub struct WorkerClient {
    me: Weak<WorkerClient>,
    worker: RefCell<Option<(Worker, [EventListener; 2])>>,
    /// The jobs sent and not yet answered, oldest first.
    waiting: RefCell<VecDeque<(String, Then)>>,
    fallback: RefCell<JobRunner>,
}

impl WorkerClient {
    pub fn start(games: Games) -> Rc<WorkerClient> {
        Rc::new_cyclic(|me: &Weak<WorkerClient>| {
            let options = WorkerOptions::new();
            options.set_type(WorkerType::Module);
            let worker = Worker::new_with_options("worker.js", &options).ok().map(|worker| {
                let (on_answer, on_error) = (me.clone(), me.clone());
                let answered = dom::listen(&worker, "message", move |message: &MessageEvent| {
                    on_answer
                        .upgrade()
                        .inspect(|client| client.deliver(&message.data().as_string().unwrap_or_default()));
                });
                let failed = dom::listen(&worker, "error", move |_: &Event| {
                    on_error.upgrade().inspect(|client| client.give_up_on_worker());
                });
                (worker, [answered, failed])
            });
            let fallback = RefCell::new(JobRunner::new(games));
            WorkerClient { me: me.clone(), worker: RefCell::new(worker), waiting: RefCell::default(), fallback }
        })
    }

    /// `then` is called later, never at once.
    pub fn ask(&self, job: &Job, then: impl FnOnce(JobResult) + 'static) {
        let job = serde_json::to_string(job).unwrap_or_default();
        let is_sent =
            self.worker.borrow().as_ref().is_some_and(|(worker, _)| worker.post_message(&job.as_str().into()).is_ok());
        self.waiting.borrow_mut().push_back((job, Box::new(then)));
        if !is_sent {
            self.give_up_on_worker();
        }
    }

    fn deliver(&self, answer: &str) {
        let Some((_, then)) = self.waiting.borrow_mut().pop_front() else { return };
        then(serde_json::from_str(answer).unwrap_or_else(|error| JobResult::Refused(error.to_string())));
    }

    fn give_up_on_worker(&self) {
        if let Some((worker, _)) = self.worker.take() {
            worker.terminate();
        }
        let Some(client) = self.me.upgrade() else { return };
        Timeout::new(0, move || {
            while let Some(job) = client.oldest_job() {
                let answer = answer(&mut client.fallback.borrow_mut(), &job);
                client.deliver(&answer);
            }
        })
        .forget();
    }

    fn oldest_job(&self) -> Option<String> {
        self.waiting.borrow().front().map(|(job, _)| job.clone())
    }
}

/// The worker's side.
pub fn answer(runner: &mut JobRunner, job: &str) -> String {
    let answer = match serde_json::from_str(job) {
        Ok(job) => runner.run(job),
        Err(error) => JobResult::Refused(error.to_string()),
    };
    serde_json::to_string(&answer).unwrap_or_default()
}
