//! The browser's side of the loop: it carries out effects, and turns events into messages.

mod address;
mod busy;
mod clipboard;
mod clock;
mod database;
mod files;
mod input;
mod later;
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
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::app::Later;
use crate::cards::Seed;
use crate::preferences::Speed;
use crate::state::{Effect, Msg, SafekeepingMsg, SharedMsg};
use crate::ui::find;

/// How long the first screen has the network and the processor to itself, before the rest is fetched unasked.
const HEAD_START_MILLIS: u32 = 2000;

/// A seed from the system's cryptographic generator.
pub fn entropy() -> Seed {
    let mut seed = Seed::default();
    getrandom::fill(&mut seed.0).ok().expect_throw("every browser with wasm has crypto.getRandomValues");
    seed
}

/// How many cores the machine has.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is a small whole number")]
pub fn cores() -> usize {
    (gloo::utils::window().navigator().hardware_concurrency() as usize).max(1)
}

/// Everything outside the app that lasts as long as the page.
pub struct Browser {
    /// Where messages go.
    send: Callback<Msg>,
    /// Where the player's taps and keys go. Each marks the page as busy until it has been drawn.
    pub input: Callback<Msg>,
    /// Where the part of the app that loads later goes.
    fetched: Callback<Option<Later>>,
    /// Whether a screen has been ready for input yet.
    has_been_ready: bool,
    /// The mark that the page is busy.
    busy: Rc<busy::Busy>,
    /// The guard against double taps.
    guard: Rc<taps::TapGuard>,
    /// How far screens were scrolled.
    scrolls: scroll::Scrolls,
    /// The database and the other tabs.
    storage: Rc<Storage>,
    /// A copy to the clipboard that is waiting for its text.
    copy: Option<PendingCopy>,
    /// The loudspeaker.
    speaker: sound::Speaker,
    /// The workers of each [`Crew`](crate::state::Crew).
    crews: [worker::Pool; 4],
    /// Listeners, which stop when dropped.
    _listeners: Vec<EventListener>,
}

impl Browser {
    /// Starts listening, and sends the first message.
    pub fn start(send: Callback<Msg>, fetched: Callback<Option<Later>>) -> Self {
        let busy = Rc::<busy::Busy>::default();
        let (guard, marked) = (taps::TapGuard::new(Rc::clone(&busy)), Rc::clone(&busy));
        let input = send.reform(move |msg| {
            marked.set_working(true);
            msg
        });
        let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let mut listeners = vec![address::listen(input.reform(Msg::from))];
        listeners.extend(input::listen(first, input.clone()));
        listeners.extend(guard.listen(first, &input.reform(|()| Msg::TapIgnored)));
        listeners.extend(site::listen(&send.reform(Msg::from)));
        listeners.extend(tabs::listen(send.reform(Msg::from)));
        send.emit(SharedMsg::Navigated(address::hash()).into());
        Self {
            storage: Storage::new(send.reform(Msg::from)),
            input,
            fetched,
            has_been_ready: false,
            busy,
            guard,
            scrolls: scroll::Scrolls::default(),
            copy: None,
            speaker: sound::Speaker::new(),
            crews: Default::default(),
            _listeners: listeners,
            send,
        }
    }

    /// Does what must follow each drawing of the page.
    pub fn follow_drawing(&mut self, is_busy: bool, speed: Speed) {
        self.scrolls.restore(is_busy);
        self.guard.check(speed == Speed::Instant);
        self.busy.set_working(is_busy);
        if !is_busy && !std::mem::replace(&mut self.has_been_ready, true) {
            let send = self.send.clone();
            clock::after(HEAD_START_MILLIS, move || {
                send.emit(Msg::FetchLater);
                site::first_screen_ready();
            });
        }
    }

    /// Carries out an effect.
    pub fn run(&mut self, effect: Effect) {
        let send = self.send.clone();
        match effect {
            Effect::Store(order) => Rc::clone(&self.storage).obey(order),
            Effect::Persist => {
                spawn_local(
                    async move { send.emit(SafekeepingMsg::Promised(storage::persist().await).into()) },
                )
            }
            Effect::Install => site::install(),
            Effect::Upgrade => site::upgrade(),
            Effect::After(millis, msg) => clock::after(millis, move || send.emit(msg)),
            Effect::FetchLater => {
                let fetched = self.fetched.clone();
                spawn_local(async move { fetched.emit(later::fetch().await) });
            }
            Effect::Work { crew, worker, job, then } => {
                self.crews[crew as usize].ask(worker, job, send.reform(move |answer| then.msg(answer)))
            }
            Effect::StopWork(crew) => self.crews[crew as usize].stop(),
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::PushLink(hash) => address::push(&hash),
            Effect::ReplaceLink(hash) => address::replace(&hash),
            Effect::CopyLink(hash) => address::copy(&hash, send.reform(Msg::from)),
            Effect::Leave { from, to } => self.scrolls.leave(from, &to),
            // The dialog blocks the page, so it waits until the loop has finished.
            Effect::Print => clock::after(0, || _ = gloo::utils::window().print()),
            Effect::BeginCopy(then) => {
                self.copy = PendingCopy::begin(send.reform(move |is_copied| then.msg(is_copied)))
            }
            Effect::FinishCopy(text) => {
                if let Some(copy) = self.copy.take() {
                    copy.finish(text.as_deref());
                }
            }
            Effect::Paste(then) => clipboard::paste(send.reform(move |text| then.msg(text))),
            Effect::Download(file) => files::download(&file),
        }
    }
}
