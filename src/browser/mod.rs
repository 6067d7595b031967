//! The browser's side of the loop: it carries out effects, and turns events into messages.

mod address;
mod clipboard;
mod clock;
mod database;
mod files;
mod input;
mod site;
mod sound;
mod storage;
mod tabs;
mod taps;
mod worker;

use std::rc::Rc;

use clipboard::PendingCopy;
pub use clock::now;
use gloo::events::EventListener;
use storage::Storage;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::app::{Effect, Msg, review, safekeeping, simulator};
use crate::cards::Seed;
use crate::jobs::Job;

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

/// Everything outside the model that lasts as long as the page.
pub struct Browser {
    /// Where messages go.
    send: Callback<Msg>,
    /// The database and the other tabs.
    storage: Rc<Storage>,
    /// A copy to the clipboard that is waiting for its text.
    copy: Option<PendingCopy>,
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
        listeners.extend(site::listen(&send));
        listeners.extend(tabs::listen(send.reform(Msg::from)));
        send.emit(Msg::Navigated(address::hash()));
        Self {
            storage: Storage::new(send.reform(Msg::from)),
            copy: None,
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
        let send = self.send.clone();
        match effect {
            Effect::Store(order) => Rc::clone(&self.storage).obey(order),
            Effect::Persist => {
                spawn_local(
                    async move { send.emit(safekeeping::Msg::Promised(storage::persist().await).into()) },
                )
            }
            Effect::Install => site::install(),
            Effect::Upgrade => site::upgrade(),
            Effect::After(millis, msg) => clock::after(millis, move || send.emit(msg)),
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
            Effect::BeginCopy => {
                self.copy = PendingCopy::begin(send.reform(|is_copied| review::Msg::Copied(is_copied).into()))
            }
            Effect::FinishCopy(text) => {
                if let Some(copy) = self.copy.take() {
                    copy.finish(text.as_deref());
                }
            }
            Effect::Paste => clipboard::paste(send.reform(|text| review::Msg::Pasted(text).into())),
            Effect::Download(file, bytes) => files::download(file, &bytes),
        }
    }
}
