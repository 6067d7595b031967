//! The browser's side of the loop: it carries out effects, and turns events into messages.

mod address;
mod database;
mod files;
mod input;
mod release;
mod sound;
mod storage;
mod tabs;
mod worker;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use storage::Storage;
use tokio::sync::Mutex;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::app::{Effect, Msg, StorageMsg, simulator};
use crate::cards::Seed;
use crate::jobs::Job;
use crate::review::Timestamp;

/// A seed from the system's cryptographic generator.
pub fn entropy() -> Seed {
    let mut seed = Seed::default();
    getrandom::fill(&mut seed.0).expect("every browser with wasm has crypto.getRandomValues");
    seed
}

/// How many cores the machine has.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is a small whole number")]
pub fn cores() -> usize {
    (gloo::utils::window().navigator().hardware_concurrency() as usize).max(1)
}

/// The time.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
pub fn now() -> Timestamp {
    Timestamp(js_sys::Date::now() as u64)
}

/// Everything outside the model that lasts as long as the page.
pub struct Browser {
    /// Where messages go.
    send: Callback<Msg>,
    /// The database. Its lock is fair, so requests are served one at a time and in order.
    storage: Rc<Mutex<Storage>>,
    /// The other tabs.
    tabs: tabs::Tabs,
    /// The loudspeaker.
    speaker: sound::Speaker,
    /// The worker for the odds.
    worker: worker::Pool,
    /// The worker for the history.
    assessor: worker::Pool,
    /// The simulator's workers.
    simulators: worker::Pool,
    /// Listeners, which stop when dropped.
    _listeners: Vec<EventListener>,
}

impl Browser {
    /// Starts listening, and sends the first message.
    pub fn start(send: Callback<Msg>) -> Self {
        let mut listeners = input::listen(&send);
        listeners.push(address::listen(send.clone()));
        listeners.push(files::listen(send.clone()));
        listeners.push(release::listen(send.clone()));
        send.emit(Msg::Started(address::hash()));
        Self {
            storage: Rc::default(),
            tabs: tabs::Tabs::new(send.clone()),
            speaker: sound::Speaker::new(),
            worker: worker::Pool::default(),
            assessor: worker::Pool::default(),
            simulators: worker::Pool::default(),
            _listeners: listeners,
            send,
        }
    }

    /// Carries out an effect.
    pub fn run(&mut self, effect: Effect) {
        let (storage, send) = (Rc::clone(&self.storage), self.send.clone());
        match effect {
            Effect::Claim { by_force } => spawn_local(async move {
                let on_loss = send.reform(|()| StorageMsg::Displaced.into());
                let answer = match tabs::claim(by_force, move || on_loss.emit(())).await {
                    true => StorageMsg::Claimed(storage.lock().await.load().await.ok()),
                    false => StorageMsg::Displaced,
                };
                send.emit(answer.into());
            }),
            Effect::Store(request) => spawn_local(async move {
                let answer = storage.lock().await.serve(request).await;
                if let Some(answer) = answer {
                    send.emit(answer);
                }
            }),
            Effect::SharePreferences(bytes) => self.tabs.share_preferences(&bytes),
            Effect::Upgrade => release::accept(),
            Effect::Persist => storage::persist(),
            Effect::After(millis, msg) => drop(Timeout::new(millis, move || send.emit(msg)).forget()),
            Effect::Work(job) => self.worker.ask(0, &job, send.reform(Msg::Answered)),
            Effect::Assess(entries) => {
                let job = Job::Assess(entries.clone());
                self.assessor.ask(0, &job, send.reform(move |answer| Msg::Assessed(entries.clone(), answer)));
            }
            Effect::StopWorker => {
                self.worker.stop();
                self.assessor.stop();
            }
            Effect::Simulate(ticket, job) => {
                self.simulators.ask(
                    ticket.worker,
                    &job,
                    send.reform(move |answer| simulator::Msg::Answered(ticket, answer).into()),
                );
            }
            Effect::StopSimulating => self.simulators.stop(),
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::PushLink(hash) => address::push(&hash),
            Effect::ReplaceLink(hash) => address::replace(&hash),
            Effect::CopyLink(hash) => address::copy(&hash),
            Effect::Download { name, bytes } => files::download(name, &bytes),
        }
    }
}
