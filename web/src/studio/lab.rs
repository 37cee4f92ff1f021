//! The studio's worker. It has one job at a time, and a new job ends the last.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use tilefair_studio::{Analyst, Reply, Request};
use tilefair_text::studio as text;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::app::app;
use crate::dom;

/// How long the worker plays before it reports and looks for a newer job.
const SLICE_MILLIS: f64 = 80.0;
/// A search or a tuning cannot pause, so a worker that keeps a newer job waiting this long is replaced.
const PATIENCE_MILLIS: u32 = 500;

#[derive(Default)]
struct Lab {
    worker: Option<(Worker, [EventListener; 2])>,
    state: State,
    /// What to send when the worker is next free.
    next: Option<Request>,
    hear: Option<Rc<dyn Fn(Reply)>>,
}

#[derive(Default)]
enum State {
    #[default]
    Starting,
    Free,
    Working,
    /// At work on something that is no longer wanted.
    Abandoned {
        _patience: Timeout,
    },
}

thread_local! {
    static LAB: RefCell<Lab> = RefCell::default();
}

/// `hear` is called later with each reply, until the job is done or another is asked for.
pub(super) fn ask(request: Request, hear: impl Fn(Reply) + 'static) {
    cancel();
    LAB.with_borrow_mut(|lab| {
        lab.next = Some(request);
        lab.hear = Some(Rc::new(hear));
        lab.send();
    });
}

pub(super) fn cancel() {
    LAB.with_borrow_mut(|lab| {
        (lab.next, lab.hear) = (None, None);
        if matches!(lab.state, State::Working) {
            let replace = || LAB.with_borrow_mut(Lab::start);
            lab.state = State::Abandoned { _patience: Timeout::new(PATIENCE_MILLIS, replace) };
        }
    });
}

/// Starts the worker before it is needed.
pub(super) fn warm_up() {
    LAB.with_borrow_mut(Lab::send);
}

impl Lab {
    fn start(&mut self) {
        self.stop();
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        self.worker = Worker::new_with_options("studio-worker.js", &options).ok().map(|worker| {
            let answered = dom::listen(&worker, "message", |message: &MessageEvent| {
                on_reply(&message.data().as_string().unwrap_or_default());
            });
            let failed = dom::listen(&worker, "error", |_: &Event| on_failure());
            (worker, [answered, failed])
        });
        if self.worker.is_none() {
            Timeout::new(0, on_failure).forget();
        }
    }

    fn stop(&mut self) {
        if let Some((worker, _)) = self.worker.take() {
            worker.terminate();
        }
        self.state = State::Starting;
    }

    fn send(&mut self) {
        let Some((worker, _)) = &self.worker else { return self.start() };
        if let Some(request) = self.next.take_if(|_| matches!(self.state, State::Free)) {
            worker.post_message(&serde_json::to_string(&request).unwrap_or_default().into()).ok();
            self.state = State::Working;
        }
    }
}

/// The worker's first message says only that it has started.
fn on_reply(reply: &str) {
    let heard = LAB.with_borrow_mut(|lab| {
        let is_wanted = matches!(std::mem::replace(&mut lab.state, State::Free), State::Working);
        let reply =
            is_wanted.then(|| serde_json::from_str(reply).unwrap_or_else(|error| Reply::Refused(error.to_string())));
        if matches!(&reply, Some(Reply::Report(report)) if !report.is_done) {
            lab.next = Some(Request::More);
        }
        lab.send();
        lab.hear.clone().zip(reply)
    });
    if let Some((hear, reply)) = heard {
        app().run(|| hear(reply));
    }
}

fn on_failure() {
    let hear = LAB.with_borrow_mut(|lab| {
        lab.stop();
        lab.next = None;
        lab.hear.take()
    });
    if let Some(hear) = hear {
        app().run(|| hear(Reply::Refused(text::WORKER_FAILED.to_owned())));
    }
}

/// The worker's side.
pub fn study_here(request: &str) -> String {
    thread_local! {
        static ANALYST: RefCell<Analyst> = RefCell::default();
    }
    let began = js_sys::Date::now();
    let should_pause = || (js_sys::Date::now() - began).abs() >= SLICE_MILLIS;
    let reply = match serde_json::from_str(request) {
        Ok(request) => ANALYST.with_borrow_mut(|analyst| analyst.answer(request, &should_pause)),
        Err(error) => Reply::Refused(error.to_string()),
    };
    serde_json::to_string(&reply).unwrap_or_default()
}
