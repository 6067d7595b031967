//! A stand-in for a browser tab: it runs the app's effects against storage held in memory.

use std::collections::VecDeque;

use game_of_21::app::{App, later};
use game_of_21::cards::Seed;
use game_of_21::game::{Move, Preset};
use game_of_21::jobs;
use game_of_21::review::Timestamp;
use game_of_21::screens::Screen;
use game_of_21::screens::play::{Coaching, Play, PlayMsg, PlayScreen};
use game_of_21::state::{Effect, GameRequest, Key, Msg, RawAnswer, Shared, SharedMsg};
use game_of_21::store::{Order, StoreEvent, Timer};

pub use crate::disk::Disk;

/// A key that types this on an American keyboard.
pub fn key(typed: char) -> Msg {
    Msg::Key(Key::Char { typed, place: Some(typed.to_ascii_uppercase()).filter(char::is_ascii_alphanumeric) })
}

pub struct Tab {
    pub app: App,
    /// Whether its workers answer. Without them no round is valued, which is much quicker.
    pub has_workers: bool,
    pub stored: Disk,
    pub now: Timestamp,
    pub downloads: Vec<Vec<u8>>,
    /// Effects that have been asked for and not yet carried out.
    pub pending: VecDeque<Effect>,
    /// The keeper's waits and when each ends, which is only once time is made to pass.
    timers: Vec<(u64, Timer)>,
}

impl Tab {
    /// A tab that has only the part of the app that loads first.
    pub fn half_loaded(hash: &str, stored: Disk, seed: u8) -> Self {
        let mut tab = Self {
            app: App::new(Seed([seed; 32]), 2),
            has_workers: true,
            stored,
            now: Timestamp(1_800_000_000_000),
            downloads: Vec::new(),
            pending: VecDeque::new(),
            timers: Vec::new(),
        };
        tab.send(SharedMsg::Navigated(hash.to_owned()));
        tab
    }

    /// A tab that has all of the app, and has yet to hear from storage.
    pub fn opening(hash: &str, stored: Disk, seed: u8) -> Self {
        let mut tab = Self::half_loaded(hash, stored, seed);
        tab.pending.retain(|effect| !matches!(effect, Effect::FetchLater));
        tab.finish_loading(true);
        tab
    }

    /// Ends the fetching of the part that loads later.
    pub fn finish_loading(&mut self, is_fetched: bool) {
        let effects = self.app.add_later_part(is_fetched.then(later));
        self.queue(effects);
    }

    pub fn open(hash: &str, stored: Disk) -> Self {
        let mut tab = Self::opening(hash, stored, 3);
        tab.settle();
        tab
    }

    pub fn practice(options: &str) -> Self {
        Self::open(&format!("#/play?{options}"), Disk::new())
    }

    /// A newcomer who has just sat down.
    pub fn seated(preset: Preset) -> Self {
        let mut tab = Self::open("", Disk::new());
        tab.act(GameRequest::Sit(preset.into()));
        tab
    }

    pub fn shared(&self) -> &Shared {
        self.app.shared()
    }

    /// The screen in view.
    #[track_caller]
    pub fn screen<S: Screen>(&self) -> &S {
        assert!(self.shared().address().is_at(S::PATH));
        self.app.screen().unwrap()
    }

    pub fn table(&self) -> &PlayScreen {
        self.screen()
    }

    pub fn play(&self) -> &Play {
        self.table().play().unwrap()
    }

    pub fn coach(&self) -> Coaching<'_> {
        self.table().coaching(self.shared()).unwrap()
    }

    /// What the coach says of the last move or bet.
    pub fn correction(&self) -> Option<String> {
        self.coach().correction().map(|remark| remark.to_string())
    }

    /// Sends a message, and leaves its effects pending.
    pub fn send(&mut self, msg: impl Into<Msg>) {
        let effects = self.app.update(msg.into(), self.now);
        self.queue(effects);
    }

    fn queue(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store(Order::Wait(millis @ 1.., timer)) => {
                    self.timers.push((self.now.0 + u64::from(millis), timer));
                }
                effect => self.pending.push_back(effect),
            }
        }
    }

    /// Lets time pass, and ends the keeper's waits that are then over. Their effects are left pending.
    pub fn pass(&mut self, millis: u64) {
        self.now.0 += millis;
        self.timers.sort_by_key(|(end, _)| *end);
        let over = self.timers.partition_point(|(end, _)| *end <= self.now.0);
        for (_, timer) in self.timers.drain(..over).collect::<Vec<_>>() {
            self.send(StoreEvent::Timer(timer));
        }
    }

    /// Sends a message, and carries out all that follows from it.
    pub fn act(&mut self, msg: impl Into<Msg>) {
        self.send(msg);
        self.settle();
    }

    pub fn deal(&mut self) {
        self.act(PlayMsg::Proceed);
    }

    /// Deals, and makes these moves.
    pub fn play_round(&mut self, made: &str) {
        self.deal();
        for choice in crate::support::moves(made) {
            self.act(PlayMsg::Move(choice));
        }
    }

    pub fn go(&mut self, hash: &str) {
        self.act(SharedMsg::Navigated(hash.to_owned()));
    }

    pub fn settle(&mut self) {
        while !self.pending.is_empty() {
            self.step();
        }
    }

    /// Carries out the oldest pending effect.
    pub fn step(&mut self) {
        if let Some(effect) = self.pending.pop_front() {
            self.carry_out(effect);
        }
    }

    pub fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Store(Order::Lock { .. }) => self.send(StoreEvent::Locked),
            Effect::Store(Order::Wait(_, timer)) => self.send(StoreEvent::Timer(timer)),
            Effect::Store(Order::Serve(number, request)) => {
                let reply = self.stored.serve(request);
                self.send(StoreEvent::Served(number, reply));
            }
            Effect::Download(file) => self.downloads.push(file.bytes),
            Effect::Work { job, then, .. } => {
                let reply = self.has_workers.then(|| jobs::answer(&job).unwrap());
                self.send(then.msg(reply.map(|bytes| RawAnswer { bytes, millis: 1.0 })));
            }
            Effect::After(_, msg) => self.send(msg),
            _ => {}
        }
    }

    /// The message that goes on from here: a deal, or else `choice` if it is legal.
    pub fn next_input(&self, choice: Move) -> PlayMsg {
        let legal = self.table().play().map_or_default(|play| play.view().round.moves);
        let choice = [choice, Move::Stand, Move::Decline].into_iter().find(|&choice| legal.contains(choice));
        choice.map_or(PlayMsg::Proceed, PlayMsg::Move)
    }

    /// Stands on everything until the history has this many rounds.
    pub fn play_until(&mut self, rounds: u32) {
        while self.shared().history().rounds() < rounds {
            self.act(self.next_input(Move::Stand));
        }
    }
}
