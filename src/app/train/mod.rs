//! The training screen.

mod exercise;
mod hands;
mod numbers;
mod ramp;

use std::ops::Range;

pub use exercise::Exercise;
pub use ramp::RampFields;

use super::link::Link;
use super::{Effect, Model, Screen};
use crate::game::{Move, Table};
use crate::jobs::Job;
use crate::preferences::{Flash, Preference};
use crate::review::Timestamp;
use crate::store::Record;
use crate::strategy::{Ramp, System};
use crate::train::{Drill, Filter, Question, Quiz, Score, Syllabus};

/// How an answer was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// It was right.
    Right,
    /// It was wrong.
    Wrong,
    /// It could not be read, and is asked again.
    Unread,
}

/// Where the table to train for comes from. It is settled once the preferences have been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum TableSource {
    /// The link names it, and it is yet to be remembered.
    Link,
    /// It is yet to be recalled.
    Memory,
    /// That has been done.
    #[default]
    Settled,
}

/// The list of drills, or one of them in progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Train {
    /// The table trained for.
    pub table: Table,
    /// How that was settled.
    table_source: TableSource,
    /// The drill; `None` is the list.
    pub drill: Option<Drill>,
    /// The hands that the strategy drill asks about.
    pub filter: Filter,
    /// What there is to learn, once the worker has said.
    pub syllabus: Option<Syllabus>,
    /// The hand being asked about.
    pub hand: Option<Question>,
    /// The move made on it, while that is being judged or corrected.
    pub made: Option<Move>,
    /// The number being asked for.
    pub quiz: Option<Quiz>,
    /// The places of its cards that are in view, or were last. Past the end, the number is being asked for.
    pub shown: Range<usize>,
    /// When the first was.
    started: Timestamp,
    /// How many seconds they took.
    seconds: f64,
    /// The number of the latest timer, so that an earlier one is ignored.
    beat: u32,
    /// The number, as typed.
    pub typed: String,
    /// The ramp's fields, once they have been edited.
    pub ramp: Option<RampFields>,
    /// What was said of the latest answer.
    pub feedback: Option<(Grade, String)>,
    /// The score since the drill was opened.
    pub score: Score,
}

/// A drill that was left in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct LeftDrill {
    /// Its link.
    hash: String,
    /// The system and the ramp that its question was made for.
    made_for: (System, Ramp),
    /// The drill.
    train: Box<Train>,
}

/// What can happen in a drill, besides a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Ask only about these hands.
    Filter(Filter),
    /// Go on: to the next hand or cards, or check the number typed.
    Proceed,
    /// Show the cards to count in this way, from the next ones on.
    Flash(Flash),
    /// The timer with this number ran out.
    Beat(u32),
    /// The number was edited.
    Type(String),
    /// Add this many to the number, since phones' keypads have no minus.
    Nudge(i32),
    /// One of the ramp's fields was edited.
    Ramp(usize, String),
}

impl From<Msg> for super::Msg {
    fn from(msg: Msg) -> Self {
        Self::Train(msg)
    }
}

impl From<Exercise> for Train {
    fn from(Exercise { table, drill, filter }: Exercise) -> Self {
        let table_source = if table.is_some() { TableSource::Link } else { TableSource::Memory };
        Self { table: table.unwrap_or_default(), table_source, drill, filter, ..Self::default() }
    }
}

impl Train {
    /// The link to a drill at its table, or with `None` to the list.
    pub fn link_to(&self, drill: Option<Drill>) -> Link {
        let filter = if drill == self.drill { self.filter } else { Filter::All };
        Link::Train(Exercise { table: Some(self.table.clone()), drill, filter })
    }

    /// Drops the question and all that was said of it, so that another is asked.
    fn move_on(&mut self) {
        (self.hand, self.made, self.quiz, self.feedback) = (None, None, None, None);
    }

    /// The jobs that it needs.
    pub(super) fn wanted(&self) -> Vec<Job> {
        let rules = &self.table.rules;
        match (self.drill, &self.hand) {
            _ if self.table_source != TableSource::Settled => Vec::new(),
            (Some(Drill::Strategy), Some(hand)) => Job::for_judging(&hand.position).into(),
            (None | Some(Drill::Strategy | Drill::Indices), _) => vec![Job::basic_strategy(rules)],
            (Some(_), _) => Vec::new(),
        }
    }
}

impl Model {
    /// Runs `act` on the training screen, if it is in view and this tab may record progress.
    fn with_train(&mut self, act: impl FnOnce(&mut Self, &mut Train)) {
        if let (false, Screen::Train(train)) = (self.awaits_game(), &mut self.screen) {
            let mut train = std::mem::take(train);
            act(self, &mut train);
            self.screen = Screen::Train(train);
        }
    }

    /// Acts on a drill.
    pub(super) fn train(&mut self, msg: Msg, effects: &mut Vec<Effect>) {
        self.with_train(|model, train| {
            if !matches!(msg, Msg::Ramp(..)) {
                train.ramp.iter_mut().for_each(RampFields::stop_typing);
            }
            match msg {
                Msg::Filter(filter) => {
                    train.filter = filter;
                    train.move_on();
                    model.show_link(&train.link_to(train.drill), effects);
                }
                Msg::Proceed if train.is_correcting() => train.move_on(),
                Msg::Proceed if train.quiz.is_some() => model.proceed_with_quiz(train, effects),
                Msg::Beat(beat) if beat == train.beat && train.is_flashing() => {
                    model.proceed_with_quiz(train, effects)
                }
                Msg::Proceed | Msg::Beat(_) => {}
                Msg::Flash(flash) => {
                    model.keeper.prefer(Preference::Flash(flash));
                    model.time_cards(train, effects);
                }
                Msg::Type(typed) => train.typed = typed,
                Msg::Nudge(step) => train.nudge(step),
                Msg::Ramp(place, text) => {
                    let kept = model.preferences().ramp;
                    let ramp = train.ramp.get_or_insert_with(|| (&kept).into()).edit(place, text, kept);
                    if ramp != kept {
                        train.move_on();
                        model.keeper.prefer(Preference::Ramp(ramp));
                    }
                }
            }
        });
    }

    /// The settings that a drill's questions are made for.
    fn counting_method(&self) -> (System, Ramp) {
        (self.preferences().system, self.preferences().ramp)
    }

    /// Keeps the drill in view for when the player comes back from a detour. The list of drills is no detour.
    pub(super) fn leave_drill(&mut self) {
        if let Screen::Train(train) = &self.screen {
            let made_for = self.counting_method();
            // Mistakes made meanwhile belong in what there is to learn.
            let train = Box::new(Train { syllabus: None, ..train.clone() });
            self.left_drill = train.drill.map(|_| LeftDrill { hash: self.hash.clone(), made_for, train });
        }
    }

    /// Takes up the drill that was left, if its link has been opened again and its question still holds.
    pub(super) fn resume_drill(&mut self, effects: &mut Vec<Effect>) {
        let made_for = self.counting_method();
        if let Some(LeftDrill { mut train, .. }) =
            self.left_drill.take_if(|left| left.hash == self.hash && left.made_for == made_for)
        {
            self.time_cards(&mut train, effects);
            self.screen = Screen::Train(*train);
        }
    }

    /// Recalls the table last trained for, or remembers the one that the link names.
    fn settle_table(&mut self, train: &mut Train) {
        let (remembered, played) = (self.preferences().training_table.clone(), self.own_table().cloned());
        let played = played.unwrap_or_else(|| self.table());
        match std::mem::take(&mut train.table_source) {
            TableSource::Memory => train.table = remembered.unwrap_or(played),
            TableSource::Link => {
                // Someone who trains for the table that they play at is followed to their next.
                let other = Some(train.table.clone()).filter(|table| *table != played);
                if other != remembered {
                    self.keeper.prefer(Preference::TrainingTable(other));
                }
            }
            TableSource::Settled => return,
        }
        if !train.filter.applies_at(&train.table.rules) {
            train.filter = Filter::All;
        }
    }

    /// Takes a move as the answer to the hand being asked about.
    pub(super) fn answer_hand(&mut self, choice: Move) {
        self.with_train(|_, train| {
            if train.made.is_none()
                && train.hand.as_ref().is_some_and(|hand| hand.round.moves.contains(choice))
            {
                (train.made, train.feedback) = (Some(choice), None);
            }
        });
    }

    /// Judges an answer once that is possible, and has a question ready.
    pub(super) fn tend_train(&mut self) {
        self.with_train(|model, train| {
            model.settle_table(train);
            model.judge_hand(train);
            model.ask_hand(train);
            model.ask_number(train);
        });
    }

    /// Scores an answer, says so, and stores the progress.
    fn record_answer(&mut self, train: &mut Train, is_right: bool, words: String) {
        train.score.count(is_right);
        train.feedback = Some((if is_right { Grade::Right } else { Grade::Wrong }, words));
        if let Some(drill) = train.drill {
            self.progress.scores[drill as usize].count(is_right);
        }
        self.keeper.save(vec![self.progress.keyed()]);
    }
}
