//! A stand-in for a browser tab: it runs the app's effects against storage held in memory.

use std::collections::{BTreeMap, VecDeque};

use game_of_21::app::play::{self, Play};
use game_of_21::app::{
    Answer, Effect, Model, Msg, Request, StorageMsg, Stored, review, save, simulator, update,
};
use game_of_21::cards::Seed;
use game_of_21::game::{Move, Preset};
use game_of_21::jobs::{self, Job, Reply};
use game_of_21::review::Timestamp;

pub type Disk = BTreeMap<String, Vec<u8>>;

/// What a worker answers, by way of the bytes that cross to it and back.
fn answer(job: &Job) -> Option<Answer> {
    Some(Answer { reply: Reply::decode(&jobs::answer(&job.encode())?)?, millis: 1.0 })
}

pub struct Tab {
    pub model: Model,
    pub stored: Disk,
    pub now: Timestamp,
    pub downloads: Vec<Vec<u8>>,
    /// Effects that have been asked for and not yet carried out.
    pub pending: VecDeque<Effect>,
}

impl Tab {
    pub fn open(hash: &str, stored: Disk) -> Self {
        let (now, model) = (Timestamp(1_800_000_000_000), Model::new(Seed([3; 32]), 2));
        let mut tab = Self { model, stored, now, downloads: Vec::new(), pending: VecDeque::new() };
        tab.act(Msg::Started(hash.to_owned()));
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
        self.pending.extend(update(&mut self.model, msg.into(), self.now));
    }

    /// Sends a message, and carries out all that follows from it.
    pub fn act(&mut self, msg: impl Into<Msg>) {
        self.send(msg);
        self.settle();
    }

    pub fn deal(&mut self) {
        self.act(play::Msg::Proceed);
    }

    pub fn settle(&mut self) {
        while !self.pending.is_empty() {
            self.step();
        }
    }

    /// Carries out the oldest pending effect.
    pub fn step(&mut self) {
        match self.pending.pop_front() {
            Some(Effect::Claim { .. }) => self.send(StorageMsg::Claimed(Some(self.load()))),
            Some(Effect::Store(request)) => self.serve(request),
            Some(Effect::Download { bytes, .. }) => self.downloads.push(bytes),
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

    fn load(&self) -> Stored {
        let last_page = self.stored.keys().rfind(|key| save::page_number(key).is_some());
        let wanted = |(key, _): &(String, _)| save::KEYS.contains(&key.as_str()) || Some(key) == last_page;
        Stored { records: self.stored.clone().into_iter().filter(wanted).collect(), set_aside: Vec::new() }
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Load => self.send(StorageMsg::Loaded(Some(self.load()))),
            Request::SaveGame(records) => {
                self.stored.extend(records);
                self.send(StorageMsg::GameSaved(Ok(())));
            }
            Request::Save(records) => self.stored.extend(records),
            Request::Put(record) => self.stored.extend([record]),
            Request::Read(key) => {
                self.send(StorageMsg::Read(key.clone(), Ok(self.stored.get(&key).cloned())))
            }
            Request::ReadAll(export) => {
                self.send(review::Msg::Exported(export, Some(self.stored.clone().into_iter().collect())))
            }
            Request::Replace(records) => {
                self.stored = records.into_iter().flatten().collect();
                self.send(StorageMsg::Replaced(Some(self.load())));
            }
        }
    }
}
