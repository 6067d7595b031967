//! Training: the list of drills, and the drills themselves.

mod hands;
mod link;
mod numbers;
mod view;

use std::ops::Range;
use std::rc::Rc;

use link::Exercise;

use super::Screen;
use crate::game::{Move, Table};
use crate::jobs::Job;
use crate::preferences::{Flash, Preference};
use crate::review::Timestamp;
use crate::state::link::{Link, LinkError, Query, TRAIN};
use crate::state::{GameUse, Key, Needs, ScreenMsg, Shared};
use crate::strategy::Profile;
use crate::train::{Drill, Filter, Question, Quiz, Score, Syllabus};
use crate::ui::{PageView, Sender};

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
#[derive(Debug, Default)]
pub struct TrainScreen {
    /// The table trained for.
    pub table: Table,
    /// Where the table is to come from, until it has been chosen.
    table_source: TableSource,
    /// The drill; `None` is the list.
    drill: Option<Drill>,
    /// The hands that the strategy drill asks about.
    filter: Filter,
    /// What there is to learn, once the worker has said.
    syllabus: Option<Syllabus>,
    /// The hand being asked about.
    pub hand: Option<Question>,
    /// The move made on it, while that is being judged or corrected.
    made: Option<Move>,
    /// The number being asked for.
    quiz: Option<Quiz>,
    /// The places of its cards that are in view, or were last. Past the end, the number is being asked for.
    pub shown: Range<usize>,
    /// When the first card was shown.
    started: Timestamp,
    /// How many seconds the player took over the cards.
    seconds: f64,
    /// The number of the latest timer, so that an earlier one is ignored.
    beat: u32,
    /// The number, as typed.
    typed: String,
    /// What was said of the latest answer.
    pub feedback: Option<(Grade, String)>,
    /// The score since the drill was opened.
    pub score: Score,
    /// The profile that the player had when they last left.
    left_with: Option<Rc<Profile>>,
}

/// What can happen in a drill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrainMsg {
    /// A move, as the answer to the hand being asked about.
    Move(Move),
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
}

impl ScreenMsg for TrainMsg {}

impl Screen for TrainScreen {
    const PATH: &'static str = TRAIN;
    type Msg = TrainMsg;

    /// A drill goes on where it was left, if its link is opened again and its question still holds.
    fn open(&mut self, query: Query, shared: &mut Shared) -> Result<(), LinkError> {
        let is_same_link = shared.address().last_at(TRAIN).is_some_and(|left| left.query() == query);
        let Exercise { table, drill, filter } = query.read(Exercise::read)?;
        if is_same_link && drill.is_some() && self.left_with.as_ref() == Some(shared.preferences().profile())
        {
            // Mistakes made meanwhile belong in what there is to learn.
            self.syllabus = None;
            self.time_cards(shared);
        } else {
            let table_source = if table.is_some() { TableSource::Link } else { TableSource::Memory };
            let (table, beat) = (table.unwrap_or_default(), self.beat);
            *self = Self { table, table_source, drill, filter, beat, ..Self::default() };
        }
        Ok(())
    }

    fn update(&mut self, msg: TrainMsg, shared: &mut Shared) {
        match msg {
            TrainMsg::Move(choice) => {
                if self.made.is_none()
                    && self.hand.as_ref().is_some_and(|hand| hand.round.moves.contains(choice))
                {
                    (self.made, self.feedback) = (Some(choice), None);
                }
            }
            TrainMsg::Filter(filter) => {
                self.filter = filter;
                self.move_on();
            }
            TrainMsg::Proceed if self.is_correcting() => self.move_on(),
            TrainMsg::Proceed if self.quiz.is_some() => self.proceed_with_quiz(shared),
            TrainMsg::Beat(beat) if beat == self.beat && self.is_flashing() => self.proceed_with_quiz(shared),
            TrainMsg::Proceed | TrainMsg::Beat(_) => {}
            TrainMsg::Flash(flash) => {
                shared.prefer(Preference::Flash(flash));
                self.time_cards(shared);
            }
            TrainMsg::Type(typed) => self.typed = typed,
            TrainMsg::Nudge(step) => self.nudge(step),
        }
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(self.link_to(self.drill))
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.left_with = Some(shared.preferences().profile().clone());
    }

    /// Judges an answer once that is possible, and has a question ready.
    fn refresh(&mut self, shared: &mut Shared) {
        self.settle_table(shared);
        self.judge_hand(shared);
        self.ask_hand(shared);
        self.ask_number(shared);
    }

    fn key(&self, key: Key, shared: &Shared) -> Option<TrainMsg> {
        match shared.shortcut(key) {
            Some(letter) => Key::move_for(letter, self.hand.as_ref()?.round.moves).map(TrainMsg::Move),
            None => (key == Key::Enter).then_some(TrainMsg::Proceed),
        }
    }

    fn game_use(&self) -> GameUse {
        GameUse::Changes
    }

    fn needs(&self, shared: &Shared) -> Needs {
        let rules = self.table.rules;
        Needs {
            jobs: match (self.drill, &self.hand) {
                (Some(Drill::Strategy), Some(hand)) => Job::for_judging(&hand.position).into(),
                (None | Some(Drill::Strategy | Drill::Indices), _) => vec![Job::basic_strategy(&rules)],
                (Some(_), _) => Vec::new(),
            },
            indices: shared
                .preferences()
                .profile()
                .needs_indices()
                .filter(|_| self.drill == Some(Drill::Indices))
                .map(|system| (rules, system)),
            is_at_pause: self.drill.is_none(),
            ..Needs::default()
        }
    }
}

impl TrainScreen {
    /// Whether a wrong answer is on screen, waiting to be read.
    pub fn is_correcting(&self) -> bool {
        matches!(self.feedback, Some((Grade::Wrong, _)))
    }

    /// The link to a drill at its table, or with `None` to the list.
    fn link_to(&self, drill: Option<Drill>) -> Link {
        let filter = if drill == self.drill { self.filter } else { Filter::All };
        Exercise { table: Some(self.table.clone()), drill, filter }.link()
    }

    /// Drops the question and all that was said of it, so that another is asked.
    fn move_on(&mut self) {
        (self.hand, self.made, self.quiz, self.feedback) = (None, None, None, None);
    }

    /// Recalls the table last trained for, or remembers the one that the link names.
    fn settle_table(&mut self, shared: &mut Shared) {
        match std::mem::take(&mut self.table_source) {
            TableSource::Memory => {
                let known = shared.preferences().training_table.as_ref().or(shared.own_table());
                self.table = known.cloned().unwrap_or_else(|| shared.games().table());
            }
            TableSource::Link => shared.train_for(&self.table),
            TableSource::Settled => return,
        }
        if !self.filter.applies_at(&self.table.rules) {
            self.filter = Filter::All;
        }
    }

    /// Scores an answer, says so, and stores the progress.
    fn record_answer(&mut self, is_right: bool, words: String, shared: &mut Shared) {
        self.score.count(is_right);
        self.feedback = Some((if is_right { Grade::Right } else { Grade::Wrong }, words));
        if let Some(drill) = self.drill {
            shared.progress_mut().scores[drill as usize].count(is_right);
        }
        shared.save_progress();
    }
}
