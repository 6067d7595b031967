//! The list of rounds, read from storage as far as it is looked at.

use super::{Fault, Scope};
use crate::review::{Account, Entry, Span};
use crate::state::{Lookup, Shared};

/// How many rounds are listed at a time.
const STEP: usize = 20;

/// Rounds, latest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundList {
    /// The rounds, with their numbers.
    pub rows: Vec<(u32, Entry)>,
    /// How many it should have.
    wanted: usize,
    /// How far back the search has got.
    cursor: Cursor,
    /// Whether rounds that could not be opened were passed over.
    pub has_gap: bool,
}

/// A place in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cursor {
    /// No round has been looked at.
    Start,
    /// The round with this number is next.
    At(u32),
    /// There is no earlier round to list.
    End,
}

impl Default for RoundList {
    fn default() -> Self {
        Self::of(STEP)
    }
}

impl RoundList {
    /// A list that is to have so many rounds, with none read yet.
    fn of(wanted: usize) -> Self {
        Self { rows: Vec::new(), wanted, cursor: Cursor::Start, has_gap: false }
    }

    /// Empties the list, which then fills again to the same length.
    pub(super) fn restart(&mut self) {
        *self = Self::of(self.wanted);
    }

    /// Asks for more rounds.
    pub(super) fn lengthen(&mut self) {
        self.wanted = self.rows.len() + STEP;
    }

    /// Whether there is no earlier round that can be read.
    pub fn is_complete(&self) -> bool {
        self.cursor == Cursor::End
    }

    /// Whether it is waiting for storage.
    pub fn is_filling(&self) -> bool {
        !self.is_complete() && self.rows.len() < self.wanted
    }

    /// Lists the rounds that are in memory, and sends for the next page if that is not enough.
    pub(super) fn fill(&mut self, scope: &Scope, shared: &mut Shared) {
        let history = shared.history();
        let ledger = history.ledger();
        let rounds = |span, table| ledger.account(span, table).map_or(0, Account::rounds);
        let first = if scope.span == Span::Sitting {
            ledger.counted.saturating_sub(rounds(Span::Sitting, None))
        } else {
            0
        };
        // Once a table's rounds are all listed, the rest of the history need not be read.
        let most =
            scope.table.as_ref().map(|table| (rounds(scope.span, Some(table)) + history.backlog()) as usize);
        while self.is_filling() {
            let next = match self.cursor {
                Cursor::At(number) => match history.find(number) {
                    Lookup::Unread => return shared.fetch_round(number),
                    Lookup::Found(entries) => self.take(scope, number, &entries[0]),
                    Lookup::Lost(first_lost) => {
                        self.has_gap = true;
                        // Each mistake points to the one before it, so a lost page ends the list of mistakes.
                        first_lost.checked_sub(1).filter(|_| scope.only.is_none())
                    }
                },
                _ if scope.only.is_some() => ledger.last_mistake,
                _ => history.rounds().checked_sub(1),
            };
            let has_more = most.is_none_or(|most| self.rows.len() < most);
            self.cursor = next.filter(|&next| next >= first && has_more).map_or(Cursor::End, Cursor::At);
        }
    }

    /// Lists a round if it is in the scope, and gives the number of the next to look at.
    fn take(&mut self, scope: &Scope, number: u32, entry: &Entry) -> Option<u32> {
        let is_of_kind = match scope.only {
            Some(Fault::Lapse(kind)) => {
                entry.mark.and_then(|mark| mark.lapses).is_some_and(|lapses| lapses[kind].wrong > 0)
            }
            Some(Fault::Any) | None => true,
        };
        if is_of_kind && scope.table.as_ref().is_none_or(|table| *table == entry.table) {
            self.rows.push((number, entry.clone()));
        }
        if scope.only.is_some() {
            entry.mark?.previous_mistake.filter(|&earlier| earlier < number)
        } else {
            number.checked_sub(1)
        }
    }
}
