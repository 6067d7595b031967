//! All that the store asks of a database.

use std::ops::RangeInclusive;

use super::Records;

/// One of the two sets of records in storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// The records in use.
    Current,
    /// Those that have been set aside.
    Aside,
}

/// One change to storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShelfChange {
    /// Stores bytes under a key.
    Put(Shelf, String, Vec<u8>),
    /// Removes the record with this key.
    Delete(Shelf, String),
    /// Removes every record.
    Clear(Shelf),
}

/// Why storage did not do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It is blocked or full.
    Refused,
    /// It has not answered in time.
    Stalled,
    /// A tab of the first release is playing, and a write would shut that tab out.
    OlderTab,
    /// It holds something that a later release wrote.
    Newer,
}

/// One transaction. It sees no other's changes, and transactions that write run in the order begun.
#[expect(async_fn_in_trait, reason = "a page has one thread, so no future need be `Send`")]
pub trait Backend {
    /// The current records with these keys. A key with no record is left out.
    async fn get(&self, keys: &[String]) -> Result<Records, Failure>;

    /// The records on a shelf whose keys are in a range, or with no range all of them.
    async fn scan(&self, shelf: Shelf, keys: Option<RangeInclusive<String>>) -> Result<Records, Failure>;

    /// The last key of a current record that is in a range.
    async fn last_key(&self, keys: RangeInclusive<String>) -> Result<Option<String>, Failure>;

    /// Makes all these changes, in order, or none.
    async fn commit(self, changes: Vec<ShelfChange>) -> Result<(), Failure>;
}
