//! Keeping every round, and working out its odds in the background.
//!
//! Rounds are stored in pages. Only the last page and a few that were lately read are in memory,
//! so nothing here is slower for a long history.

use std::rc::Rc;

use super::{Crew, Effect, Shared, WorkerMsg};
use crate::jobs::{Job, Reply};
use crate::review::{Assessment, Entry, Ledger, Page};
use crate::store::{Checked, Errand, Failure, Keeper, Record, Role, page_record};
use crate::strategy::Count;

/// How many rounds go to the worker at once: few, so that little is lost when the page closes.
const BATCH: usize = 4;
/// How many pages are kept once read.
const PAGES_KEPT: usize = 4;

/// The part of the history that is in memory.
#[derive(Debug, Default)]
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
    pub(super) is_stalled: bool,
    /// How far the look for damaged pages has got.
    damage: DamageCheck,
    /// The rounds that a worker is assessing.
    assessing: Option<Rc<[Entry]>>,
    /// The sums over the rounds assessed so far.
    ledger: Ledger,
    /// The sums before the latest round that was assessed, if that was a counter's, whose count may yet be given.
    earlier_ledger: Option<Ledger>,
}

/// A look through the stored pages for damage, from the latest back. It goes on while the review is open.
#[derive(Debug, Default)]
struct DamageCheck {
    /// Whether the latest pages have been checked since the player came to this screen.
    has_checked_latest: bool,
    /// The first page of those checked so far.
    reached: Option<u32>,
    /// Whether storage has been asked for more.
    is_waiting: bool,
    /// Whether a page has been found damaged or missing.
    has_gaps: bool,
}

/// The outcome of looking for a round in memory.
pub enum Lookup<'a> {
    /// The round, and those after it on its page.
    Found(&'a [Entry]),
    /// Its page must be read first.
    Unread,
    /// It is damaged or missing. This is the number of the first lost round on its page.
    Lost(u32),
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
        self.last_number * Page::FULL + self.last.rounds()
    }

    /// The sums over the rounds assessed so far.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Whether storage has failed to give a page.
    pub fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    /// How many rounds have yet to be assessed.
    pub fn backlog(&self) -> u32 {
        self.rounds() - self.ledger.counted
    }

    /// Adds a round, and gives the record to write.
    pub(super) fn add(&mut self, entry: Entry) -> (String, Vec<u8>) {
        if self.last.rounds() >= Page::FULL {
            let full = std::mem::take(&mut self.last);
            self.remember(self.last_number, full);
            self.last_number += 1;
        }
        self.last.0.push(entry);
        page_record(self.last_number, &self.last)
    }

    /// Notes the count that the player gave after the latest round, which is then assessed afresh, and gives the
    /// records to write. Only the first answer counts, and none once a reload has left the sums final.
    pub(super) fn note_count(&mut self, count: Count) -> Option<Vec<(String, Vec<u8>)>> {
        let latest = self
            .last
            .0
            .last_mut()
            .filter(|entry| entry.counted.is_none() && entry.standard.profile().is_some())?;
        if latest.mark.is_some() {
            self.ledger = self.earlier_ledger.take()?;
        }
        (latest.counted, latest.mark) = (Some(count), None);
        Some(vec![page_record(self.last_number, &self.last), self.ledger.keyed()])
    }

    /// Looks for a round.
    pub fn find(&self, number: u32) -> Lookup<'_> {
        let read = || self.read.iter().find(|(read, _)| *read == number / Page::FULL).map(|(_, page)| page);
        let page = if number / Page::FULL == self.last_number { Some(&self.last) } else { read() };
        let Some(page) = page else { return Lookup::Unread };
        match page.0.get((number % Page::FULL) as usize..) {
            None | Some([]) => Lookup::Lost(number - number % Page::FULL + page.rounds()),
            Some(entries) => Lookup::Found(entries),
        }
    }

    /// Asks storage for the page of a round, unless another is on its way.
    fn fetch(&mut self, number: u32, keeper: &mut Keeper) {
        if self.asked.is_none() && !self.is_stalled {
            self.asked = Some(number / Page::FULL);
            keeper.ask(Errand::ReadPage(number / Page::FULL));
        }
    }

    /// Takes the page that was asked for.
    pub(super) fn receive(&mut self, number: u32, read: Result<Option<Vec<u8>>, Failure>) {
        match (self.asked.take_if(|asked| *asked == number), read) {
            (Some(_), Ok(bytes)) => {
                self.remember(number, bytes.and_then(|bytes| Page::decode(&bytes).ok()).unwrap_or_default());
            }
            (Some(_), Err(_)) => self.is_stalled = true,
            (None, _) => {}
        }
    }

    /// Whether some rounds are known to be damaged or missing.
    pub fn has_gaps(&self) -> bool {
        self.damage.has_gaps
    }

    /// Whether the latest pages have yet to be checked for damage.
    pub fn is_unchecked(&self) -> bool {
        !self.damage.has_checked_latest && self.rounds() > 0
    }

    /// Lets a new screen try storage again, and have the latest pages checked again.
    pub(super) fn retry_and_recheck(&mut self) {
        (self.is_stalled, self.damage.has_checked_latest) = (false, false);
    }

    /// Asks for the next pages to be checked.
    fn check(&mut self, keeper: &mut Keeper) {
        let next = if self.is_unchecked() { Some(self.last_number + 1) } else { self.damage.reached };
        if let Some(end @ 1..) = next.filter(|_| !self.damage.is_waiting && !self.is_stalled) {
            self.damage.is_waiting = true;
            keeper.ask(Errand::CheckBefore(end));
        }
    }

    /// Takes what a check came to.
    pub(super) fn note_checked(&mut self, checked: Result<Checked, Failure>) {
        self.damage.is_waiting = false;
        let Ok(Checked { first, has_gaps }) = checked else { return self.is_stalled = true };
        self.damage.has_checked_latest = true;
        self.damage.reached = Some(self.damage.reached.map_or(first, |reached| reached.min(first)));
        self.damage.has_gaps |= has_gaps;
    }

    /// Keeps a page in memory, in place of the oldest that is not being assessed.
    fn remember(&mut self, number: u32, page: Page) {
        if self.read.len() >= PAGES_KEPT {
            self.read.remove(usize::from(self.read[0].0 == self.ledger.counted / Page::FULL));
        }
        self.read.push((number, page));
    }

    /// The next rounds to assess, if they are at hand. If not, they are sent for.
    fn next_batch(&mut self, keeper: &mut Keeper) -> Option<Vec<Entry>> {
        while self.backlog() > 0 {
            match self.find(self.ledger.counted) {
                Lookup::Found(entries) => {
                    return Some(entries.iter().take(BATCH).cloned().collect());
                }
                Lookup::Lost(_) => self.ledger.counted += 1,
                Lookup::Unread => {
                    self.fetch(self.ledger.counted, keeper);
                    break;
                }
            }
        }
        None
    }

    /// Gives the next rounds to the history's own worker if it is free, so that no screen ever waits behind them.
    pub(super) fn assess_next(&mut self, keeper: &mut Keeper) -> Option<Effect> {
        if self.assessing.is_some() {
            return None;
        }
        let entries: Rc<[Entry]> = self.next_batch(keeper)?.into();
        self.assessing = Some(entries.clone());
        let job = Job::Assess(entries.to_vec());
        Some(Effect::work(Crew::History, 0, &job, move |answer| {
            WorkerMsg::Assessed(entries.clone(), answer.map(Rc::new))
        }))
    }

    /// Forgets the rounds that a stopped worker had, so that they are sent again.
    pub(super) fn forget_assessing(&mut self) {
        self.assessing = None;
    }

    /// Takes that worker's reply. The marks and the sums are written together, so no round counts twice.
    pub(super) fn take_assessments(&mut self, assessed: &[Entry], reply: &Reply, keeper: &mut Keeper) {
        if self.assessing.take_if(|asked| **asked == *assessed).is_some()
            && keeper.role() == Role::Playing
            && let Reply::Assess(assessments) = reply
            && let Some(records) = self.mark(assessed, assessments)
        {
            keeper.save(records);
        }
    }

    /// Adds assessed rounds to the ledger if they are still the next ones, and gives the records to write.
    fn mark(&mut self, assessed: &[Entry], assessments: &[Assessment]) -> Option<Vec<(String, Vec<u8>)>> {
        let (number, first) = (self.ledger.counted / Page::FULL, (self.ledger.counted % Page::FULL) as usize);
        let earlier = self.read.iter_mut().find(|(read, _)| *read == number).map(|(_, page)| page);
        let page = if number == self.last_number { &mut self.last } else { earlier? };
        let entries = page.0.get_mut(first..).filter(|entries| entries.starts_with(assessed))?;
        for (entry, assessment) in entries.iter_mut().zip(assessments) {
            self.earlier_ledger = entry.standard.profile().map(|_| self.ledger.clone());
            entry.mark = Some(self.ledger.add(entry, assessment));
        }
        Some(vec![page_record(number, page), self.ledger.keyed()])
    }
}

impl Shared {
    /// Has storage read the page that holds a round.
    pub fn fetch_round(&mut self, number: u32) {
        self.history.fetch(number, &mut self.keeper);
    }

    /// Has the next stored pages checked for damage.
    pub fn check_history(&mut self) {
        self.history.check(&mut self.keeper);
    }
}
