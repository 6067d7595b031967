//! Web workers that run jobs.
//!
//! A browser that is short of memory may end a worker without a word, so one that stays silent is started
//! again. Jobs are pure, and can be sent twice.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent};
use yew::Callback;

use crate::state::RawAnswer;

/// How many milliseconds of silence mean that a worker has died. It doubles each time, for a slow device.
const PATIENCE_MILLIS: u32 = 4000;
/// How many times in a row a worker is started again before its jobs fail.
const RESTARTS: u32 = 3;

/// Numbered workers, each started when it is first asked.
#[derive(Default)]
pub struct Pool(Vec<Rc<RefCell<Worker>>>);

impl Pool {
    /// Sends a job to one of them. It is answered with `None` if the worker fails.
    pub fn ask(&mut self, worker: usize, job: Vec<u8>, answered: Callback<Option<RawAnswer>>) {
        while self.0.len() <= worker {
            self.0.push(Rc::new_cyclic(|this| RefCell::new(Worker::new(this.clone()))));
        }
        self.0[worker].borrow_mut().ask(job, answered);
    }

    /// Stops them all at once. Their jobs are never answered.
    pub fn stop(&mut self) {
        self.0.clear();
    }
}

/// A queue of jobs, and the thread that works through it.
struct Worker {
    /// Itself, for its listeners and its timer.
    this: Weak<RefCell<Self>>,
    /// The thread, unless the browser refused to start it.
    thread: Option<Thread>,
    /// The jobs that have not been answered, each with what is told of its answer.
    jobs: VecDeque<(Vec<u8>, Callback<Option<RawAnswer>>)>,
    /// How many times it has been started again since it last answered.
    restarts: u32,
    /// Runs out if it stays silent while it has a job.
    watch: Option<Timeout>,
}

impl Worker {
    /// Starts a worker with no jobs.
    fn new(this: Weak<RefCell<Self>>) -> Self {
        Self { thread: Thread::start(&this), this, jobs: VecDeque::new(), restarts: 0, watch: None }
    }

    /// Sends a job.
    fn ask(&mut self, job: Vec<u8>, answered: Callback<Option<RawAnswer>>) {
        self.thread.iter().for_each(|thread| thread.send(&job));
        self.jobs.push_back((job, answered));
        if self.jobs.len() == 1 {
            self.watch();
        }
    }

    /// Begins to wait for the oldest job, if there is one.
    fn watch(&mut self) {
        let (this, millis) =
            (self.this.clone(), self.thread.as_ref().map_or(0, |_| PATIENCE_MILLIS << self.restarts));
        self.watch = self.jobs.front().map(|_| Timeout::new(millis, move || Self::restart(&this)));
    }

    /// Starts a new thread on the same jobs, or fails the oldest if that has not helped.
    fn restart(this: &Weak<RefCell<Self>>) {
        let Some(shared) = this.upgrade() else { return };
        let mut worker = shared.borrow_mut();
        if worker.restarts == RESTARTS || worker.thread.is_none() {
            drop(worker);
            return Self::answer(this, None);
        }
        (worker.thread, worker.restarts) = (Thread::start(this), worker.restarts + 1);
        if let Some(thread) = &worker.thread {
            worker.jobs.iter().for_each(|(job, _)| thread.send(job));
        }
        worker.watch();
    }

    /// Passes on the answer to the oldest job. The app may ask for more meanwhile, so nothing stays borrowed.
    fn answer(this: &Weak<RefCell<Self>>, answer: Option<RawAnswer>) {
        let oldest = this.upgrade().and_then(|shared| {
            let mut worker = shared.borrow_mut();
            let oldest = worker.jobs.pop_front();
            worker.restarts = 0;
            worker.watch();
            oldest
        });
        if let Some((_, answered)) = oldest {
            answered.emit(answer);
        }
    }
}

/// The browser's worker. Dropping it stops it.
struct Thread {
    /// The worker.
    handle: web_sys::Worker,
    /// Listeners, which stop when dropped.
    _listeners: [EventListener; 2],
}

impl Thread {
    /// Starts one that answers to `worker`, unless the browser refuses.
    fn start(worker: &Weak<RefCell<Worker>>) -> Option<Self> {
        let handle =
            web_sys::Worker::new(&format!("worker-boot.js?release={}", super::site::release())).ok()?;
        let listen = |kind| {
            let worker = worker.clone();
            EventListener::new(&handle, kind, move |event| Worker::answer(&worker, read(event)))
        };
        Some(Self { _listeners: [listen("message"), listen("error")], handle })
    }

    /// Sends a job. If that fails, the silence that follows is noticed.
    fn send(&self, job: &[u8]) {
        self.handle.post_message(&Uint8Array::from(job)).ok();
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.handle.terminate();
    }
}

/// The answer that an event from the worker carries, if it is not a failure.
fn read(event: &Event) -> Option<RawAnswer> {
    let parts: Array = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
    Some(RawAnswer { bytes: Uint8Array::new(&parts.get(0)).to_vec(), millis: parts.get(1).as_f64()? })
}
