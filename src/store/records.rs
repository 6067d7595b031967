//! A set of records.

use super::{Record, page_number};
use crate::review::Page;

/// Records as they are stored: each one's key and bytes, in the order of the keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<(String, Vec<u8>)>);

impl Records {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each key with its bytes.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(key, bytes)| (key.as_str(), bytes.as_slice()))
    }

    /// The bytes of the record with this key.
    pub fn get(&self, key: &str) -> Option<&[u8]> {
        Some(&self.0[self.place(key).ok()?].1)
    }

    /// Adds a record, in place of any with its key.
    pub fn set(&mut self, key: String, bytes: Vec<u8>) {
        match self.place(&key) {
            Ok(place) => self.0[place].1 = bytes,
            Err(place) => self.0.insert(place, (key, bytes)),
        }
    }

    /// Takes a record out.
    pub fn remove(&mut self, key: &str) -> Option<Vec<u8>> {
        Some(self.0.remove(self.place(key).ok()?).1)
    }

    /// Keeps only the records that pass a test.
    pub fn retain(&mut self, keeps: &dyn Fn(&str, &[u8]) -> bool) {
        self.0.retain(|(key, bytes)| keeps(key, bytes));
    }

    /// The one record of a kind, if it is here and can be opened.
    pub fn open<R: Record>(&self) -> Option<R> {
        R::decode(self.get(R::KEY)?).ok()
    }

    /// The number and the bytes of each page of the history.
    pub fn pages(&self) -> impl DoubleEndedIterator<Item = (u32, &[u8])> {
        self.iter().filter_map(|(key, bytes)| Some((page_number(key)?, bytes)))
    }

    /// Whether any page before the last is missing.
    pub fn has_gaps(&self) -> bool {
        (0..).zip(self.pages()).any(|(place, (number, _))| place != number)
    }

    /// The number of the last page of the history.
    pub fn last_page_number(&self) -> Option<u32> {
        self.pages().next_back().map(|(number, _)| number)
    }

    /// The last page of the history, and its number.
    pub fn last_page(&self) -> (u32, Page) {
        let open = |(number, bytes)| (number, Page::decode(bytes).unwrap_or_default());
        self.pages().next_back().map_or_default(open)
    }

    /// Where the record with this key is, or would be.
    fn place(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(key))
    }
}

impl Extend<(String, Vec<u8>)> for Records {
    fn extend<I: IntoIterator<Item = (String, Vec<u8>)>>(&mut self, records: I) {
        for (key, bytes) in records {
            self.set(key, bytes);
        }
    }
}

impl FromIterator<(String, Vec<u8>)> for Records {
    fn from_iter<I: IntoIterator<Item = (String, Vec<u8>)>>(records: I) -> Self {
        let mut all = Self::default();
        all.extend(records);
        all
    }
}

impl IntoIterator for Records {
    type Item = (String, Vec<u8>);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
