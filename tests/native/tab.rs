//! A stand-in for a browser tab: it runs the app's effects against storage held in memory.

use std::collections::VecDeque;

use game_of_21::app::play::{self, Play};
use game_of_21::app::{Answer, Effect, Model, Msg, StorageMsg, Stored, update};
use game_of_21::cards::Seed;
use game_of_21::game::Preset;
use game_of_21::jobs::{self, Reply};

pub struct Tab {
    pub model: Model,
    pub stored: Stored,
    /// Effects that have been asked for and not yet carried out.
    pub pending: VecDeque<Effect>,
}

impl Tab {
    pub fn open(hash: &str, stored: Stored) -> Self {
        let mut tab = Self { model: Model::new(Seed([3; 32])), stored, pending: VecDeque::new() };
        tab.act(Msg::Started(hash.to_owned()));
        tab
    }

    pub fn practice(options: &str) -> Self {
        Self::open(&format!("#/play?{options}"), Stored::default())
    }

    /// A newcomer who has just sat down.
    pub fn seated(preset: Preset) -> Self {
        let mut tab = Self::open("", Stored::default());
        tab.act(Msg::Sit(preset.into()));
        tab
    }

    pub fn play(&self) -> &Play {
        self.model.play().unwrap()
    }

    /// Sends a message, and leaves its effects pending.
    pub fn send(&mut self, msg: impl Into<Msg>) {
        self.pending.extend(update(&mut self.model, msg.into()));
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
            Some(Effect::Load) => self.send(StorageMsg::Loaded(Some(self.stored.clone()))),
            Some(Effect::Claim { .. }) => self.send(StorageMsg::Claimed(Some(self.stored.clone()))),
            Some(Effect::SaveGame(bytes)) => {
                self.stored.game = Some(bytes);
                self.send(StorageMsg::GameSaved(Ok(())));
            }
            Some(Effect::SavePreferences(bytes)) => self.stored.preferences = Some(bytes),
            Some(Effect::Work(job)) => {
                let reply = Reply::decode(&jobs::answer(&job.encode()).unwrap()).unwrap();
                self.send(Msg::Answered(Some(Answer { reply, millis: 1.0 })));
            }
            Some(Effect::After(_, msg)) => self.send(msg),
            _ => {}
        }
    }
}
