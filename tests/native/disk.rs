//! Storage held in memory, which can be made to refuse.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use game_of_21::review::{Entry, Page};
use game_of_21::store::{
    Backend, Failure, Kind, Record, Records, Shelf, ShelfChange, StoreReply, StoreRequest,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Disk {
    pub current: BTreeMap<String, Vec<u8>>,
    pub aside: BTreeMap<String, Vec<u8>>,
    pub refuses_reads: bool,
    pub refuses_writes: bool,
}

impl Disk {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn holding(records: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        Self { current: records.into_iter().collect(), ..Self::default() }
    }

    pub fn serve(&mut self, request: StoreRequest) -> Result<StoreReply, Failure> {
        if self.refuses_reads { Err(Failure::Refused) } else { pollster::block_on(request.serve(self)) }
    }

    /// The player's records, without the store's own bookkeeping.
    pub fn records(&self) -> Records {
        self.current.clone().into_iter().filter(|(key, _)| Kind::of(key).is_some()).collect()
    }

    pub fn open<R: Record>(&self) -> Option<R> {
        R::decode(self.current.get(R::KEY)?).ok()
    }

    /// Every round of the history.
    pub fn rounds(&self) -> Vec<Entry> {
        self.records().pages().flat_map(|(_, bytes)| Page::decode(bytes).unwrap().0).collect()
    }

    fn shelf(&mut self, which: Shelf) -> &mut BTreeMap<String, Vec<u8>> {
        if which == Shelf::Current { &mut self.current } else { &mut self.aside }
    }
}

#[expect(clippy::unused_async_trait_impl, reason = "memory answers at once")]
impl Backend for &mut Disk {
    async fn get(&self, keys: &[String]) -> Result<Records, Failure> {
        Ok(keys.iter().filter_map(|key| Some((key.clone(), self.current.get(key)?.clone()))).collect())
    }

    async fn scan(&self, which: Shelf, keys: Option<RangeInclusive<String>>) -> Result<Records, Failure> {
        let records = if which == Shelf::Current { &self.current } else { &self.aside };
        Ok(records
            .clone()
            .into_iter()
            .filter(|(key, _)| keys.as_ref().is_none_or(|keys| keys.contains(key)))
            .collect())
    }

    async fn last_key(&self, keys: RangeInclusive<String>) -> Result<Option<String>, Failure> {
        Ok(self.current.range(keys).next_back().map(|(key, _)| key.clone()))
    }

    async fn commit(self, changes: Vec<ShelfChange>) -> Result<(), Failure> {
        if self.refuses_writes {
            return Err(Failure::Refused);
        }
        for change in changes {
            match change {
                ShelfChange::Put(which, key, bytes) => _ = self.shelf(which).insert(key, bytes),
                ShelfChange::Delete(which, key) => _ = self.shelf(which).remove(&key),
                ShelfChange::Clear(which) => self.shelf(which).clear(),
            }
        }
        Ok(())
    }
}
