//! The drills whose answer is a move.

use super::{Grade, Train};
use crate::app::{Model, words};
use crate::game::Move;
use crate::odds::Decision;
use crate::review::Span;
use crate::strategy::{Count, Index, Indices, Standard};
use crate::train::{Drill, Question, Subject, Syllabus};

/// The index that a subject is about.
fn index_of(indices: &Indices, subject: Subject) -> Option<&Index> {
    indices
        .of(subject.row, subject.up)
        .find(|index| subject.index.is_some_and(|(_, about)| about == index.question()))
}

impl Train {
    /// Whether a wrong answer is on screen, waiting to be read.
    pub fn is_correcting(&self) -> bool {
        matches!(self.feedback, Some((Grade::Wrong, _)))
    }
}

impl Model {
    /// The indices that the drill teaches.
    fn drilled_indices(&self, train: &Train) -> Option<&Indices> {
        self.indices.get(&train.table.rules, self.preferences().system)
    }

    /// What there is to learn. Basic strategy starts from the player's mistakes under these rules.
    fn plan(&mut self, train: &Train) -> Option<Syllabus> {
        let rules = &train.table.rules;
        let chart = self.answers.chart(rules)?;
        if train.drill == Some(Drill::Indices) {
            return Some(Syllabus::of_indices(self.drilled_indices(train)?, self.preferences().system));
        }
        let syllabus = Syllabus::of_chart(chart);
        let accounts = self.history.ledger.accounts(Span::AllTime).iter();
        let here = accounts
            .filter(|account| account.table.as_ref().is_some_and(|table| table.rules.plays_like(rules)));
        let habits: Vec<_> = here.flat_map(|account| account.habits.iter().copied()).collect();
        if !habits.is_empty() {
            syllabus.seed(self.progress.course_mut(rules), &habits, self.now);
        }
        Some(syllabus)
    }

    /// Deals the next hand, if one is wanted and the worker has said what there is to learn.
    pub(super) fn ask_hand(&mut self, train: &mut Train) -> Option<()> {
        if train.syllabus.is_none() && matches!(train.drill, None | Some(Drill::Strategy | Drill::Indices)) {
            train.syllabus = self.plan(train);
        }
        let syllabus = train.syllabus.as_ref().filter(|_| train.drill.is_some() && train.hand.is_none())?;
        let (rules, rng) = (&train.table.rules, &mut self.entropy.fork().generator());
        let topic = syllabus.next(self.progress.course(rules), train.filter, self.now, rng)?;
        let question = Question::deal(rules, topic, rng)?;
        train.hand =
            Some(match self.drilled_indices(train).and_then(|indices| index_of(indices, topic.subject)) {
                Some(index) => question.near(index, rng),
                None => question,
            });
        Some(())
    }

    /// Judges the move made, once its odds are known. A right one clears the way for the next hand.
    pub(super) fn judge_hand(&mut self, train: &mut Train) -> Option<()> {
        let (made, hand) = (train.made.filter(|_| train.feedback.is_none())?, train.hand.clone()?);
        let (is_right, words) = match hand.true_count {
            Some(count) => self.judge_by_index(train, &hand, count, made),
            None => self.judge_by_chart(&hand, made),
        }?;
        self.progress.course_mut(&train.table.rules).answer(
            &hand.topic,
            Some(made).filter(|_| !is_right),
            self.now,
        );
        self.record_answer(train, is_right, words);
        if is_right {
            (train.hand, train.made) = (None, None);
        }
        Some(())
    }

    /// Whether a move is right as the coach would judge it, and why.
    fn judge_by_chart(&self, Question { position, .. }: &Question, made: Move) -> Option<(bool, String)> {
        let (chart, odds) = (self.answers.chart(&position.rules)?, self.answers.odds(position)?);
        let judgement = Standard::Basic.judge(chart.into(), position, odds, made)?;
        if judgement.mistake.is_some() {
            return Some((false, words::correction(&judgement, Question::STAKE)?));
        }
        Some((true, words::advice(judgement.advice, Standard::Basic, position, odds)?))
    }

    /// Whether a move is right at a true count, and the index that says so.
    fn judge_by_index(
        &self,
        train: &Train,
        hand: &Question,
        count: i32,
        made: Move,
    ) -> Option<(bool, String)> {
        let (chart, indices) = (self.answers.chart(&train.table.rules)?, self.drilled_indices(train)?);
        let right = indices.choose(
            chart,
            Decision::new(&hand.position.hand, hand.position.up),
            hand.round.moves,
            count,
        );
        let rule = words::index_plays(indices, hand.topic.subject.row, hand.topic.subject.up);
        let (count, name) = (Count::whole(count), words::move_name(right));
        Some(match made == right {
            true => (true, format!("{name} at {count}. {rule}")),
            false => {
                (false, format!("{} is wrong at {count}: the move is {name}. {rule}", words::move_name(made)))
            }
        })
    }
}
