//! Running sums over the whole history, so that a review never reads it.

use super::{Account, Assessment, CountedSitting, Entry, Lapses, Mark, SideMark, Timestamp};
use crate::game::{Money, Table};

/// A break this long, in seconds, ends a sitting.
const BREAK: f64 = 30.0 * 60.0;

/// How many sittings' counting errors are kept.
const SITTINGS_KEPT: usize = 30;

/// A stretch of the history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Span {
    /// Every round.
    #[default]
    AllTime,
    /// The rounds since the last break of half an hour.
    Sitting,
}

/// An [`Account`] for each span: one of all tables, and one for each table played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    /// How many of the history's rounds it has passed.
    pub counted: u32,
    /// The number of the latest round with a mistake or a counter's error.
    pub last_mistake: Option<u32>,
    /// When the latest round was played.
    pub(crate) last_played: Timestamp,
    /// The accounts of each [`Span`].
    pub(crate) accounts: [Vec<Account>; 2],
    /// The latest sittings in which the player was held to their count, oldest first.
    pub sittings: Vec<CountedSitting>,
}

impl Ledger {
    /// Counts the next round of the history, and gives its mark.
    pub fn add(&mut self, entry: &Entry, assessment: &Assessment) -> Mark {
        if !self.is_sitting_at(entry.at) {
            self.accounts[Span::Sitting as usize].clear();
        }
        self.last_played = entry.at;
        if let Some(lapses) = assessment.lapses.filter(|lapses| lapses.total().checked > 0) {
            self.add_to_sitting(entry.at, lapses);
        }
        for accounts in &mut self.accounts {
            for table in [None, Some(entry.table.clone())] {
                let place =
                    accounts.iter().position(|account| account.table == table).unwrap_or(accounts.len());
                if place == accounts.len() {
                    accounts.push(Account::of(table));
                }
                accounts[place].add(entry, assessment);
            }
        }
        let mistakes = (!assessment.slips.is_empty()).then(|| Money::nearest(assessment.mistakes()));
        let expected = Money::nearest(assessment.expected);
        let mark = Mark {
            expected,
            forgone: Some(Money::nearest(assessment.expected + assessment.forgone) - expected),
            mistakes,
            previous_mistake: self.last_mistake,
            sides: (!assessment.sides.is_empty()).then(|| SideMark {
                net: assessment.sides.iter().map(|side| side.net).sum(),
                expected: Money::nearest(assessment.sides.iter().map(|side| side.expected).sum()),
            }),
            lapses: assessment.lapses,
        };
        self.last_mistake = mark.has_fault().then_some(self.counted).or(self.last_mistake);
        self.counted += 1;
        mark
    }

    /// Adds a round's counting errors to those of its sitting, before the accounts have them.
    fn add_to_sitting(&mut self, at: Timestamp, lapses: Lapses) {
        let is_begun =
            self.account(Span::Sitting, None).is_some_and(|account| account.lapses != Lapses::default());
        if let Some(sitting) = self.sittings.last_mut().filter(|_| is_begun) {
            sitting.lapses += lapses;
        } else {
            self.sittings.drain(..self.sittings.len().saturating_sub(SITTINGS_KEPT - 1));
            self.sittings.push(CountedSitting { at, lapses });
        }
    }

    /// Whether it has passed over rounds that could not be read.
    pub fn has_gaps(&self) -> bool {
        self.account(Span::AllTime, None).map_or(0, Account::rounds) < self.counted
    }

    /// Whether the latest sitting is still going on.
    pub fn is_sitting_at(&self, now: Timestamp) -> bool {
        now.seconds_since(self.last_played) < BREAK
    }

    /// The accounts of a span.
    pub fn accounts(&self, span: Span) -> &[Account] {
        &self.accounts[span as usize]
    }

    /// The account of one table or of all, if it has any rounds.
    pub fn account(&self, span: Span, table: Option<&Table>) -> Option<&Account> {
        self.accounts(span).iter().find(|account| account.table.as_ref() == table)
    }
}
