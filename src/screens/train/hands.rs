//! The drills whose answer is a move.

use std::borrow::Cow;

use super::TrainScreen;
use crate::game::Move;
use crate::review::Span;
use crate::state::Shared;
use crate::strategy::{Chart, Count, Index, Indices, Standard};
use crate::train::{Drill, Question, Subject, Syllabus};
use crate::words;

/// The index that a subject is about.
fn index_of(indices: &Indices, subject: Subject) -> Option<&Index> {
    indices
        .of(subject.row, subject.up)
        .find(|index| subject.index.is_some_and(|(_, about)| about == index.question()))
}

impl TrainScreen {
    /// The indices that the drill teaches.
    fn drilled_indices(&self, shared: &Shared) -> Option<Indices> {
        shared.answers().indices_of(&self.table.rules, shared.preferences().profile())
    }

    /// The chart that the drill teaches: a counter's own, for index plays or if they are held to their profile.
    pub(super) fn drilled_chart<'a>(&self, shared: &'a Shared) -> Option<Cow<'a, Chart>> {
        let (basic, preferences) = (shared.answers().chart(&self.table.rules)?, shared.preferences());
        let is_own = self.drill == Some(Drill::Indices) || preferences.standard.profile().is_some();
        Some(if is_own { preferences.profile().chart_at(basic) } else { Cow::Borrowed(basic) })
    }

    /// What there is to learn. Basic strategy starts from the player's mistakes under these rules.
    fn plan(&self, shared: &mut Shared) -> Option<Syllabus> {
        let (rules, now) = (&self.table.rules, shared.now());
        let chart = self.drilled_chart(shared)?;
        if self.drill == Some(Drill::Indices) {
            return Some(Syllabus::of_indices(
                &self.drilled_indices(shared)?,
                shared.preferences().profile().system,
            ));
        }
        let syllabus = Syllabus::of_chart(&chart);
        let accounts = shared.history().ledger().accounts(Span::AllTime).iter();
        let here = accounts
            .filter(|account| account.table.as_ref().is_some_and(|table| table.rules.plays_like(rules)));
        let habits: Vec<_> = here.flat_map(|account| account.habits.iter().copied()).collect();
        if !habits.is_empty() {
            syllabus.seed(shared.progress_mut().course_mut(rules), &habits, now);
        }
        Some(syllabus)
    }

    /// Deals the next hand, if one is wanted and the worker has said what there is to learn.
    pub(super) fn ask_hand(&mut self, shared: &mut Shared) -> Option<()> {
        if self.syllabus.is_none() && matches!(self.drill, None | Some(Drill::Strategy | Drill::Indices)) {
            self.syllabus = self.plan(shared);
        }
        let syllabus = self.syllabus.as_ref().filter(|_| self.drill.is_some() && self.hand.is_none())?;
        let (rules, rng) = (&self.table.rules, &mut shared.seed().generator());
        let topic = syllabus.next(shared.progress().course(rules), self.filter, shared.now(), rng)?;
        let question = Question::deal(rules, topic, rng)?;
        self.hand = Some(
            match self.drilled_indices(shared).as_ref().and_then(|indices| index_of(indices, topic.subject)) {
                Some(index) => question.near(index, rng),
                None => question,
            },
        );
        Some(())
    }

    /// Judges the move made, once its odds are known. A right one clears the way for the next hand.
    pub(super) fn judge_hand(&mut self, shared: &mut Shared) -> Option<()> {
        let (made, hand) = (self.made.filter(|_| self.feedback.is_none())?, self.hand.clone()?);
        let (is_right, words) = match hand.count {
            Some(count) => self.judge_by_index(&hand, count, made, shared),
            None => self.judge_by_chart(&hand, made, shared),
        }?;
        let now = shared.now();
        shared.progress_mut().course_mut(&self.table.rules).answer(
            &hand.topic,
            (!is_right).then_some(made),
            now,
        );
        self.record_answer(is_right, words, shared);
        if is_right {
            (self.hand, self.made) = (None, None);
        }
        Some(())
    }

    /// Whether a move is right as the coach would judge it, and why.
    fn judge_by_chart(
        &self,
        Question { position, .. }: &Question,
        made: Move,
        shared: &Shared,
    ) -> Option<(bool, String)> {
        let (chart, odds) = (self.drilled_chart(shared)?, shared.answers().odds(position)?);
        let judgement = Standard::Basic.judge(&chart.as_ref().into(), position, odds, made)?;
        if judgement.mistake.is_some() {
            return Some((false, words::correction(&judgement, Question::STAKE)?.to_string()));
        }
        Some((true, words::advice(judgement.advice, &Standard::Basic, position, odds)?.to_string()))
    }

    /// Whether a move is right at a count, and the index that says so.
    fn judge_by_index(
        &self,
        hand: &Question,
        count: i32,
        made: Move,
        shared: &Shared,
    ) -> Option<(bool, String)> {
        let (chart, indices) = (self.drilled_chart(shared)?, self.drilled_indices(shared)?);
        let right = indices.choose(&chart, hand.position.decision(), hand.round.moves, count);
        let rule = words::index_plays(&indices, hand.topic.subject.row, hand.topic.subject.up);
        let (count, name) = (Count::whole(count), words::move_name(right));
        Some(match made == right {
            true => (true, format!("{name} at {count}. {rule}")),
            false => {
                (false, format!("{} is wrong at {count}: the move is {name}. {rule}", words::move_name(made)))
            }
        })
    }
}
