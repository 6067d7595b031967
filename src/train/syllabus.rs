//! What there is to learn at a table, and what to ask next.

use rand_core::Rng;

use super::{Course, Filter, Skill, Subject};
use crate::cards::{Pack, Total, Value, below};
use crate::game::Move;
use crate::odds::{Case, Decision, MoveValues};
use crate::review::{Habit, Timestamp};
use crate::strategy::{Chart, Indices, Row, System};

/// The gap in value at which a beginner is half as likely to make a move as the right one.
/// Close calls are missed often, and absurd moves almost never.
const CONFUSION: f64 = 0.12;
/// About how many hands hold a token, or have been doubled, for each that is dealt.
const RAISED_SHARE: f64 = 0.1;

/// A subject, with what it is worth knowing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Topic {
    /// The subject.
    pub subject: Subject,
    /// How often it arises in a round.
    pub frequency: f64,
    /// The share of those times on which the hand has more than two cards.
    pub drawn_share: f64,
    /// Whether the right move is to surrender.
    is_surrender: bool,
    /// What each move gives up against the right one.
    pub gaps: MoveValues,
    /// The chance that a beginner misses it.
    difficulty: f64,
    /// What a beginner's miss costs on average.
    usual_cost: f64,
}

/// The topics of a drill.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Syllabus(pub Vec<Topic>);

impl Topic {
    /// A cell of the chart, given how often it arises on two cards and on more.
    fn of_cell(chart: &Chart, case: Case, row: Row, up: Value, [dealt, drawn]: [f64; 2]) -> Option<Self> {
        let cell = chart.cell_of(case, row, up);
        let best = cell.values[cell.best]?;
        let (mut gaps, mut odds, mut cost) = (MoveValues::default(), 0.0, 0.0);
        for (choice, value) in cell.values.iter().filter(|&(choice, _)| choice != cell.best) {
            // In a cell that the player has changed, another move may be the better one.
            let gap = (best - value).max(0.0);
            let weight = 1.0 / (1.0 + (gap / CONFUSION).powi(3));
            gaps[choice] = Some(gap);
            (odds, cost) = (odds + weight, cost + weight * gap);
        }
        (dealt + drawn > 0.0).then(|| Self {
            subject: Subject { row: Some(row), case, up, index: None },
            frequency: dealt + drawn,
            drawn_share: drawn / (dealt + drawn),
            is_surrender: cell.best == Move::Surrender,
            gaps,
            difficulty: odds / (1.0 + odds),
            usual_cost: cost / odds,
        })
    }

    /// A cell of an unusual case, if there is something to learn there: an exception, or whether to rescue a hand.
    fn of_exception(chart: &Chart, case: Case, row: Row, up: Value) -> Option<Self> {
        let share = if matches!(case, Case::Cards(_) | Case::Trio(_)) { 1.0 } else { RAISED_SHARE };
        let chance = share * chart.cell_of(case, row, up).chance;
        (case == Case::Doubled || chart.differs(case, case.simpler(), row, up))
            .then(|| Self::of_cell(chart, case, row, up, [chance, 0.0]))?
    }

    /// What it costs this player in a round: how often it arises, how shaky they are, and their error's cost.
    fn cost(&self, skill: Option<&Skill>, now: Timestamp) -> f64 {
        let shakiness = skill.map_or(self.difficulty, |skill| skill.shakiness(self.difficulty, now));
        let error = skill.and_then(|skill| self.gaps[skill.error?]).unwrap_or(self.usual_cost);
        self.frequency * shakiness * error
    }

    /// Whether a filter lets it through.
    fn passes(&self, filter: Filter) -> bool {
        match (filter, self.subject.row) {
            (Filter::All, _)
            | (Filter::Hard, Some(Row::Hard(_)))
            | (Filter::Soft, Some(Row::Soft(_)))
            | (Filter::Pairs, Some(Row::Pair(_))) => true,
            (Filter::Surrender, _) => {
                self.is_surrender || self.gaps[Move::Surrender].is_some_and(|gap| gap < 0.05)
            }
            _ => false,
        }
    }
}

impl Syllabus {
    /// Basic strategy. Frequencies are of a player who follows the chart, as if cards were replaced.
    pub fn of_chart(chart: &Chart) -> Self {
        let topics = Value::ALL.into_iter().flat_map(|up| {
            let arrivals = arrivals(chart, up);
            Row::in_chart(chart.rules()).filter_map(move |row| {
                Topic::of_cell(chart, Case::Usual, row, up, arrivals.iter().find(|(at, _)| *at == row)?.1)
            })
        });
        let special = chart.rows().into_iter().filter(|&(case, _)| case != Case::Usual);
        let exceptions = special
            .flat_map(|(case, row)| Value::ALL.map(|up| Topic::of_exception(chart, case, row, up)))
            .flatten();
        Self(topics.chain(exceptions).collect())
    }

    /// Some index plays. One that the player added has no usefulness, and is asked as often as the least useful.
    pub fn of_indices(indices: &Indices, system: System) -> Self {
        let least =
            indices.all().iter().map(|index| index.usefulness).filter(|&it| it > 0.0).fold(1.0, f64::min);
        let topics = indices.all().iter().map(|index| Topic {
            subject: Subject {
                row: index.row,
                case: Case::Usual,
                up: index.up,
                index: Some((system, index.question())),
            },
            frequency: index.usefulness.max(least),
            drawn_share: 0.0,
            is_surrender: false,
            gaps: MoveValues::default(),
            difficulty: 0.5,
            usual_cost: 1.0,
        });
        Self(topics.collect())
    }

    /// What this player's errors cost in a round, for each unit bet.
    pub fn cost(&self, course: &Course, now: Timestamp) -> f64 {
        self.0.iter().map(|topic| topic.cost(course.skill(topic.subject), now)).sum()
    }

    /// The miss that has been due longest, or else the costliest topic that is due, or else the one due
    /// soonest. A little chance varies the order.
    pub fn next(
        &self,
        course: &Course,
        filter: Filter,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Option<&Topic> {
        let scored = self.0.iter().filter(|topic| topic.passes(filter)).map(|topic| {
            let skill = course.skill(topic.subject);
            let jitter = if below(2, rng) == 0 { 1.0 } else { 1.25 };
            let urgency = match skill {
                Some(skill) if skill.due > course.asked => (0, -f64::from(skill.due)),
                Some(skill) if skill.was_just_missed() => (2, -f64::from(skill.due)),
                _ => (1, topic.cost(skill, now) * jitter),
            };
            (topic, urgency)
        });
        let most_urgent =
            scored.max_by(|(_, one), (_, other)| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
        most_urgent.map(|(topic, _)| topic)
    }

    /// The case under which a cell is asked: its own where that is an exception, or else a simpler one.
    fn taught_case(&self, case: Case, row: Option<Row>, up: Value) -> Case {
        let is_asked =
            |Topic { subject, .. }: &Topic| (subject.row, subject.case, subject.up) == (row, case, up);
        if case == Case::Usual || self.0.iter().any(is_asked) {
            case
        } else {
            self.taught_case(case.simpler(), row, up)
        }
    }

    /// Counts mistakes at the table that the course has not seen as wrong answers, due at once.
    pub fn seed(&self, course: &mut Course, habits: &[Habit], now: Timestamp) {
        for topic in &self.0 {
            let Subject { row, case, up, .. } = topic.subject;
            let here = || {
                let same_cell = habits.iter().filter(|Habit { slip, .. }| (slip.row, slip.up) == (row, up));
                same_cell.filter(|habit| self.taught_case(habit.slip.case, row, up) == case)
            };
            let (Some(costliest), times) = (here().next(), here().map(|habit| habit.times).sum()) else {
                continue;
            };
            let (_, skill, counted) = course.entry(topic, now);
            if std::mem::replace(counted, times) < times {
                skill.answer(Some(costliest.slip.played), topic.difficulty, 0, now);
                skill.due = 0;
            }
        }
    }
}

impl Course {
    /// Takes an answer; `error` is the move made if it was wrong.
    pub fn answer(&mut self, topic: &Topic, error: Option<Move>, now: Timestamp) {
        self.asked = self.asked.saturating_add(1);
        let asked = self.asked;
        self.entry(topic, now).1.answer(error, topic.difficulty, asked, now);
    }

    /// What is known on a topic, begun if need be.
    fn entry(&mut self, topic: &Topic, now: Timestamp) -> &mut (Subject, Skill, u32) {
        let place =
            self.skills.iter().position(|(known, ..)| *known == topic.subject).unwrap_or(self.skills.len());
        if place == self.skills.len() {
            self.skills.push((topic.subject, Skill::untested(topic.difficulty, now), 0));
        }
        &mut self.skills[place]
    }
}

/// How often each row arises against an up card: on two cards, and after hitting.
fn arrivals(chart: &Chart, up: Value) -> Vec<(Row, [f64; 2])> {
    // The weights need only be rough, so a standard deck serves for every table.
    let deck = Pack::standard(1).counts();
    let chance = |card: Value| f64::from(deck[card]) / f64::from(deck.size());
    let mut found: Vec<_> = Row::all().map(|row| (row, [0.0; 2])).collect();
    let mut hitting = [0.0; Total::STATES];
    let mut arrive = |decision: Decision, drawn: bool, weight: f64, hitting: &mut [f64]| {
        if let Some((_, weights)) = found.iter_mut().find(|(row, _)| *row == chart.row(decision)) {
            weights[usize::from(drawn)] += weight;
            if chart.first_legal(decision, |choice| !drawn || choice == Move::Hit) == Move::Hit {
                hitting[decision.total.index()] += weight;
            }
        }
    };
    for (first, second) in Value::ALL.into_iter().flat_map(|first| Value::ALL.map(|second| (first, second))) {
        let pair = (first == second).then_some(first);
        let decision = Decision { total: Total::ZERO + first + second, pair, up, case: Case::Usual };
        arrive(decision, false, chance(up) * chance(first) * chance(second), &mut hitting);
    }
    // Totals are visited in order of their hard sum, so each comes after all those that lead to it.
    for total in (0..21).flat_map(|hard| Total::all().filter(move |total| total.hard() == hard)) {
        for card in Value::ALL {
            let weight = hitting[total.index()] * chance(card);
            arrive(
                Decision { total: total + card, pair: None, up, case: Case::Usual },
                true,
                weight,
                &mut hitting,
            );
        }
    }
    found
}
