//! Keeping every round, and working out its odds in the background.
//!
//! Rounds are stored in pages. Only the last page and a few that were lately read are in memory,
//! so nothing here is slower for a long history.

use super::save::{self, Page, Record, Records};
use super::{Answer, Effect, Model, Request, SaveFailure, Screen};
use crate::jobs::Reply;
use crate::review::{Assessment, Entry, Ledger};

/// The number of rounds in a full page.
pub const PAGE: u32 = 50;
/// How many rounds go to the worker at once: few, so that little is lost when the page closes.
const BATCH: usize = 4;
/// How many pages are kept once read.
const PAGES_KEPT: usize = 4;

/// The part of the history that is in memory.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// The number of the last page, which rounds are added to.
    last_number: u32,
    /// That page.
    last: Page,
    /// Earlier pages by number, as lately read. One that could not be opened is empty.
    read: Vec<(u32, Page)>,
    /// The page that storage has been asked for.
    asked: Option<u32>,
    /// Whether storage failed to give a page. None is asked for again until the player moves on.
    pub is_stalled: bool,
    /// The rounds that a worker is assessing.
    pub(super) assessing: Option<Vec<Entry>>,
    /// The sums over the rounds assessed so far.
    pub ledger: Ledger,
}

/// The outcome of looking for a round in memory.
pub(super) enum Lookup<'a> {
    /// The round, and those after it on its page.
    Found(&'a [Entry]),
    /// Its page must be read first.
    Unread,
    /// Its page is damaged or missing.
    Lost,
}

impl History {
    /// Resumes a stored history. A ledger that is ahead of it is begun again.
    pub(super) fn new((last_number, last): (u32, Page), ledger: Ledger) -> Self {
        let mut history = Self { last_number, last, ..Self::default() };
        if ledger.counted <= history.rounds() {
            history.ledger = ledger;
        }
        history
    }

    /// The number of rounds ever played.
    pub fn rounds(&self) -> u32 {
        self.last_number * PAGE + self.last.rounds()
    }

    /// How many rounds have yet to be assessed.
    pub fn backlog(&self) -> u32 {
        self.rounds() - self.ledger.counted
    }

    /// Adds a round, and gives the record to write.
    pub(super) fn add(&mut self, entry: Entry) -> (String, Vec<u8>) {
        if self.last.rounds() >= PAGE {
            let full = std::mem::take(&mut self.last);
            self.remember(self.last_number, full);
            self.last_number += 1;
        }
        self.last.0.push(entry);
        self.last.record(self.last_number)
    }

    /// Looks for a round.
    pub(super) fn find(&self, number: u32) -> Lookup<'_> {
        let read = || self.read.iter().find(|(read, _)| *read == number / PAGE).map(|(_, page)| page);
        let page = if number / PAGE == self.last_number { Some(&self.last) } else { read() };
        match page.map(|page| page.0.get((number % PAGE) as usize..)) {
            None => Lookup::Unread,
            Some(None | Some([])) => Lookup::Lost,
            Some(Some(entries)) => Lookup::Found(entries),
        }
    }

    /// Asks storage for the page of a round, unless another is on its way.
    pub(super) fn fetch(&mut self, number: u32, effects: &mut Vec<Effect>) {
        if self.asked.is_none() && !self.is_stalled {
            self.asked = Some(number / PAGE);
            effects.push(Effect::Store(Request::Read(save::page_key(number / PAGE))));
        }
    }

    /// Takes the page that was asked for.
    pub(super) fn receive(&mut self, key: &str, read: Result<Option<Vec<u8>>, SaveFailure>) {
        match (self.asked.take_if(|&mut number| save::page_key(number) == key), read) {
            (Some(number), Ok(bytes)) => {
                self.remember(number, bytes.and_then(|bytes| Page::decode(&bytes).ok()).unwrap_or_default());
            }
            (Some(_), Err(_)) => self.is_stalled = true,
            (None, _) => {}
        }
    }

    /// Keeps a page in memory, in place of the oldest that is not being assessed.
    fn remember(&mut self, number: u32, page: Page) {
        if self.read.len() >= PAGES_KEPT {
            self.read.remove(usize::from(self.read[0].0 == self.ledger.counted / PAGE));
        }
        self.read.push((number, page));
    }

    /// The next rounds to assess, if they are at hand. If not, they are sent for.
    fn next_batch(&mut self, effects: &mut Vec<Effect>) -> Option<Vec<Entry>> {
        while self.backlog() > 0 {
            match self.find(self.ledger.counted) {
                Lookup::Found(entries) => {
                    return Some(entries.iter().take(BATCH).cloned().collect());
                }
                Lookup::Lost => self.ledger.counted += 1,
                Lookup::Unread => {
                    self.fetch(self.ledger.counted, effects);
                    break;
                }
            }
        }
        None
    }

    /// Counts assessed rounds if they are still the next ones, and gives the records to write.
    fn count(&mut self, assessed: &[Entry], assessments: &[Assessment]) -> Option<Records> {
        let (number, first) = (self.ledger.counted / PAGE, (self.ledger.counted % PAGE) as usize);
        let earlier = self.read.iter_mut().find(|(read, _)| *read == number).map(|(_, page)| page);
        let page = if number == self.last_number { &mut self.last } else { earlier? };
        let entries = page.0.get_mut(first..).filter(|entries| entries.starts_with(assessed))?;
        for (entry, assessment) in entries.iter_mut().zip(assessments) {
            entry.mark = Some(self.ledger.add(entry, assessment));
        }
        Some(vec![page.record(number), self.ledger.keyed()])
    }
}

impl Model {
    /// Gives the next rounds to the history's own worker, so that no screen ever waits behind them.
    pub(super) fn tend_history(&mut self, effects: &mut Vec<Effect>) {
        if self.has_custody() && !self.answers.failed && self.history.assessing.is_none() {
            self.history.assessing = self.history.next_batch(effects);
            effects.extend(self.history.assessing.clone().map(Effect::Assess));
        }
    }

    /// Takes that worker's answer. The marks and the sums are written together, so no round counts twice.
    pub(super) fn count_rounds(
        &mut self,
        assessed: &[Entry],
        answer: Option<Answer>,
        effects: &mut Vec<Effect>,
    ) {
        let Some(Answer { reply: Reply::Assess(assessments), .. }) = answer else {
            return self.lose_workers(effects);
        };
        if self.history.assessing.take_if(|asked| asked == assessed).is_some() && self.has_custody() {
            effects.extend(self.history.count(assessed, &assessments).map(Request::Save).map(Effect::Store));
        }
        self.is_unchanged = !matches!(self.screen, Screen::Review(_));
    }
}
