//! Keeping the count while a round is played.

use super::Setup;
use crate::cards::Card;
use crate::game::{Event, Round, Watcher};
use crate::strategy::{Count, CountScale, Indices, nearest};

/// About the most counts that are told apart, besides those at which a bet or a move changes.
const MOST_COUNTS: u32 = 100;

/// The counts that a simulation tells apart, lowest first. Each takes in those up to the next, and the two ends all
/// beyond them. A count's place among them is its *level*.
pub(super) fn counts_of(setup: &Setup, indices: &Indices) -> Vec<i32> {
    if !setup.counts_cards() {
        return vec![0];
    }
    let [low, high] = CountScale::new(setup.profile.system, &setup.rules).ends().map(nearest);
    let mut counts: Vec<_> = (low..=high).step_by((high.abs_diff(low) / MOST_COUNTS + 1) as usize).collect();
    let steps = setup.profile.ramp_at(&setup.rules).steps().iter().map(|step| step.0).collect::<Vec<_>>();
    for change in steps.into_iter().chain(indices.all().iter().map(|index| index.index)) {
        // The lowest level takes in every count below it, so a change there needs one more.
        for count in [change, (change - 1).min(counts[0])] {
            if let Err(place) = counts.binary_search(&count) {
                counts.insert(place, count);
            }
        }
    }
    counts
}

/// A profile's way to count, as tables. A running count is kept as the place at which its row of levels starts.
pub(super) struct CountTables {
    /// How far each card moves that place, by the card's byte.
    steps: [isize; 256],
    /// The place after a shuffle.
    pub start: usize,
    /// The level of the count, by the running count and then the cards unseen. A division would hold up every decision.
    levels: Vec<u16>,
}

impl CountTables {
    /// The tables for a set-up that tells these counts apart.
    pub fn new(setup: &Setup, counts: &[i32]) -> Self {
        let mut tables = Self { steps: [0; _], start: 0, levels: Vec::new() };
        if !setup.counts_cards() {
            return tables;
        }
        let (profile, reckoning, pack) = (&setup.profile, setup.profile.reckoning(), setup.rules.pack());
        let (start, row) = (profile.system.start(pack).halves(), pack.size().cast_signed() + 1);
        let (mut lowest, mut highest) = (start, start);
        for card in pack.cards() {
            let tag = profile.system.tag_of(card).halves();
            *(if tag < 0 { &mut lowest } else { &mut highest }) += tag;
            tables.steps[usize::from(u8::from(card))] = tag as isize * isize::from(row);
        }
        let spans = counts.array_windows().map(|[count, next]| next.abs_diff(*count) as usize).chain([1]);
        let by_count: Vec<u16> =
            (0..).zip(spans).flat_map(|(level, span)| std::iter::repeat_n(level, span)).collect();
        for running in lowest..=highest {
            if running == start {
                tables.start = tables.levels.len();
            }
            tables.levels.extend((0..=pack.size()).map(|unseen| {
                let count = reckoning.read(Count::from_halves(running), unseen).count();
                by_count[usize::try_from(count - counts[0]).unwrap_or(0).min(by_count.len() - 1)]
            }));
        }
        tables
    }
}

/// The running count of the cards shown since the shuffle. Unless it `COUNTS`, it does nothing and costs nothing.
#[derive(Clone, Copy)]
pub(super) struct Counter<'a, const COUNTS: bool> {
    /// The way to count.
    pub tables: &'a CountTables,
    /// The count, as a place in those tables.
    pub running: usize,
}

impl<const COUNTS: bool> Counter<'_, COUNTS> {
    /// The level of the count, with so many cards unseen. Discards that are dealt again can take it off the table, and
    /// it is then the lowest.
    #[inline]
    pub fn level(self, unseen: usize) -> usize {
        self.tables
            .levels
            .get(self.running.wrapping_add(unseen))
            .filter(|_| COUNTS)
            .map_or(0, |&level| level.into())
    }

    /// Counts a card.
    #[inline]
    fn add(&mut self, card: Card) {
        if COUNTS {
            self.running = self.running.wrapping_add_signed(self.tables.steps[usize::from(u8::from(card))]);
        }
    }
}

impl<D, R, const COUNTS: bool> Watcher<D, R> for Counter<'_, COUNTS> {
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "where the event is known, all but one line goes")]
    fn see(&mut self, event: Event, _: &Round<R>, _: &D) {
        if let Event::PlayerCard { card, .. } | Event::DealerCard(card) | Event::Turned { card, .. } = event {
            self.add(card);
        } else if let Event::Shown { cards: [first, second], .. } = event {
            self.add(first);
            self.add(second);
        }
    }
}
