//! A stand-in for a browser tab: it runs the app's effects against storage held in memory.

use std::collections::VecDeque;

use game_of_21::app::play::{self, Play};
use game_of_21::app::{Answer, Effect, Key, Model, Msg, simulator, update};
use game_of_21::cards::Seed;
use game_of_21::game::{Move, Preset};
use game_of_21::jobs::{self, Job, Reply};
use game_of_21::review::Timestamp;
use game_of_21::store::{Order, StoreEvent, Timer};

pub use crate::disk::Disk;

/// What a worker answers, by way of the bytes that cross to it and back.
fn answer(job: &Job) -> Option<Answer> {
    Some(Answer { reply: Reply::decode(&jobs::answer(&job.encode())?)?, millis: 1.0 })
}

/// A key that types this on an American keyboard.
pub fn key(typed: char) -> Msg {
    Msg::Key(Key::Char { typed, place: Some(typed.to_ascii_uppercase()).filter(char::is_ascii_alphanumeric) })
}

pub struct Tab {
    pub model: Model,
    pub stored: Disk,
    pub now: Timestamp,
    pub downloads: Vec<Vec<u8>>,
    /// Effects that have been asked for and not yet carried out.
    pub pending: VecDeque<Effect>,
    /// The keeper's waits and when each ends, which is only once time is made to pass.
    timers: Vec<(u64, Timer)>,
}

impl Tab {
    /// A tab that has only just begun to load.
    pub fn opening(hash: &str, stored: Disk, seed: u8) -> Self {
        let (now, model) = (Timestamp(1_800_000_000_000), Model::new(Seed([seed; 32]), 2));
        let mut tab =
            Self { model, stored, now, downloads: Vec::new(), pending: VecDeque::new(), timers: Vec::new() };
        tab.send(Msg::Navigated(hash.to_owned()));
        tab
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
        tab.act(Msg::Sit(preset.into()));
        tab
    }

    pub fn play(&self) -> &Play {
        self.model.play().unwrap()
    }

    /// Sends a message, and leaves its effects pending.
    pub fn send(&mut self, msg: impl Into<Msg>) {
        for effect in update(&mut self.model, msg.into(), self.now) {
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
        self.act(play::Msg::Proceed);
    }

    /// Deals, and makes these moves.
    pub fn play_round(&mut self, made: &str) {
        self.deal();
        for choice in crate::support::moves(made) {
            self.act(play::Msg::Move(choice));
        }
    }

    pub fn go(&mut self, hash: &str) {
        self.act(Msg::Navigated(hash.to_owned()));
    }

    pub fn settle(&mut self) {
        while !self.pending.is_empty() {
            self.step();
        }
    }

    /// Carries out the oldest pending effect.
    pub fn step(&mut self) {
        match self.pending.pop_front() {
            Some(Effect::Store(Order::Lock { .. })) => self.send(StoreEvent::Locked),
            Some(Effect::Store(Order::Wait(_, timer))) => self.send(StoreEvent::Timer(timer)),
            Some(Effect::Store(Order::Serve(number, request))) => {
                let reply = self.stored.serve(request);
                self.send(StoreEvent::Served(number, reply));
            }
            Some(Effect::Download(_, bytes)) => self.downloads.push(bytes),
            Some(Effect::Work(job)) => self.send(Msg::Answered(answer(&job))),
            Some(Effect::Assess(entries)) => {
                self.send(Msg::Assessed(entries.clone(), answer(&Job::Assess(entries))))
            }
            Some(Effect::Simulate(ticket, job)) => self.send(simulator::Msg::Answered(ticket, answer(&job))),
            Some(Effect::After(_, msg)) => self.send(msg),
            _ => {}
        }
    }

    /// The message that goes on from here: a deal, or else `choice` if it is legal.
    pub fn next_input(&self, choice: Move) -> play::Msg {
        let legal = self.play().view().round.moves;
        let choice = [choice, Move::Stand, Move::Decline].into_iter().find(|&choice| legal.contains(choice));
        choice.map_or(play::Msg::Proceed, play::Msg::Move)
    }

    /// Stands on everything until the history has this many rounds.
    pub fn play_until(&mut self, rounds: u32) {
        while self.model.history.rounds() < rounds {
            self.act(self.next_input(Move::Stand));
        }
    }
}
