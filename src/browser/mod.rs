//! The browser's side of the loop: it carries out effects, and turns events into messages.

mod address;
mod files;
mod input;
mod sound;
mod storage;
mod tabs;
mod worker;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::app::{Effect, Msg, StorageMsg};
use crate::cards::Seed;

/// A seed from the system's cryptographic generator.
pub fn entropy() -> Seed {
    let mut seed = Seed::default();
    getrandom::fill(&mut seed.0).expect("every browser with wasm has crypto.getRandomValues");
    seed
}

/// Everything outside the model that lasts as long as the page.
pub struct Browser {
    /// Where messages go.
    send: Callback<Msg>,
    /// The database.
    storage: Rc<storage::Storage>,
    /// The other tabs.
    tabs: tabs::Tabs,
    /// The loudspeaker.
    speaker: sound::Speaker,
    /// The worker, once it has been needed.
    worker: Option<worker::Worker>,
    /// Listeners, which stop when dropped.
    _listeners: Vec<EventListener>,
}

impl Browser {
    /// Starts listening, and sends the first message.
    pub fn start(send: Callback<Msg>) -> Self {
        let mut listeners = input::listen(&send);
        listeners.push(address::listen(send.clone()));
        send.emit(Msg::Started(address::hash()));
        Self {
            storage: Rc::default(),
            tabs: tabs::Tabs::new(send.clone()),
            speaker: sound::Speaker::default(),
            worker: None,
            _listeners: listeners,
            send,
        }
    }

    /// Carries out an effect.
    pub fn run(&mut self, effect: Effect) {
        let (storage, send) = (Rc::clone(&self.storage), self.send.clone());
        match effect {
            Effect::Load => self.answer(async move { Some(StorageMsg::Loaded(storage.load().await)) }),
            Effect::Claim { by_force } => self.answer(async move {
                let claimed = tabs::claim(by_force, move || send.emit(StorageMsg::Displaced.into())).await;
                Some(if claimed { StorageMsg::Claimed(storage.load().await) } else { StorageMsg::Displaced })
            }),
            Effect::SaveGame(bytes) => {
                self.answer(async move { Some(StorageMsg::GameSaved(storage.save_game(bytes).await)) });
            }
            Effect::SavePreferences(bytes) => {
                self.tabs.share_preferences(&bytes);
                self.answer(async move {
                    storage.save_preferences(&bytes).await.err().map(|_| StorageMsg::NotSaved)
                });
            }
            Effect::After(millis, msg) => drop(Timeout::new(millis, move || send.emit(msg)).forget()),
            Effect::Work(job) => {
                self.worker = self.worker.take().or_else(worker::Worker::start);
                match &self.worker {
                    Some(worker) => worker.ask(&job, send.reform(Msg::Answered)),
                    None => send.emit(Msg::Answered(None)),
                }
            }
            Effect::StopWorker => self.worker = None,
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::PushLink(hash) => address::push(&hash),
            Effect::ReplaceLink(hash) => address::replace(&hash),
            Effect::CopyLink(hash) => address::copy(&hash),
            Effect::Download { name, bytes } => files::download(name, &bytes),
        }
    }

    /// Runs a task in the background, and sends its answer if it has one.
    fn answer(&self, task: impl Future<Output = Option<StorageMsg>> + 'static) {
        let send = self.send.clone();
        spawn_local(async move {
            if let Some(answer) = task.await {
                send.emit(answer.into());
            }
        });
    }
}
