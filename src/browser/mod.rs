//! The browser's side of the loop: it carries out effects, and turns events into messages.

mod address;
mod busy;
mod clipboard;
mod clock;
mod database;
mod files;
mod input;
mod scroll;
mod site;
mod sound;
mod storage;
mod tabs;
mod taps;
mod worker;

use std::rc::Rc;

use clipboard::PendingCopy;
pub use clock::now;
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use storage::Storage;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::Callback;

use crate::app::{Effect, Model, Msg, play, review, safekeeping, simulator};
use crate::cards::Seed;
use crate::jobs::Job;
use crate::preferences::Speed;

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

/// The first element that matches a selector.
fn find(selector: &str) -> Option<Element> {
    gloo::utils::document().query_selector(selector).ok()?
}

/// Everything outside the model that lasts as long as the page.
pub struct Browser {
    /// Where messages go.
    send: Callback<Msg>,
    /// Where the player's own go. Each marks the page as busy until it has been drawn.
    pub input: Callback<Msg>,
    /// That mark.
    busy: Rc<busy::Busy>,
    /// The guard against double taps.
    guard: Rc<taps::Guard>,
    /// How far screens were scrolled.
    scrolls: scroll::Scrolls,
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
        let busy = Rc::<busy::Busy>::default();
        let (guard, marked) = (taps::Guard::new(Rc::clone(&busy)), Rc::clone(&busy));
        let input = send.reform(move |msg| {
            marked.set_working(true);
            msg
        });
        let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let mut listeners = vec![address::listen(input.clone()), files::listen(input.clone())];
        listeners.extend(input::listen(first, input.clone()));
        listeners.extend(guard.listen(first, &input.reform(|()| play::Msg::Hurry.into())));
        listeners.extend(site::listen(&send));
        listeners.extend(tabs::listen(send.reform(Msg::from)));
        send.emit(Msg::Navigated(address::hash()));
        Self {
            storage: Storage::new(send.reform(Msg::from)),
            input,
            busy,
            guard,
            scrolls: scroll::Scrolls::default(),
            copy: None,
            speaker: sound::Speaker::new(),
            worker: worker::Pool::default(),
            assessor: worker::Pool::default(),
            simulators: worker::Pool::default(),
            _listeners: listeners,
            send,
        }
    }

    /// Does what must follow each drawing of the page.
    pub fn follow_drawing(&mut self, model: &Model) {
        let is_busy = model.is_busy();
        self.scrolls.restore(is_busy);
        self.guard.check(model.speed() == Speed::Instant);
        self.busy.set_working(is_busy);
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
            Effect::CopyLink(hash) => address::copy(&hash, send),
            Effect::Leave { from, to } => self.scrolls.leave(from, &to),
            // The dialog blocks the page, so it waits until the loop has finished.
            Effect::Print => clock::after(0, || _ = gloo::utils::window().print()),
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
