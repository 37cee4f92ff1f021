//! Sends slow work to a worker. Where there can be no worker, the page does it.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;

use js_sys::Array;
use tilefair_lazy::lazy;
use tilefair_module::{Games, Job, JobResult, JobRunner, Part};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::{dom, downloads};

/// Answers requests, in JSON both ways.
pub type Answerer = Box<dyn FnMut(&str) -> String>;

struct Request {
    job: String,
    parts: Vec<Part>,
    then: Box<dyn FnOnce(JobResult)>,
}

pub struct WorkerClient {
    games: Games,
    /// It starts with the first job, and is `None` once it has failed.
    worker: OnceCell<RefCell<Option<Worker>>>,
    /// Those sent and not yet answered, oldest first.
    waiting: RefCell<VecDeque<Request>>,
    fallback: OnceCell<RefCell<Answerer>>,
}

impl WorkerClient {
    pub fn new(games: Games) -> WorkerClient {
        WorkerClient { games, worker: OnceCell::new(), waiting: RefCell::default(), fallback: OnceCell::new() }
    }

    /// `then` is called later, never at once.
    pub fn ask(&'static self, job: &Job, then: impl FnOnce(JobResult) + 'static) {
        let (parts, job) = (self.games.parts_for(job), serde_json::to_string(job).unwrap_or_default());
        let request = Request { job, parts, then: Box::new(then) };
        if self.post(&request.parts, &request.job) {
            self.waiting.borrow_mut().push_back(request);
        } else {
            self.answer_here(request);
        }
    }

    /// Has the worker load these parts now, so that the first job does not wait for them.
    pub fn prepare(&'static self, parts: &[Part]) {
        self.post(parts, "");
    }

    fn post(&'static self, parts: &[Part], job: &str) -> bool {
        let message = Array::of2(&job.into(), &downloads::names_of(parts).into());
        let worker = self.worker.get_or_init(|| RefCell::new(self.start())).borrow();
        worker.as_ref().is_some_and(|worker| worker.post_message(&message).is_ok())
    }

    fn start(&'static self) -> Option<Worker> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("worker.js", &options).ok()?;
        dom::listen(&worker, "message", |message: &MessageEvent| self.receive(message.data().as_string())).forget();
        dom::listen(&worker, "error", |_: &Event| self.give_up_on_worker()).forget();
        Some(worker)
    }

    /// There is no answer if the worker could not load the job's parts, which the page may have.
    fn receive(&'static self, answer: Option<String>) {
        let Some(request) = self.waiting.borrow_mut().pop_front() else { return };
        match answer {
            Some(answer) => (request.then)(read_answer(&answer)),
            None => self.answer_here(request),
        }
    }

    fn give_up_on_worker(&'static self) {
        if let Some(worker) = self.worker.get().and_then(RefCell::take) {
            worker.terminate();
        }
        self.waiting.take().into_iter().for_each(|request| self.answer_here(request));
    }

    fn answer_here(&'static self, Request { job, parts, then }: Request) {
        spawn_local(async move {
            if let Err(error) = downloads::load(&parts).await {
                return then(JobResult::Refused(error.words().to_owned()));
            }
            let answer = self.fallback.get_or_init(|| RefCell::new(answerer(self.games))).borrow_mut()(&job);
            then(read_answer(&answer));
        });
    }
}

fn read_answer(answer: &str) -> JobResult {
    serde_json::from_str(answer).unwrap_or_else(|error| JobResult::Refused(error.to_string()))
}

/// The worker's side.
#[lazy(jobs)]
pub fn answerer(games: Games) -> Answerer {
    let mut runner = JobRunner::new(games);
    Box::new(move |job| {
        let answer = match serde_json::from_str(job) {
            Ok(job) => runner.run(job),
            Err(error) => JobResult::Refused(error.to_string()),
        };
        serde_json::to_string(&answer).unwrap_or_default()
    })
}
