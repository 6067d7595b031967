//! Web workers that run jobs.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent};
use yew::Callback;

use crate::app::Answer;
use crate::jobs::{Job, Reply};

/// What is told of each job, in turn: its answer, or `None` if the worker has failed.
type Waiting = Rc<RefCell<VecDeque<Callback<Option<Answer>>>>>;

/// Numbered workers, each started when it is first asked.
#[derive(Default)]
pub struct Pool(Vec<Worker>);

impl Pool {
    /// Sends a job to one of them.
    pub fn ask(&mut self, worker: usize, job: &Job, answered: Callback<Option<Answer>>) {
        self.0.extend((self.0.len()..=worker).map_while(|_| Worker::start()));
        match self.0.get(worker) {
            Some(worker) => worker.ask(job, answered),
            None => answered.emit(None),
        }
    }

    /// Stops them all.
    pub fn stop(&mut self) {
        self.0.clear();
    }
}

/// One running worker. Dropping it stops it at once, and its jobs are never answered.
struct Worker {
    /// The browser's worker.
    handle: web_sys::Worker,
    /// The jobs that have been sent and not answered.
    waiting: Waiting,
    /// Listeners, which stop when dropped.
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Starts a worker, unless the browser refuses.
    fn start() -> Option<Self> {
        let handle =
            web_sys::Worker::new(&format!("worker-boot.js?release={}", super::release::name())).ok()?;
        let waiting = Waiting::default();
        let listen = |kind| {
            let waiting = Rc::clone(&waiting);
            EventListener::new(&handle, kind, move |event| {
                let next = waiting.borrow_mut().pop_front();
                next.inspect(|answered| answered.emit(read(event)));
            })
        };
        Some(Self { _listeners: [listen("message"), listen("error")], handle, waiting })
    }

    /// Sends a job.
    fn ask(&self, job: &Job, answered: Callback<Option<Answer>>) {
        match self.handle.post_message(&Uint8Array::from(&job.encode()[..])) {
            Ok(()) => self.waiting.borrow_mut().push_back(answered),
            Err(_) => answered.emit(None),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.handle.terminate();
    }
}

/// The answer that an event from the worker carries, if it is not a failure.
fn read(event: &Event) -> Option<Answer> {
    let parts: Array = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
    Some(Answer {
        reply: Reply::decode(&Uint8Array::new(&parts.get(0)).to_vec())?,
        millis: parts.get(1).as_f64()?,
    })
}
