//! The training screen.

mod hands;
mod numbers;

use super::link::{LinkError, Query, QueryWriter};
use super::{Effect, Model, Screen};
use crate::game::{Move, Table};
use crate::jobs::Job;
use crate::preferences::Preference;
use crate::review::Timestamp;
use crate::store::Record;
use crate::strategy::Ramp;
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

/// The list of drills, or one of them in progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Train {
    /// The table trained for.
    pub table: Table,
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
    /// How many of its cards have been shown.
    pub shown: usize,
    /// When the first was.
    started: Timestamp,
    /// How many seconds they took.
    seconds: f64,
    /// The number of the latest timer, so that an earlier one is ignored.
    beat: u32,
    /// The number, as typed.
    pub typed: String,
    /// The ramp's fields, once they have been edited.
    pub ramp: Option<Vec<String>>,
    /// What was said of the latest answer.
    pub feedback: Option<(Grade, String)>,
    /// The score since the drill was opened.
    pub score: Score,
}

/// What can happen in a drill, besides a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Ask only about these hands.
    Filter(Filter),
    /// Go on: to the next hand or cards, or check the number typed.
    Proceed,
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

impl Train {
    /// The screen for a table, before anything is asked.
    pub fn new(table: Table, drill: Option<Drill>) -> Self {
        Self { table, drill, ..Self::default() }
    }

    /// Takes the table and the drill from a link.
    pub(super) fn read(query: &mut Query) -> Result<(Table, Option<Drill>), LinkError> {
        let known = "must be strategy, running, countdown, tray, true-count, betting or indices";
        Ok((query.table()?, query.value("drill", |text| text.parse().or(Err(known)))?))
    }

    /// Adds a table and a drill to a link.
    pub(super) fn write(table: &Table, drill: Option<Drill>, link: QueryWriter) -> QueryWriter {
        link.table(table).maybe("drill", drill.map(<&str>::from))
    }

    /// Drops the question and all that was said of it, so that another is asked.
    fn move_on(&mut self) {
        (self.hand, self.made, self.quiz, self.feedback) = (None, None, None, None);
    }

    /// The jobs that it needs.
    pub(super) fn wanted(&self) -> Vec<Job> {
        let rules = &self.table.rules;
        match (self.drill, &self.hand) {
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
        self.with_train(|model, train| match msg {
            Msg::Filter(filter) => {
                train.filter = filter;
                train.move_on();
            }
            Msg::Proceed if train.is_correcting() => train.move_on(),
            Msg::Proceed if train.quiz.is_some() => model.proceed_with_quiz(train, effects),
            Msg::Beat(beat) if beat == train.beat && train.is_flashing() => {
                model.proceed_with_quiz(train, effects)
            }
            Msg::Proceed | Msg::Beat(_) => {}
            Msg::Type(typed) => train.typed = typed,
            Msg::Nudge(step) => train.nudge(step),
            Msg::Ramp(place, text) => {
                let fields = train.ramp.get_or_insert_with(|| ramp_fields(&model.preferences().ramp));
                fields.get_mut(place).into_iter().for_each(|field| field.clone_from(&text));
                if let Ok(ramp) = Ramp::from_fields(fields.iter().map(String::as_str)) {
                    train.move_on();
                    model.handle(Preference::Ramp(ramp).into(), effects);
                }
            }
        });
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

/// A ramp as the text of its fields.
pub fn ramp_fields(ramp: &Ramp) -> Vec<String> {
    ramp.0.iter().map(ToString::to_string).collect()
}
