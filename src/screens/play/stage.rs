//! Shows a change one scene at a time, so that no figure runs ahead of its card.

use std::collections::VecDeque;

use super::PlayMsg;
use crate::game::{Event, Move, Rules, Scene, Verdict, View};
use crate::preferences::Speed;
use crate::state::{Effect, Shared, Sound};

/// How far a change has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Everything has been shown.
    Idle,
    /// Nothing may be shown until the change is saved.
    Held {
        /// Whether the player has already asked to see it all.
        hurried: bool,
    },
    /// A scene is being left in view.
    Pausing,
    /// The last pause is over.
    RunOut,
}

/// What is on the screen, and what is waiting to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stage {
    /// The table as shown.
    view: View,
    /// The event that led to it, which the screen animates.
    event: Option<Event>,
    /// The scenes not yet shown.
    waiting: VecDeque<Scene>,
    /// Every event of the change, for telling it afterwards.
    story: Vec<Event>,
    /// How far the change has got.
    phase: Phase,
    /// The number of the latest pause, so that the timer of a skipped one is ignored.
    beat: u32,
}

impl Stage {
    /// A stage at rest.
    pub fn new(view: View) -> Self {
        Self { view, event: None, waiting: VecDeque::new(), story: Vec::new(), phase: Phase::Idle, beat: 0 }
    }

    /// The table as shown.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The event to animate.
    pub fn event(&self) -> Option<Event> {
        self.event
    }

    /// Whether a change is under way.
    pub fn is_busy(&self) -> bool {
        self.phase != Phase::Idle
    }

    /// Whether a change is waiting for its save.
    pub fn is_held(&self) -> bool {
        matches!(self.phase, Phase::Held { .. })
    }

    /// Whether the stage is waiting for the pause with this number to end.
    pub fn awaits(&self, beat: u32) -> bool {
        self.phase == Phase::Pausing && self.beat == beat
    }

    /// Whether all that is left is to [`finish`](Self::finish).
    pub fn has_run_out(&self) -> bool {
        self.phase == Phase::RunOut
    }

    /// Takes a change's scenes, and shows none of them yet.
    pub fn hold(&mut self, scenes: Vec<Scene>) {
        self.story = scenes.iter().map(|scene| scene.event).collect();
        self.waiting = scenes.into();
        self.phase = Phase::Held { hurried: false };
    }

    /// Shows scenes until one calls for a pause. Scenes shown together make only the last sound.
    pub fn advance(&mut self, rules: &Rules, shared: &mut Shared) {
        let speed =
            if self.phase == (Phase::Held { hurried: true }) { Speed::Instant } else { shared.speed() };
        let mut sound = None;
        self.phase = Phase::RunOut;
        while let Some(scene) = self.waiting.pop_front() {
            let pause = speed.scale(self.pause_after(&scene));
            sound = sound_of(&scene, rules).or(sound);
            (self.event, self.view) = (Some(scene.event), scene.view);
            if pause > 0 {
                self.beat = self.beat.wrapping_add(1);
                self.phase = Phase::Pausing;
                shared.emit(Effect::After(pause, PlayMsg::Beat(self.beat).into()));
                break;
            }
        }
        if let Some(sound) = sound {
            shared.emit(Effect::Sound(sound));
        }
    }

    /// Drops the pauses that are left.
    pub fn hurry(&mut self) {
        match self.phase {
            Phase::Held { .. } => self.phase = Phase::Held { hurried: true },
            Phase::Pausing => {
                self.event = self.waiting.drain(..).next_back().map(|scene| scene.event).or(self.event);
                self.phase = Phase::RunOut;
            }
            Phase::Idle | Phase::RunOut => self.event = None,
        }
    }

    /// Comes to rest on the game's own view, and returns the events of the change.
    pub fn finish(&mut self, view: View) -> Vec<Event> {
        self.view = view;
        self.phase = Phase::Idle;
        std::mem::take(&mut self.story)
    }

    /// How many milliseconds a scene stays in view at normal speed.
    fn pause_after(&self, scene: &Scene) -> u32 {
        let next = self.waiting.front().map(|scene| scene.event);
        match scene.event {
            Event::Staked => 100,
            // Another player takes a moment to decide.
            Event::PlayerCard { .. } | Event::HoleCard if matches!(next, Some(Event::OtherMoved { .. })) => {
                600
            }
            Event::OtherMoved { choice: Move::Hit, .. } | Event::Shown { .. } => 330,
            Event::FaceDownCard(_) => 220,
            Event::Moved(Move::Hit) | Event::Uninsurable(_) | Event::Shuffled => 0,
            Event::Moved(Move::Stand) => 400,
            Event::Turned { .. } | Event::Looked { .. } | Event::OtherMoved { .. } => 600,
            Event::DealerCard(_) if scene.view.round.dealer.iter().flatten().count() > 1 => 560,
            Event::PlayerCard { .. } if matches!(next, Some(Event::Turned { .. })) => 560,
            Event::PlayerCard { .. } | Event::DealerCard(_) | Event::HoleCard | Event::Moved(_) => 260,
            Event::Settled if next.is_some() => 600,
            Event::Settled => 0,
        }
    }
}

/// The sound that goes with a scene.
fn sound_of(Scene { event, view }: &Scene, rules: &Rules) -> Option<Sound> {
    match event {
        Event::PlayerCard { .. }
        | Event::FaceDownCard(_)
        | Event::Shown { .. }
        | Event::DealerCard(_)
        | Event::HoleCard
        | Event::Turned { .. } => Some(Sound::Card),
        Event::Settled if view.round.is_blackjack_win() => Some(Sound::Blackjack),
        Event::Settled if view.round.verdict(rules) == Some(Verdict::Won) => Some(Sound::Win),
        Event::Staked | Event::Settled | Event::Moved(Move::Double | Move::Split | Move::Insure) => {
            Some(Sound::Chips)
        }
        Event::Shuffled => Some(Sound::Shuffle),
        Event::Looked { .. } | Event::Uninsurable(_) | Event::Moved(_) | Event::OtherMoved { .. } => None,
    }
}
