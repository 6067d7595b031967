//! Keeping the count while a round is played.

use std::sync::LazyLock;

use super::setup::COUNTS;
use crate::cards::{Pack, Preview, Value};
use crate::game::{Event, PlainRules, Round, Watcher};
use crate::strategy::{Count, System};

/// The cards in the largest shoe.
const MOST_UNSEEN: u16 = 8 * Count::CARDS_PER_DECK;

/// A running count that is beyond the ends of [`COUNTS`] in any shoe.
const MOST_RUNNING: i32 = 8 * *COUNTS.end();

/// Hi-Lo's tag for each value, in whole points.
const TAGS: [i32; Value::ALL.len()] = {
    let (mut tags, mut place) = ([0; _], 0);
    while place < tags.len() {
        tags[place] = System::HiLo.tag(Value::ALL[place]).halves() / 2;
        place += 1;
    }
    tags
};

/// Keeps the count during a common round. `()` is a player who does not count, and costs nothing.
pub(super) trait Counter: for<'a> Watcher<Preview<'a>, PlainRules> + Copy {
    /// Takes up the count so far.
    fn resume(count: HiLo) -> Self;

    /// The count so far.
    fn count(self) -> HiLo;

    /// The level of the true count, with so many cards unseen.
    fn level(self, unseen: usize, levels: &Levels) -> usize;
}

impl Counter for () {
    #[inline]
    fn resume(_: HiLo) {}

    #[inline]
    fn count(self) -> HiLo {
        HiLo::default()
    }

    #[inline]
    fn level(self, _: usize, _: &Levels) -> usize {
        0
    }
}

/// The Hi-Lo running count of the cards shown since the shuffle, in whole points.
#[derive(Clone, Copy, Default)]
pub(super) struct HiLo(i32);

impl HiLo {
    /// The count just after a pack has been shuffled.
    pub fn start(pack: Pack) -> Self {
        Self(System::HiLo.start(pack).halves() / 2)
    }
}

impl<D, R> Watcher<D, R> for HiLo {
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "where the event is known, all but one line goes")]
    fn see(&mut self, event: Event, _: &Round<R>, _: &D) {
        if let Event::PlayerCard { card, .. } | Event::DealerCard(card) | Event::Turned { card, .. } = event {
            self.0 += TAGS[card.value().index()];
        } else if let Event::Shown { cards: [first, second], .. } = event {
            self.0 += TAGS[first.value().index()] + TAGS[second.value().index()];
        }
    }
}

impl Counter for HiLo {
    #[inline]
    fn resume(count: HiLo) -> Self {
        count
    }

    #[inline]
    fn count(self) -> HiLo {
        self
    }

    #[inline]
    fn level(self, unseen: usize, levels: &Levels) -> usize {
        let row = self.0.clamp(-MOST_RUNNING, MOST_RUNNING) + MOST_RUNNING;
        levels.0[row.cast_unsigned() as usize][unseen].into()
    }
}

/// The level of the true count, by running count and cards unseen. A division would hold up every decision.
pub(super) struct Levels(Vec<[u8; MOST_UNSEEN as usize + 1]>);

impl Levels {
    /// The one table, which is worked out when it is first wanted.
    pub fn shared() -> &'static Self {
        static LEVELS: LazyLock<Levels> = LazyLock::new(Levels::new);
        &LEVELS
    }

    /// Works them all out.
    #[expect(clippy::cast_possible_truncation, reason = "there are 21 levels")]
    fn new() -> Self {
        let (lowest, highest) = COUNTS.into_inner();
        let mut levels = vec![[0; _]; 2 * MOST_RUNNING as usize + 1];
        for (running, row) in (-MOST_RUNNING..).zip(&mut levels) {
            for (unseen, level) in (0..).zip(row) {
                *level = Count::whole(running).per_deck(unseen).clamp(lowest, highest).abs_diff(lowest) as u8;
            }
        }
        Self(levels)
    }
}
