//! The list of rounds, read from storage as far as it is looked at.

use crate::app::history::{History, Lookup};
use crate::review::Entry;
use crate::store::Keeper;

/// How many rounds are listed at a time.
const STEP: usize = 20;

/// Rounds, latest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundList {
    /// Whether it has only the rounds with a mistake.
    pub only_mistakes: bool,
    /// The rounds, with their numbers.
    pub rows: Vec<(u32, Entry)>,
    /// How many it should have.
    wanted: usize,
    /// The first of the latest rounds that could not be opened, and were passed over.
    pub gap: Option<u32>,
    /// Whether there is no earlier round that can be read.
    pub is_complete: bool,
}

impl Default for RoundList {
    fn default() -> Self {
        Self::new(false)
    }
}

impl RoundList {
    /// A list with nothing read yet.
    pub(in crate::app) fn new(only_mistakes: bool) -> Self {
        Self { only_mistakes, rows: Vec::new(), wanted: STEP, gap: None, is_complete: false }
    }

    /// Asks for more rounds.
    pub(super) fn lengthen(&mut self) {
        self.wanted = self.rows.len() + STEP;
    }

    /// Whether it is waiting for storage.
    pub(super) fn is_filling(&self) -> bool {
        !self.is_complete && self.rows.len() < self.wanted
    }

    /// Lists the rounds that are in memory, and sends for the next page if that is not enough.
    pub(super) fn fill(&mut self, history: &mut History, keeper: &mut Keeper) {
        while self.is_filling() {
            match self.next(history).map(|number| (number, history.find(number))) {
                Some((number, Lookup::Found(entries))) => self.rows.push((number, entries[0].clone())),
                Some((number, Lookup::Unread)) => return history.fetch(number, keeper),
                Some((_, Lookup::Lost(first))) => self.gap = Some(first),
                None => self.is_complete = true,
            }
        }
        self.is_complete |= self.next(history).is_none();
    }

    /// The number of the next round to list.
    fn next(&self, history: &History) -> Option<u32> {
        let next = match (self.rows.last(), self.only_mistakes) {
            (None, false) => history.rounds().checked_sub(1),
            (None, true) => history.ledger.last_mistake,
            (Some((number, _)), false) => number.checked_sub(1),
            (Some((_, entry)), true) => entry.mark?.previous_mistake,
        }?;
        match self.gap {
            // The way to earlier mistakes was on the lost page.
            Some(gap) if next >= gap => gap.checked_sub(1).filter(|_| !self.only_mistakes),
            _ => Some(next),
        }
    }
}
